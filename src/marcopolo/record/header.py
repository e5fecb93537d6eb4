"""Reads a record's header into a set-up, and finds the first line at which that is faulty."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from marcopolo.record import checking, setups
from marcopolo.record.deal import GUESS, PLAYER_COUNTS, UNKNOWN, Deal
from marcopolo.record.errors import RecordError
from marcopolo.record.faults import Fault, fault
from marcopolo.record.line_forms import RecordLine, amounts_in, by_place, number_in
from marcopolo.record.place_names import places_in
from marcopolo.record.spelling import cased
from marcopolo.record.writing import one_line
from marcopolo.rules.terms import sizes

if TYPE_CHECKING:
    from marcopolo.answers.setups import PositionSetup

_PLAIN = (
    "marco-polo",
    "players",
    "fee",
    "characters",
    "draft",
    "incomes",
    "tiles",
    "cards",
    "special",
    "starting",
)
_NUMBERED = {"pile": "piles", "goals": "goals", "extra": "extras", "name": "names"}
_OF_POSITION = ("round", "turn", "start-player", "next-start-player", "black-dice", "row", "under", "beijing")
_OF_SEAT = ("stock", "dice", "contracts", "completed", "figures", "posts")
_LATER = frozenset((*_OF_POSITION, *_OF_SEAT, "placed"))
KEYWORDS = frozenset((*_PLAIN, *_NUMBERED, *_LATER))


def read_header(version: int, lines: Sequence[RecordLine]) -> Deal:
    """`lines` are those between the first line and the first move."""
    header = _Header(version, lines)
    errors = []
    for line in lines:
        try:
            header.read(line)
        except RecordError as error:
            errors.append(error)
            if len(errors) > len(KEYWORDS):  # the first faulty line has long been passed
                break
    errors += header.located(checking.faults_of_parts(header.setup))
    if not errors:
        header.check_complete()
        errors = header.located(checking.faults_between_parts(header.setup), anywhere=True)
    if errors:
        raise min(errors, key=lambda error: error.line or lines[-1].number + 1)
    return setups.checked_deal(header.setup)._replace(guessed=frozenset(header.guessed))


class _Header:
    def __init__(self, version: int, lines: Sequence[RecordLine]) -> None:
        self.version = version
        counts = [" ".join(line.words[1:]) for line in lines if line.words[0].lower() == "players"]
        self.has_players = bool(counts) and counts[0] in map(str, PLAYER_COUNTS)
        self.players = int(counts[0]) if self.has_players else sizes.SEATS
        self.setup = setups.blank_setup(self.players)
        self.keys = {"marco-polo"}  # such as "pile 2"
        self.guessed: set[str] = set()
        self.lines: dict[str, RecordLine] = {}  # by the field that each has set
        if version > 1 and any(line.words[0].lower() in _LATER for line in lines):
            self.setup["position"] = setups.blank_position(self.players)
            self.setup["starting"] = []

    def read(self, line: RecordLine) -> None:
        keyword, *words = line.words
        key = keyword = keyword.lower()
        if keyword not in KEYWORDS:
            raise line.refusal("unknown_line", text=" ".join(line.words))
        position = self.setup["position"]
        if keyword in _LATER and not position:
            raise line.refusal("needs_format_2", key=keyword)
        index = 0
        if keyword in (*_NUMBERED, *_OF_SEAT, "placed"):
            index = number_in(line, words[:1], 1, sizes.ROUNDS if keyword == "pile" else self.players) - 1
            key = f"{keyword} {words.pop(0)}"
        words = one_line(" ".join(words)).split() if keyword == "name" else [cased(word) for word in words]
        if keyword == "name" and not words:
            return
        if keyword == "extra" and not amounts_in(line, words, 0, checking.LARGEST_EXTRA):
            return
        if keyword in ("characters", "draft") and self.keys & {"characters", "draft"}:
            raise line.refusal("characters_and_draft", key=key)
        if key in self.keys and keyword != "placed":
            raise line.refusal("repeated_line", key=key)
        self.keys.add(key)
        if position and keyword in _LATER:
            self.lines["position." + self._read_later(position, line, keyword, index, words)] = line
        else:
            self._read_dealt(line, keyword, index, words)
            self.lines[f"{_NUMBERED[keyword]}.{index}" if keyword in _NUMBERED else keyword] = line

    def _named(self, words: Sequence[str]) -> list[str | None]:
        return [None if word == UNKNOWN and self.version > 1 else word for word in words]

    def _face_down(self, words: Sequence[str]) -> list[str | None]:
        guesses = {word: word[:-1] for word in words if self.version > 2 and word[1:].endswith(GUESS)}
        self.guessed.update(guesses.values())
        return self._named([guesses.get(word, word) for word in words])

    def _read_dealt(self, line: RecordLine, keyword: str, index: int, words: list[str]) -> None:
        setup = self.setup
        match keyword:
            case "players" if not self.has_players:
                raise line.refusal("player_count", text=" ".join(words))
            case "fee":
                setup["fee"] = " ".join(words)
            case "characters":
                setup["characters"] = self._named(words)
            case "draft":
                if not words:
                    raise line.refusal("wrong_count", kind="character", expected=self.players + 1, found=0)
                setup["characters"], setup["draft"] = [], self._named(words)
            case "incomes":
                setup["incomes"] = {**by_place(line, words, "town")}
            case "tiles":
                setup["tiles"] = {**by_place(line, words, "city")}
            case "cards":
                cities = by_place(line, words, "city").items()
                setup["cards"] = {city: [cased(card) for card in cards.split(",")] for city, cards in cities}
            case "pile":
                setup["piles"][index] = self._face_down(words) if index else self._named(words)
            case "special":
                setup["special"] = self._face_down(words)
            case "starting":
                setup["starting"] = self._named(words)
            case "goals":
                setup["goals"][index] = self._named(words)
                self._check_goals_alike(line, len(words))
            case "extra":
                setup["extras"][index] = amounts_in(line, words, 0, checking.LARGEST_EXTRA)
            case "name":
                setup["names"][index] = " ".join(words)

    def _check_goals_alike(self, line: RecordLine, count: int) -> None:
        earlier = [len(other.words) - 2 for field, other in self.lines.items() if field.startswith("goals")]
        if self.version == 1 and earlier and {count, earlier[0]} == {2, 4}:
            raise line.refusal("goals_unlike", expected=earlier[0], found=count)

    def _read_later(
        self, position: "PositionSetup", line: RecordLine, keyword: str, index: int, words: list[str]
    ) -> str:
        """Returns the field, within the position."""
        seat = position["seats"][index]
        match keyword:
            case "round":
                position["round"] = number_in(line, words, 1, sizes.ROUNDS)
                for pile in range(position["round"]):
                    if f"piles.{pile}" not in self.lines:
                        self.setup["piles"][pile] = []
            case "turn":
                position["turn"] = number_in(line, words, 1, self.players)
            case "start-player":
                position["start_player"] = number_in(line, words, 1, self.players)
            case "next-start-player":
                position["next_start_player"] = number_in(line, words, 1, self.players)
            case "black-dice":
                position["black_dice"] = number_in(line, words, 0, self.players + 1)
            case "row":
                position["row"] = self._named(words)
            case "under":
                position["under"] = words
            case "beijing":
                position["beijing"] = [number_in(line, [word], 1, self.players) for word in words]
            case "placed":
                space, *dice = [word for word in words if word not in ("bazaar", "card", "with")] or [""]
                position["placed"].append({"seat": index + 1, "space": space, "dice": dice})
                return f"placed.{len(position['placed']) - 1}"
            case "stock":
                seat["stock"] = amounts_in(line, words, -checking.LARGEST_STOCK, checking.LARGEST_STOCK)
            case "dice":
                seat["dice"] = words
            case "contracts":
                seat["contracts"] = self._named(words)
            case "completed":
                seat["completed"] = self._named(words)
            case "figures":
                seat["figures"] = _places(words)
            case "posts":
                seat["posts"] = _places(words)
        return f"seats.{index}.{keyword}" if keyword in _OF_SEAT else keyword.replace("-", "_")

    def check_complete(self) -> None:
        needed = ["players", "draft" if "draft" in self.keys else "characters", "incomes", "tiles", "cards"]
        if self.setup["position"]:
            needed += ["round", "turn", "start-player", "row"]
        elif self.version > 1:
            needed += ["pile 1", "starting"]
        else:
            needed += [*(f"pile {pile + 1}" for pile in range(sizes.ROUNDS)), "special", "starting"]
            needed += [f"goals {seat + 1}" for seat in range(self.players)]
        for key in needed:
            if key not in self.keys:
                raise fault("missing_line", key=key).error()

    def located(self, faults: Sequence[Fault], *, anywhere: bool = False) -> list[RecordError]:
        """Each at its line; of two that clash, at the later. Unless `anywhere`, only those with a line."""
        errors = []
        for found in faults:
            if not self.has_players and found.field in ("characters", "draft", "starting"):
                continue
            lines = [line for field in (found.field, found.other_field) if (line := self._line_of(field))]
            if lines:
                errors.append(max(lines, key=lambda line: line.number).error(found))
            elif anywhere:
                errors.append(found.error())
        return errors

    def _line_of(self, field: str | None) -> RecordLine | None:
        while field and field not in self.lines:
            field = field.rpartition(".")[0]
        return self.lines[field] if field else None


def _places(words: Sequence[str]) -> list[str]:
    return places_in(" ".join(words).replace(",", " ").split())
