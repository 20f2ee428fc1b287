"""The playout policy. It reads only the acting seat's hand and what is face up.

Each choice draws its noise from the turn and the card in question, so playouts of two plans on
one deal differ only where the plans make them differ.
"""

import numpy as np

from tongits.kernel import features as f
from tongits.kernel.compiled.chance import gumbel, mix
from tongits.kernel.compiled.endings import has_opened
from tongits.kernel.compiled.hands import (
    VALUE,
    arrange,
    ends,
    first_run,
    in_fours,
    in_runs,
    in_sets,
    is_set,
    leftover,
    lower_aces,
    nearby,
    outs,
    same_rank,
    spare,
    value,
)
from tongits.kernel.compiled.jit import Player, Rules, Seed, State, Trace, entry, inline, inner
from tongits.kernel.compiled.machine import activate, add, add_rows, count, lowest
from tongits.kernel.compiled.moves import (
    after,
    discard,
    may_call,
    play,
    standing,
    table_ends,
    take_stock,
)
from tongits.kernel.compiled.network import POINT_STEP, agrees, note, situation
from tongits.kernel.layout import (
    ACES,
    ANSWER,
    CALL,
    DECK,
    DECLINED,
    DISCARD,
    FIGHT,
    FOLD,
    FOLDED,
    FOUGHT,
    KINGS,
    MELD,
    OVER,
    PLAY,
    SAPAW,
    SECRET,
    START,
    STOCK,
    TAKE,
    TAKE_ONTO,
)

# Reads five ranks of a suit, without the middle one, as a number in base 3.
_TERNARY = np.array(
    [sum(3**i * (bits >> at & 1) for i, at in enumerate((0, 1, 3, 4))) for bits in range(32)],
    np.int8,
)


@inline
def _log(trace: Trace, kind: int, cards: int, meld: int) -> None:
    if trace.on:
        trace.move[trace.moves, 0] = kind
        trace.move[trace.moves, 1] = cards
        trace.move[trace.moves, 2] = meld
        trace.moves += 1


@inner
def _make(state: State, rules: Rules, trace: Trace, kind: int, cards: int, meld: int) -> None:
    _log(trace, kind, cards, meld)
    play(state, rules, kind, cards, meld)


@inline
def _live(state: State) -> int:
    seat = state.seat
    cards: int = DECK & ~(state.seen | state.hand[seat] | state.secret[seat])
    return cards


@inline
def _bonus(state: State, rules: Rules, seat: int, hand: int) -> int:
    """Roughly how many bonuses a seat would collect, as far as `hand` and the table show."""
    paying = (ACES if rules.pay_ace else 0) | (KINGS if rules.pay_king else 0)
    fours = state.secrets[seat] + (in_fours(hand) != 0) if rules.pay_four else 0
    bonuses: int = count((state.laid[seat] | hand) & paying) + 3 * fours
    return bonuses


@inline
def _their_bonus(state: State, rules: Rules, first: int, second: int) -> int:
    return 4 * min(_bonus(state, rules, first, 0), 3) + min(_bonus(state, rules, second, 0), 3)


@inline
def _throw_row(state: State, seat: int) -> int:
    row: int = 11 * (state.stance[seat] == DECLINED) + state.last_throw[seat]
    return row


@inner
def _target(state: State, rules: Rules, card: int) -> int:
    """The meld to lay a card on: the next seat's if it fits there, one's own last."""
    owner = after(state.seat)
    while not state.ends[owner] & card:
        owner = after(owner)
    meld = 0
    while not (
        state.meld_owner[meld] == owner and ends(state.meld_cards[meld], rules.ace_high_runs) & card
    ):
        meld += 1
    return meld


@inner
def _meld_with_top(rules: Rules, hand: int, top: int) -> int:
    """The meld in which to take the discard, or nothing."""
    cards = hand | top
    sets, runs, loose = arrange(cards, rules.ace_high_runs)
    if loose & top:
        sets, runs = in_sets(cards), in_runs(cards, rules.ace_high_runs)
    if sets & top:
        sets, runs = sets & same_rank(top), 0
    else:
        while runs and not lower_aces(first_run(runs)) & top:
            runs ^= first_run(runs)
        sets, runs = 0, first_run(runs)
    meld = sets | lower_aces(runs)
    if meld == cards and rules.must_discard_last:
        extra = spare(sets, runs) & ~top
        return meld ^ (extra & -extra) if extra else 0
    return meld


@inline
def _start(state: State, rules: Rules, player: Player, trace: Trace, luck: Seed) -> None:
    seat, top = state.seat, state.top
    hand = state.hand[seat]
    cards = hand | top
    melds = (in_sets(cards) | lower_aces(in_runs(cards, rules.ace_high_runs))) & top != 0
    onto = rules.take_to_sapaw and table_ends(state) & top != 0
    if may_call(state, rules, seat):
        loose = arrange(hand, rules.ace_high_runs)[2]
        points = value(loose if rules.hand_melds_free else hand)
        promise = 2 if melds or onto else int(loose & table_ends(state) != 0)
        calling = (
            *situation(state, rules, f.CALLING, points),
            f.CALL_MY_THROW + _throw_row(state, seat),
            f.CALL_NEXT_THROW + _throw_row(state, after(seat)),
            f.CALL_PREVIOUS_THROW + _throw_row(state, after(after(seat))),
            f.CALL_MY_BONUS + min(_bonus(state, rules, seat, hand), 7),
            f.CALL_THEIR_BONUS + _their_bonus(state, rules, after(seat), after(after(seat))),
            f.CALL_LOOSE + 8 * promise + min(count(loose), 7),
            f.CALL_OUTS + min(count((outs(loose) | table_ends(state)) & _live(state)), 7),
        )
        if agrees(state, player, trace, luck, 0, f.CALLING.head, calling):
            _make(state, rules, trace, CALL, 0, 0)
            return
    meld = _meld_with_top(rules, hand, top) if melds else 0
    if meld or onto:
        loose = arrange(hand & ~meld, rules.ace_high_runs)[2]
        gain = leftover(hand, rules.ace_high_runs) - value(loose)
        fits = count(ends(meld, rules.ace_high_runs) & _live(state))
        taking = (
            *situation(state, rules, f.TAKING, value(loose)),
            f.TAKE_GAIN + 24 * (meld == 0) + min(max(gain + 3, 0), 23),
            f.TAKE_ENDS + 3 * (count(meld) > 3) + fits,
            f.TAKE_LOOSE + count(loose),
        )
        if agrees(state, player, trace, luck, 0, f.TAKING.head, taking):
            if meld:
                _make(state, rules, trace, TAKE, meld ^ top, 0)
            else:
                _make(state, rules, trace, TAKE_ONTO, 0, _target(state, rules, top))
            return
    _log(trace, STOCK, 0, 0)
    take_stock(state, rules)


@inner
def _lay_off(state: State, rules: Rules, player: Player, trace: Trace, luck: Seed) -> None:
    seat = state.seat
    kept = 0
    while state.phase == PLAY:
        sets, runs, loose = arrange(state.hand[seat], rules.ace_high_runs)
        table = table_ends(state)
        cards = (loose | spare(sets, runs)) & table & ~kept
        if rules.must_discard_last and count(loose) <= 1:
            return
        if not cards:
            return
        card = cards & -cards
        meld = _target(state, rules, card)
        owner, live = state.meld_owner[meld], _live(state)
        grown = ends(state.meld_cards[meld] | card, rules.ace_high_runs)
        fitting = loose & table
        stuck = loose & ~(fitting | fitting << 1 | fitting >> 1)
        rows = (
            *situation(state, rules, f.LAYING_OFF, value(loose)),
            f.SAPAW_VALUE + 11 * (loose & card == 0) + VALUE[lowest(card) & 63],
            f.SAPAW_TARGET + 3 * ((owner - seat) % 3) + standing(state, rules, owner),
            f.SAPAW_OUTS
            + 4 * (grown & nearby(card) & live != 0)
            + min(count(outs(loose) & ~outs(loose & ~card) & live), 3),
            f.SAPAW_LOOSE + count(loose),
        )
        going_out = count(stuck) <= 1
        if going_out or agrees(state, player, trace, luck, lowest(card), f.LAYING_OFF.head, rows):
            _make(state, rules, trace, SAPAW, card, meld)
        else:
            kept |= card


@inner
def _show(state: State, rules: Rules, player: Player, trace: Trace, luck: Seed) -> None:
    seat = state.seat
    sets, runs, loose = arrange(state.hand[seat], rules.ace_high_runs)
    if rules.must_discard_last and not loose:
        extra = spare(sets, runs)
        loose = extra & -extra
        sets, runs = sets & ~loose, runs & ~(loose | (loose & ACES) << 13)
    live = _live(state)
    while sets | runs:
        # Sets come first: fewer cards fit on them, so they are the safer ones to open with.
        if sets:
            meld = sets & same_rank(sets & -sets)
            sets ^= meld
        else:
            meld = lower_aces(first_run(runs))
            runs ^= first_run(runs)
        if rules.must_discard_last and meld == state.hand[seat]:
            return
        four = in_fours(meld) != 0
        fits = 3 if four else count(ends(meld, rules.ace_high_runs) & live)
        rows = (
            *situation(state, rules, f.SHOWING, value(loose)),
            f.SHOW_ENDS + 4 * standing(state, rules, seat) + fits,
            f.SHOW_VALUE + 11 * is_set(meld) + value(meld) // count(meld),
            f.SHOW_LOOSE + f.SIZES * (sets | runs != 0) + count(loose),
            f.SHOW_LENGTH + 3 * (meld & ACES != 0) + min(count(meld) - 3, 2),
        )
        going_out = count(loose) <= 1
        if going_out or agrees(state, player, trace, luck, lowest(meld), f.SHOWING.head, rows):
            _make(state, rules, trace, SECRET if four and not rules.no_secrets else MELD, meld, 0)


@entry
def pick_discard(state: State, rules: Rules, player: Player, trace: Trace, luck: Seed) -> int:
    """Choose among the loose cards, or among all of them if none is loose."""
    seat = state.seat
    hand, live = state.hand[seat], _live(state)
    sets, runs, loose = arrange(hand, rules.ace_high_runs)
    for_runs, for_sets = (hand & ~sets) << 2, hand & ~runs
    unwanted = state.thrown[after(seat)] | state.passed[after(seat)]
    safe, table = same_rank(unwanted) | unwanted << 1 | unwanted >> 1, table_ends(state)
    shared = (*situation(state, rules, f.DISCARDING, value(loose)), f.DISCARD_LOOSE + count(loose))
    context = add_rows(player, shared)
    cards = loose if loose else hand
    if count(cards) == 1:
        return cards
    first, picked = trace.options, 0
    best, best_score = 0, np.float32(-np.inf)
    while cards:
        card = lowest(cards) & 63
        cards &= cards - 1
        rank = ACES << (card & 15)
        own = (
            f.DISCARD_RANK + (card & 15),
            f.DISCARD_RUN + 2 * _TERNARY[for_runs >> card & 31] + _TERNARY[live << 2 >> card & 31],
            f.DISCARD_SET + 4 * count(for_sets & rank & ~(1 << card)) + count(live & rank),
            f.DISCARD_RISK + 2 * (table >> card & 1) + (safe >> card & 1),
        )
        score = activate(player, f.DISCARDING.head, add(context, add_rows(player, own)))
        noisy = score + gumbel(luck, card)
        if trace.on:
            option = note(trace, seat, first, f.DISCARDING.head, shared + own, score)
            picked = option if noisy > best_score else picked
        best = card if noisy > best_score else best
        best_score = max(noisy, best_score)
    if trace.on:
        trace.chosen[picked] = True
    return 1 << best


@inner
def _answer(state: State, rules: Rules, player: Player, trace: Trace, luck: Seed) -> None:
    seat, caller = state.seat, state.caller
    other, hand = 3 - seat - caller, state.hand[seat]
    points = leftover(hand, rules.ace_high_runs) if rules.hand_melds_free else value(hand)
    stance = state.stance[other]
    reply = 2 if stance == FOUGHT else 3 if stance == FOLDED else int(has_opened(state, other))
    rows = (
        f.FIGHT_POINTS + POINT_STEP[points & 255],
        f.FIGHT_STOCK + state.stock_size,
        f.FIGHT_CALLER + state.size[caller],
        f.FIGHT_CALLER_THROW + state.last_throw[caller],
        f.FIGHT_OTHER + f.SIZES * reply + state.size[other],
        f.FIGHT_OTHER_THROW + state.last_throw[other],
        f.FIGHT_ME + f.SIZES * (after(caller) != seat) + state.size[seat],
        f.FIGHT_MY_BONUS + min(_bonus(state, rules, seat, hand), 7),
        f.FIGHT_THEIR_BONUS + _their_bonus(state, rules, caller, other),
        f.FIGHT_STAKES + state.stakes[seat],
    )
    fights = agrees(state, player, trace, luck, 0, f.FIGHTING, rows)
    _make(state, rules, trace, FIGHT if fights else FOLD, 0, 0)


@entry
def play_turn(state: State, rules: Rules, player: Player, trace: Trace) -> None:
    """Play what is left of the acting seat's turn, or answer a call."""
    seat = state.seat
    luck = mix(state.luck, 3 * state.turns[seat] + seat)
    if state.phase == ANSWER:
        _answer(state, rules, player, trace, luck)
        return
    if state.phase == START:
        _start(state, rules, player, trace, luck)
    if state.phase == PLAY and state.hand[seat] & table_ends(state):
        _lay_off(state, rules, player, trace, luck)
    hand = state.hand[seat]
    if state.phase == PLAY and in_sets(hand) | in_runs(hand, rules.ace_high_runs):
        _show(state, rules, player, trace, luck)
    if state.phase != ANSWER and state.phase != OVER:
        card = pick_discard(state, rules, player, trace, luck)
        _log(trace, DISCARD, card, 0)
        discard(state, rules, card)
