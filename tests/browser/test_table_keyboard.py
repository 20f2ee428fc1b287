"""A round with no pointer and no sight of the screen."""

import re

from playwright.sync_api import expect

from tests.browser.tapping import deal, table_id
from tests.server.deals import MELDS
from tests.server.harness import eventually
from tongits.bots import levels

KEYS = {"stock": "s", "take": "t", "meld": "m", "secret": "m", "sapaw": "l", "discard": "d"}


def press_until(page, key, selector):
    """Press a key until the focus is on the wanted element."""
    for _ in range(40):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reached {selector}")


def key_in(page, move):
    before = page.locator(".board").get_attribute("data-step")
    for card in move.cards:
        page.keyboard.press("c")
        press_until(page, "ArrowRight", f'[data-card="{card}"]')
        page.keyboard.press("Space")
    if move.kind in KEYS:
        page.keyboard.press(KEYS[move.kind])
    else:
        press_until(page, "Tab", f'[data-action="{move.kind}"]')
        page.keyboard.press("Enter")
    played = page.locator(f'.board:not([data-step="{before}"])')
    expect(played.or_(page.get_by_role("dialog")).first).to_be_visible()
    if page.get_by_role("dialog").count():
        press_until(page, "Tab", f'[data-move="{move}"]')
        page.keyboard.press("Enter")
    expect(played).to_be_visible()


def test_a_whole_round_is_played_by_keyboard_alone(serve, visit):
    host = serve(deals=[MELDS, MELDS])
    page = visit(host)
    expect(page.locator(".home-play")).to_be_visible()
    press_until(page, "Tab", ".home-play")
    page.keyboard.press("Enter")
    expect(page.locator(".hand-card:focus")).to_be_visible()

    def ours_or_over():
        round = host.state(table_id(page)).deal.round
        return round if round.result or round.turn == 0 else None

    while not (round := eventually(ours_or_over)).result:
        expect(page.locator(".board")).to_have_attribute("data-step", str(len(round.history)))
        key_in(page, levels.choose("normal", round.view(0), seed=0))

    result = page.get_by_role("region", name="Result")
    expect(result).to_be_focused()
    expect(result).to_have_accessible_description(re.compile("wins?"))
    press_until(page, "Tab", '[data-action="next"]')
    page.keyboard.press("Enter")
    expect(page.locator(".bar-title")).to_contain_text("Round 2")
    expect(page.locator(".hand-card:focus")).to_be_visible()


def test_cards_are_named_and_moves_are_announced(serve, visit):
    page = deal(visit(serve(deals=[MELDS])))
    log = page.get_by_role("log")
    expect(log).to_have_text("You deal. Meld if you like, then discard.")
    page.keyboard.press("End")
    expect(page.locator(":focus")).to_have_accessible_name("king of hearts")
    page.keyboard.press("Shift+ArrowLeft")
    page.keyboard.press("ArrowRight")
    expect(page.locator(":focus")).to_have_accessible_name("queen of diamonds")
    page.keyboard.press("ArrowLeft")

    page.keyboard.press("d")
    expect(log).to_contain_text("You discarded the king of hearts.")
    expect(log).to_contain_text("melded 7 of clubs, 7 of diamonds, 7 of spades.")
    expect(log).to_contain_text("Your turn")
    page.keyboard.press("s")
    expect(log).to_contain_text(re.compile(r"You took the \w+ of \w+ from the stock"))
    expect(page.locator(".hand-card:focus")).to_be_visible()
    page.keyboard.press("i")
    expect(log).to_contain_text(re.compile(r"Stock: \d+ cards.*You: 13 cards, \d+ points, Not"))
