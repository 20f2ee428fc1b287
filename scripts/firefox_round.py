"""Play one round in Firefox: `uv run --group benchmarks python scripts/firefox_round.py`.

Firefox and geckodriver must be on PATH. An argument names a folder for screenshots.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tongits.server.load.process import ServerProcess

AUDIT = Path(__file__).parent.parent / "tests" / "browser" / "fit.js"
COLLECT_ERRORS = """window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""


def start_firefox() -> webdriver.Firefox:
    driver = shutil.which("geckodriver") or sys.exit("geckodriver is not on PATH.")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    firefox = webdriver.Firefox(options, webdriver.FirefoxService(driver))
    firefox.set_window_size(1366, 850)
    return firefox


class Player:
    def __init__(self, firefox: webdriver.Firefox) -> None:
        self.firefox = firefox

    def find(self, selector: str) -> list[WebElement]:
        return self.firefox.find_elements(By.CSS_SELECTOR, selector)

    def wait_for(self, selector: str) -> WebElement:
        waiting = WebDriverWait(self.firefox, 90, 0.1, [StaleElementReferenceException])
        return waiting.until(lambda _: self.find(selector))[-1]

    def wait_for_cards_to_land(self) -> None:
        flying = 'return document.getAnimations().some((each) => each.id === "travel")'
        self.firefox.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
        WebDriverWait(self.firefox, 90, 0.1).until_not(
            lambda _: self.firefox.execute_script(flying)
        )

    def move(self) -> str:
        """Go out, meld or sapaw if it can; else take a stock card, or drag one onto the pile."""
        step = self.wait_for(".board").get_attribute("data-step")
        for name in ("tongits", "fight", "meld", "sapaw", "stock"):
            if buttons := self.find(f'[data-action="{name}"]:not([aria-disabled="true"])'):
                buttons[0].click()
                if name in {"meld", "sapaw"}:
                    self.wait_for("dialog [data-move]").click()
                break
        else:
            name = "discard"
            card, pile = self.wait_for(".hand-card"), self.wait_for('[data-pile="discard"]')
            webdriver.ActionChains(self.firefox).drag_and_drop(card, pile).perform()
        self.wait_for(f'.board:not([data-step="{step}"])')
        return name


def play(firefox: webdriver.Firefox, url: str, pictures: Path) -> list[str]:
    """Returns what went wrong."""
    player = Player(firefox)
    firefox.get(url)
    firefox.execute_script(COLLECT_ERRORS)
    player.wait_for(".home-play").click()
    faults, moves = [], []
    while player.wait_for(".board.is-yours, .summary") and not player.find(".summary"):
        player.wait_for_cards_to_land()
        faults += firefox.execute_script(f"const audit = {AUDIT.read_text('utf-8')} return audit()")
        firefox.save_screenshot(pictures / "firefox-table.png")
        moves.append(player.move())
    firefox.save_screenshot(pictures / "firefox-result.png")
    print(f"Firefox {firefox.capabilities['browserVersion']} played: {', '.join(moves)}")
    print(player.wait_for(".summary-head").text.replace("\n", " | "))
    return faults + firefox.execute_script("return errors")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        start_firefox() as firefox,
    ):
        faults = play(firefox, server.url, Path(sys.argv[1] if sys.argv[1:] else folder))
    if faults:
        sys.exit("\n".join(faults))
    print("No script errors, and nothing overlapped.")


if __name__ == "__main__":
    main()
