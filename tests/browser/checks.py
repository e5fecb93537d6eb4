"""What every screen must pass."""

import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

# The shell has no window around the page, and takes far less work. With None, Playwright uses its own.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
DESKTOP = (1440, 790)
PHONE = (390, 664)

SERIOUS_FAULTS = """async () => {
    const { style } = document.documentElement, before = style.opacity;
    style.opacity = 1; // or it would pass over every colour
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    style.opacity = before;
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => [id, node.target, node.failureSummary]));
}"""


def assert_accessible(page):
    """axe-core finds nothing serious."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    serious = page.evaluate(SERIOUS_FAULTS)
    assert not serious, serious


def assert_no_sideways_scroll(page):
    too_wide = page.evaluate(
        """[document.documentElement, ...document.querySelectorAll("dialog, .sheet-body")]
            .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className || box.tagName)"""
    )
    assert not too_wide, too_wide


def assert_in_sight(page, selector):
    """Each of these lies wholly in the window, neither scrolled out of its box nor under something else."""
    hidden = page.locator(selector).evaluate_all(
        """(things) => things.length === 0 ? ["there is none"] : things.filter((thing) => {
            const { left, top, width, height } = thing.getBoundingClientRect();
            const spots = [[0.5, 0.08], [0.5, 0.92], [0.08, 0.5], [0.92, 0.5]];
            return !spots.every(([x, y]) =>
                thing.contains(document.elementFromPoint(left + x * width, top + y * height)));
        }).map((thing) => thing.outerHTML.slice(0, 120))"""
    )
    assert not hidden, hidden


def assert_laid_out(page):
    """On the playing screen nothing overlaps or is cut off, and fingers get targets of 44 px."""
    page.evaluate("document.fonts.ready")
    faults = page.evaluate(Path(__file__).with_name("layout.js").read_text(encoding="utf-8"))
    assert not faults, "\n".join(faults)
