"""What each plain bot does in positions set up by hand. The bot sits in seat 0."""

from dataclasses import replace

import pytest

from tongits import Carry, Rules, TableMeld, deal, parse_cards, parse_move
from tongits.bots import levels


def cards(text):
    return tuple(sorted(parse_cards(text)))


def position(hand, phase="play", *, melds=("3C 4C 5C", "", ""), pile="2S", held=(7, 7), **more):
    """A view in mid-round. `melds` gives each seat's meld; `more` sets the view's other fields."""
    return replace(
        deal(seed=0, dealer=0).view(0),
        hand=cards(hand),
        hand_sizes=(len(cards(hand)), *held),
        phase=phase,
        melds=tuple(TableMeld(at, cards(m), cards(m)) for at, m in enumerate(melds) if m),
        discards=parse_cards(pile),
        **{"stock_size": 9, "history": ((2, parse_move("discard 2S")),)} | more,
    )


ALL_OPENED = ("3C 4C 5C", "JC JD JH", "6D 7D 8D")


def called(hand, *, held=(5, 5), **more):
    """Seat 2 has called, and seat 1 has not opened."""
    melds, history = ("3C 4C 5C", "", "6D 7D 8D"), ((2, parse_move("call")),)
    return position(hand, "answer", melds=melds, held=held, caller=2, history=history, **more)


def moves(level, view):
    """Every move that the level makes here, over many seeds."""
    return {str(levels.choose(level, view, seed)) for seed in range(60)}


@pytest.mark.parametrize("level", ["easy", "normal", "always-call"])
def test_a_bot_that_can_go_out_does(level):
    assert moves(level, position("9H 9S KD", "start", pile="9D", blocked=(True,) * 3)) == {
        "take 9H 9S"
    }


def test_normal_takes_a_discard_that_melds_but_not_one_that_wrecks_a_better_meld():
    start = {"phase": "start", "melds": ALL_OPENED, "held": (2, 2)}
    assert moves("normal", position("9H 9S KD QC 7S", pile="9D", **start)) == {"take 9H 9S"}
    assert moves("normal", position("9H 10H JH 9S KD QC 7S", pile="9D", **start)) == {"stock"}


def test_normal_takes_the_discard_to_sapaw_where_the_rules_allow():
    view = position("9H KD QC 7S", "start", melds=ALL_OPENED, pile="JS", held=(2, 2))
    assert moves("normal", view) == {"stock"}
    assert moves("normal", replace(view, rules=Rules(take_to_sapaw=True))) == {"take onto 1"}


def test_normal_opens_with_the_meld_that_is_hardest_to_lay_off_on():
    view = position("5H 6H 7H 9C 9D 9S KD 2C", melds=())
    assert moves("normal", view) == {"meld 9C 9D 9S"}


def test_normal_hides_an_inviting_meld_only_while_melds_in_hand_are_free():
    view = position("7H 8H 9H KD AS")
    assert moves("normal", view) == {"discard KD"}
    assert moves("normal", replace(view, rules=Rules("classic"))) == {"meld 7H 8H 9H"}


@pytest.mark.parametrize(
    ("preset", "move"),
    [("standard", "secret 9C 9D 9H 9S"), ("barkada", "discard KD"), ("casual", "meld 9C 9D 9H 9S")],
)
def test_normal_keeps_a_four_hidden_where_that_pays(preset, move):
    assert moves("normal", position("9C 9D 9H 9S KD AS", rules=Rules(preset))) == {move}


def test_normal_shows_a_meld_when_a_secret_is_not_enough_to_call():
    secret = TableMeld(0, cards("4C 4D 4H 4S"), cards("4C 4D 4H 4S"), secret=True)
    view = replace(position("7H 8H 9H KD AS"), melds=(secret,))
    assert moves("normal", view) == {"discard KD"}
    assert moves("normal", replace(view, rules=Rules(secret_four="fights"))) == {"meld 7H 8H 9H"}


def test_normal_lays_off_on_another_seat_before_its_own():
    view = position("6C KD QS 9H", melds=("3C 4C 5C", "6D 6H 6S", ""))
    assert moves("normal", view) == {"sapaw 6C onto 1"}


def test_normal_spares_a_card_from_a_hidden_run_only_to_block():
    view = position("6H 7H 8H 9H KD AS", melds=("3C 4C 5C", "9C 9D 9S", ""))
    assert moves("normal", view) == {"sapaw 9H onto 1"}
    assert moves("normal", replace(view, blocked=(False, True, False))) == {"discard KD"}


def test_normal_does_not_block_the_call_it_means_to_make():
    view = position("6C AS 2H", melds=ALL_OPENED)
    assert moves("normal", view) == {"discard 6C"}
    unblocking = replace(view, rules=Rules(own_sapaw_blocks=False))
    assert moves("normal", unblocking) == {"sapaw 6C onto 0"}


def test_normal_keeps_a_pair_only_while_its_outs_are_live():
    assert moves("normal", position("KC KD 8S 2H")) == {"discard 8S"}
    assert moves("normal", position("KC KD 8S 2H", pile="KH KS")) <= {"discard KC", "discard KD"}


def test_normal_throws_the_card_least_likely_to_feed_the_next_seat():
    assert moves("normal", position("10H KD 2H", pile="10C 10S 9H JH")) == {"discard 10H"}
    assert moves("normal", position("10H KD 2H", pile="KC KS QD")) == {"discard KD"}


def test_normal_keeps_a_king_that_would_earn_a_bonus():
    assert moves("normal", position("KD 8S 2H", rules=Rules(pay_king=2))) == {"discard 8S"}


def test_normal_judges_a_call_by_the_cards_the_others_hold():
    assert moves("normal", position("AS 8H", "start", melds=ALL_OPENED)) == {"call"}
    assert moves("normal", position("AS 8H", "start", melds=ALL_OPENED, held=(2, 7))) == {"stock"}


def test_normal_fights_when_folding_saves_little():
    hand = "KD QS 9H 7S"
    assert moves("normal", called(hand)) == {"fold"}
    assert moves("normal", called(hand, rules=Rules(pay_fight=1))) == {"fight"}
    assert moves("normal", called(hand, carry=Carry(120, 0, 1))) == {"fight"}
    assert moves("normal", called(hand, held=(5, 9))) == {"fight"}


def test_normal_joins_a_fight_that_it_must_pay_for_anyway():
    history = ((1, parse_move("call")), (2, parse_move("fight")))
    view = position(
        "KD QS 9H 7S", "answer", melds=ALL_OPENED, held=(3, 3), caller=1, history=history
    )
    view = replace(view, fighters=(2,))
    assert moves("normal", view) == {"fight"}
    assert moves("normal", replace(view, rules=Rules(fight_paid_by="fighters"))) == {"fold"}


def test_easy_values_an_ace_at_eleven():
    assert moves("easy", position("AS 8H 4D")) == {"discard AS"}


def test_easy_keeps_face_cards():
    assert moves("easy", position("KD 10H 4S")) == {"discard 10H"}


def test_easy_hopes_for_queen_king_ace():
    assert moves("easy", position("AS KS 7H")) == {"discard 7H"}


def test_easy_keeps_a_pair_whose_outs_are_gone():
    assert moves("easy", position("KC KD 8S 2H", pile="KH KS")) == {"discard 8S"}


def test_easy_sometimes_misses_a_discard_a_sapaw_or_its_chance_to_open():
    assert moves("easy", position("9H 9S KD QC", "start", pile="9D")) == {"take 9H 9S", "stock"}
    assert moves("easy", position("6C 10H 2D")) == {"sapaw 6C onto 0", "discard 10H"}
    early = position("7H 8H 9H 10S 2D", melds=())
    assert moves("easy", early) == {"meld 7H 8H 9H", "discard 10S"}
    assert moves("easy", replace(early, stock_size=3)) == {"meld 7H 8H 9H"}


def test_easy_calls_without_a_look_at_the_others():
    assert moves("easy", position("AS 4H", "start", melds=ALL_OPENED, held=(1, 1))) == {"call"}


def test_greedy_calls_on_eight_and_fights_on_twelve():
    assert moves("greedy", position("AS 7H", "start")) == {"call"}
    assert moves("greedy", position("AS 8H", "start")) == {"stock"}
    assert moves("greedy", called("KD 2H")) == {"fight"}
    assert moves("greedy", called("KD 3H")) == {"fold"}


def test_greedy_takes_any_discard_that_melds():
    assert moves("greedy", position("9H 10H JH 9S KD QC", "start", pile="9D")) == {"take 9H 9S"}


def test_greedy_lays_everything_and_throws_its_highest_loose_card():
    view = position("7H 8H 9H 6C KC KD AS")
    for move in ("meld 7H 8H 9H", "sapaw 6C onto 0"):
        assert moves("greedy", view) == {move}
        view = view.after(move)
    assert moves("greedy", view) == {"discard KD"}


def test_always_call_calls_and_fights_on_anything_and_is_otherwise_normal():
    hand = "KD QS 9H 7S"
    assert moves("always-call", position(hand, "start", melds=ALL_OPENED, held=(1, 1))) == {"call"}
    assert moves("always-call", called(hand, held=(1, 1))) == {"fight"}
    assert moves("always-call", position(hand)) == moves("normal", position(hand))
