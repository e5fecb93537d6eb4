"""A tree of moves from one deal. A line through it is a record."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, cast

from marcopolo import Game, IllegalMove, editing
from marcopolo.analyses import lines
from marcopolo.answers.analyses import AboutAnalysis, Branch
from marcopolo.game import deal_of, from_deal
from marcopolo.hosting.refusal import Refusal
from marcopolo.record.deal import Deal
from marcopolo.tables.dealing import MOST_MOVES, read_game

MOST_DEALS = 300


class Node(NamedTuple):
    id: int
    parent: int  # 0 for the start
    move: str
    deal: str | None = (
        None  # the header from here on, where the move turns up other cards than its parent's has
    )
    recorded: bool = False


class Tree(NamedTuple):
    deal: str
    nodes: Sequence[Node]  # parents first; of siblings, the first goes on with the line


class Checked(NamedTuple):
    tree: Tree  # as a writer spells it
    main_line: str  # a record
    about: AboutAnalysis


def tree_of(game: Game) -> Tree:
    moves = enumerate(game.history(), 1)
    return Tree(
        lines.header(deal_of(game)), [Node(nth, nth - 1, move, recorded=True) for nth, (_, move) in moves]
    )


def check(tree: Tree) -> Checked:
    if len(tree.nodes) > MOST_MOVES or sum(bool(node.deal) for node in tree.nodes) > MOST_DEALS:
        raise Refusal(
            "too_large", f"an analysis holds at most {MOST_MOVES:,} moves, {MOST_DEALS} with a deal"
        )
    deal = deal_of(read_game(tree.deal))
    tip, last, nodes, numbers = 0, from_deal(deal, auto_roll=False), [], {0: 0}
    for node, game, number in _walk(deal, tree.nodes):
        dealt = deal_of(game)
        try:
            move = lines.spelt(game, node.move)
            game.play(move)
        except IllegalMove as error:
            raise Refusal("illegal_move", f"move {node.id}: {error}") from None
        if deal_of(game) != dealt:
            raise Refusal("bad_request", f"move {node.id} turns up unknown cards, so it needs a deal")
        nodes.append(node._replace(move=move, deal=lines.header(dealt) if node.deal else None))
        numbers[node.id] = number
        if node.parent == tip:
            tip, last = node.id, game
    latest = max((node.id for node in nodes if not node.recorded), default=0)
    about: AboutAnalysis = {
        "names": list(deal.names),
        "characters": [player.character for player in last.view(None).players],
        "round": last.round,
        "variations": len(nodes) - len({node.parent for node in nodes}),
        "latest": {"id": latest, "number": numbers[latest]},
    }
    return Checked(Tree(lines.header(deal), nodes), last.record(), about)


def branches(tree: Tree) -> Iterator[Branch]:
    """Of a tree that has been checked."""
    for node, game, number in _walk(deal_of(read_game(tree.deal)), tree.nodes):
        step = lines.step(game, number, node.move, is_open=True)
        branch = cast(Branch, {**step, "id": node.id, "parent": node.parent})
        if node.deal:
            branch["deal"] = node.deal
        if node.recorded:
            branch["recorded"] = True
        yield branch


def _walk(deal: Deal, nodes: Sequence[Node]) -> Iterator[tuple[Node, Game, int]]:
    """Each node, with its number in its line, and the game before it: the caller makes the move on that."""
    games = {0: (from_deal(deal, auto_roll=False), 0)}
    for node in nodes:
        if node.id in games or node.parent not in games:
            raise Refusal(
                "bad_request", f"move {node.id} must have an id of its own, and come after its parent"
            )
        before, number = games[node.parent]
        game = _redealt(before, node.id, node.deal) if node.deal else before.copy()
        yield node, game, number + 1
        games[node.id] = game, number + 1


def _redealt(game: Game, move_id: int, header: str) -> Game:
    """The same position, with other cards face down."""

    def in_the_open(each: Game) -> object:
        deal = deal_of(each)
        return deal._replace(piles=deal.piles[:1], special=()), editing.turned_up(each)

    with suppress(IllegalMove):
        twin = lines.replayed(deal_of(read_game(header)), game.history())
        if in_the_open(twin) == in_the_open(game):
            return twin
    raise Refusal("bad_request", f"the deal of move {move_id} may only change cards that lay face down")
