"""Several people at one table, each with a page of their own."""

from playwright.sync_api import expect

from tests.browser.tapping import hand, play, see_result
from tests.server.harness import eventually
from tongits.bots import levels


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def table_id(page):
    page.wait_for_url("**/t/*")
    return page.url.rpartition("/")[2]


def host_table(page, nickname):
    """From the Friends screen."""
    page.get_by_label("Your nickname").fill(nickname)
    press(page, "Open the table")
    expect(page.get_by_label("Link", exact=True)).to_be_visible()
    return table_id(page)


def sit(page, nickname):
    page.get_by_label("Your nickname").fill(nickname)
    press(page, "Take a seat")
    expect(page.get_by_role("button", name="I agree")).to_be_visible()


def take_turns(server, table, pages, until=lambda round: False):
    """Play for the seats in `pages`, until the round is over or the condition holds."""

    def awaited():
        round = server.state(table).deal.round
        return round if round.result or until(round) or round.turn in pages else None

    while not ((round := eventually(awaited)).result or until(round)):
        page = pages[round.turn]
        expect(page.locator(".board")).to_have_attribute("data-step", str(len(round.history)))
        # Greedy calls early, which keeps a round short.
        play(page, levels.choose("greedy", round.view(round.turn), seed=0))
    return round


def hand_of(page):
    return set(hand(page))


def expect_badge(page, text):
    see_result(page)
    expect(page.locator(".result .fair-badge")).to_have_text(text)
