"""What each command does to a table. The seat always comes from the line, never the command."""

from tongits import TongitsError, parse_move
from tongits.server.errors import Refusal
from tongits.server.identity import digest
from tongits.server.protocol import commands as c
from tongits.server.tables import lobby, play
from tongits.server.tables.line import Line, encode, refusal
from tongits.server.tables.state import TableState
from tongits.server.tables.table import Table
from tongits.server.tables.thinking import prepare

_Unstored = c.PingCommand | c.PaceCommand | c.ReactCommand | c.CheckCommand
_Seating = (
    c.SitCommand
    | c.ReadyCommand
    | c.RenameCommand
    | c.ConfigureCommand
    | c.LevelCommand
    | c.RemoveCommand
    | c.EndCommand
    | c.LeaveCommand
)


async def handle(table: Table, line: Line, command: c.Command) -> None:
    """Carry out a command, and answer it."""
    try:
        if isinstance(command, _Unstored):
            _answer(table, line, command)
        else:
            async with table.lock:
                # A tab that was taken over while this waited no longer speaks for the seat.
                if not line.closed.done():
                    await _change(table, line.player, command)
    except TongitsError as error:
        line.send(refusal(error, command.id))
    else:
        if command.id is not None:
            line.send(encode({"type": "ack", "id": command.id}))


def _seat(state: TableState, player: str) -> int:
    seat = state.seat_of(player)
    if seat is None:
        raise Refusal("not_seated", "You are watching this table, not playing at it.")
    return seat


def _answer(table: Table, line: Line, command: _Unstored) -> None:
    state = table.state
    match command:
        case c.PaceCommand() if state.kind != "friends":
            table.presence.pace = command.pace
        case c.ReactCommand():
            line.reactions.spend()
            seat = state.seat_of(line.player)
            table.send_to_all(
                encode({"type": "reaction", "seat": seat, "reaction": command.reaction})
            )
        case c.CheckCommand():
            view = play.current_deal(state).round.view(_seat(state, line.player))
            play.require_allowed(state, view, parse_move(command.move))


async def _change(table: Table, player: str, command: c.Command) -> None:
    assert not isinstance(command, _Unstored)
    state = table.state
    fingerprint = command.id and digest(player + command.model_dump_json())[:16]
    if fingerprint in state.done:
        return
    match command:
        case c.MoveCommand() | c.GoOutCommand():
            seat = _seat(state, player)
            view = play.own_turn(state, seat, command.seq)
            moves = [parse_move(command.move)] if command.type == "move" else play.way_out(view)
            play.require_allowed(state, view, moves[0])
            await _take_seat_back(table, seat)
            await table.make_moves(moves, fingerprint=fingerprint)
        case c.UndoCommand():
            play.own_turn(state, _seat(state, player), command.seq)
            await table.commit(play.undo(state), "undo", fingerprint=fingerprint)
        case c.StartCommand():
            dealt = play.start(state, _seat(state, player), table.config.deals)
            await table.commit(dealt, "deal", fingerprint=fingerprint)
        case c.AwayCommand(away=True):
            _step_away(table, _seat(state, player))
        case c.AwayCommand():
            await _take_seat_back(table, _seat(state, player))
        case _:
            await table.commit(_seating(table, player, command), fingerprint=fingerprint)


def _seating(table: Table, player: str, command: _Seating) -> TableState:
    """The state after a command that moves no card."""
    state = table.state
    if isinstance(command, c.SitCommand):
        return lobby.sit(state, player, command.nickname)
    seat = _seat(state, player)
    match command:
        case c.ReadyCommand():
            ready = lobby.ready(state, seat, command)
            table.presence.come_back(state, player)
            return ready
        case c.RenameCommand():
            return lobby.rename(state, seat, command.nickname)
        case c.ConfigureCommand():
            return lobby.configure(state, seat, command.settings)
        case c.LevelCommand():
            changed = lobby.change_level(state, command.level)
            prepare(command.level)
            return changed
        case c.RemoveCommand():
            return lobby.remove(state, seat, command.seat)
        case c.EndCommand():
            return play.end_match(state, seat)
        case c.LeaveCommand():
            return lobby.leave(state, seat, table.presence.connected(state))


def _step_away(table: Table, seat: int) -> None:
    if table.state.kind != "friends" or table.state.status == "lobby":
        raise Refusal("no_stand_in", "Normal stands in only during a match with friends.")
    table.presence.away.add(table.state.people[seat].player)
    table.announce()


async def _take_seat_back(table: Table, seat: int) -> None:
    person = table.state.people[seat]
    if person.left:
        await table.commit(lobby.come_back(table.state, seat))
    if person.player in table.presence.away:
        table.presence.come_back(table.state, person.player)
        table.announce()
