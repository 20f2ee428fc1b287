from collections import Counter
from datetime import date, timedelta

import pytest

from tongits.bots import search
from tongits.coach.advice import PLAYOUTS
from tongits.coach.grades import swing
from tongits.coach.plans import is_whole, read_plan
from tongits.coach.puzzle_maker import GAPS
from tongits.coach.puzzles import SHIPPED, THEMES, daily, shipped


def test_at_least_200_puzzles_cover_the_four_themes():
    counts = Counter(puzzle.theme for puzzle in shipped().values())
    assert len(shipped()) == len(SHIPPED.read_text("utf-8").splitlines())
    assert min(counts[theme] for theme in THEMES) >= 50
    answers = Counter(puzzle.answer[0].kind for puzzle in shipped().values())
    assert min(answers["fight"], answers["fold"]) >= 20


def test_each_has_one_legal_answer_that_was_confirmed_at_ten_times_the_budget():
    for puzzle in shipped().values():
        view = puzzle.view
        for plan in (puzzle.answer, puzzle.rival):
            assert is_whole(view, read_plan(view, map(str, plan)))
        assert puzzle.is_solved_by(puzzle.answer)
        assert not puzzle.is_solved_by(puzzle.rival)
        assert puzzle.playouts >= 10 * PLAYOUTS
        assert puzzle.gap - 3 * puzzle.error > GAPS[puzzle.theme] * swing(view) - 0.001
        assert puzzle.reasons(puzzle.answer)


@pytest.mark.parametrize("theme", THEMES)
def test_todays_search_still_agrees_with_a_sample(theme):
    for puzzle in [each for each in shipped().values() if each.theme == theme][::12]:
        _, rival = search.evaluate(puzzle.view, [puzzle.answer, puzzle.rival], 99, 6_000)
        assert rival.loss > 0, puzzle.id


def test_the_daily_puzzle_goes_round_the_themes_without_repeating():
    days = [daily(date(2027, 1, 1) + timedelta(number)) for number in range(200)]
    assert {puzzle.theme for puzzle in days[:4]} == set(THEMES)
    assert len({puzzle.id for puzzle in days}) == 200
