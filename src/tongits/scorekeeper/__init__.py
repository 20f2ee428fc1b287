"""Keeping score for a game played with real cards."""
