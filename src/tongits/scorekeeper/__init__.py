"""Keeping score for a game with real cards: the facts of each round in, the game's payouts out."""
