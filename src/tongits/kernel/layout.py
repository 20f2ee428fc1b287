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
# The last three are in the order of their moves.
SILENT, DECLINED, CALLED, FOUGHT, FOLDED = range(5)
NOBODY = 3
# Where a seat stands. HELD: opened, but blocked or with only a secret that does not let it call.
UNOPENED, HELD, MAY_CALL = range(3)

# The places in the totals of `play_rounds`. Chips and wins have three each, endings four.
MOVES, STOCK_TAKEN, CHIPS, WINS, ENDINGS, TOTALS = 0, 1, 2, 5, 8, 12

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

# Small numbers are unsigned, which spares Numba's check for a negative index.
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
        ("meld_ends", "i8", MOST_MELDS),
        ("seen", "i8"),  # Everything face up.
        ("top", "i8"),
        ("luck", "u8"),  # Seeds the policy's choices.
        ("paid", "i8", 3),  # Each seat's payments once the round is over, without the pot.
        ("prize", "f4", (3, 2)),  # The pot's and streak's worth, by winner and by Tongits or not.
        ("streak_pay", "i8", 3),
        ("moves", "u4"),
        ("deck", "u1", 52),  # Bit numbers. It begins with the stock, the top card last.
        ("meld_owner", "u1", MOST_MELDS),
        ("size", "u1", 3),
        ("secrets", "u1", 3),
        ("blocked", "u1", 3),
        ("standing", "u1", 3),
        ("stance", "u1", 3),
        ("patient", "u1", 3),  # The seat has passed up a call this round.
        ("profile", "u1", 3),  # `patient` and `standing` as the start of a feature's rows.
        ("turns", "u1", 3),
        ("last_throw", "u1", 3),  # The value of a seat's last discard, or 0.
        ("stakes", "u1", 3),  # `prize` as the policy sees it.
        ("player", "u1", 3),  # Which of the players passed to a playout sits here.
        ("melds", "u1"),
        ("stock_size", "u1"),
        ("phase", "u1"),
        ("seat", "u1"),
        ("dealer", "u1"),
        ("caller", "u1"),
        ("ending", "u1"),
        ("winner", "u1"),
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
        ("seat", "u1", MOST_OPTIONS),
        ("chosen", "u1", MOST_OPTIONS),
        ("moves", "u4"),
        ("options", "u4"),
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
