"""What it would take a player to place the last posts, which score."""

from marcopolo.bots.evaluation import geography
from marcopolo.rules import components, journeys, posts
from marcopolo.rules.state import Player, filled
from marcopolo.rules.terms import characters, places, sizes

_FIRST_STOPS = 3  # that are tried; after that a walk always goes to the nearest place
_IN_SIGHT = 4  # posts still to place, for those who place one a journey


class Milestones:
    def __init__(self) -> None:
        # Of the cheapest walk found to each of the last two posts that score. No steps: done, or too far.
        self.effort = [0] * 2
        self.steps = [0] * 2
        self.camels = [0] * 2
        self.coins = [0] * 2
        self.network = 0
        self.known_keys = filled(-1, 1024)
        self.known = filled(0, 1024 * 6)

    def plan(self, player: Player) -> None:
        posts_on_the_way = components.POSTS_ON_THE_WAY[player.character]
        left = posts.posts_left(player)
        self.steps[0] = self.steps[1] = 0
        if left == 0 or (left > _IN_SIGHT and player.figure_count == 1 and not posts_on_the_way):
            return
        key = (player.posts * places.COUNT + player.figures[0]) * places.COUNT + player.figures[1]
        key = key * characters.COUNT + player.character
        at = key % 1021
        if self.known_keys[at] != key:
            self.known_keys[at] = key
            self._search(player, left - 1 - posts_on_the_way, left)
            for nth in range(2):
                self.known[6 * at + nth] = self.steps[nth]
                self.known[6 * at + nth + 2] = self.camels[nth]
                self.known[6 * at + nth + 4] = self.coins[nth]
        for nth in range(2):
            self.steps[nth] = self.known[6 * at + nth]
            self.camels[nth] = self.known[6 * at + nth + 2]
            self.coins[nth] = self.known[6 * at + nth + 4]

    def _search(self, player: Player, sooner: int, later: int) -> None:
        self.network = journeys.network_of(player)
        self.effort[0] = self.effort[1] = geography.FAR
        tried = player.posts
        for _ in range(_FIRST_STOPS):
            place = self._nearest(player.figures[0], player.figures[player.figure_count - 1], tried)
            tried |= 1 << place
            self._walk(player, place, sooner, later)

    def _walk(self, player: Player, place: int, sooner: int, later: int) -> None:
        network = self.network
        first = player.figures[0]
        second = player.figures[player.figure_count - 1]
        reached = player.posts
        effort = steps = camels = coins = 0
        for placed in range(1, later + 1):
            start = geography.nearer(network, first, second, place)
            effort += geography.EFFORT[network][start][place]
            steps += geography.STEPS[network][start][place]
            camels += geography.CAMELS[network][start][place]
            coins += geography.COINS[network][start][place]
            second = (second if start == first else first) if player.figure_count == 2 else place
            first = place
            reached |= 1 << place
            nth = placed == later
            if (nth or placed == sooner) and effort < self.effort[nth]:
                self.effort[nth] = effort
                self.steps[nth] = steps
                self.camels[nth] = camels
                self.coins[nth] = coins
            place = self._nearest(first, second, reached)

    def _nearest(self, first: int, second: int, reached: int) -> int:
        nearest = sizes.NONE
        least = geography.FAR
        for place in range(places.WITH_POSTS):
            effort = min(
                geography.EFFORT[self.network][first][place], geography.EFFORT[self.network][second][place]
            )
            if effort < least and not reached >> place & 1:
                least = effort
                nearest = place
        return nearest
