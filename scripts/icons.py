"""Draw the home-screen icons from web/public/icon.svg: `python scripts/icons.py`."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PUBLIC = Path(__file__).parent.parent / "web" / "public"

# Phones cut their own shape from a maskable icon, and promise to keep only the middle 80%.
MASKABLE = "#ground { rx: 0 } #mark { scale: 0.82 }"
ICONS = [("icon-192.png", 192, ""), ("icon-512.png", 512, ""), ("icon-maskable.png", 512, MASKABLE)]


def main() -> None:
    drawing = (PUBLIC / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, size, style in ICONS:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{drawing}")
            page.screenshot(path=PUBLIC / name, omit_background=True)


if __name__ == "__main__":
    main()
