"""Winners, ties, payments, the pot and the match, clause by clause."""

import pytest

from tests.engine.support import dealt, played
from tongits import Carry, Match, Payment, Rules, TongitsError, arrange, parse_cards
from tongits.engine.payout import Bonuses, settle
from tongits.engine.points import hidden_fours
from tongits.engine.round import bonuses_of
from tongits.engine.verdict import Finish


def settled(ending, points=(3, 9, 20), *, seat=0, fighters=(), opened=(1, 1, 1), **more):
    finish = Finish(
        ending=ending, seat=seat, dealer=2, opened=opened, points=points, fighters=fighters
    )
    bonuses, carry = more.pop("bonuses", Bonuses()), more.pop("carry", Carry())
    return settle(Rules(**{"ante": 0} | more), finish, bonuses, carry)


def test_a_folded_seat_cannot_win_a_fight():
    assert settled("fight", (9, 5, 1), fighters=(1,)).winner == 1


@pytest.mark.parametrize(
    ("points", "options", "winner", "why"),
    [
        ((5, 5, 9), {}, 0, "tie_challenger"),
        ((5, 5, 9), {"draw_tie": "caller"}, 1, "tie_caller"),
        ((5, 9, 5), {}, 2, "tie_first_challenger"),
        ((5, 9, 5), {"challenger_tie": "last"}, 0, "tie_last_challenger"),
        ((5, 5, 5), {}, 2, "tie_first_challenger"),
        ((5, 5, 5), {"draw_tie": "caller"}, 1, "tie_caller"),
    ],
)
def test_ties_in_a_fight_follow_the_tie_options(points, options, winner, why):
    result = settled("fight", points, seat=1, fighters=(2, 0), **options)
    assert (result.winner, result.why) == (winner, why)


def test_a_stock_tie_goes_by_turn_order_from_the_last_drawer_or_the_next_seat():
    assert settled("stock", (4, 4, 9), seat=1).winner == 1
    assert settled("stock", (4, 4, 9), seat=1, stock_tie="next").winner == 0


def test_an_unopened_seat_is_burned_and_loses_even_with_the_fewest_points():
    result = settled("stock", opened=(0, 1, 1))
    assert (result.winner, result.burned, result.chips) == (1, (0,), (-2, 3, -1))


def test_when_nobody_opened_there_is_no_winner_or_the_dealer_wins():
    result = settled("stock", opened=(0, 0, 0), carry=Carry(6, 1, 1))
    assert (result.winner, result.chips, result.carry) == (None, (0, 0, 0), Carry(6))
    assert result.next_dealer == 2
    assert settled("stock", opened=(0, 0, 0), nobody_opened="dealer").burned == (0, 1)


def test_a_tongits_burns_only_where_the_rules_say_so():
    assert settled("tongits", opened=(0, 0, 1)).burned == (1,)
    assert settled("tongits", opened=(0, 0, 1), burned_on_tongits=False).burned == ()


def test_a_seat_that_stayed_out_of_a_fight_pays_less_when_only_fighters_pay():
    assert settled("fight", fighters=(1,)).chips == (6, -3, -3)
    assert settled("fight", fighters=(1,), fight_paid_by="fighters").chips == (4, -3, -1)


def test_paying_per_point_multiplies_only_the_rate():
    result = settled("tongits", (0, 9, 20), opened=(1, 1, 0), pay_per_point=True, stake=10)
    assert result.chips == (880, -270, -610)


def test_a_payout_is_itemised():
    result = settled(
        "draw",
        opened=(1, 0, 1),
        bonuses=Bonuses(aces=2, kings=1, fours=1),
        carry=Carry(6, 0, 1),
        ante=2,
        pay_streak=5,
    )
    assert [payment for payment in result.payments if payment.payer in (1, None)] == [
        Payment(1, None, "ante", 2),
        Payment(1, 0, "win", 1),
        Payment(1, 0, "burned", 1),
        Payment(1, 0, "aces", 2, count=2),
        Payment(1, 0, "fours", 3),
        Payment(1, 0, "streak", 5),
        Payment(None, 0, "pot", 12),
    ]
    assert result.chips == (33, -14, -13)


def test_aces_count_in_the_hand_and_in_melds_as_first_laid_but_never_when_laid_off():
    round = dealt("AC 2C 3C 2D 3D 4D AD AH KS KH KD KC 9S")
    round = played(round, "meld AC 2C 3C; meld 2D 3D 4D; sapaw AD onto 1")
    assert bonuses_of(round.view(0)) == Bonuses(aces=2, kings=4, fours=1)


def test_a_four_pays_face_down_but_not_face_up():
    round = dealt("7C 7D 7H 7S AC 2D 3H 4S 5C 9D 10H JS QC")
    assert bonuses_of(round.play("secret 7C 7D 7H 7S").view(0)).fours == 1
    assert bonuses_of(round.play("meld 7C 7D 7H 7S").view(0)).fours == 0


def test_a_four_that_a_run_splits_is_not_hidden():
    assert hidden_fours(parse_cards("9C 9D 9H 9S 10S JS"), Rules()) == 0
    assert hidden_fours(parse_cards("9C 9D 9H 9S 10S JS QS"), Rules()) == 1


def test_every_card_counts_when_melds_in_hand_are_not_free():
    assert arrange(parse_cards("AH 2H 3H 9C"), Rules(hand_melds_free=False)).points == 15


def test_a_streak_takes_the_pot_and_then_starts_again():
    assert settled("draw", ante=2, carry=Carry(6, 1, 1)).carry == Carry(12, 0, 1)
    assert settled("draw", ante=2, carry=Carry(6, 0, 1)).carry == Carry()
    assert settled("draw", ante=2, carry=Carry(6, 0, 9), pot_streak=0).carry == Carry(12, 0, 10)


def test_an_empty_pot_does_not_end_a_streak():
    assert settled("draw", carry=Carry(0, 0, 1)).carry == Carry(0, 0, 2)


def test_a_tongits_takes_the_pot_only_where_the_rules_say_so():
    assert settled("tongits", ante=2).carry.pot == 6
    assert settled("tongits", ante=2, pot_on_tongits=True).carry.pot == 0


def test_the_winner_deals_next_unless_the_deal_rotates():
    assert settled("draw", seat=1).next_dealer == 1
    assert settled("draw", seat=1, next_dealer="rotate").next_dealer == 0


def test_a_match_of_some_rounds_ends_by_sharing_the_pot():
    match = Match(dealer=2, rounds=2).after(settled("draw", ante=2))
    assert (match.over, match.chips, match.dealer) == (False, (0, -3, -3), 0)
    match = match.after(settled("tongits", seat=1, ante=2, carry=match.carry))
    assert (match.over, match.chips, match.pot_share) == (True, (-1, 5, -4), 4)
    assert match.leaders == (1,)
    with pytest.raises(TongitsError, match="over"):
        match.after(settled("draw"))


def test_a_match_to_a_target_ends_when_a_seat_reaches_it():
    match = Match(dealer=0, target=4).after(settled("draw"))
    assert not match.over
    assert match.after(settled("draw")).over


def test_an_open_match_goes_on_until_it_is_ended():
    match = Match(dealer=0).after(settled("draw", ante=2))
    assert not match.over
    assert match.end().end().chips == (2, -1, -1)
