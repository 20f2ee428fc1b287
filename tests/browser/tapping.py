"""Plays at the table screen as a person does: by tapping cards, melds and buttons."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.server.harness import eventually
from tongits import parse_move
from tongits.bots import levels


def action(page, name):
    """A button by its `data-action`, which is the same in every language."""
    return page.locator(f'[data-action="{name}"]:not([inert] *)').last


def card(page, name):
    return page.locator(f'.hand [data-card="{name}"]')


def hand(page):
    """The cards in hand, as they are laid out."""
    return page.locator(".hand [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def tap_card(page, name):
    # Only the corner with the rank is sure to be uncovered.
    card(page, name).click(position={"x": 10, "y": 20})


def select(page, cards):
    """Leave just these cards selected."""
    pressed = page.locator('.hand [aria-pressed="true"]')
    selected = pressed.evaluate_all("all => all.map(card => card.dataset.card)")
    for name in sorted(set(selected) ^ set(cards)):
        tap_card(page, name)


def table_id(page):
    return urlsplit(page.url).path.removeprefix("/t/")


def deal(page, **table):
    """Open a new solo table. Keywords are those of POST /api/tables."""
    path = page.evaluate(
        """async (table) => {
            const headers = { "Content-Type": "application/json" };
            const request = { method: "POST", headers, body: JSON.stringify(table) };
            return `/t/${(await (await fetch("/api/tables", request)).json()).id}`;
        }""",
        table,
    )
    page.goto(path)
    expect(page.locator(".hand-card").first).to_be_visible()
    return page


def take_over(visit, host, tab, **options):
    """A page in place of one of the server tests' tabs. Keywords go to `visit`."""
    cookie = {"name": "tongits", "value": tab.browser.cookies["tongits"], "path": "/"}
    state = {"cookies": [cookie | {"domain": "127.0.0.1", "expires": -1}]}
    page = visit(host, f"/t/{tab.table['id']}", storage_state=state, **options)
    expect(page.locator(".board")).to_be_visible()
    return page


def play(page, *moves):
    """Tap out each move, such as "sapaw 6H onto 0", when the player's turn comes."""
    for text in moves:
        move = parse_move(str(text))
        before = page.locator(".board.is-yours").get_attribute("data-step")
        select(page, [str(each) for each in move.cards])
        if move.kind == "sapaw":
            page.locator(f'[data-meld="{move.onto}"]').click()
        else:
            action(page, "meld" if move.kind == "secret" else move.kind).click()

        played = page.locator(f'.board:not([data-step="{before}"])')
        question = page.locator(f'[data-move="{move}"], [data-action="anyway"]')
        expect(played.or_(question).first).to_be_visible()
        while question.count():
            question.click()
            expect(played.or_(question).first).to_be_visible()
        expect(played).to_be_visible()


def hold_endings(page):
    """Keep each scene of an ending on screen, until the returned function moves it on."""
    page.evaluate("""() => {
        const wait = setTimeout;
        const isScene = (delay) => delay > 1000 && delay < 2500;
        window.setTimeout = (then, delay) =>
            isScene(delay) ? void (window.nextScene = then) : wait(then, delay);
    }""")

    def move_on():
        page.wait_for_function("() => window.nextScene")
        page.evaluate("() => { const go = nextScene; nextScene = null; go() }")

    return move_on


def see_result(page):
    """Tap through the round's ending."""
    result = page.locator(".summary")
    expect(result.or_(action(page, "skip"))).to_be_visible()
    # The ending also moves on by itself, so it may be gone by now.
    action(page, "skip").evaluate_all("buttons => buttons.forEach(button => button.click())")
    expect(result).to_be_visible()
    return result


def play_round(page, host, seat=0, level="normal"):
    """Tap what a bot of this level would play until the round ends, and return its result."""

    def ours_or_over():
        round = host.state(table_id(page)).deal.round
        return round if round.result or round.turn == seat else None

    while not (round := eventually(ours_or_over)).result:
        view = round.view(seat)
        expect(page.locator(".board")).to_have_attribute("data-step", str(len(view.history)))
        play(page, levels.choose(level, view, seed=0))
    see_result(page)
    return round.result
