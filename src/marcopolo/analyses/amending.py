"""Corrects a tree's past and keeps the rest.

Every later move is made again, with the dice and the cards that it had. The first that no longer fits waits,
with all that follows it, and is tried again after the next correction.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from marcopolo import Game
from marcopolo.analyses import draws, playing_on, trees
from marcopolo.analyses.growing import Growing
from marcopolo.move_kinds import BONUS_ACTIONS, MAIN_ACTIONS, kind_of, parts_of
from marcopolo.record.deal import UNKNOWN, Deal
from marcopolo.record.setups import deal_from, gaps, setup_from
from marcopolo.record.slots import slots
from marcopolo.record.variations import NotedMove


class Amended(NamedTuple):
    tree: trees.Tree
    changed: set[int]  # the moves whose position may be another now, and 0 for the start


class Amendment:
    """Each method raises `ValueError` if what it is asked cannot be."""

    def __init__(self, tree: trees.Tree) -> None:
        self._old = old = trees.noted(tree)
        self._start = start = NotedMove(0, 0, 0, "", tuple(draws.turned_up(None, old.games[0]).values()))
        self._moves = {move.id: move for move in [start, *old.moves]}
        self._children: defaultdict[int, list[int]] = defaultdict(list)
        for move in old.moves:
            self._children[move.parent].append(move.id)
        # A row belongs to its round, whichever move comes to begin that.
        last = draws.dealt(old.games[old.tip])
        rows = {
            field: name
            for field, name in draws.by_field(last).items()
            if field.startswith("piles") and name != UNKNOWN and name not in last.guessed
        }
        self._deal = draws.laid(draws.dealt(old.games[0]), rows)

    def play(self, after: int, moves: Sequence[str]) -> int:
        """These moves take the place of their like in the line, or else come before it. Returns the last."""
        game = self._game(after).copy()
        for text in moves:
            seat, move = game.seat or 0, playing_on.spelt(game, text)
            game.play(move)
            skipped = self._like(after, seat, move)
            if skipped is None:
                new = NotedMove(max(self._moves) + 1, after, seat, move, recorded=self._is_recorded(after))
                self._moves[new.id] = new
                self._children[new.id], self._children[after][:1] = self._children[after][:1], [new.id]
            for _ in range(skipped or 0):
                self._take_out(after)
            after = self._children[after][0]
            self._moves[after] = self._moves[after]._replace(move=move)
        self._drop_unasked(after, game)
        return after

    def leave_out(self, id: int) -> int:
        """What followed the move follows the one before it, which is returned."""
        if not id or id not in self._moves:
            raise ValueError(f"there is no move {id}")
        parent = self._moves[id].parent
        self._take_out(parent, self._children[parent].index(id))
        return parent

    def name_cards(self, id: int, named: Mapping[str, str]) -> int:
        """What the move turned up, by field. A guess that had one of those cards gets another."""
        before = self._game(self._moves[id].parent) if id and id in self._moves else None
        game = self._game(id)
        found = draws.turned_up(before, game)
        playing_on.check_cards(found, named, [*draws.could_be(game, found), *draws.dealt(game).guessed])
        old = {other: self._moves[other].cards for other in [*self._path(id), *self._family(id)]}
        cards = {other: list(its) for other, its in old.items() if its}
        for field, name in named.items():
            at = list(found).index(field)
            # The two change places, so that no card is ever at both.
            given_up = draws.guess(draws.name_of(cards[id][at]))
            for other, its in cards.items():
                is_here = other == id
                its[:] = [
                    given_up if card == draws.guess(name) or (is_here and card == name) else card
                    for card in its
                ]
            cards[id][at] = name
        for other, its in cards.items():
            self._moves[other] = self._moves[other]._replace(cards=tuple(its))
        self._follow_cards(old)
        return id

    def name_table(self, names: Sequence[str], goals: Sequence[Sequence[str]], fee: str) -> None:
        """Raises `RecordError`. A seat's goals are two, or none if they are unknown."""
        setup = setup_from(self._deal)
        if len(names) != self._deal.players or len(goals) != self._deal.players:
            raise ValueError(f"give names and goals for {self._deal.players} seats")
        setup["names"], setup["fee"] = list(names), fee
        for at, hand in enumerate(setup["goals"]):
            # A seat that holds four known cards says which are its goals by the move that keeps them.
            if len(hand) == 2 or (goals[at] and not any(hand)):
                setup["goals"][at] = [*goals[at]] or gaps(2)
        self._deal = deal_from(setup)._replace(guessed=self._deal.guessed)

    def replace_card(self, wrong: str, right: str) -> None:
        """A card or a tile of the set-up. If the right one lies elsewhere, the two change places."""
        setup = setup_from(self._deal)
        lying = {slot.name: slot for slot in slots(setup)}
        slot, other = lying.get(wrong), lying.get(right)
        if not slot or slot.may_be_unknown or right not in slot.choices:
            raise ValueError("name a card that lies face up at the start, and another of its kind")
        if other:
            other.put(wrong)
        slot.put(right)
        is_face_up = other and not other.may_be_unknown
        unseen = {wrong} if other and not is_face_up else set()
        self._deal = deal_from(setup)._replace(guessed=self._deal.guessed - {right} | unseen)
        # A player goes to a city card by its place, but picks a contract by its picture.
        swap = {} if is_face_up and slot.kind == "contract" else {wrong: right, right: wrong}
        for id, move in self._moves.items():
            cards = tuple(draws.guess(wrong) if draws.name_of(card) == right else card for card in move.cards)
            text = " ".join(swap.get(word, word) for word in move.move.split())
            self._moves[id] = move._replace(move=text, cards=cards)

    def carried_over(self) -> Amended:
        old, moves = {move.id: move for move in self._old.moves}, [*self._in_order()]
        first, claimed = self._old.games[0], self._claimed()
        at_start = zip(draws.turned_up(None, first), self._moves[0].cards, strict=True)
        growing = Growing(deal := draws.laid(self._deal, dict(at_start)), claimed)
        is_same = self._moves[0] == self._start and _in_positions(deal) == _in_positions(draws.dealt(first))
        changed, stopped = set[int]() if is_same else {0}, set()
        for move in moves:
            # No variation may become the main line because the move that it stands beside has to wait.
            if move.parent in stopped or not growing.add(move):
                growing.put_aside(move)
                stopped |= {move.parent} if self._children[move.parent][0] == move.id else set()
            elif (
                move.parent in changed
                or move != old.get(move.id)
                or move.waiting
                or move.cards
                != tuple(draws.turned_up(growing.games[move.parent], growing.games[move.id]).values())
            ):
                changed.add(move.id)
        return Amended(growing.tree, changed)

    def _game(self, id: int) -> Game:
        if id not in self._old.games:
            raise ValueError(f"there is no move {id} that has been made")
        return self._old.games[id]

    def _is_recorded(self, after: int) -> bool:
        return any(self._moves[child].recorded for child in self._children[after][:1])

    def _line(self, after: int) -> Iterator[NotedMove]:
        while self._children[after]:
            after = self._children[after][0]
            yield self._moves[after]

    def _path(self, id: int) -> list[int]:
        path = [id]
        while path[-1]:
            path.append(self._moves[path[-1]].parent)
        return path[::-1]

    def _family(self, id: int) -> list[int]:
        family = [id]
        for each in family:
            family += self._children[each]
        return family

    def _in_order(self) -> Iterator[NotedMove]:
        for parent in self._family(0):
            yield from (self._moves[id]._replace(parent=parent) for id in self._children[parent])

    def _claimed(self) -> set[str]:
        return {draws.name_of(card) for id in self._family(0) for card in self._moves[id].cards}

    def _take_out(self, parent: int, at: int = 0) -> None:
        siblings = self._children[parent]
        siblings[at : at + 1] = self._children[siblings[at]]

    def _like(self, after: int, seat: int, move: str) -> int | None:
        """How many of the line's moves come before the one that this replaces, if it replaces any.

        A main action or an `end` replaces that of the turn, and an answer one of those that come next. A
        bonus action replaces only the very next move, for a turn can have several.
        """
        role = _role(move)
        for count, old in enumerate(self._line(after)):
            if (old.seat, _role(old.move)) == (seat, role):
                return count
            is_past = not _is_answer(old.move) if _is_answer(move) else kind_of(old.move) == "end"
            if is_past or role in BONUS_ACTIONS:
                break
        return None

    def _drop_unasked(self, after: int, game: Game) -> None:
        """The answers that belonged to what was replaced go with it."""
        last = self._moves[after]
        if kind_of(last.move) == "end" or game.view(None).phase != "turn":
            return
        asked = {"roll"} if game.dice_to_roll else set(map(kind_of, game.legal_moves()))

        def is_unasked(old: NotedMove) -> bool:
            return old.seat == last.seat and _is_answer(old.move) and kind_of(old.move) not in asked

        for _ in list(takewhile(is_unasked, self._line(after))):
            self._take_out(after)

    def _follow_cards(self, old: Mapping[int, Sequence[str]]) -> None:
        """Later moves go on meaning the same piece of cardboard, unless it has only moved within its row."""
        renamed: dict[int, dict[str, str]] = {0: {}}
        for move in [self._moves[0], *self._in_order()]:
            earlier, names = renamed[move.parent], [*map(draws.name_of, move.cards)]
            kind, named, _ = parts_of(move.move) if move.id else ("", (), ())
            if named and named[0] in earlier:
                self._moves[move.id] = move._replace(move=f"{kind} {earlier[named[0]]}")
            pairs = zip(old.get(move.id, ()), names, strict=False)
            here = {
                draws.name_of(was): name for was, name in pairs if draws.is_guess(was) or was not in names
            }
            renamed[move.id] = earlier | here


def _in_positions(deal: Deal) -> Deal:
    """The part of a deal that the first position shows."""
    return deal._replace(piles=deal.piles[:1], special=(), names=(), guessed=frozenset())


def _role(move: str) -> str:
    return "main" if kind_of(move) in MAIN_ACTIONS else kind_of(move)


def _is_answer(move: str) -> bool:
    """A roll, or the answer to a question: anything that the game asks for by itself."""
    return _role(move) not in {"main", "end", *BONUS_ACTIONS}
