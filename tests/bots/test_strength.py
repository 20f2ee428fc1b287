"""Quick seeded checks that the plain levels keep their order and their pace."""

import pytest

from tongits import Rules
from tongits.arena import run_arena
from tongits.engine.options import PRESETS


def assert_fun(report):
    endings = report.endings
    assert report.stock_taken >= 7
    assert min(endings["tongits"], endings["draw"] + endings["fight"], endings["stock"]) >= 0.08


@pytest.mark.parametrize("preset", PRESETS)
def test_normal_beats_easy_in_rounds_that_are_fun(preset):
    report = run_arena(["normal", "easy", "easy"], Rules(preset), deals=80, workers=1)
    assert report.players[0].chips > report.players[0].chips_ci
    assert_fun(report)


def test_easy_does_not_fold_its_chips_away_to_random_calls():
    easy = run_arena(["easy", "random", "random"], Rules("casual"), deals=60, workers=1).players[0]
    assert easy.chips > easy.chips_ci


@pytest.mark.parametrize("preset", PRESETS)
def test_always_calling_loses_to_normal(preset):
    report = run_arena(["always-call", "normal", "normal"], Rules(preset), deals=50, workers=1)
    assert report.players[0].chips < 0


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_rounds_among_equals_last_and_end_in_every_way(level):
    assert_fun(run_arena([level] * 3, deals=80, workers=1))
