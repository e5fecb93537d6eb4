"""Play one game of an arena, and note what the results and the report need of it."""

import traceback
from dataclasses import dataclass, field
from typing import NamedTuple

import marcopolo
from marcopolo import Bot, Game, IllegalMove, Move, View
from marcopolo.lab.entrants import BotFault, FaultKind, make_bot
from marcopolo.lab.results import Row
from marcopolo.lab.schedule import Schedule
from marcopolo.rules.data import COMPONENTS

_MAIN_ACTIONS = frozenset(["coins", "bazaar", "khan", "contracts", "travel", "card"])
_CONTRACTS = COMPONENTS["contracts"] | COMPONENTS["starting_contracts"]
_VERBS = tuple(str(move).partition(" ")[0] for move in marcopolo.MOVES)


class Fault(NamedTuple):
    game: int
    seat: int
    entrant: int
    bot: str
    kind: FaultKind
    detail: str  # one line, then perhaps a traceback
    record: str  # up to the decision that the bot failed at


class Played(NamedTuple):
    rows: list[Row]
    faults: list[Fault]
    record: str  # empty unless asked for


@dataclass(frozen=True)
class Referee:
    schedule: Schedule
    folder: str  # where users' modules and weights are
    timeout: float
    keeps_records: bool

    def play(self, number: int) -> Played:
        return _Match(self, number).play()


@dataclass
class _Seat:
    entrant: int
    name: str
    bot: Bot | None = None
    fault: Fault | None = None
    first_move: str = ""
    first_post: str = ""
    cards_used: list[str] = field(default_factory=list)
    card_points: int = 0


class _Match:
    def __init__(self, referee: Referee, number: int) -> None:
        self.referee = referee
        self.schedule = referee.schedule
        self.number = number
        self.game: Game = self.schedule.new_game(number)
        entrants, names = self.schedule.seating(number), self.schedule.seated_bots(number)
        self.seats = [_Seat(entrant, name) for entrant, name in zip(entrants, names, strict=True)]
        self.last_verb = ""

    def play(self) -> Played:
        while (seat := self.game.seat) is not None:
            view = self.game.view(seat)
            try:
                self._note(seat, view, self._move(seat, view))
            except BotFault as fault:
                self._forfeit(seat, fault)
        faults = [seat.fault for seat in self.seats if seat.fault]
        return Played(self._rows(), faults, self.game.record() if self.referee.keeps_records else "")

    def _move(self, number: int, view: View) -> Move:
        seat = self.seats[number - 1]
        if seat.bot is None:
            seat.bot = make_bot(
                seat.name,
                seed=self.schedule.derive("bot", self.number, number),
                entrant=seat.entrant,
                folder=self.referee.folder,
                timeout=self.referee.timeout,
            )
        try:
            move = seat.bot.choose(view)
            self.game.play(move)
        except BotFault:
            raise
        except IllegalMove as error:
            raise BotFault("illegal", str(error)) from None
        except Exception as error:
            raise BotFault("raised", f"{error!r}\n{traceback.format_exc()}") from None
        return move

    def _forfeit(self, number: int, fault: BotFault) -> None:
        """The bot loses, and `random` plays out its seat so that the others get their scores."""
        seat = self.seats[number - 1]
        if seat.fault:
            raise fault
        record = self.game.record()
        seat.fault = Fault(self.number, number, seat.entrant, seat.name, fault.kind, fault.detail, record)
        seat.bot = marcopolo.bot("random", seed=self.schedule.derive("stand-in", self.number, number))

    def _note(self, number: int, before: View, move: Move) -> None:
        seat, verb = self.seats[number - 1], _VERBS[int(move)]
        if verb in _MAIN_ACTIONS and not seat.first_move:
            seat.first_move = str(move)
        if verb == "card":
            seat.cards_used.append(str(move).split()[1])
        if verb in ("card", "trade") or (verb == "stop" and self.last_verb == "trade"):
            after = self.game.view(number).players[number - 1]
            seat.card_points += after.vp - before.players[number - 1].vp
        if verb in ("step", "stop") and not seat.first_post:
            posts = self.game.view(number).players[number - 1].posts
            new = [place for place in posts if place not in before.players[number - 1].posts]
            # Wilhelm and the Polos can place several at once.
            seat.first_post = next((place for place in before.journey if place in new), new[0] if new else "")
        self.last_verb = verb

    def _rows(self) -> list[Row]:
        schedule, view, scores = self.schedule, self.game.view(None), self.game.scores()
        merits = [
            (0, 0, 0) if seat.fault else (1, score["total"], player.camel)
            for seat, score, player in zip(self.seats, scores, view.players, strict=True)
        ]
        rows = []
        for seat, score, player, merit in zip(self.seats, scores, view.players, merits, strict=True):
            from_contracts = sum(_CONTRACTS[contract]["reward"]["vp"] for contract in player.drawer)
            from_posts = sum(vp for nth, vp in COMPONENTS["post_vp"].items() if int(nth) <= len(player.posts))
            row = Row(
                game=self.number,
                deal=schedule.deal_number(self.number),
                seat=player.seat,
                entrant=seat.entrant,
                bot=seat.name,
                character=player.character or "",
                rank=1 + sum(other > merit for other in merits),
                win=1 / merits.count(merit) if merit == max(merits) and not seat.fault else 0.0,
                total=score["total"],
                track=score["track"],
                goals=score["goals"],
                coins=score["coins"],
                beijing=score["beijing"],
                goods=score["goods"],
                contracts=score["contracts"],
                track_contracts=from_contracts,
                track_cards=seat.card_points,
                track_posts=from_posts,
                track_towns=score["track"] - from_contracts - seat.card_points - from_posts,
                completed=player.completed,
                posts=len(player.posts),
                first_move=seat.first_move,
                first_post=seat.first_post,
                cards_used=" ".join(seat.cards_used),
                fault=seat.fault.kind if seat.fault else "",
                cards_dealt=" ".join(card for cards in view.cards.values() for card in cards),
                players=schedule.players,
                seed=schedule.seed,
                characters=schedule.characters,
                fee=schedule.fee,
                goal_choice=int(schedule.goal_choice),
                random_incomes=int(schedule.random_incomes),
            )
            rows.append(row)
        return rows
