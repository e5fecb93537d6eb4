"""Everything that can be wrong with a record or a set-up, in English. The page has words for each too."""

from typing import NamedTuple

from marcopolo.record.errors import Facts, RecordError, quoted, shortened

_LEGAL = "it is seat {turn}'s turn, and the legal moves are: {legal}"
_ROLL = "it is seat {turn}'s turn, and only a roll is legal, such as '{example}'"

# `text` is the user's own, and `kind` is one of KINDS.
CAUSES = {
    # The file
    "empty": "the record is empty",
    "too_large": "the record is over 1 MB",
    "not_text": "the file is not text, or is damaged",
    "not_a_record": "not a game record: it must be plain text (UTF-8) that starts with 'marco-polo 1'",
    "newer_format": "the record has a newer format, {text}, than this program reads ({most}): "
    "update the program",
    # Lines
    "unknown_line": "expected a header line, or a seat and a move, found {text}",
    "needs_format_2": "a '{key}' line needs a record that starts with 'marco-polo 2'",
    "missing_line": "the header has no '{key}' line",
    "repeated_line": "the header already has a '{key}' line",
    "characters_and_draft": "the header already has a 'characters' or 'draft' line",
    "late_header": "a '{key}' line cannot come after a move",
    "no_number": "'{key}' must be followed by a number from {least} to {most}",
    "not_a_pair": "expected {kind}=ID, found {text}",
    "not_amounts": "expected amounts and items, such as '20 coin 5 camel'",
    # The set-up
    "player_count": "players must be 2, 3 or 4, not {text}",
    "unknown_fee": "fee must be 'opponent' or 'bank', not {text}",
    "unknown_name": "unknown {kind} {text}: there are {choices}",
    "unknown_id": "unknown {kind} {text}: there are {first} to {last}",
    "repeated_name": "{name} appears twice",
    "not_chosen": "this {kind} is face up, so it must be named",
    "left_out": "nothing is given for {places}",
    "wrong_count": "expected {expected} {kind}, found {found}",
    "too_many": "expected at most {expected} {kind}, found {found}",
    "cards_in_city": "expected {expected} {kind} in {place}, found {found}",
    "goal_count": "expected 2 or 4 goals, found {found}",
    "goals_unlike": "expected {expected} goals like the other seats, found {found}",
    "goals_half_known": "name all of a seat's goals, or none",
    "bad_amount": "an amount must be from {least} to {most}, not {text}",
    "long_name": "a name has at most {most} characters, and this one has {found}",
    # A later turn
    "only_at_the_start": "a game that starts at a later turn has no '{key}'",
    "pile_is_gone": "pile {pile} has been turned up by round {round}: what is left of it is the row",
    "too_few_contracts": "the face-down piles need {needed} contracts, but only {left} are left for them",
    "no_dice": "it cannot be seat {seat}'s turn, as it has no dice",
    "white_die": "only Matteo has a white die",
    "own_colour": "seat {seat} already has a die of its colour on this space",
    "khan_order": "each die at the Khan must be at least the one before it",
    "card_not_laid": "card {name} is in no city",
    "card_used": "card {name} takes one die a round",
    "beijing_order": "the order in Beijing must name each seat that has a post there, and no other",
    "tile_not_taken": "{place} has a post, so its bonus tile has been taken",
    # Moves
    "no_seat": "there is no seat {text}: seats are 1 to {most}",
    "no_move": "the seat must be followed by a move",
    "illegal_move": "{text} is not legal: " + _LEGAL,
    "illegal_roll": "{text} is not legal: " + _ROLL,
    "out_of_turn": "seat {seat} cannot play {text}: " + _LEGAL,
    "out_of_turn_roll": "seat {seat} cannot play {text}: " + _ROLL,
    "game_over": "{text} is not legal: the game is over",
    "unnamed_card": "a contract of '{key}' has been turned up by now, so the header must name it",
    # Variations and comments
    "misplaced_line": "a '{key}' line cannot stand here",
    "open_bracket": "this bracket is never closed",
    "long_text": "a '{key}' has at most {most} characters",
    "not_drawn": "this move cannot turn up {text}",
}

KINDS = {
    "character": ("character", "characters"),
    "income": ("income tile", "income tiles"),
    "tile": ("bonus tile", "bonus tiles"),
    "card": ("card", "cards"),
    "contract": ("contract", "contracts"),
    "starting": ("starting contract", "starting contracts"),
    "goal": ("goal", "goals"),
    "pile": ("pile", "piles"),
    "seat": ("seat", "seats"),
    "town": ("town", "towns"),
    "city": ("city", "cities"),
    "place": ("place", "places"),
    "post_place": ("place for a post", "places for posts"),
    "item": ("item", "items"),
    "space": ("space", "spaces"),
    "figure": ("figure", "figures"),
    "post": ("post", "posts"),
    "die": ("die", "dice"),
    "own_die": ("die of a seat's colour", "dice of a seat's colour"),
    "white_die": ("white die", "white dice"),
    "black_die": ("black die", "black dice"),
}

# `RecordError.code` has these few values, and is "bad_line" for the other faults.
_CODES = {
    "empty": ("empty",),
    "too_large": ("too_large",),
    "not_a_record": ("not_a_record", "not_text"),
    "newer_format": ("newer_format",),
    "unknown_line": ("unknown_line", "needs_format_2"),
    "missing_line": ("missing_line",),
    "repeated_line": ("repeated_line", "characters_and_draft"),
    "late_header": ("late_header",),
    "unknown_name": ("unknown_name", "unknown_id"),
    "repeated_name": ("repeated_name",),
    "illegal_move": ("illegal_move", "illegal_roll", "out_of_turn", "out_of_turn_roll", "game_over"),
}


class Fault(NamedTuple):
    name: str
    facts: Facts
    field: str = ""
    other_field: str | None = None

    @property
    def cause(self) -> str:
        words = {key: ", ".join(it) if isinstance(it, list) else str(it) for key, it in self.facts.items()}
        if "text" in words:
            words["text"] = quoted(words["text"])
        if "kind" in words:
            words["kind"] = KINDS[words["kind"]][self.facts.get("expected", 1) != 1]
        more = f", and {words['more']} more like these" if self.facts.get("more") else ""
        return CAUSES[self.name].format_map(words) + more

    def error(self, line: int | None = None, words: str = "") -> RecordError:
        """`words` are those of the line."""
        code = next((code for code, names in _CODES.items() if self.name in names), "bad_line")
        named = self.facts.get("key") or self.facts.get("name") or self.facts.get("text")
        detail = words if code in ("bad_line", "unknown_line") or not named else str(named)
        return RecordError(
            self.cause, line, code, detail, fault=self.name, facts=self.facts, field=self.field or None
        )


def fault(
    name: str, field: str = "", other_field: str | None = None, /, **facts: int | str | list[str]
) -> Fault:
    if "text" in facts:
        facts["text"] = shortened(str(facts["text"])).encode(errors="replace").decode()
    return Fault(name, facts, field, other_field)
