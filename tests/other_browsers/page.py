"""The part of Playwright's interface that the Chromium tests' helpers use, over Selenium."""

from contextlib import suppress
from types import SimpleNamespace

import httpx
from selenium.common import exceptions
from selenium.webdriver.common.by import By

from tests.browser import player
from tests.browser.conftest import UNHURRIED
from tests.hosting import PATIENCE_S, eventually

http = httpx.Client(timeout=PATIENCE_S, trust_env=False)

NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
EVALUATE = """
    const found = ({}), done = arguments[0];
    Promise.resolve(typeof found === "function" ? found() : found).then(done);
"""


class Locator:
    def __init__(self, driver, selector):
        self.driver, self.selector = driver, selector

    def locator(self, selector):
        return Locator(self.driver, f":is({self.selector}) :is({selector})")

    def elements(self):
        return self.driver.find_elements(By.CSS_SELECTOR, self.selector)

    def count(self):
        return len(self.elements())

    def element(self):
        return eventually(self.elements, self.selector)[0]

    def inner_text(self):
        return self.element().get_property("innerText")

    def click(self):
        def clicked():
            with suppress(*NOT_YET):
                if (element := self.element()).is_enabled():
                    element.click()
                    return True

        eventually(clicked, f"a click on {self.selector}")


class Page:
    request = SimpleNamespace(get=http.get)

    def __init__(self, engine, origin):
        self.engine, self.driver, self.origin = engine, engine.driver, origin

    def start(self, language):
        """As a new person, for whom others move at once."""
        self.driver.get(f"{self.origin}/static/app.css")
        settings = f"""{{"marcopolo.speed": '"instant"', "marcopolo.language": '"{language}"'}}"""
        self.driver.execute_script(f"localStorage.clear(); Object.assign(localStorage, {settings})")
        self.driver.get(self.origin)
        self.driver.execute_script(NOTE_ERRORS + UNHURRIED)
        self.wait_for_selector(f"html[lang={language}] .home")

    def go(self, address):
        self.driver.execute_script("location.hash = arguments[0]", f"#/{address}")

    def sit(self, **body):
        """Makes a table, takes its people's seats and opens it. Returns its id."""
        table = http.post(f"{self.origin}/api/tables", json=body).raise_for_status().json()
        for token in filter(None, table["tokens"]):
            self.go(f"table/{table['id']}/seat/{token}")
            eventually(lambda: self.driver.current_url.endswith(table["id"]), "the seat")
        self.wait_for_selector(".table, .menu-seats")
        return table["id"]

    def resize(self, size):
        size = max(size[0], self.engine.narrowest), size[1]
        if tuple(self.evaluate("[innerWidth, innerHeight]")) != size:
            self.engine.resize(*size)
            eventually(lambda: tuple(self.evaluate("[innerWidth, innerHeight]")) == size, f"the size {size}")

    def saved_file(self):
        def finished():  # until then, a file has a neighbour with a longer name
            files = [file for file in self.engine.folder.glob("marco-polo*") if file.is_file()]
            return len(files) == 1 and files[0].suffix == ".txt" and files[0].stat().st_size and files[0]

        return eventually(finished, "the download")

    def draw(self):
        """Until what has changed is on the screen."""
        self.evaluate("document.fonts.ready.then(() => null)")
        self.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")

    def evaluate(self, expression):
        return self.driver.execute_async_script(EVALUATE.format(expression.strip().rstrip(";")))

    def locator(self, selector):
        return Locator(self.driver, selector)

    def wait_for_selector(self, selector):
        self.locator(selector).element()

    def wait_until_gone(self, selector):
        eventually(lambda: not self.locator(selector).count(), f"the end of {selector}")


class Player(player.Player):
    def __init__(self, page, game, people=None):
        human = people or [game.seat]
        seats = ["human" if seat + 1 in human else "random" for seat in range(game.players)]
        super().__init__(page, page.sit(record=game.record(), seats=seats), game.record())

    def claim(self):
        headers = '{"Marcopolo-Player": "1", "Content-Type": "application/json"}'
        asking = f'{{method: "POST", body: "{{}}", headers: {headers}}}'
        return self.page.evaluate(f'fetch("{self.url}/claim", {asking}).then((it) => it.json())')["tokens"]

    def settle(self):
        self.page.wait_until_gone(".table[data-busy]")
