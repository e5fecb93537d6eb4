"""A tree of moves from one deal. A line through it is a record."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple, cast

from marcopolo import Game, IllegalMove, editing, story
from marcopolo.analyses import draws, playing_on
from marcopolo.analyses.misfits import misfit
from marcopolo.answers.analyses import AboutAnalysis, AnalysisStart, Branch, KeptMove, WaitingMove
from marcopolo.game import from_deal, given_deal
from marcopolo.hosting.chance import chance
from marcopolo.hosting.refusal import Refusal
from marcopolo.move_kinds import kind_of
from marcopolo.record.deal import Deal
from marcopolo.record.spelling import normal_form
from marcopolo.record.variations import NotedMove
from marcopolo.record.writing import one_line
from marcopolo.rules import data
from marcopolo.tables.dealing import MOST_MOVES, read_game

MOST_DEALS = 300
MOST_COMMENTED = 50_000  # characters, so that the largest tree still fits a request and a file


class Node(NamedTuple):
    """It is stored as a list, so fields may only be added at the end."""

    id: int
    parent: int  # 0 for the start
    move: str
    deal: str | None = None  # the header from here on, where the move turns up other cards than its parent's
    recorded: bool = False
    comment: str = ""
    # A move that waits has no position, so it must itself say whose it is and what it turned up.
    waiting: bool = False
    seat: int = 0
    cards: Sequence[str] = ()


class Tree(NamedTuple):
    deal: str
    nodes: Sequence[Node]  # parents first; of siblings, the first goes on with the line


class Checked(NamedTuple):
    tree: Tree  # as a writer spells it
    main_line: str  # a record
    about: AboutAnalysis


class Noted(NamedTuple):
    moves: list[NotedMove]
    games: dict[int, Game]  # after each move that does not wait, and at 0 before the first
    tip: int  # the main line's last move


def start_of(deal: Deal) -> Game:
    return from_deal(deal, seed=chance("start", draws.header(deal)).getrandbits(64), auto_roll=False)


def tree_of(game: Game) -> Tree:
    moves = enumerate(game.history(), 1)
    nodes = [Node(nth, nth - 1, move, recorded=True) for nth, (_, move) in moves]
    return Tree(draws.header(draws.dealt(game)), nodes)


def waiting_node(move: NotedMove) -> Node:
    return Node(
        move.id, move.parent, move.move, None, move.recorded, move.comment, True, move.seat, move.cards
    )


def check_size(moves: int, deals: int = 0, commented: int = 0) -> None:
    if moves > MOST_MOVES or deals > MOST_DEALS or commented > MOST_COMMENTED:
        raise Refusal(
            "too_large",
            f"an analysis holds at most {MOST_MOVES:,} moves, {MOST_DEALS} with a deal, "
            f"and {MOST_COMMENTED:,} characters of comments",
        )


def noted(tree: Tree) -> Noted:
    """Every move with its seat and its cards. A faulty tree is refused."""
    deals, commented = (
        sum(bool(node.deal) for node in tree.nodes),
        sum(len(node.comment) for node in tree.nodes),
    )
    check_size(len(tree.nodes), deals, commented)
    games, moves, tip = {0: _start(tree)}, [], 0
    for node, game in _walk(tree, games):
        if game is None:
            seat, move, cards = _checked_waiting(node, games[0].players)
        else:
            seat, move = game.seat or 0, _made(node, game)
            cards = tuple(draws.turned_up(games[node.parent], game).values())
            tip = node.id if node.parent == tip else tip
        moves.append(
            NotedMove(node.id, node.parent, seat, move, cards, node.comment, not game, node.recorded)
        )
    return Noted(moves, games, tip)


def check(tree: Tree) -> Checked:
    moves, games, tip = noted(tree)
    nodes, made = [], [move for move in moves if not move.waiting]
    for node, move in zip(tree.nodes, moves, strict=True):
        if move.waiting:
            nodes.append(waiting_node(move))
        else:
            deal = draws.header(draws.dealt(games[node.id])) if node.deal else None
            nodes.append(Node(node.id, node.parent, move.move, deal, node.recorded, node.comment))
    latest, last = max((move.id for move in made if not move.recorded), default=0), games[tip]
    deal_at_start = draws.dealt(games[0])
    about: AboutAnalysis = {
        "names": list(deal_at_start.names),
        "characters": [player.character for player in last.view(None).players],
        "round": last.round,
        "variations": len(made) - len({move.parent for move in made}),
        "latest": {"id": latest, "number": len(games[latest].history())},
    }
    if last.is_over:
        about["result"] = {
            "scores": [sheet["total"] for sheet in last.scores()],
            "winners": last.winners(),
            "is_guessed": bool(draws.dealt(last).guessed),
            "is_whole": not deal_at_start.position,
        }
    return Checked(Tree(draws.header(deal_at_start), nodes), draws.record_of(last), about)


class Telling:
    """A tree that has been checked, as a page gets it."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._games = {0: _start(tree)}

    def branches(self, only: Container[int] | None = None) -> Iterator[Branch | KeptMove]:
        """Those that are not among `only` come without their positions."""
        numbers = {0: 0}
        for node, game in _walk(self._tree, self._games):
            if game is None:
                continue
            numbers[node.id] = numbers[node.parent] + 1
            told: dict[str, object] = {"id": node.id, "parent": node.parent}
            if only is None or node.id in only:
                notes = {"recorded": node.recorded, "comment": node.comment}
                told |= playing_on.step(game, numbers[node.id], node.move, is_open=True)
                told |= {key: note for key, note in notes.items() if note}
            else:
                game.play(node.move)
            yield cast(Branch, told | {"deal": node.deal} if node.deal else told)

    def start(self) -> AnalysisStart:
        """Once the branches have been gone through."""
        start = self._games[0]
        return {
            "deal": self._tree.deal,
            "names": list(given_deal(start).names),
            "start": story.open_position(start),
            "opening": story.opening(start.view(None)),
            "cards": list(draws.turned_up(None, start).values()),
            "waiting": [self._waiting(node) for node in self._tree.nodes if node.waiting],
        }

    def _waiting(self, node: Node) -> WaitingMove:
        told: WaitingMove = {
            "id": node.id,
            "parent": node.parent,
            "seat": node.seat,
            "move": node.move,
            "cards": list(node.cards),
            "recorded": node.recorded,
            "comment": node.comment,
        }
        if node.parent in self._games:
            told["misfit"] = misfit(self._games[node.parent], node.seat, node.move)
        return told


def _start(tree: Tree) -> Game:
    return start_of(draws.dealt(read_game(tree.deal)))


def _walk(tree: Tree, games: dict[int, Game]) -> Iterator[tuple[Node, Game | None]]:
    """Each node with the game before it, on which the caller makes the move. None if the move waits."""
    met = {0}
    for node in tree.nodes:
        if node.id in met or node.parent not in met:
            raise Refusal(
                "bad_request", f"move {node.id} must have an id of its own, and come after its parent"
            )
        met.add(node.id)
        if not node.waiting and (before := games.get(node.parent)):
            games[node.id] = _redealt(before, node.id, node.deal) if node.deal else before.copy()
        yield node, games.get(node.id)


def _made(node: Node, game: Game) -> str:
    deal = draws.dealt(game)
    try:
        move = playing_on.spelt(game, node.move)
        game.play(move)
    except IllegalMove as error:
        raise Refusal("illegal_move", f"move {node.id}: {error}") from None
    if draws.dealt(game) != deal:
        raise Refusal("bad_request", f"move {node.id} turns up unknown cards, so it needs a deal")
    return move


def _checked_waiting(node: Node, players: int) -> tuple[int, str, tuple[str, ...]]:
    move = one_line(normal_form(node.move))
    try:
        kind_of(move)
    except IllegalMove as error:
        raise Refusal("illegal_move", f"move {node.id}: {error}") from None
    if not 1 <= node.seat <= players or not set(map(draws.name_of, node.cards)) <= set(data.CONTRACTS):
        raise Refusal("bad_request", f"move {node.id} waits, so it needs a seat, and contracts as its cards")
    return node.seat, move, tuple(node.cards)


def _redealt(game: Game, move_id: int, header: str) -> Game:
    """The same position, with other cards face down."""
    old, new, shown = draws.dealt(game), given_deal(read_game(header)), editing.turned_up(game)

    def in_the_open(deal: Deal) -> object:
        lying = {field: deal.written(name) * (field in shown) for field, name in draws.by_field(deal).items()}
        return deal._replace(piles=deal.piles[:1], special=(), guessed=frozenset()), lying

    if in_the_open(new) != in_the_open(old):
        raise Refusal("bad_request", f"the deal of move {move_id} may only change cards that lay face down")
    return draws.with_face_down(game, new)
