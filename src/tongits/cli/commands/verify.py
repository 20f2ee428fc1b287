"""`tongits verify`: was this round dealt fairly?"""

import sys

import typer

from tongits.cli.output import JsonFlag, RecordFile, print_json
from tongits.engine.errors import TongitsError
from tongits.records import fair
from tongits.records.files import read_entries


def register(app: typer.Typer) -> None:
    app.command()(verify)


def verify(file: RecordFile, as_json: JsonFlag = False) -> None:
    """Check each record's proof of a fair deal. Exits with 1 unless all are fair."""
    all_fair = True
    for entry in read_entries(file):
        try:
            proof = fair.verify(entry.record())
        except TongitsError as error:
            # An edit often leaves a record unreadable, and that too is "not fair".
            all_fair = False
            _report_unfair(error, entry.line, as_json=as_json)
        else:
            _report_fair(proof, as_json=as_json)
    if not all_fair:
        raise typer.Exit(1)


def _report_fair(proof: fair.Proof, *, as_json: bool) -> None:
    if as_json:
        print_json({"fair": True})
        return
    print("Fair: the cards follow from the server's seed and the players' randomness.")
    print(f"  Hash    {proof.commitment}  (compare it with the one you saw)")
    for seat, randomness in enumerate(proof.randomness):
        print(f"  Seat {seat}  {randomness or 'added no randomness'}")


def _report_unfair(error: TongitsError, line: int, *, as_json: bool) -> None:
    cause = error.message if "line" in error.details else f"Line {line}: {error.message}"
    if as_json:
        print_json({"fair": False})
        print(cause, file=sys.stderr)
    else:
        print(f"Not fair. {cause}")
