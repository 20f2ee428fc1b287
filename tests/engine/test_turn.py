"""The deal, the turn and the call, clause by clause."""

import pytest

from tests.engine.support import dealt, played
from tongits import IllegalMove, Rules, deal, deal_from_deck, parse_cards
from tongits.engine.cards import DECK
from tongits.engine.melds import all_melds, in_table_order

HANDS = (
    "3H 4H 5H 7C 7D 7H 7S QD KD AD 2C 9S JC",
    "6H 2H JD JS 8C 9C 10C 3S 4S 5S KH QC",
    "2D 3D 4D 9D 9H AH AS 6C 8S KS QH 10S",
    "5C 5D 6S 8D 10H KC 4C 3C AC 2S 6D 8H 10D JH QS",
)
ALL_OPEN = "meld 3H 4H 5H; discard 9S; stock; meld 8C 9C 10C; discard 5C; stock; meld 2D 3D 4D"


def after(moves, **options):
    return played(dealt(*HANDS, **options), moves)


def refusal(round, move):
    with pytest.raises(IllegalMove) as caught:
        round.play(move)
    return caught.value.reason


def test_there_are_329_melds_or_369_with_the_ace_high():
    assert (len(all_melds(False)), len(all_melds(True))) == (329, 369)


def test_cards_go_one_at_a_time_from_the_dealer():
    round = deal_from_deck(DECK, dealer=1)
    assert round.hands == (DECK[2:36:3], DECK[0:37:3], DECK[1:36:3])
    assert (round.stock, round.turn, round.phase) == (DECK[37:], 1, "play")


def test_the_first_dealer_is_random_and_a_seed_repeats_a_deal():
    assert {deal(seed=seed).dealer for seed in range(30)} == {0, 1, 2}
    assert deal(seed=4) == deal(seed=4)
    assert deal().hands != deal().hands


def test_the_dealer_takes_no_card_on_the_first_turn():
    assert refusal(dealt(*HANDS), "stock") == "dealer_has_card"


def test_a_dealer_who_may_not_meld_only_discards():
    round = dealt(*HANDS, dealer_may_meld=False)
    assert {move.kind for move in round.legal} == {"discard"}
    assert refusal(round, "meld 3H 4H 5H") == "dealer_must_discard"


def test_a_turn_starts_with_exactly_one_card():
    assert refusal(after("discard JC"), "discard KH") == "must_take_first"
    assert refusal(after("discard JC; stock"), "stock") == "already_took"


def test_the_discard_is_taken_only_into_a_new_meld():
    round = after("discard JC; take JD JS")
    assert (round.discards, round.melds[0].cards) == ((), parse_cards("JC JD JS"))
    assert refusal(after("discard JC"), "take KH QC") == "take_needs_meld"


def test_the_discard_is_taken_to_lay_off_only_where_the_rules_allow():
    moves = "meld 7C 7D 7H; discard 7S"
    assert refusal(after(moves), "take onto 0") == "no_take_to_sapaw"
    assert len(after(moves + "; take onto 0", take_to_sapaw=True).melds[0].cards) == 4


def test_the_ace_is_low_unless_the_rules_say_otherwise():
    assert refusal(dealt(*HANDS), "meld QD KD AD") == "ace_is_low"
    meld = after("meld QD KD AD", ace_high_runs=True).melds[0]
    assert in_table_order(meld.cards) == parse_cards("QD KD AD")


def test_a_run_never_wraps_through_king_ace_two():
    assert refusal(dealt("KD AD 2D", ace_high_runs=True), "meld KD AD 2D") == "not_a_meld"


def test_sapaw_needs_no_opening_and_does_not_open():
    round = after("meld 3H 4H 5H; discard JC; stock; sapaw 6H onto 0; sapaw 2H onto 0")
    assert round.melds[0].cards == parse_cards("2H 3H 4H 5H 6H")
    assert round.view(1).opened == (True, False, False)
    assert refusal(round, "sapaw KH onto 0") == "does_not_fit"
    assert refusal(round, "sapaw KH onto 1") == "no_such_meld"


def test_a_secret_opens_and_stays_hidden_until_the_end():
    round = after("secret 7C 7D 7H 7S; discard JC")
    seen = round.view(1).to_dict()
    assert seen["melds"] == [{"owner": 0, "cards": None, "secret": True}]
    assert seen["history"] == [[0, "secret"], [0, "discard JC"]]
    assert round.view(None).shown_hands is None
    over = played(round, "stock; discard 5C; stock; discard 5D; call").view(1)
    assert over.melds[0].cards == parse_cards("7C 7D 7H 7S")
    assert over.shown_hands == round.hands


def test_a_secret_is_refused_when_secrets_are_off():
    assert refusal(dealt(*HANDS, secret_four="off"), "secret 7C 7D 7H 7S") == "no_secrets"


def test_where_a_secret_only_fights_it_is_not_enough_to_call():
    moves = "secret 7C 7D 7H 7S; discard JC; take JD JS; discard KH; stock; discard 5C"
    round = after(moves, secret_four="fights")
    assert refusal(round, "call") == "secret_only"
    called = played(round, "stock; discard 5D; call")
    assert (called.turn, called.phase) == (0, "answer")


def test_only_a_discard_may_empty_the_hand_when_a_last_discard_is_needed():
    round = dealt("AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JD JH JS", must_discard_last=True)
    round = played(round, "meld AC 2C 3C 4C 5C 6C 7C 8C 9C 10C")
    assert refusal(round, "meld JD JH JS") == "must_discard_last"


def test_an_empty_hand_wins_at_once():
    round = played(
        dealt("AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JD JH JS"),
        "meld AC 2C 3C 4C 5C 6C 7C 8C 9C 10C; meld JD JH JS",
    )
    assert (round.result.ending, round.result.winner, round.legal) == ("tongits", 0, ())
    assert refusal(round, "stock") == "round_over"


def test_an_unopened_seat_cannot_call():
    assert refusal(after("discard JC"), "call") == "not_opened"


def test_a_lay_off_blocks_exactly_one_chance_to_call():
    round = after("meld 3H 4H 5H; discard JC; stock; sapaw 6H onto 0; discard 5C; stock")
    round = played(round, "discard 5D")
    assert str(round.view(0).why_not("call")) == (
        "You can't call Draw: someone laid off on your meld since your last turn."
    )
    later = played(round, "stock; discard 6S; stock; discard 8D; stock; discard 10H")
    assert later.view(0).why_not("call") is None


def test_ones_own_lay_off_blocks_only_where_the_rules_say_so():
    moves = "meld 7C 7D 7H; sapaw 7S onto 0; discard JC; stock; discard 5C; stock; discard 5D"
    assert refusal(after(moves), "call") == "blocked_by_self"
    assert after(moves + "; call", own_sapaw_blocks=False).result.ending == "draw"


def test_a_block_never_stops_a_fight():
    round = after(ALL_OPEN + "; discard 5D; stock; discard 6S; stock; sapaw 6H onto 0")
    round = played(round, "discard 8D; call")
    assert (round.turn, round.blocked[0]) == (0, True)
    assert round.play("fight").fighters == (0,)


def test_the_others_answer_in_turn_order_and_know_earlier_answers():
    round = after(ALL_OPEN + "; discard 5D; call")
    assert (round.turn, refusal(round, "stock")) == (1, "must_answer")
    round = round.play("fight")
    assert (round.turn, round.view(2).fighters) == (2, (1,))
    assert round.play("fold").result.ending == "fight"


def test_a_call_that_nobody_fights_wins_whatever_the_points():
    result = after(ALL_OPEN + "; discard 5D; stock; discard 6S; call; fold; fold").result
    assert (result.ending, result.winner) == ("draw", 1)
    assert result.points[1] > result.points[0]


def test_the_round_ends_when_the_last_drawer_has_discarded():
    round = after("discard JC")
    for card in round.stock:
        assert round.result is None
        round = played(round, f"stock; discard {card}")
    assert (round.result.ending, round.result.winner) == ("stock", None)


def test_an_illegal_move_changes_nothing():
    round = dealt(*HANDS)
    assert refusal(round, "discard KS") == "not_in_hand"
    assert round == dealt(*HANDS)


def test_only_the_seat_to_act_has_moves():
    round = deal(Rules(), seed=1, dealer=0)
    assert round.view(1).legal == round.view(None).legal == ()
    assert round.view(1).why_not("stock").reason == "not_your_turn"
