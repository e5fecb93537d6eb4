"""Notes what one seat does in a game that is played out."""

from marcopolo.bots.search.opinions import Deed
from marcopolo.rules import data, moves, turns
from marcopolo.rules.state import State
from marcopolo.rules.terms import kinds, places, tasks


class Diary:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.deeds: list[Deed] = []

    def play(self, game: State, move: int) -> None:
        if game.seat != self.seat:
            turns.play(game, move)
            return
        kind = moves.KIND[move]
        subject = moves.SUBJECT[move]
        when = max(game.round, 1)
        if kind == kinds.TRAVEL:
            self.deeds.append(Deed(when, "travel", ""))
        elif kind == kinds.STEP:
            road = f"{data.PLACES[subject]} {data.PLACES[moves.DETAIL[move]]}"
            self.deeds.append(Deed(when, "step" if game.top() == tasks.PAID_JOURNEY else "free_step", road))
        elif kind == kinds.CARD:
            self.deeds.append(Deed(when, "card", data.CARDS[subject]))
        elif kind == kinds.COMPLETE:
            self.deeds.append(Deed(when, "complete", data.CONTRACTS[subject]))
        player = game.mover
        posts = player.posts
        turns.play(game, move)
        if kind != kinds.CHOOSE:
            for place in range(places.WITH_POSTS):
                if (player.posts & ~posts) >> place & 1:
                    self.deeds.append(Deed(when, "post", data.PLACES[place]))
