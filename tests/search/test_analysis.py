"""The analysis that the coach explains."""

import numpy as np
import pytest

from tests.engine.support import reshuffled
from tests.search.test_players import called_on
from tongits import TongitsError, deal
from tongits.bots import search
from tongits.engine.moves import FIGHT, FOLD, STOCK


def assert_whole_turn(round, moves):
    seat = round.turn
    for move in moves:
        assert round.turn == seat
        round = round.play(move)
    assert round.result or round.turn != seat or moves == (STOCK,)


def test_every_plan_is_a_legal_whole_turn_and_any_first_move_can_be_asked_about(decisions):
    for seed, round in enumerate(decisions[::6]):
        asked = [(move,) for move in round.legal[:: max(len(round.legal) // 3, 1)]]
        analysis = search.analyse(round.view(round.turn), seed, 1500, asked)
        assert [plan.moves[:1] for plan in analysis.included] == asked
        assert analysis.best.loss == 0
        for plan in (*analysis.plans, *analysis.included):
            assert_whole_turn(round, plan.moves)
            assert 0 <= plan.win <= 1
            assert np.isfinite([plan.chips, plan.error, plan.loss, plan.loss_error]).all()


def test_hidden_cards_change_nothing(decisions):
    for seed, round in enumerate(decisions[::25]):
        views = [each.view(round.turn) for each in (round, reshuffled(round, round.turn, seed))]
        assert search.analyse(views[0], seed, 1000) == search.analyse(views[1], seed, 1000)


def test_a_certain_outcome_is_valued_as_the_engine_pays_it():
    round = called_on("3H 4H 5H 6C 7C 8C 6S 7S 8S")
    best, other = search.analyse(round.view(1), 0).plans
    paid = search.worth(round.rules, round.carry, round.play(FIGHT).result, 1)
    assert (best.moves, best.win, best.error) == ((FIGHT,), 1, 0)
    assert best.chips == pytest.approx(paid)
    assert (other.moves, other.win) == ((FOLD,), 0)


def test_standard_errors_match_the_spread_between_seeds(decisions):
    ratios = []
    for round in [round for round in decisions if not round.view(round.turn).way_out][::40]:
        runs = [search.evaluate(round.view(round.turn), [()], seed, 256)[0] for seed in range(12)]
        if stated := np.mean([run.error**2 for run in runs]):
            ratios.append(np.var([run.chips for run in runs], ddof=1) / stated)
    assert len(ratios) >= 10
    assert np.mean(ratios) == pytest.approx(1, abs=0.35)


def test_the_budget_goes_to_the_close_plans():
    analysis = search.analyse(deal(seed=1, dealer=0).view(0), 0, 20_000)
    assert analysis.best.playouts >= 4 * analysis.plans[-1].playouts
    assert sum(plan.playouts for plan in analysis.plans) <= 20_000 * 9 / 8


def test_plans_meet_the_same_deals_and_the_same_luck():
    view = deal(seed=1, dealer=0).view(0)
    first, again = search.evaluate(view, 2 * [view.legal[-1:]], 0, 256)
    assert first.error > 0
    assert again == first


@pytest.mark.parametrize(
    ("seat", "plan", "reason"), [(1, [], "not_your_turn"), (0, [FIGHT], "no_call")]
)
def test_a_plan_that_cannot_be_played_is_refused(seat, plan, reason):
    with pytest.raises(TongitsError) as caught:
        search.evaluate(deal(seed=1, dealer=0).view(seat), [plan], 0)
    assert caught.value.reason == reason


def test_a_plan_may_not_run_past_the_turn():
    view = deal(seed=1, dealer=0).view(0)
    discard = next(move for move in view.legal if move.kind == "discard")
    with pytest.raises(TongitsError, match="over before stock"):
        search.analyse(view, 0, include=[[discard, STOCK]])
