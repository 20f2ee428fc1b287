"""One module per command. Each has `register(app)`."""
