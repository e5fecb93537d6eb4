"""Languages: loading one, adding one, and leaving the page to the browser's translator."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from marcopolo.languages import LANGUAGES
from tests.browser.checks import PHONE, assert_laid_out, assert_no_sideways_scroll
from tests.browser.games import opening, upload
from tests.hosting import Server
from tests.server.test_events import Evening

ROOT = Path(__file__).parents[2]

# Croatian's rules have three plural forms. The code qaa is set aside for private use.
OWN_SETTINGS = {
    "language-csvSeparator": "|",
    "language-name": "Longish",
    "language-locale": "hr",
    "language-apostrophe": "ʼ",
}

IN_PYTHON = """
import sys
from marcopolo import Move
from marcopolo.languages import say
print(Move.parse("step Venice Alexaandriaa"))
assert not {"fluent", "babel"} & sys.modules.keys(), "reading a record must not need them"
for n in (1, 3, 5):
    print(say("qaa", "amounts-camel", n=n))
"""

# As Chrome's translator does, this swaps each text for a copy in two <font> elements.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((each) => each.data.trim() && !each.parentElement.closest("font, svg"))) {
        const outer = document.createElement("font");
        outer.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
        text.before(outer);
        text.remove();
    }
}"""


def longish(english: str) -> str:
    """English with every a and o doubled, and a third plural form."""

    def lengthen(text):
        return re.sub(r"\{[^}]*\}|([ao])", lambda found: found[0] * (2 if found[1] else 1), text)

    lines = []
    for line in english.splitlines():
        key, _, text = line.partition(" = ")
        if form := re.fullmatch(r"( +\*?\[(\w+)\] )(.*)", line):
            lines.append(form[1] + lengthen(form[3]))
            if form[2] == "one":
                lines.append(f"        [few] {lengthen(form[3])}-few")
        elif key.startswith("language-"):
            lines.append(f"{key} = {OWN_SETTINGS.get(key, text)}")
        else:
            lines.append(f"{key} = {lengthen(text)}" if text else line)
    return "\n".join(lines)


def catalogues_fetched(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return re.findall(r"words\.(\w+)\.txt", " ".join(names))


def test_a_browser_fetches_only_the_language_that_it_shows(visit, server):
    page = visit(blank=True, refusals=True)
    page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['ja', 'fr-CA', 'en'] })")
    page.goto(server.url)
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.get_by_role("button", name="Apprendre à jouer")).to_be_visible()
    assert catalogues_fetched(page) == ["fr"]

    page.route("**/words.en.txt", lambda route: route.abort(), times=1)
    page.get_by_role("radio", name="English").click()
    expect(page.get_by_role("button", name="Learn to play")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_german_browser_gets_german_and_its_record_may_name_places_so(visit):
    page = visit(language="de-AT")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.get_by_role("button", name="Jetzt spielen")).to_be_visible()
    assert catalogues_fetched(page) == ["de"]

    record = opening("1 travel with 2 3", "1 step venezia oasis1")
    upload(page, record.replace("moscow", "Moskau").replace("venezia oasis1", "Venedig Dnepr-Oase").encode())
    page.get_by_role("button", name="Nächster Zug").wait_for()
    page.keyboard.press("End")
    page.get_by_role("radio", name="Verlauf").check()
    expect(page.locator(".log-box")).to_contain_text("erreicht die Dnepr-Oase")


@pytest.fixture
def with_longish(tmp_path):
    """A copy of the project, with one more file and its name in the list, built. Gives its `src`."""
    if not os.environ.get("CI") and not (shutil.which("node") and (ROOT / "web/node_modules").exists()):
        pytest.skip("building the page needs Node.js, and 'npm ci' in web/")
    shutil.copytree(ROOT / "src/marcopolo", tmp_path / "src/marcopolo")
    shutil.copytree(ROOT / "web", tmp_path / "web", ignore=shutil.ignore_patterns("node_modules"))
    (tmp_path / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    folder = tmp_path / "src/marcopolo/languages"
    (folder / "qaa.ftl").write_text(longish((folder / "en.ftl").read_text("utf-8")), "utf-8")
    (folder / "languages.json").write_text(json.dumps([*LANGUAGES, "qaa"]))
    built = subprocess.run(
        ["node", "scripts/build.mjs"], cwd=tmp_path / "web", capture_output=True, text=True
    )
    assert (built.returncode, built.stderr) == (0, "")
    return tmp_path / "src"


def test_a_language_is_one_file_and_its_name_in_a_list(with_longish, start_server, visit):
    server = start_server(env={"PYTHONPATH": str(with_longish)}, kind=Server)
    page = visit(PHONE, "qaa", touch=True, url=server.url)
    expect(page.get_by_text("Longish")).to_be_visible()
    assert catalogues_fetched(page) == ["qaa"]
    assert_no_sideways_scroll(page)
    assert '<p lang="qaa">This gaame needs JaavaaScript.' in page.request.get(server.url).text()

    page.get_by_role("button", name="Plaay noow").click()
    page.locator(".table").wait_for()
    assert_laid_out(page)
    page.goto(f"{server.url}/#/rules")
    rules = page.locator(".rules-text")
    for text in (r"1\scaamel\b(?!-)", r"3\scooin-few", r"5\scooins", "dieʼs vaalue"):
        expect(rules).to_contain_text(re.compile(text))

    assert '"naame"|"raank"|' in Evening(server, ["Ada"]).get("results", language="qaa").text

    env = os.environ | {"PYTHONPATH": str(with_longish)}
    printed = subprocess.check_output([sys.executable, "-c", IN_PYTHON], env=env, text=True)
    assert printed.splitlines() == ["step venezia alexandria", "1 caamel", "3 caamel-few", "5 caamels"]


def test_a_translated_table_goes_on_following_the_game(begin):
    player = begin()
    page = player.page
    for move in ("purse with 2", "bazaar camel 3 with 3", "purse with 4"):
        page.evaluate(TRANSLATE)
        player.make(move)
    heading = page.locator(".log-box h2")
    assert heading.text_content() == "SINCE YOUR LAST TURN"  # what did not change is still translated

    def texts():
        return [text.upper() for text in page.locator(".log-box, .prompt, .stock b").all_text_contents()]

    expect(page.locator(".log-turn").last).to_contain_text(re.compile("purse.*purse", re.IGNORECASE))
    translated = texts()
    page.reload()
    expect(heading).to_have_text("Since your last turn")
    assert translated == texts() and len(translated) == 7
