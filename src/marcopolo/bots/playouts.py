"""Plays a view on with a quick search for every seat, and notes who does what, and when."""

from marcopolo import view as views
from marcopolo.bots import analyst, guessing, ladder
from marcopolo.bots.opinions import Candidate, Deed, Ending, Playout
from marcopolo.bots.search.lines import Line, Lines
from marcopolo.bots.search.lookahead import LookAhead, Tally
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.game import from_view
from marcopolo.rules import chance, data, moves, placing, secrecy, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import kinds, phases, places, sizes, spaces, tasks
from marcopolo.rules.terms.spaces import NAMES as SPACE_NAMES
from marcopolo.view import View
from marcopolo.view_parts import PlayerView

_BUDGET = 150  # positions, for one search
_MOST_SEARCHES = 12  # in one turn; only large handicaps need more


class Playouts:
    def __init__(self, view: View) -> None:
        self.known = views.state_of(view)
        self.viewer = view.seat - 1 if view.seat else sizes.NONE
        self.first_round = max(self.known.round, 1)
        self.judge = ladder.network_judge()
        self.search = TurnSearch(self.judge, Lines(1, 1), 1, True, _BUDGET)
        self.look_ahead = LookAhead(self.judge)
        self.legal = Moves()
        self.game = State(sizes.SEATS)
        self.after_turn = State(sizes.SEATS)
        self.after_round = State(sizes.SEATS)
        self.deeds: list[Deed] = []
        self.is_now = False
        self.searches = 0
        self.next_start_player = 0

    def play(self, candidate: Candidate | None, key: int, last_round: int) -> Playout:
        """From the viewer's turn, if one is given, through that round. A key fixes the dice and secrets."""
        game = self.game
        game.copy_from(self.known)
        generator = Generator(key)
        guessing.guess_goals(game, generator)
        chance.deal_unseen(game, generator)
        dice = generator.bits()
        self.deeds = []
        self.searches = 0
        self.is_now = candidate is not None
        self.next_start_player = game.next_start_player
        if candidate is not None:
            self._follow(analyst.line_of(candidate.moves))
            if self.known.phase != phases.TURN:
                self._note_end()
        while game.phase != phases.OVER and game.round <= last_round:
            if game.top() == tasks.ROLL:
                turns.roll(game, chance.faces(game, dice))
            else:
                self._decide(dice)
        is_studied = candidate is not None
        return Playout(
            self.deeds,
            self._viewer_in(self.after_turn) if is_studied else None,
            self._viewer_in(self.after_round) if is_studied else None,
            self.next_start_player + 1,
            self._ending() if game.phase == phases.OVER else None,
        )

    def _decide(self, key: int) -> None:
        game = self.game
        self.searches += 1
        if game.phase < phases.INCOME:
            self._follow(self._opening(chance.mix(key, game.seat)))
        elif game.phase == phases.TURN and self.searches > _MOST_SEARCHES:
            # The first is `end` where that is legal, and elsewhere leads to it.
            turns.list_legal(game, self.legal)
            self._play(self.legal.move[0])
        else:
            self.search.run(game)
            self._follow(self.search.found.line(0))
        if game.phase != phases.TURN:
            self.searches = 0

    def _opening(self, key: int) -> Line:
        """The character or goals that do best in one look-ahead."""
        turns.list_legal(self.game, self.legal)
        tallies = []
        for at in range(self.legal.count):
            line = Line()
            line.add(self.legal.move[at])
            tallies.append(Tally(line, 0.0))
        seat = self.game.seat
        self.look_ahead.sample(secrecy.known_state(self.game, seat), seat, tallies, key)
        best = tallies[0]
        for tally in tallies:
            if tally.value > best.value:
                best = tally
        return best.line

    def _follow(self, line: Line) -> None:
        unseen = self.game.special_unseen
        for at in range(line.length):
            if self.game.special_unseen != unseen:
                return  # what was drawn may call for other moves
            self._play(line.move[at])

    def _play(self, move: int) -> None:
        game = self.game
        if moves.KIND[move] == kinds.END:
            self._note_end()
            turns.play(game, move)
            return
        self._note_move(move)
        posts = game.mover.posts
        turns.make(game, move)
        placed = game.mover.posts & ~posts
        if placed and game.phase == phases.TURN:
            for place in range(places.WITH_POSTS):
                if placed >> place & 1:
                    self._note("post", data.PLACES[place], 0)
        turns.advance(game)

    def _note_end(self) -> None:
        game = self.game
        self.searches = 0
        if self.is_now:
            self.after_turn.copy_from(game)
        if self.is_now or (game.round == self.first_round and game.seat == self.viewer):
            self.after_round.copy_from(game)
        if game.round == self.first_round:
            self.next_start_player = game.next_start_player
        self.is_now = False

    def _note_move(self, move: int) -> None:
        game = self.game
        if game.seat != self.viewer and game.round > self.first_round:
            return
        kind = moves.KIND[move]
        subject = moves.SUBJECT[move]
        if kind < kinds.CARD:
            value = moves.SET_VALUE[moves.DETAIL[move]]
            self._note("space", SPACE_NAMES[subject], value)
            if kind != kinds.KHAN and placing.payee(game, game.seat, subject) != spaces.NOBODY:
                self._note("fee", SPACE_NAMES[subject], value)
        elif kind == kinds.CARD:
            self._note("card", data.CARDS[subject], moves.SET_VALUE[moves.DETAIL[move]])
        elif kind == kinds.COMPLETE:
            self._note("complete", data.CONTRACTS[subject], 0)
        elif kind == kinds.PICK:
            self._note("pick", data.CONTRACTS[subject], 0)
        elif kind == kinds.STEP:
            self._note("step", f"{data.PLACES[subject]} {data.PLACES[moves.DETAIL[move]]}", 0)
        elif kind == kinds.BUY_BLACK:
            self._note("black_die", "", 0)

    def _note(self, kind: str, name: str, amount: int) -> None:
        self.deeds.append(Deed(self.game.seat + 1, self.game.round, self.is_now, kind, name, amount))

    def _viewer_in(self, state: State) -> PlayerView:
        return views.view_of(state, self.viewer, from_view).players[self.viewer]

    def _ending(self) -> Ending:
        view = views.view_of(self.game, self.viewer, from_view)
        self.judge.count(self.game, max(self.viewer, 0))
        return Ending(view.scores(), view.winners, view.beijing, view.players, self.judge.aim())
