"""What one seat can see. Bots, the coach and clients get nothing else."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from tongits.engine import going_out, judge
from tongits.engine.cards import Card, Cards, names, without
from tongits.engine.errors import IllegalMove
from tongits.engine.moves import Move
from tongits.engine.notation import as_move
from tongits.engine.payout import Carry, Result
from tongits.engine.points import Arrangement, arrange
from tongits.engine.rules import Rules
from tongits.engine.table import Melds, blocked_after, melds_after, opened_seats

Phase = Literal["start", "play", "answer", "over"]
History = tuple[tuple[int, Move], ...]


@dataclass(frozen=True, kw_only=True)
class View:
    """A round as `seat` sees it. A spectator's seat is None, and its hand is empty."""

    seat: int | None
    turn: int
    phase: Phase
    rules: Rules
    dealer: int
    carry: Carry
    hand: Cards
    hand_sizes: tuple[int, ...]
    stock_size: int
    discards: Cards
    melds: Melds
    blocked: tuple[bool, ...]
    history: History
    caller: int | None = None
    fighters: tuple[int, ...] = ()
    drawn: Card | None = None
    """The card that this seat took from the stock on the turn in progress."""
    result: Result | None = None
    shown_hands: tuple[Cards, ...] | None = None
    """All three hands, once the round is over."""

    @property
    def opened(self) -> tuple[bool, ...]:
        return opened_seats(self.melds)

    @property
    def pot(self) -> int:
        """The chips being played for, this round's antes included."""
        return self.carry.pot_with_antes(self.rules)

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        """Every legal move; none when it is another seat's turn."""
        return judge.legal_moves(self)

    @cached_property
    def arrangement(self) -> Arrangement:
        return arrange(self.hand, self.rules)

    @cached_property
    def way_out(self) -> tuple[Move, ...] | None:
        """The moves that make Tongits this turn for the most chips, or None if none do."""
        return going_out.way_out(self)

    def why_not(self, move: Move | str) -> IllegalMove | None:
        """The error that playing this move would raise, or None if it is legal."""
        reason = judge.objection(self, as_move(move))
        return None if reason is None else IllegalMove(reason, judge.REASONS[reason])

    def after(self, move: Move | str) -> "View":
        """The view after a take, meld, secret or sapaw, for planning the rest of a turn.

        It is not scored: a hand that this empties is a Tongits.
        """
        move = as_move(move)
        if error := self.why_not(move):
            raise error
        if move.kind not in ("take", "meld", "secret", "sapaw"):
            raise ValueError(f"A view cannot know what follows {move.kind}.")
        seat, hand = self.turn, without(self.hand, move.cards)
        return replace(
            self,
            phase="play",
            hand=hand,
            hand_sizes=(*self.hand_sizes[:seat], len(hand), *self.hand_sizes[seat + 1 :]),
            discards=self.discards[:-1] if move.kind == "take" else self.discards,
            melds=melds_after(self.melds, seat, move, self.discards),
            blocked=blocked_after(self.blocked, seat, move, self.melds, self.rules),
            history=(*self.history, (seat, move)),
        )

    def to_dict(self) -> dict[str, Any]:
        """The view as an outside bot receives it."""
        return {
            "seat": self.seat,
            "phase": self.phase,
            "rules": self.rules.to_dict(),
            "dealer": self.dealer,
            "carry": self.carry.to_dict(),
            "hand": names(self.hand),
            "hand_sizes": list(self.hand_sizes),
            "stock_size": self.stock_size,
            "discards": names(self.discards),
            "melds": [
                {"owner": meld.owner, "cards": names(meld.cards) or None, "secret": meld.secret}
                for meld in self.melds
            ],
            "blocked": list(self.blocked),
            "history": [[seat, str(move)] for seat, move in self.history],
            "legal": [str(move) for move in self.legal],
        }
