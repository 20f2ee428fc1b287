"""Duplicate matches between bots, training, and the PettingZoo environment."""

from tongits.arena.duplicate import Player
from tongits.arena.run import run_arena
from tongits.arena.standings import Report, Standing

__all__ = ["Player", "Report", "Standing", "run_arena"]
