"""Draws the home screen's icons from web/public/icon.svg. Run it after a change to that."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PUBLIC = Path(__file__).parents[1] / "web" / "public"
# Android may cut away all but a circle of 80%.
FRAME = '<body style="margin: 0; padding: 11%; background: #3a2416">'


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_content(FRAME + (PUBLIC / "icon.svg").read_text(encoding="utf-8"))
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=PUBLIC / f"icon-{size}.png")


if __name__ == "__main__":
    main()
