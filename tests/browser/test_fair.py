from playwright.sync_api import expect

from tests.browser.company import expect_badge, press, table_id, take_turns
from tests.browser.pages import assert_accessible
from tests.browser.tapping import action
from tests.server.harness import eventually
from tongits.records.fair import Proof


def play_solo(server, page):
    press(page, "Play")
    table = table_id(page)
    expect(page.locator(".board.is-yours, .result")).to_be_visible()
    return table


def test_a_solo_deal_is_checked_over_plain_http_even_across_a_reload(server, visit):
    page = visit(server, plain_http=True)
    table = play_solo(server, page)
    proof = server.state(table).deal.proof
    press(page, "Menu")
    press(page, "Deal sealed")
    expect(page.locator(".fair-numbers dd")).to_have_text([proof.commitment, proof.randomness[0]])
    page.reload()
    take_turns(server, table, {0: page})
    expect_badge(page, "Fair deal")
    press(page, "Fair deal")
    expect(page.locator(".fair-passed")).to_have_count(4)
    assert_accessible(page)
    press(page, "Close")

    action(page, "next").click()
    eventually(lambda: server.state(table).deal.number == 2)
    take_turns(server, table, {0: page})
    expect(page.locator(".bar-title")).to_contain_text("Round 2")
    expect_badge(page, "Fair deal")


def test_a_server_that_ignores_the_players_randomness_is_caught(server, page, monkeypatch):
    honest = Proof.shuffle

    def rigged(proof):
        return honest(Proof(proof.seed, proof.dealer, (None, None, None)))

    monkeypatch.setattr(Proof, "shuffle", rigged)
    take_turns(server, play_solo(server, page), {0: page})
    expect_badge(page, "Check failed")
    press(page, "Check failed")
    expect(page.get_by_text("Your cards were not the ones")).to_be_visible()
