"""Records as people and editors save them, and records with a fault."""

import codecs
import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from marcopolo import Game, RecordError
from marcopolo.game import deal_of, from_deal
from tests.hosting import SOAK

RECORD = (Path(__file__).parents[1] / "engine/games/010.txt").read_text(encoding="utf-8")
NAMED = RECORD.replace("1\n", "1\nname 1 Équipe d’or\n", 1)
fuzz = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=3000 if SOAK else 150,
)


def rewritten(data: str | bytes) -> str:
    return Game.from_record(data, auto_roll=False).record()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_every_encoding_and_line_end_gives_the_same_game(mark, encoding, ending):
    assert rewritten(mark + ending.join(NAMED.splitlines()).encode(encoding)) == rewritten(NAMED)
    assert "name 1 Équipe d’or\n" in rewritten(NAMED)


@pytest.mark.parametrize("name", ["Zoé", "Éloïse", "Çà €", "Jürgen ß", "Œuf “à” nous", "é", "Ãs"])
@pytest.mark.parametrize("padding", ["", "\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-16-be"])
def test_a_name_is_read_rightly_whatever_the_files_length(name, padding, encoding):
    record = Game(2, seed=1, auto_roll=False).record() + f"name 1 {name}\n"
    assert rewritten((record + padding).encode(encoding)) == record


@pytest.mark.parametrize(
    "typed",
    [
        RECORD.upper(),
        RECORD.lower(),
        RECORD.title(),
        RECORD.replace(" ", " \t "),
        RECORD.replace(" ", "\u00a0"),
        RECORD.replace(" ", "\u202f"),
        RECORD.replace("\n", " \n\n  # a note\n "),
        RECORD.replace("=", " = ").replace(",", ", "),
        RECORD.replace("roll 1 2 2 3 3 w4", "roll w4 3 2 1 3 2"),
        RECORD.replace("players 3\n", "").replace("goals 1", "players 3\ngoals 1"),
        RECORD.replace("goals 1", "name 2\nextra 1 0 coin\ngoals 1"),
        "\u200e" + RECORD + "\u200e",
        RECORD.replace("\n", "\u2069\u200f\n\ufeff\u200b\n\u2066# a note\n\u202a"),
        RECORD.replace("o", "o\u00ad").replace("1", "1\ufe0f").replace("C", "C\u2060"),
        RECORD.replace(" ", "\u2009\u3000"),
        RECORD.replace("marco-", "marco\u2011").replace("-", "\u2013"),
        RECORD.translate(str.maketrans("CKaeo", "СКаеο")),
        RECORD.translate({code: code + 0xFEE0 for code in range(33, 127)}),
        "> " + RECORD.replace("\n", "\n> >"),
        f"```text\n{RECORD}```",
    ],
    ids=range(20),
)
def test_typing_does_not_matter(typed):
    assert rewritten(typed) == rewritten(typed.encode()) == RECORD


@pytest.mark.parametrize(
    "name", ["窗豢隘鲤" * 9, "Ж", "Сора", "👩\u200d🚀 ❤\ufe0f", "Ａda–Lou", "ß", "Å", "x" * 40]
)
def test_a_name_in_utf_8_keeps_its_letters_and_loses_a_chats_marks(name):
    start = Game(2, seed=1, auto_roll=False).record()
    assert rewritten(f"{start}\u200eｎame \u200e 1 \u200e{name}\u200e".encode()) == f"{start}name 1 {name}\n"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("marco-polo 1", "marco-polo 4", 1, r"newer format, '4', than this program reads \(3\)"),
        ("marco-polo 1", "marco-polo 10", 1, "newer format"),
        ("goals 1", "round 2\ngoals 1", 15, "starts with 'marco-polo 2'"),
        ("C27 C3", "C27 ?", 13, r"unknown contract '\?'"),
        ("C25 C5", "C25", 8, "expected 6 contracts, found 5"),
        ("ormuz=I1", "ormuz I1", 5, "expected town=ID, found 'ormuz'"),
        ("ormuz=I1", "Aden=I1", 5, "adana appears twice"),
        ("marco-polo 1", r"{\rtf1\ansi marco-polo 1", 1, "must be plain text"),
        ("players 3", "players 5", 2, "2, 3 or 4"),
        ("fee bank", "fee nobody", 3, "'opponent' or 'bank'"),
        ("fee bank", "fee bank\nfee bank", 4, "already has a 'fee' line"),
        ("matteo berke", "matteo matteo", 4, "matteo appears twice"),
        ("matteo berke", "matteo", 4, "expected 3 characters, found 2"),
        (" xian=I6", "", 5, "nothing is given for xian"),
        ("K19,K26,K11", "K19,K26", 7, "expected 3 cards in sumatra"),
        ("C27 C3", "C27 C99", 13, "unknown contract 'C99'"),
        ("C27 C3", "C27 C14", 13, "C14 appears twice"),
        ("goals 3 G9 G13", "goals 3 G9 G13 G2 G3", 17, "like the other seats"),
        ("goals 1", "extra 1 1000 coin\ngoals 1", 15, "from 0 to 999"),
        ("goals 1", f"name 1 {'x' * 41}\ngoals 1", 15, "at most 40 characters"),
        ("starting S1 S6 S2\n", "", None, "no 'starting' line"),
        ("3 roll 2 4 5 5 6", "name 1 Late", 19, "cannot come after a move"),
        ("3 roll 2 4 5 5 6", "4 roll 2 4 5 5 6", 19, "no seat '4'"),
        ("3 roll 2 4 5 5 6", "roll 2 4 5 5 6", 19, "a seat and a move"),
        ("1 travel with 4 4", "1 end", 20, "coins with 1"),
        ("1 travel with 4 4", "2 travel with 4 4", 20, "seat 1"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cause(old, new, line, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        Game.from_record(RECORD.replace(old, new, 1))
    assert caught.value.line == line


def test_format_2_is_read_but_only_written_where_it_is_needed():
    assert rewritten(RECORD.replace("marco-polo 1", "marco-polo 2")) == RECORD


FAULTS = {
    2: "players 7",
    3: "fee nobody",
    6: "tiles moscow=T1",
    8: "pile 1 C14",
    10: "what is this",
    15: "goals 1 G99 G1",
    20: "1 end",
    22: "9 end",
    24: "name 1 Late",
    26: "nonsense",
}


@pytest.mark.parametrize("first", FAULTS)
def test_the_first_faulty_line_comes_first(first):
    lines = RECORD.splitlines()
    for number, text in FAULTS.items():
        if number >= first:
            lines[number - 1] = text
    with pytest.raises(RecordError) as caught:
        Game.from_record("\n".join(lines))
    assert caught.value.line == first


def test_a_header_line_after_the_moves_is_misplaced_and_not_missing():
    with pytest.raises(RecordError, match="line 213: a 'starting' line cannot come after a move"):
        Game.from_record(RECORD.replace("starting S1 S6 S2\n", "") + "starting S1 S6 S2")


def test_a_fault_carries_its_facts_beside_its_code_and_detail():
    with pytest.raises(RecordError) as caught:
        Game.from_record(RECORD.replace("C25 C5", "C25"))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.detail) == ("bad_line", "pile 1 C14 C15 C20 C17 C25")
    assert (error.fault, error.field) == ("wrong_count", "piles.0")
    assert error.facts == {"kind": "contract", "expected": 6, "found": 5}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"# only a note", "empty"),
        (RECORD + "#" * (1 << 20), "over 1 MB"),
        (RECORD.encode("utf-16")[:-1], "damaged"),
    ],
    ids=range(4),
)
def test_a_fault_of_the_whole_file_has_no_line(data, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        Game.from_record(data)
    assert caught.value.line is None


def read_or_refused(data: str | bytes) -> None:
    """Whatever is accepted can be written and read again; a refusal is short, and safe on a terminal."""
    try:
        record = rewritten(data)
    except RecordError as error:
        assert str(error).replace("\n", "").isprintable()
        assert len(str(error)) < 3000
    else:
        assert rewritten(record) == record


@fuzz
@given(st.integers(0, 900), st.integers(0, 20), st.binary(max_size=20))
def test_damaged_bytes_are_read_or_refused(start, length, patch):
    data = NAMED.encode()[:1000]
    read_or_refused(data[:start] + patch + data[start + length :])


WORDS = st.sampled_from(
    sorted({*RECORD.split(), "extra", "name", "draft", "keep", "for", "=", "٣", "9" * 5000})
)


@fuzz
@given(
    st.integers(0, 40),
    st.integers(0, 8),
    st.integers(0, 8),
    st.lists(WORDS | st.text(max_size=5), max_size=6),
)
def test_changed_words_are_read_or_refused(line, start, length, words):
    lines = [text.split() for text in NAMED.splitlines()[:41]]
    lines[line][start : start + length] = words
    read_or_refused("\n".join(map(" ".join, lines)))


@fuzz
@given(st.text(st.characters(), max_size=60))
def test_any_name_stays_on_its_own_line(name):
    deal = deal_of(Game(2, seed=1))
    record = from_deal(deal._replace(names=(name, "")), auto_roll=False).record()
    assert rewritten(record) == record
    assert deal_of(Game.from_record(record))._replace(names=deal.names) == deal
