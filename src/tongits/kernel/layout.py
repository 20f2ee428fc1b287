"""The kernel's data, as NumPy records that Python and compiled code share.

A set of cards is an integer with bit `16 * suit + rank` set for each card, ace at rank 0.
"""

import numpy as np

from tongits.kernel.features import ROWS, WIDTH

ACES = 0x0001_0001_0001_0001
KINGS = ACES << 12
SUIT = 0x1FFF
DECK = ACES * SUIT

# Phases. OPENING is a dealer's first turn when the dealer may only discard.
START, PLAY, OPENING, ANSWER, OVER = range(5)
# A move is the row (kind, cards from the hand, table meld).
STOCK, TAKE, TAKE_ONTO, MELD, SECRET, SAPAW, DISCARD, CALL, FIGHT, FOLD = range(10)
BY_TONGITS, BY_DRAW, BY_FIGHT, BY_STOCK = range(4)
# What a seat last did about a showdown. DECLINED: it could have called, and took a card.
SILENT, DECLINED, CALLED, FOUGHT, FOLDED = range(5)
NOBODY = -1

MOST_MELDS = 17
MOST_MOVES = 512
MOST_OPTIONS = 1024
MOST_ROWS = 20

FLAGS = (
    "dealer_may_meld",
    "take_to_sapaw",
    "must_discard_last",
    "own_sapaw_blocks",
    "hand_melds_free",
    "ace_high_runs",
    "burned_on_tongits",
    "pay_per_point",
)
AMOUNTS = (
    "stake",
    "pay_win",
    "pay_tongits",
    "pay_fight",
    "pay_burned",
    "pay_ace",
    "pay_king",
    "pay_four",
)
# Each is a flag that is on when the option has the value.
CHOICES = {
    "no_secrets": ("secret_four", "off"),
    "secret_calls": ("secret_four", "opens"),
    "caller_wins_ties": ("draw_tie", "caller"),
    "last_challenger_wins_ties": ("challenger_tie", "last"),
    "next_wins_stock_ties": ("stock_tie", "next"),
    "dealer_wins_unopened": ("nobody_opened", "dealer"),
    "only_fighters_pay": ("fight_paid_by", "fighters"),
}

RULES = np.dtype(
    [(name, "i8") for name in AMOUNTS] + [(name, "?") for name in (*FLAGS, *CHOICES)], align=True
)

STATE = np.dtype(
    [
        ("hand", "i8", 3),  # Empty for a seat whose cards are not known.
        ("laid", "i8", 3),  # A seat's face-up melds as first laid.
        ("secret", "i8", 3),
        ("ends", "i8", 3),  # Cards that could be laid off on a seat's melds.
        ("thrown", "i8", 3),
        ("passed", "i8", 3),  # Discards that a seat left lying.
        ("unlaid", "i8", 3),  # Cards that it could have laid off when it last discarded.
        ("meld_cards", "i8", MOST_MELDS),  # Empty for a secret.
        ("seen", "i8"),  # Everything face up.
        ("top", "i8"),
        ("luck", "u8"),  # Seeds the policy's choices.
        ("paid", "i8", 3),  # Each seat's payments once the round is over, without the pot.
        ("prize", "f4", (3, 2)),  # The pot's and streak's worth, by winner and by Tongits or not.
        ("streak_pay", "i8", 3),
        ("moves", "i4"),
        ("deck", "i1", 52),  # Bit numbers. It begins with the stock, the top card last.
        ("meld_owner", "i1", MOST_MELDS),
        ("size", "i1", 3),
        ("secrets", "i1", 3),
        ("blocked", "i1", 3),
        ("stance", "i1", 3),
        ("turns", "i1", 3),
        ("last_throw", "i1", 3),  # The value of a seat's last discard, or 0.
        ("stakes", "i1", 3),  # `prize` as the policy sees it.
        ("player", "i1", 3),  # Which of the players passed to a playout sits here.
        ("melds", "i1"),
        ("stock_size", "i1"),
        ("phase", "i1"),
        ("seat", "i1"),
        ("dealer", "i1"),
        ("caller", "i1"),
        ("ending", "i1"),
        ("winner", "i1"),
    ],
    align=True,
)

PLAYER = np.dtype([("weights", "f4", (ROWS, WIDTH))], align=True)

# What the policy did, kept only while `on`: its moves, and every option that it weighed.
TRACE = np.dtype(
    [
        ("move", "i8", (MOST_MOVES, 3)),
        ("score", "f4", MOST_OPTIONS),
        ("chance", "f4", MOST_OPTIONS),  # Working space for learning.
        ("rows", "i2", (MOST_OPTIONS, MOST_ROWS)),  # The head, then the features, then 0.
        ("first", "i2", MOST_OPTIONS),  # The first option of the same choice.
        ("seat", "i1", MOST_OPTIONS),
        ("chosen", "i1", MOST_OPTIONS),
        ("moves", "i4"),
        ("options", "i4"),
        ("on", "?"),
    ],
    align=True,
)

# One way to lay cards this turn: a move added to an earlier laying.
LAYING = np.dtype(
    [
        ("move", "i8", 3),
        ("hand", "i8"),
        ("loose", "i8"),
        ("spare", "i8"),
        ("parent", "i4"),
        ("points", "i4"),
    ],
    align=True,
)
