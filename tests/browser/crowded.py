"""The fullest table that a round can reach, for checking that everything still fits."""

from tests.server.deals import stacked
from tests.server.harness import gather, start

LONG_NAME = "Wenceslao Magdangal-Cruz"
DEAL = stacked(
    "4H 5H 6H KC KD KS QC QD QS JC JD JS 2C",
    "AH 2H 3H 7H 8H 9H 10H KH 8C 8D 8S AC",
    "3C 3D 3S 5C 5D 5S 9C 9D 9S 10C 10D 10S",
    stock="2D 7S JH",
)


def thirteen_cards(host):
    """Seat 2 is to discard from 13 cards in five groups. Seat 0 has a ten-card run."""
    tabs = gather(host, turn_seconds=300, coach=True)
    for tab in tabs:
        tab.do("rename", nickname=LONG_NAME)
    start(tabs)
    tabs[0].move("meld 4H 5H 6H", "meld KC KD KS", "meld QC QD QS", "discard 2C")
    run = [f"sapaw {rank}H onto 0" for rank in (3, 2, "A", 7, 8, 9, 10)]
    tabs[1].move("stock", *run, "sapaw KH onto 1", "meld 8C 8D 8S", "discard AC")
    tabs[2].move("stock")
    return tabs
