import subprocess
import sys

import pytest
from hypothesis import given, settings

from tests.engine.support import any_rules, positions, reshuffled, seeds
from tongits import Rules, TongitsError, deal
from tongits.bots import levels

PLAIN = ("easy", "normal", "random", "greedy", "always-call")
SEARCHING = ("hard", "expert", "flat")
FREE = Rules(pay_win=0, pay_fight=0, pay_ace=0, pay_four=0, pay_burned=0, ante=0)

WITHOUT_NUMBA = """
import sys
sys.modules["numba"] = None
from tongits.bots import levels
from tongits.cli.app import main
levels.warm_up()
print(*(levels.availability(level).state for level in ("easy", "normal", "hard", "expert")))
main(["arena", "--deals=2", "--workers=1", *sys.argv[1:]])
"""


def decisions(rules, seed):
    return [round for round in positions(rules, seed) if round.result is None]


def test_the_names_are_the_levels_and_the_baselines():
    assert set(levels.NAMES) == {*PLAIN, *SEARCHING}


@settings(max_examples=60)
@given(any_rules, seeds)
def test_plain_bots_finish_a_round_with_legal_moves_under_any_options(rules, seed):
    for level in PLAIN:
        round = deal(rules, seed=seed)
        while round.result is None:
            move = levels.choose(level, round.view(round.turn), seed)
            assert move in round.legal
            round = round.play(move)


def check_legal_and_blind(names, rules, seed, effort):
    for round in decisions(rules, seed):
        view, other = round.view(round.turn), reshuffled(round, round.turn, seed).view(round.turn)
        for level in names:
            move = levels.choose(level, view, seed, effort)
            assert move in view.legal
            assert move == levels.choose(level, other, seed, effort)


@settings(max_examples=40)
@given(any_rules, seeds)
def test_plain_bots_play_legally_and_alike_when_the_unseen_cards_are_reshuffled(rules, seed):
    check_legal_and_blind(PLAIN, rules, seed, effort=1)


@settings(max_examples=8)
@given(any_rules, seeds)
def test_searching_bots_play_legally_and_alike_when_the_unseen_cards_are_reshuffled(rules, seed):
    check_legal_and_blind(SEARCHING, rules, seed, effort=0.1)
    assert levels.availability("expert") == ("ready", "")


def test_normal_can_price_a_round_in_which_nothing_is_paid():
    views = [round.view(round.turn) for seed in range(15) for round in decisions(FREE, seed)]
    assert {levels.choose("normal", view, 0).kind for view in views} >= {"call", "fight"}


def test_the_seed_decides_a_random_choice():
    view = deal(seed=1, dealer=0).view(0)
    assert {levels.choose("random", view, seed) for seed in range(300)} == set(view.legal)


@pytest.mark.parametrize(
    ("level", "seat", "reason"), [("genius", 0, "unknown_level"), ("easy", 1, "not_your_turn")]
)
def test_a_request_that_has_no_answer_is_refused(level, seat, reason):
    with pytest.raises(TongitsError) as caught:
        levels.choose(level, deal(seed=1, dealer=0).view(seat), 0)
    assert caught.value.reason == reason


def without_numba(*players):
    command = [sys.executable, "-c", WITHOUT_NUMBA, *players]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_without_numba_easy_and_normal_play():
    done = without_numba("easy", "normal", "normal")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("ready ready missing missing\n")
    assert "6 rounds" in done.stdout


def test_without_numba_the_other_levels_say_what_is_missing():
    done = without_numba("expert", "normal", "normal")
    assert done.returncode == 1
    assert done.stderr.startswith("expert can't play.")
    assert "Numba" in done.stderr
