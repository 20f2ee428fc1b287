from dataclasses import replace
from random import Random

from hypothesis import given, settings

from tests.engine.support import any_rules, dealt, played, seeds
from tongits import TableMeld, parse_cards
from tongits.engine.cards import DECK
from tongits.engine.melds import is_meld


def position(hand, *table, top=None, **options):
    """Seat 0 holds `hand` in mid-round, facing seat 1's melds."""
    round = played(dealt(**options), "discard KS")
    melds = tuple(TableMeld(1, cards, cards) for cards in map(parse_cards, table))
    return replace(
        round,
        turn=0,
        phase="start" if top else "play",
        hands=(tuple(sorted(parse_cards(hand))), *round.hands[1:]),
        discards=parse_cards(top or ""),
        melds=melds,
    )


def way_out(*arguments, **options):
    moves = position(*arguments, **options).view(0).way_out
    return moves and [str(move) for move in moves]


def test_two_loose_cards_cannot_go_out():
    assert way_out("3H 4H 5H 9C KD") is None


def test_lay_offs_chain_on_a_run_in_a_playable_order():
    assert way_out("3H 4H KD", "5H 6H 7H") == ["sapaw 4H onto 0", "sapaw 3H onto 0", "discard KD"]


def test_a_set_is_split_to_feed_a_run():
    moves = way_out("8C 8D 8H 8S 9H KD", "5H 6H 7H")
    assert sorted(moves) == ["discard KD", "meld 8C 8D 8S", "sapaw 8H onto 0", "sapaw 9H onto 0"]


def test_a_card_goes_on_the_meld_that_lets_the_next_one_follow():
    moves = way_out("8H 9H KD", "8C 8D 8S", "5H 6H 7H")
    assert moves == ["sapaw 8H onto 1", "sapaw 9H onto 1", "discard KD"]


def test_a_run_gives_up_a_card_when_a_last_discard_is_needed():
    assert len(way_out("3H 4H 5H 6H", must_discard_last=True)) == 2
    assert way_out("3H 4H 5H", must_discard_last=True) is None


def test_a_four_goes_face_down_where_it_may():
    assert way_out("7C 7D 7H 7S", pay_four=0) == ["secret 7C 7D 7H 7S"]
    assert way_out("7C 7D 7H 7S", secret_four="off") == ["meld 7C 7D 7H 7S"]


def test_taking_the_discard_can_start_the_way_out():
    assert way_out("JD JS 2C", top="JC") == ["take JD JS", "discard 2C"]
    assert way_out("JD JS 2C", top="QC") is None


def test_a_dealer_who_may_not_meld_cannot_go_out_at_once():
    hand = "AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC"
    assert dealt(hand, dealer_may_meld=False).view(0).way_out is None
    assert len(dealt(hand).view(0).way_out) == 1


def most_chips(round, seen):
    """The best Tongits of this turn, by trying every legal move."""
    if round.result:
        return round.result.chips[0] if round.result.ending == "tongits" else None
    key = (round.hands[0], frozenset(round.melds), round.phase)
    if round.turn != 0 or key in seen:
        return None
    seen.add(key)
    moves = [move for move in round.legal if move.kind not in ("stock", "call")]
    found = [most_chips(round.play(move), seen) for move in moves]
    return max((chips for chips in found if chips is not None), default=None)


def crowded_position(rules, chance):
    """Cards from the ranks around the ace, so that melds and lay-offs compete."""
    cards = [card for card in DECK if card.rank in (1, 2, 3, 4, 11, 12, 13)]
    cards = [card for card in cards if card.suit != "S" or card.rank in (1, 13)]
    table = []
    while len(table) < 2:
        chance.shuffle(cards)
        if is_meld(cards[:3], rules.ace_high_runs):
            table.append(" ".join(map(str, sorted(cards[:3]))))
            del cards[:3]
    hand = " ".join(map(str, cards[1 : chance.randint(3, 10)]))
    return position(hand, *table, top=chance.choice((None, str(cards[0]))), **rules.to_dict())


def test_the_way_out_pays_as_much_as_an_exhaustive_search_finds():
    outcomes = set()

    @given(any_rules, seeds)
    @settings(max_examples=250)
    def check(rules, seed):
        round = crowded_position(rules, Random(seed))
        moves, best = round.view(0).way_out, most_chips(round, set())
        outcomes.add(best is None)
        assert (moves is None) == (best is None)
        if moves:
            result = played(round, ";".join(map(str, moves))).result
            assert (result.ending, result.chips[0]) == ("tongits", best)

    check()
    assert outcomes == {True, False}
