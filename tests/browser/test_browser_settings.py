"""What browsers and systems let people switch on."""

import io

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.games import opening, press

PEOPLE = {"seats": ["human", "random"], "record": opening()}


def picture(page, selector, margin=0):
    box = page.locator(selector).first.bounding_box()
    clip = {side: box[side] - margin for side in "xy"}
    clip |= {side: box[side] + 2 * margin for side in ("width", "height")}
    return Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("L")


def contrast(image):
    """Between its darkest and its lightest grey, as WCAG counts it."""
    dark, light = ((grey / 255) ** 2.2 + 0.05 for grey in image.getextrema())
    return light / dark


def test_forced_colours_keep_pips_and_lit_spaces(visit, sit):
    page = visit(painted=True)
    page.emulate_media(forced_colors="active", color_scheme="dark")
    sit(page, **PEOPLE)
    for die in (".hand .die", ".log-scroll .die"):
        assert contrast(picture(page, die, margin=-3)) > 3
    space = '[data-target="space:khan"]'
    unlit = picture(page, space, margin=5)
    press(page, "die:0")
    expect(page.locator(space)).to_have_attribute("data-state", "lit")
    changed = ImageChops.difference(unlit, picture(page, space, margin=5)).histogram()
    assert sum(changed[100:]) > 2 * unlit.width
