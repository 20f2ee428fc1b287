"""Bots think here, off the event loop."""

import asyncio
import os
import secrets
from concurrent.futures import ThreadPoolExecutor
from typing import get_args
from zlib import crc32

from tongits import Move, View
from tongits.bots import levels
from tongits.server import lesson
from tongits.server.errors import Refusal
from tongits.server.protocol.common import Level
from tongits.server.protocol.http import LevelState
from tongits.server.tables.play import current_deal
from tongits.server.tables.state import TableState

_SEARCHING = {"hard", "expert"}
_LEAST_EFFORT = 0.01


class Thinkers:
    def __init__(self) -> None:
        # A core is left for the event loop. Easy and Normal never queue behind a search.
        self._workers = max(1, (os.cpu_count() or 1) - 1)
        self._searches = ThreadPoolExecutor(self._workers, thread_name_prefix="search")
        self._quick = ThreadPoolExecutor(1, thread_name_prefix="bot")
        self._searching = 0
        self._salt = secrets.randbits(31)

    async def choose(self, state: TableState) -> Move:
        """The move of the bot that is to act, or of Normal for a person who is away."""
        deal = current_deal(state)
        view = deal.round.view(deal.round.turn)
        if state.kind == "lesson" and (move := lesson.scripted_move(deal.number - 1, view)):
            return move
        if len(view.legal) == 1:
            return view.legal[0]
        level = "normal" if state.seats[view.turn] else playing_as(state.settings.level)
        # One seed a round lets a bot follow its plan. It owes nothing to the deck, and fixed
        # deals get fixed opponents.
        seed = crc32(deal.id.encode(), self._salt + view.turn) >> 1 if deal.proof else 0
        loop = asyncio.get_running_loop()
        if level not in _SEARCHING:
            return await loop.run_in_executor(self._quick, levels.choose, level, view, seed)
        self._searching += 1
        try:
            return await loop.run_in_executor(self._searches, self._search, level, view, seed)
        finally:
            self._searching -= 1

    def _search(self, level: Level, view: View, seed: int) -> Move:
        # The queue shares one full search's time, so the wait stays short however long it gets.
        effort = max(_LEAST_EFFORT, min(1, self._workers / max(1, self._searching)))
        return levels.choose(level, view, seed, effort)

    def close(self) -> None:
        for pool in (self._searches, self._quick):
            pool.shutdown(wait=False, cancel_futures=True)


def level_states() -> dict[Level, LevelState]:
    return {level: levels.availability(level).state for level in get_args(Level)}


def playing_as(level: Level) -> Level:
    """Normal plays, under its own name, until Hard and Expert are compiled."""
    if levels.availability(level).state == "ready":
        return level
    levels.warm_up()
    return "normal"


def prepare(level: Level) -> None:
    """Start compiling a level that needs it, and refuse one that this machine can't run."""
    if level in _SEARCHING:
        levels.warm_up()
    availability = levels.availability(level)
    if availability.state == "missing":
        raise Refusal("level_missing", availability.why)
