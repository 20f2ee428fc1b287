"""Kuya Coach: advice, reasons, reviews and puzzles, all from one seat's view."""
