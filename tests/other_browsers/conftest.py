"""The built page in Firefox and in WebKit. An error that it throws fails the test."""

from contextlib import ExitStack

import pytest

from tests.browser.checks import DESKTOP
from tests.hosting import PATIENCE_S
from tests.other_browsers.engines import Firefox, WebKit
from tests.other_browsers.page import Page


@pytest.fixture(scope="module", params=[WebKit, Firefox])
def engine(request, tmp_path_factory):
    with ExitStack() as cleanup:
        started = request.param(tmp_path_factory.mktemp("browser"), cleanup)
        started.driver.set_script_timeout(PATIENCE_S)
        yield started


@pytest.fixture
def visit(engine, server):
    """`visit(size, language)` opens the home page as a new person."""
    page = Page(engine, server.url)

    def open_page(size=DESKTOP, language="en"):
        page.start(language)
        page.resize(size)
        return page

    yield open_page
    assert page.evaluate("window.errors") == []
