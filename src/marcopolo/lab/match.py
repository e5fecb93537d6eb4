"""Play one game of an arena, and note what the results and the report need of it."""

import traceback
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import marcopolo
from marcopolo import Bot, Game, IllegalMove, View, questions
from marcopolo.game import play_noted
from marcopolo.lab.entrants import BotFault, FaultKind, make_bot
from marcopolo.lab.results import Row
from marcopolo.lab.schedule import Schedule
from marcopolo.move_kinds import MAIN_ACTIONS, parts_of
from marcopolo.rules import entries


class Forfeit(NamedTuple):
    game: int
    seat: int
    entrant: int
    bot: str
    kind: FaultKind
    detail: str  # one line, then perhaps a traceback
    record: str  # up to the decision that the bot failed at


class ArenaGame(NamedTuple):
    rows: list[Row]
    faults: list[Forfeit]
    record: str  # empty unless asked for


@dataclass(frozen=True)
class Referee:
    schedule: Schedule
    folder: str  # where users' modules and weights are
    timeout: float
    keeps_records: bool

    def play(self, number: int) -> ArenaGame:
        return _Match(self, number).play()


@dataclass
class _Seat:
    entrant: int
    name: str
    bot: Bot | None = None
    fault: Forfeit | None = None
    first_move: str = ""
    first_post: str = ""
    cards_used: list[str] = field(default_factory=list)
    points: Counter[str] = field(default_factory=Counter)  # on the track, by their kind of source


class _Match:
    def __init__(self, referee: Referee, number: int) -> None:
        self.referee = referee
        self.schedule = referee.schedule
        self.number = number
        self.game: Game = self.schedule.new_game(number)
        entrants, names = self.schedule.seating(number), self.schedule.seated_bots(number)
        self.seats = [_Seat(entrant, name) for entrant, name in zip(entrants, names, strict=True)]

    def play(self) -> ArenaGame:
        while (seat := self.game.seat) is not None:
            view = self.game.view(seat)
            try:
                for entry in self._move(seat, view):
                    self._note(entry)
            except BotFault as fault:
                self._forfeit(seat, fault)
        faults = [seat.fault for seat in self.seats if seat.fault]
        return ArenaGame(self._rows(), faults, self.game.record() if self.referee.keeps_records else "")

    def _move(self, number: int, view: View) -> list[entries.Entry]:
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
            return play_noted(self.game, seat.bot.choose(view))
        except BotFault:
            raise
        except IllegalMove as error:
            raise BotFault("illegal", str(error)) from None
        except Exception as error:
            raise BotFault("raised", f"{error!r}\n{traceback.format_exc()}") from None

    def _forfeit(self, number: int, fault: BotFault) -> None:
        """The bot loses, and `random` plays out its seat so that the others get their scores."""
        seat = self.seats[number - 1]
        if seat.fault:
            raise fault
        record = self.game.record()
        seat.fault = Forfeit(self.number, number, seat.entrant, seat.name, fault.kind, fault.detail, record)
        seat.bot = marcopolo.bot("random", seed=self.schedule.derive("stand-in", self.number, number))

    def _note(self, entry: entries.Entry) -> None:
        if isinstance(entry, entries.Played):
            seat, move = self.seats[entry.seat - 1], marcopolo.MOVES[entry.move]
            kind, names, _ = parts_of(move)
            if kind in MAIN_ACTIONS:
                seat.first_move = seat.first_move or str(move)
            if kind == "card":
                seat.cards_used += names
        elif isinstance(entry, entries.Gained) and "vp" in entry.bag:
            self.seats[entry.seat - 1].points[entry.source.kind] += entry.bag["vp"]
        elif isinstance(entry, entries.Traded) and "vp" in entry.pay:
            self.seats[entry.seat - 1].points["card"] -= entry.pay["vp"]
        elif isinstance(entry, entries.Posted):
            seat = self.seats[entry.seat - 1]
            seat.first_post = seat.first_post or entry.place

    def _rows(self) -> list[Row]:
        schedule, view, scores = self.schedule, self.game.view(None), self.game.scores()
        merits = [
            (0, 0, 0) if seat.fault else (1, *merit)
            for seat, merit in zip(self.seats, questions.merits(view), strict=True)
        ]
        rows = []
        for seat, score, player, merit in zip(self.seats, scores, view.players, merits, strict=True):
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
                track_contracts=seat.points["contract"],
                track_cards=seat.points["card"],
                track_posts=seat.points["post"],
                track_towns=seat.points["town"],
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
