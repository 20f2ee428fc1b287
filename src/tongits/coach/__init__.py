"""Kuya Coach: advice, review and puzzles."""
