"""How far places are, and what a player's goals would cost to reach."""

from marcopolo.rules import components, journeys, scoring
from marcopolo.rules.state import State, filled
from marcopolo.rules.terms import characters, places, sizes

FAR = 999
STOP_EFFORT = 4  # two dice for each post, except for Wilhelm
BUDGETS = [10, 18, 28, 40, 56]


def _effort(steps: int, camels: int, coins: int) -> int:
    """One measure for a way's whole price, in about camels."""
    return 3 * steps + camels + coins // 2


def _cheapest_ways(network: int) -> list[list[tuple[int, int, int, int]]]:
    """Effort, steps, camels and coins between any two places, by Floyd and Warshall."""
    ways = [[(FAR, 0, 0, 0)] * places.COUNT for _ in range(places.COUNT)]
    for start in range(places.COUNT):
        ways[start][start] = (0, 0, 0, 0)
        for way in range(components.NEIGHBOUR_COUNT[network][start]):
            end = components.NEIGHBOUR[network][start][way]
            camels = components.TOLL_CAMELS[network][start][end]
            coins = components.TOLL_COINS[network][start][end]
            ways[start][end] = (_effort(1, camels, coins), 1, camels, coins)
    for between in range(places.COUNT):
        for start in range(places.COUNT):
            for end in range(places.COUNT):
                to, on = ways[start][between], ways[between][end]
                if to[0] + on[0] < ways[start][end][0]:
                    ways[start][end] = (to[0] + on[0], to[1] + on[1], to[2] + on[2], to[3] + on[3])
    return ways


_WAYS = [_cheapest_ways(0), _cheapest_ways(1)]


def _of_ways(part: int) -> list[list[list[int]]]:
    return [[[way[part] for way in ways] for ways in network] for network in _WAYS]


EFFORT = _of_ways(0)
STEPS = _of_ways(1)
CAMELS = _of_ways(2)
COINS = _of_ways(3)


def nearer(network: int, first: int, second: int, place: int) -> int:
    """Of two figures' places, the one to set out from."""
    return first if EFFORT[network][first][place] <= EFFORT[network][second][place] else second


class Tours:
    """Tries every order of the goal places and Beijing that the mover has still to reach."""

    def __init__(self) -> None:
        self.key = -1
        self.points = [0] * 5  # the most that each of `BUDGETS` can win
        self.wanted = 0  # a bit for each goal place
        # Of the cheapest tour of all the goal places:
        self.effort = 0
        self.steps = 0
        self.camels = 0
        self.coins = 0
        self.all_points = 0
        self.first_stop = 0

        self.network = 0
        self.has_two_figures = False
        self.stop_effort = 0
        self.first_goal = 0
        self.second_goal = 0
        self.beijing_points = 0
        self.points_now = 0
        # Searches ask for the same few tours again and again.
        self.known_keys = filled(-1, 1024)
        self.known = filled(0, 1024 * 11)

    def plan(self, state: State) -> None:
        player = state.mover
        self.first_goal = state.secrets.goals[4 * state.seat]
        self.second_goal = state.secrets.goals[4 * state.seat + 1]
        self.wanted = 0
        if self.first_goal != sizes.NONE:  # a position may leave a seat's goals unknown
            self.wanted = components.GOAL_POSTS[self.first_goal] | components.GOAL_POSTS[self.second_goal]
        missing = (self.wanted | 1 << places.BEIJING) & ~player.posts
        first = player.figures[0]
        second = player.figures[player.figure_count - 1]
        self.network = journeys.network_of(player)
        key = missing
        key = (key * (sizes.GOALS + 1) + self.first_goal + 1) * (sizes.GOALS + 1) + self.second_goal + 1
        key = (key * places.COUNT + first) * places.COUNT + second
        key = (key * characters.COUNT + player.character) * 5 + state.beijing_count
        if key == self.key:
            return
        self.key = key
        at = key % 1021
        if self.known_keys[at] == key:
            self._recall(11 * at)
            return
        self.has_two_figures = player.figure_count == 2
        self.stop_effort = 1 if components.POSTS_ON_THE_WAY[player.character] else STOP_EFFORT
        self.beijing_points = (
            0 if player.has_post(places.BEIJING) else components.BEIJING_VP[state.beijing_count]
        )
        self.points_now = scoring.points_of_goals(self.first_goal, self.second_goal, ~missing)
        self.all_points = (
            scoring.points_of_goals(self.first_goal, self.second_goal, self.wanted) - self.points_now
        )
        self.effort = FAR
        for budget in range(5):
            self.points[budget] = 0
        self._go_on(first, second, missing, sizes.NONE, 0, 0, 0, 0)
        self.known_keys[at] = key
        self._remember(11 * at)

    def _go_on(
        self,
        first: int,
        second: int,
        missing: int,
        first_stop: int,
        effort: int,
        steps: int,
        camels: int,
        coins: int,
    ) -> None:
        points = scoring.points_of_goals(self.first_goal, self.second_goal, ~missing) - self.points_now
        if not missing >> places.BEIJING & 1:
            points += self.beijing_points
        for budget in range(5):
            if effort <= BUDGETS[budget] and points > self.points[budget]:
                self.points[budget] = points
        if missing & self.wanted == 0 and effort < self.effort:
            self.effort = effort
            self.steps = steps
            self.camels = camels
            self.coins = coins
            self.first_stop = first_stop
        if effort > BUDGETS[4] and effort >= self.effort:
            return
        network = self.network
        for place in range(places.WITH_POSTS):
            if missing >> place & 1:
                start = nearer(network, first, second, place)
                other = (second if start == first else first) if self.has_two_figures else place
                self._go_on(
                    place,
                    other,
                    missing & ~(1 << place),
                    place if first_stop == sizes.NONE else first_stop,
                    effort + EFFORT[network][start][place] + self.stop_effort,
                    steps + STEPS[network][start][place],
                    camels + CAMELS[network][start][place],
                    coins + COINS[network][start][place],
                )

    def _remember(self, at: int) -> None:
        for budget in range(5):
            self.known[at + budget] = self.points[budget]
        self.known[at + 5] = self.effort
        self.known[at + 6] = self.steps
        self.known[at + 7] = self.camels
        self.known[at + 8] = self.coins
        self.known[at + 9] = self.all_points
        self.known[at + 10] = self.first_stop

    def _recall(self, at: int) -> None:
        for budget in range(5):
            self.points[budget] = self.known[at + budget]
        self.effort = self.known[at + 5]
        self.steps = self.known[at + 6]
        self.camels = self.known[at + 7]
        self.coins = self.known[at + 8]
        self.all_points = self.known[at + 9]
        self.first_stop = self.known[at + 10]
