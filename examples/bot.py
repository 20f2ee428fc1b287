"""A Tongits bot. Try it: tongits arena "exec:python examples/bot.py" easy easy"""

import json
import sys

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
LIKES = ["fold", "fight", "call", "discard", "stock", "sapaw", "take", "meld", "secret"]


def merit(move, view):
    kind, *words = move.split()
    if kind in ("call", "fight") and len(view["hand"]) <= 4:
        return (len(LIKES), 0)  # Few cards are probably few points.
    rank = RANKS.index(words[0][:-1]) if kind == "discard" else 0
    return (-1 if kind == "fight" else LIKES.index(kind), rank + len(words))


for line in sys.stdin:
    view = json.loads(line)
    print(max(view["legal"], key=lambda move: merit(move, view)), flush=True)
