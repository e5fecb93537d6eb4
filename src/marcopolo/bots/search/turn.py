"""The turn search: a beam search through the mover's own turn.

Whatever is half done is expanded whole, and only positions with nothing pending are judged. A line ends
at `end` or at a roll. It runs without the secrets, so a contract that it draws stays unseen.
"""

from marcopolo.bots.evaluation.judge import Judge
from marcopolo.bots.search import lines
from marcopolo.bots.search.candidates import Candidates
from marcopolo.bots.search.lines import Line, Lines
from marcopolo.rules import components, moves, turns
from marcopolo.rules.state import Secrets, State, filled
from marcopolo.rules.terms import items, kinds, phases, places, sizes, tasks

_MOST_ACTIONS = 8  # in a line; with a large handicap, the turn goes on with another search
_MASK = 0xFFFFFFFFFFFFFFFF
_FACTOR = 0x9E3779B97F4A7C15


def _stir(bits: int, number: int) -> int:
    return ((bits ^ bits >> 32) + number) * _FACTOR & _MASK


def fingerprint(state: State) -> int:
    """Of all that the mover can change in a turn."""
    player = state.mover
    bits = 0
    for item in range(items.PLAIN):
        bits = bits * 1021 + (player.has[item] & 0xFFFF) & _MASK
    dice = 0
    for at in range(player.dice_count):
        dice = dice * 19 + player.dice[at] + 1
    bit = 1
    held = 0
    for at in range(player.contract_count):
        held += bit << player.contracts[at]
    figures = (1 << player.figures[0]) + (1 << player.figures[1])
    bits = _stir(_stir(_stir(bits, dice), held), figures)
    bits = _stir(bits, (player.posts << 8 | player.closed) << 9 | state.cards_used)
    turn = (state.khan_value * 8 + state.black_dice) * 4 + 2 * state.main_action_done + state.black_die_bought
    if state.main_action_done:
        turn += 256 * moves.SUBJECT[state.placed[state.placed_count - 1] // sizes.SEATS]
    bits = _stir(_stir(bits, turn), player.drawer)
    return _with_pending(bits, state) if state.depth else bits


def _with_pending(bits: int, state: State) -> int:
    for at in range(state.depth):
        bits = _stir(bits, state.task[at] * 16 + state.left[at])
    task = state.top()
    if task == tasks.ROLL:
        return _stir(bits, state.colour_to_roll)
    entered = state.posts_due
    if components.POSTS_ON_THE_WAY[state.mover.character]:
        for at in range(state.steps):
            entered |= (state.path[at] < places.WITH_POSTS) << state.path[at]
    bits = _stir(_stir(bits, entered), (state.named_towns * 8 + state.value) * 64 + state.last_trade + 1)
    if task == tasks.TRADE or task == tasks.POSTS:
        for item in range(items.COUNT):
            bits = bits * 61 + state.gathered[item] & _MASK
    return bits


class TurnSearch:
    def __init__(self, judge: Judge, found: Lines, width: int, is_quick: bool, budget: int) -> None:
        """`budget` is the positions that one search may judge before it only finishes what it has begun."""
        self.judge = judge
        self.found = found
        self.is_quick = is_quick
        self.budget = budget
        self.margin = 0.5 if is_quick else 2.0  # lines further than this behind the best are not gone on with
        self.judged = 0  # by all searches
        self.limit = 0
        self.root = State(sizes.SEATS)
        self.blind = Secrets()
        self.path = Line()
        # Before and after the main action, so that neither crowds out the other.
        self.before = Lines(width, width)
        self.after = Lines(width, width)
        self.next_before = Lines(width, width)
        self.next_after = Lines(width, width)
        self.states: list[State] = []
        self.candidates: list[Candidates] = []
        self.seen = filled(0, 4096)
        self.searches = 0

    def run(self, state: State) -> None:
        """Fill `found`, with one line at least. The mover must have a decision to make in a round."""
        self.start(state)
        self.searches += 1
        self.limit = self.judged + self.budget
        self.found.count = self.next_before.count = self.next_after.count = 0
        self.path.length = 0
        if self.root.depth == 0 and self._can_end(self.root):
            self._judge(self.root)
            self._offer_ended()
        self._expand(self.root, 0)
        for _ in range(_MOST_ACTIONS):
            if self.next_before.count + self.next_after.count == 0 or self.judged > self.limit:
                break
            self.before, self.next_before = self.next_before, self.before
            self.after, self.next_after = self.next_after, self.after
            self.next_before.count = self.next_after.count = 0
            self._go_on(self.before)
            self._go_on(self.after)
        if self.found.count == 0:
            self.found.offer(self.next_before.line(0))

    def start(self, state: State) -> None:
        """Take the position as `root`, with no secret but the mover's goals."""
        self.root.copy_from(state)
        for at in range(4 * state.seat, 4 * state.seat + 2):
            self.blind.goals[at] = state.secrets.goals[at]
        self.root.secrets = self.blind
        self.judge.prepare(self.root)

    def reach(self, line: Line) -> State:
        """The position at the end of a line from the root. It lasts until the next call."""
        state = self._state(line.length)
        state.copy_from(self.root)
        line.make(state)
        return state

    def _state(self, level: int) -> State:
        while len(self.states) <= level:
            self.states.append(State(sizes.SEATS))
            self.candidates.append(Candidates())
        return self.states[level]

    def _go_on(self, beam: Lines) -> None:
        for rank in range(beam.count):
            line = beam.line(rank)
            if self.found.count and (
                line.value < self.found.line(0).value - self.margin or self.judged > self.limit
            ):
                return
            self.path.copy_from(line)
            self._expand(self.reach(line), 0)

    def _expand(self, state: State, floor: int) -> None:
        path = self.path
        level = path.length
        if level + 2 > lines.LONGEST:
            return
        child = self._state(level + 1)
        candidates = self.candidates[level]
        last = path.move[level - 1] if level else sizes.NONE
        if state.depth:
            candidates.list_answers(state, last, floor, self.is_quick)
        else:
            # Even a thorough search is quick after a first action: it would try every waste again and again.
            candidates.list_actions(state, last, self.is_quick or level > 0)
        for at in range(candidates.legal.count):
            if at and state.depth and self.judged > self.limit and self.found.count:
                break
            self._try(state, child, candidates.legal.move[at], candidates.floor[at])

    def _try(self, state: State, child: State, move: int, floor: int) -> None:
        child.copy_from(state)
        turns.make(child, move)
        bits = fingerprint(child)
        at = bits >> 52
        bits = bits + self.searches & _MASK
        if self.seen[at] == bits:
            return
        self.seen[at] = bits
        self.path.add(move)
        if child.depth and child.top() != tasks.ROLL:
            self._expand(child, floor)
        else:
            self._arrive(child)
        self.path.length -= 1

    def _arrive(self, state: State) -> None:
        self._judge(state)
        if state.depth or state.phase != phases.TURN:
            self.found.offer(self.path)
        elif not self._can_end(state):
            self.next_before.offer(self.path)
        else:
            self._offer_ended()
            self.next_after.offer(self.path)
            self._try_completions(state)

    def _try_completions(self, state: State) -> None:
        """At once, since a judge may see too little in a contract that only has to be handed in."""
        player = state.mover
        if self.path.length + 16 > lines.LONGEST:
            return
        for at in range(player.contract_count):
            if player.can_pay(components.CONTRACT_COST[player.contracts[at]]):
                move = moves.FIRST[kinds.COMPLETE] + player.contracts[at]
                self._try(state, self._state(self.path.length + 1), move, 0)

    def _can_end(self, state: State) -> bool:
        return state.main_action_done or state.mover.dice_count == 0

    def _judge(self, state: State) -> None:
        self.judge.estimate(state)
        self.judged += 1
        self.path.value = self.judge.aim()
        self.path.own = self.judge.own
        self.path.rivals = self.judge.rivals

    def _offer_ended(self) -> None:
        self.path.add(moves.FIRST[kinds.END])
        self.found.offer(self.path)
        self.path.length -= 1
