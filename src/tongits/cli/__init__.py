"""The `tongits` command."""
