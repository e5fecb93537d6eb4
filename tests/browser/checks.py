"""What every screen must pass."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

DESKTOP = (1440, 790)
PHONE = (390, 664)


def assert_accessible(page):
    """axe-core finds nothing serious."""
    violations = Axe().run(page).response["violations"]
    serious = [
        (violation["id"], node["target"], node["failureSummary"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, serious


def assert_no_sideways_scroll(page):
    too_wide = page.evaluate(
        """[document.documentElement, ...document.querySelectorAll("dialog, .sheet-body")]
            .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className || box.tagName)"""
    )
    assert not too_wide, too_wide


def assert_laid_out(page):
    """On the playing screen nothing overlaps or is cut off, and fingers get targets of 44 px."""
    page.evaluate("document.fonts.ready")
    faults = page.evaluate(Path(__file__).with_name("layout.js").read_text(encoding="utf-8"))
    assert not faults, "\n".join(faults)
