"""What an editor of set-ups and positions asks of the engine. Internal.

A `Setup` is plain JSON, and may have gaps and faults. Nothing here changes what it is given.
"""

from marcopolo import _seeds
from marcopolo._switches import switch
from marcopolo.answers.setups import PositionSetup, Setup, SetupFault
from marcopolo.game import Game, deal_of, from_deal, given_deal
from marcopolo.record import checking, replaying, setups
from marcopolo.record.deal import TAKEN
from marcopolo.record.reading import read_record
from marcopolo.record.setups import blank_position, blank_setup, gaps
from marcopolo.record.slots import slots
from marcopolo.record.writing import write_record
from marcopolo.rules import data
from marcopolo.rules.chance import Generator
from marcopolo.view import View

__all__ = [
    "blank_position",
    "blank_setup",
    "check",
    "last_beginning",
    "record_of",
    "setup_at",
    "setup_near",
    "setup_of",
    "setup_seen",
    "shuffle_rest",
    "turn_start",
    "turned_up",
]


def check(setup: Setup) -> list[SetupFault]:
    """Empty if it can be played from. A gap that must be filled is the fault "not_chosen"."""
    return [
        {
            "fault": it.name,
            "facts": it.facts,
            "cause": it.cause,
            "field": it.field,
            "other_field": it.other_field,
        }
        for it in checking.faults(setup)
    ]


def shuffle_rest(setup: Setup, seed: int | None = None, *, face_down: bool = False) -> Setup:
    """Unused components in the face-up gaps and in a hand of goals that was begun; or in every gap."""
    face_down = switch("face_down", face_down)
    below = Generator(_seeds.key_of(seed, _seeds.DEAL)).below
    setup = setups.filled(setup, below, piles=False, goals=face_down)
    if face_down and not checking.faults(setup):
        return setups.setup_from(setups.with_piles_dealt(setups.checked_deal(setup), below))
    return setup


def record_of(setup: Setup) -> str:
    """Raises `RecordError`, with the `field` of the first fault."""
    return write_record(setups.deal_from(setup), ())


def setup_of(record: str | bytes) -> Setup:
    """That of the record's header."""
    return setups.setup_from(read_record(record).deal)


def setup_at(game: Game) -> Setup:
    """The game as it stands at the beginning of a turn, with all the secrets that its record holds."""
    view = game.view(None)
    if not (turn := _turn_beginning(view)):
        raise ValueError("a position can only be written at the beginning of a turn")
    setup = setups.setup_from(deal_of(game))
    special = setup["special"] or []
    setup["special"] = special[len(special) - view.special_unseen :]
    setup["piles"] = [pile if at >= view.round else [] for at, pile in enumerate(setup["piles"])]
    setup["characters"], setup["draft"] = [player.character for player in view.players], []
    setup["tiles"] = {city: view.tiles.get(city, TAKEN) for city in data.CITIES}
    setup["goals"] = [[*game.view(player.seat).goals] or gaps(2) for player in view.players]
    setup["starting"], setup["extras"] = [], [{} for _ in view.players]
    setup["position"] = _position(view, turn)
    return setup


def setup_seen(view: View) -> Setup:
    """What a view shows, with gaps for the rest: at the beginning of a turn, or else before the first move.

    Characters that a draft has yet to give out are made up.
    """
    players, turn = view.players, _turn_beginning(view)
    setup = blank_setup(len(players))
    setup["fee"], setup["characters"] = view.fee, [player.character for player in players]
    setup["incomes"] = {**view.incomes}
    setup["tiles"] = {city: view.tiles.get(city, TAKEN) for city in data.CITIES}
    setup["cards"] = {city: [*cards] for city, cards in view.cards.items()}
    if not turn:
        setup["piles"][0] = [*view.offer]
        setup["starting"] = [player.contracts[0] if player.contracts else None for player in players]
        setup["goals"] = [gaps(4) for _ in players]
        return shuffle_rest(setup, 0)
    setup["special"] = gaps(view.special_unseen)
    setup["piles"] = [pile if at >= view.round else [] for at, pile in enumerate(setup["piles"])]
    setup["goals"] = [[*view.goals] if player.seat == view.seat else gaps(2) for player in players]
    setup["starting"], setup["position"] = [], _position(view, turn)
    return setup


def setup_near(game: Game) -> Setup:
    """At the last beginning of a turn that the game has reached; before the first, that of its header.

    A contract that was drawn at random leaves a gap.
    """
    latest, given = last_beginning(game), given_deal(game)
    setup = setup_at(latest) if latest else setups.setup_from(given)
    seen = {slot.name for slot in slots(setups.setup_from(given))} - given.guessed
    for slot in slots(setup):
        if slot.kind == "contract" and slot.name not in seen:
            slot.put(None)
    return setup


def last_beginning(game: Game) -> Game | None:
    """The game at the last beginning of a turn that one of its moves has led to."""
    again = from_deal(deal_of(game), auto_roll=False)
    latest = None
    for _, move in game.history():
        again.play(move)
        if _turn_beginning(again.view(None)):
            latest = again.copy()
    return latest


def turn_start(game: Game) -> Game | None:
    """The game as the turn under way began, or as its last bonus action left it. None between turns."""
    view = game.view(None)
    if view.phase != "turn":
        return None
    if _turn_beginning(view):
        return game
    start = last_beginning(game) or from_deal(deal_of(game), auto_roll=False)
    return start if _turn_beginning(start.view(None)) == game.seat else None


def _turn_beginning(view: View) -> int | None:
    """The seat whose turn begins, if one does."""
    has_begun = view.main_action_done or view.black_die_bought or view.fresh_posts or view.pending
    if view.phase != "turn" or has_begun or not view.to_move or not view.players[view.to_move - 1].dice:
        return None
    return view.to_move


def _position(view: View, turn: int) -> PositionSetup:
    return {
        "round": view.round,
        "turn": turn,
        "start_player": view.start_player,
        "next_start_player": view.next_start_player,
        "black_dice": view.black_dice,
        "row": list(view.offer),
        "under": list(view.special_known),
        "beijing": list(view.beijing),
        "placed": [
            {"seat": seat, "space": space, "dice": list(dice)}
            for space, placements in view.spaces.items()
            for seat, dice in placements
            if seat
        ],
        "seats": [
            {
                "stock": {item: getattr(player, item) for item in data.PLAIN_ITEMS},
                "dice": list(player.dice),
                "contracts": list(player.contracts),
                "completed": [*player.drawer, *gaps(player.completed - len(player.drawer))],
                "figures": list(player.figures),
                "posts": list(player.posts),
            }
            for player in view.players
        ],
    }


def turned_up(game: Game) -> dict[str, str]:
    """The contracts that lay face down at the start and have come to light, by field, such as `piles.1.0`."""
    return {field: name for field, _, name in replaying.turned_up(deal_of(game), game.view(None))}
