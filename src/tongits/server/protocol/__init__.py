"""Everything that travels between a browser and the server. docs/protocol.md tells the story."""
