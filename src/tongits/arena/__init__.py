"""Matches between computer players, and their training."""
