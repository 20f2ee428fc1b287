"""Kill a busy server with SIGKILL at random moments, and check that nothing is ever lost.

Run it as: python scripts/kill_server.py --kills 200
"""

import argparse
import asyncio
import json
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from sqlalchemy import Engine, select

from tongits.records.record import Record
from tongits.server.load.clients import Json, Party
from tongits.server.load.process import ServerProcess
from tongits.server.store import tables as stored
from tongits.server.store.database import database_url, open_database
from tongits.server.store.schema import rounds

PATIENCE = 120
PRESETS = ("standard", "barkada", "classic", "casual")


@dataclass
class Witness:
    """What one table's people were told, and so must be in the database."""

    party: Party
    seq: int = 0
    moves: dict[str, dict[int, str]] = field(default_factory=dict)
    """By round id, then by index in the round."""

    def hear(self, state: Json) -> None:
        self.seq = max(self.seq, state["seq"])
        if not state["played"]:
            return
        told = self.moves.setdefault(state["round"]["id"], {})
        first = state["round"]["move_count"] - len(state["played"])
        for index, played in enumerate(state["played"], first):
            if played["move"] != "secret":  # The seat that laid it is told the cards.
                told[index] = played["move"]

    def check(self, db: Engine) -> None:
        state = stored.load(db, self.party.table_id)
        assert state.seq >= self.seq, f"told of change {self.seq}, but {state.seq} are stored"
        with db.connect() as connection:
            kept = connection.execute(select(rounds).where(rounds.c.table_id == state.id)).all()
        played = {row.id: row.record["moves"] for row in kept}
        if state.deal is None or state.match is None:
            return
        played[state.deal.id] = Record.of(state.deal.round).moves
        for round_id, told in self.moves.items():
            assert told.items() <= dict(enumerate(played[round_id])).items(), "a move is missing"

        match = state.match
        results = [
            Record.from_dict(row.record).final().result
            for row in kept
            if row.match_number == state.match_number
        ]
        assert len(results) == match.played, "a round was scored twice, or not at all"
        won = [match.pot_share + sum(each.chips[seat] for each in results) for seat in range(3)]
        assert won == list(match.chips), "the totals differ from the rounds' results"
        assert sum(match.chips) + match.carry.pot == 0, "chips were made or lost"


async def play_for_ever(party: Party) -> None:
    while True:
        await party.move(await party.next_to_act())
        await asyncio.sleep(party.chance.uniform(0.03, 0.1))  # Within the limit on messages.


async def run(server: ServerProcess, kills: int, tables: int, seed: int) -> Json:
    chance = Random(seed)
    db = open_database(database_url(server.data_dir, server.database_url))
    witnesses = [Witness(Party(server.url, 3 if n % 3 else 1, seed + n)) for n in range(tables)]
    for number, witness in enumerate(witnesses):
        for client in witness.party.clients:
            client.on_state = witness.hear
        table = {"rules": {"preset": PRESETS[number % 4]}, "length": {"rounds": 3}}
        await witness.party.sit_down(table)
    db.dispose()
    try:
        async with asyncio.TaskGroup() as group:
            games = [group.create_task(play_for_ever(each.party)) for each in witnesses]
            for _ in range(kills):
                await until_play_goes_on(witnesses)
                await asyncio.sleep(chance.uniform(0, 0.5))
                server.kill()
                await asyncio.sleep(0.05)  # Whatever was already sent counts as told.
                # This blocks the clients, so none can send a lost move again before the check.
                server.start()
                for witness in witnesses:
                    witness.check(db)
                db.dispose()  # Leave the next recovery to the server alone.
            await until_play_goes_on(witnesses)
            for game in games:
                game.cancel()
    finally:
        await asyncio.gather(*(each.party.leave() for each in witnesses))
        db.dispose()
    told = [moves for each in witnesses for moves in each.moves.values()]
    return {"kills": kills, "tables": tables, "rounds": len(told), "moves": sum(map(len, told))}


async def until_play_goes_on(witnesses: list[Witness]) -> None:
    """Every table must store two more changes; one may date from before the kill."""
    targets = [(each, each.seq + 2) for each in witnesses]
    async with asyncio.timeout(PATIENCE):
        for witness, target in targets:
            while witness.seq < target:
                await asyncio.sleep(0.02)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--database", help="The URL of a PostgreSQL database to spare.")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), options.database) as server,
    ):
        print(json.dumps(asyncio.run(run(server, options.kills, options.tables, options.seed))))


if __name__ == "__main__":
    main()
