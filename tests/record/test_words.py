"""The reader and the page use the same words."""

import re
from pathlib import Path

import pytest

from marcopolo import Game, Move
from marcopolo.languages import LANGUAGES, plain_section
from marcopolo.record.faults import CAUSES, KINDS

ROOT = Path(__file__).parents[2]


def test_the_page_says_every_fault_with_all_its_facts():
    english = (ROOT / "src/marcopolo/languages/en.ftl").read_text(encoding="utf-8")
    phrases = dict(re.findall(r"^recordFaults-(\w+) =(.*(?:\n .*)*)", english, re.MULTILINE))
    assert phrases.keys() == CAUSES.keys()
    for fault, cause in CAUSES.items():
        # The page says what is wrong with a move in place of listing the legal ones.
        facts = set(re.findall(r"\{(\w+)", cause)) - {"legal"}
        assert set(re.findall(r"\$(\w+)", phrases[fault])) == facts, fault
    assert plain_section("en", "faultKinds").keys() == KINDS.keys()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "typed",
    [str, str.upper, lambda name: name.replace("'", "’").replace("é", "e\u0301")],
    ids=["as shown", "capitals", "typeset"],
)
def test_a_record_may_name_its_places_as_the_page_does(language, typed):
    record = (ROOT / "tests/engine/games/087.txt").read_text(encoding="utf-8")
    assert all(f" {verb} " in record for verb in ("step", "income"))
    names = plain_section(language, "places")
    named = re.sub(rf"\b({'|'.join(names)})\b", lambda found: typed(names[found[1]]), record)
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
        ("step Venedig Dnepr Oase", "step venezia oasis1"),
        ("step Xi'an Peking", "step xian beijing"),
    ],
)
def test_a_move_may_too(typed, written):
    assert str(Move.parse(typed)) == written
