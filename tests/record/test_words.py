"""The reader and the page use the same words."""

import re
from pathlib import Path

import pytest

from marcopolo import Game, Move
from marcopolo.record.faults import CAUSES, KINDS
from marcopolo.record.place_names import NAMES

ROOT = Path(__file__).parents[2]


def catalogue(file: str, name: str) -> dict[str, tuple[str, str]]:
    source = (ROOT / "web/src" / file).read_text(encoding="utf-8")
    part = source.split(f"const {name} = catalogue({{")[1].split("\n});")[0]
    entries = re.findall(r'"?([\w-]+)"?: \{\s*en: "(.*?)",\s*fr: "(.*?)",?\s*\}', part)
    return {key: (english, french) for key, english, french in entries}


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"\{(\w+)", text))


def test_the_page_says_every_fault_with_all_its_facts():
    words = catalogue("ui/error-words.ts", "recordFaults")
    assert words.keys() == CAUSES.keys()
    for fault, cause in CAUSES.items():
        assert list(map(placeholders, words[fault])) == [placeholders(cause)] * 2, fault
    assert catalogue("ui/error-words.ts", "faultKinds").keys() == KINDS.keys()


def test_the_places_have_the_pages_names():
    assert catalogue("i18n/words.ts", "places") == NAMES


@pytest.mark.parametrize("language", [0, 1])
@pytest.mark.parametrize(
    "typed",
    [str, str.upper, lambda name: name.replace("'", "’").replace("é", "e\u0301")],
    ids=["as shown", "capitals", "typeset"],
)
def test_a_record_may_name_its_places_as_the_page_does(language, typed):
    record = (ROOT / "tests/engine/games/087.txt").read_text(encoding="utf-8")
    assert all(f" {verb} " in record for verb in ("step", "income"))
    named = re.sub(rf"\b({'|'.join(NAMES)})\b", lambda found: typed(NAMES[found[1]][language]), record)
    assert Game.from_record(named.encode()).record() == record != named


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("step Xi an Pekin", "step xian beijing"),
        ("step Lan Zhou oasis d’Ordos", "step lan-zhou oasis8"),
        ("step Gobi oasis Oasis de Mandchourie", "step oasis7 oasis9"),
        ("step Venise oasis 1", "step venezia oasis1"),
        ("relocate Aden", "relocate adana"),
        ("income Kachgar", "income kashgar"),
    ],
)
def test_a_move_may_too(typed, written):
    assert str(Move.parse(typed)) == written
