"""Take the README's picture: `uv run --group benchmarks python -m scripts.screenshot`."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from tests.browser.pages import DESKTOP, SETTLE, launch, store_settings
from tests.browser.tapping import deal, play, select
from tests.server.deals import stacked
from tests.server.harness import Host

PICTURE = Path(__file__).parent.parent / "docs" / "screenshot.png"
DEAL = stacked(
    "9C 9D 9H JS QS KS AH 2H 3H 8C QD KH 10S",
    "5C 6C 7C 4D 4H 4S AD 2S 6D 8H JD KC",
    "JC JH 10C 5S 6S 7S 2C 3D 7D 9S QH AS",
    stock="10H 3C KD",
)


def shoot(browser: Browser, host: Host, size: tuple[int, int], theme: str) -> bytes:
    viewport = {"width": size[0], "height": size[1]}
    context = browser.new_context(base_url=host.url, viewport=viewport, reduced_motion="reduce")
    store_settings(context, {"theme": theme, "language": "en"})
    page = context.new_page()
    page.goto("/")
    deal(page)
    play(page, "meld 9C 9D 9H", "discard KH", "stock")
    select(page, ["8C"])
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    page.evaluate(SETTLE)
    return page.screenshot()


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Host(Path(folder), deals=[DEAL]) as host,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        shots = [
            shoot(browser, host, DESKTOP, "classic"),
            shoot(browser, host, (390, 844), "fiesta"),
        ]
    views = [Image.open(io.BytesIO(shot)) for shot in shots]
    height, gap = 640, 16
    views = [view.resize((view.width * height // view.height, height)) for view in views]
    picture = Image.new("RGB", (views[0].width + gap + views[1].width, height))
    picture.paste(views[0])
    picture.paste(views[1], (views[0].width + gap, 0))
    # A palette makes the file a third of the size.
    picture.quantize(256, kmeans=2).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
