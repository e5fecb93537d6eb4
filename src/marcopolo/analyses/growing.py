"""Makes a tree's moves one after the other, each with the cards that it is to turn up."""

from collections.abc import Collection, Mapping, Sequence

from marcopolo import Game, IllegalMove
from marcopolo.analyses import draws, playing_on
from marcopolo.analyses.trees import Node, Tree, start_of, waiting_node
from marcopolo.hosting.chance import chance
from marcopolo.record.deal import Deal
from marcopolo.record.variations import NotedMove
from marcopolo.rules import data
from marcopolo.rules.terms import sizes


class Growing:
    """`claimed` are contracts that some move is known to turn up, which no other may take from it."""

    def __init__(self, deal: Deal, claimed: Collection[str] = ()) -> None:
        self.games = {0: start_of(deal)}  # after each move that fits
        self._claimed = claimed
        self._nodes: list[Node] = []

    @property
    def tree(self) -> Tree:
        return Tree(draws.header(draws.dealt(self.games[0])), self._nodes)

    def add(self, noted: NotedMove) -> bool:
        """False, and nothing is added, unless the move fits."""
        before = self.games.get(noted.parent)
        if before is None or before.seat != noted.seat:
            return False
        after = before.copy()
        try:
            move = playing_on.spelt(after, noted.move)
            after.play(move)
        except IllegalMove:
            return False
        deal = None
        if found := draws.turned_up(before, after):
            if (cards := self._cards(after, found, noted.cards)) != found:
                after = draws.with_face_down(before, draws.laid(draws.dealt(before), cards))
                after.play(move)
            if draws.dealt(after) != draws.dealt(before):
                deal = draws.header(draws.dealt(after))
        self.games[noted.id] = after
        self._nodes.append(Node(noted.id, noted.parent, move, deal, noted.recorded, noted.comment))
        return True

    def put_aside(self, noted: NotedMove) -> None:
        self._nodes.append(waiting_node(noted))

    def _cards(self, after: Game, found: Mapping[str, str], wanted: Sequence[str]) -> dict[str, str]:
        """The `wanted` ones as far as they can be had, then the deal's own, and for the rest a guess."""
        if (len(wanted) >= sizes.ROW) != (len(found) >= sizes.ROW):  # a row is no draw
            wanted = ()
        free, cards = draws.could_be(after, found), {}
        for at, (field, card) in enumerate(found.items()):
            name = draws.name_of(card := wanted[at] if at < len(wanted) else card)
            is_of_a_row = field.startswith("piles") and not draws.is_guess(card)
            if name in free and (at < len(wanted) or is_of_a_row or name not in self._claimed):
                cards[field] = card
                free.remove(name)
        for field in sorted(found.keys() - cards.keys()):
            piled = [name for name in free if name in data.PILE_CONTRACTS] or free
            name = chance("guess", free).choice(
                [name for name in piled if name not in self._claimed] or piled
            )
            cards[field] = draws.guess(name)
            free.remove(name)
        return cards
