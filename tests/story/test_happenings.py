"""Happenings tell all that a move changed, and nothing else."""

import pytest

from marcopolo import Game, story
from marcopolo.game import play_noted
from marcopolo.story import narrator
from marcopolo.story.components import TRADING_CARDS
from tests.rules.scene import PLAIN, RICH, Scene, at_card, steps
from tests.story.games import GAMES, SEEDS, moves_of, positions


class Bookkeeper:
    """Keeps the table from happenings alone, as somebody who only hears the game."""

    def __init__(self, view):
        self.stock = {p.seat: {item: getattr(p, item) for item in PLAIN} for p in view.players}
        self.contracts = {p.seat: set(p.contracts) for p in view.players}
        self.figures = {p.seat: list(p.figures) for p in view.players}
        self.posts = {p.seat: set(p.posts) for p in view.players}
        self.tiles = set(view.tiles.values())
        self.round, self.turn, self.black_dice = view.round, None, view.black_dice
        self.owed_by_trades = {}

    def hear(self, happening):
        seat = happening.get("seat")
        match happening:
            case {"type": "gain", "bag": bag, "source": {"kind": kind} as source}:
                self.add(self.stock[seat], bag)
                if kind == "card" and source["id"] in TRADING_CARDS:
                    assert happening.get("owed", {}) == self.owed_by_trades
                    self.owed_by_trades = {}
            case {"type": "pay", "bag": bag}:
                self.add(self.stock[seat], bag, -1)
                if "to" in happening:
                    self.add(self.stock[happening["to"]], bag)
            case {"type": "trade", "get": get}:
                self.add(self.owed_by_trades, {item: n for item, n in get.items() if item not in PLAIN})
            case {"type": "pick" | "draw", "contract": contract}:
                self.contracts[seat].add(contract)
            case {"type": "discard" | "complete", "contract": contract}:
                self.contracts[seat].remove(contract)
            case {"type": "step", "from": start, "to": end}:
                self.figures[seat].remove(start)
                self.figures[seat].append(end)
            case {"type": "post", "place": place}:
                self.posts[seat] = self.posts[seat] - {happening.get("from")} | {place}
                self.tiles.discard(happening.get("tile"))
            case {"type": "black_die"}:
                self.black_dice -= 1
            case {"type": "round", "round": number}:
                self.round, self.black_dice = number, len(self.stock) + 1
            case {"type": "turn"}:
                assert self.turn is None
                self.turn = seat
            case {"type": "end"}:
                assert self.turn == seat
                self.turn = None

    @staticmethod
    def add(stock, bag, sign=1):
        for item, amount in bag.items():
            assert amount > 0
            stock[item] = stock.get(item, 0) + sign * amount

    def books(self):
        figures = {seat: sorted(places) for seat, places in self.figures.items()}
        return self.stock, self.contracts, figures, self.posts, self.tiles, self.round, self.black_dice


@pytest.mark.parametrize("name", GAMES)
def test_happenings_add_up_to_every_change(name):
    start = next(positions(name)).view(None)
    keeper = Bookkeeper(start)
    for before, move, after in moves_of(name):
        view = after.view(None)
        told = story.happenings(before.view(None), move, view)
        # Views lack the secrets, and must still give the journal of the real game.
        assert told == narrator.told(play_noted(before.copy(), move), view)
        if move.startswith("choose"):  # a character brings its own figures and post
            fresh = Bookkeeper(view)
            keeper.figures, keeper.posts = fresh.figures, fresh.posts
        for happening in told:
            keeper.hear(happening)
        assert keeper.books() == Bookkeeper(view).books(), (move, told)
        assert keeper.turn == (view.to_move if view.phase == "turn" else None)
    assert told[-1] == {"type": "over", "winners": list(after.winners())}


@pytest.mark.parametrize("seed", SEEDS[:9])
def test_a_move_reveals_something_when_the_unseen_shrinks(seed):
    for before, move, after in moves_of(seed):
        old, new = before.view(before.seat), after.view(before.seat)
        is_revealing = (
            old.dice_to_roll
            or new.dice_to_roll
            or new.round > old.round
            or not set(new.goals) <= set(old.goals)
            or new.is_over
            or new.special_unseen < old.special_unseen
        )
        reveal = story.reveals(story.happenings(old, move, new), new)
        assert bool(reveal) == bool(is_revealing) or (reveal == "draw" and not old.special_unseen)


def told(scene: Scene, move: str) -> list[dict]:
    before = scene.view
    return story.happenings(before, move, scene.play(move).view)


def test_the_opening_is_the_first_income():
    game = Game(3, seed=1, characters=["carpini", "matteo", "berke"], auto_roll=False)
    start, coins, contract, draw = story.opening(game.view(None))
    assert (start["type"], start["round"], start["seat"]) == ("round", 1, 1)
    assert (coins["seat"], coins["bag"], coins["income"]) == (1, {"coin": 3}, True)
    assert (contract["seat"], contract["owed"]) == (2, {"contract": 1})
    assert draw["contract"] in game.view(2).players[1].contracts
    assert story.opening(Game(3, seed=1, characters="draft").view(None)) == []


def test_a_fee_and_mercators_share_are_told_with_the_placing():
    scene = Scene().play("bazaar pepper 1 with 2", "end")
    assert told(scene, "bazaar pepper 3 with 3") == [
        {"type": "place", "seat": 2, "space": "pepper", "dice": ["3"], "value": 3, "level": 3},
        {"type": "pay", "seat": 2, "bag": {"coin": 3}, "why": "fee", "to": 1},
        {
            "type": "gain",
            "seat": 2,
            "bag": {"coin": 1, "pepper": 2},
            "source": {"kind": "space", "id": "pepper"},
        },
        {"type": "gain", "seat": 1, "bag": {"pepper": 1}, "source": {"kind": "character", "id": "mercator"}},
    ]


def test_posts_come_before_their_rewards_in_the_order_entered():
    scene = Scene("wilhelm", extra=RICH)
    scene.play("travel with 6 6", "step venezia alexandria", "step alexandria oasis4", "step oasis4 adana")
    first, second, tile, town = told(scene, "stop")
    assert (first["place"], first["tile"], second["place"]) == ("alexandria", "T1", "adana")
    assert (tile["source"], tile["bag"]) == ({"kind": "tile", "id": "T1"}, {"coin": 3})
    assert (town["source"], town["bag"]) == ({"kind": "town", "id": "adana"}, {"coin": 3, "camel": 1})


def test_what_trades_give_arrives_after_the_last():
    scene = at_card("K13", extra=RICH).play("card K13 with 6")
    trade = "trade 2 camel for 2 coin 1 vp"
    assert [happening["type"] for happening in told(scene, trade)] == ["trade", "pay"]
    scene.play(trade)
    assert [happening["bag"] for happening in told(scene, "stop")] == [{"coin": 4, "vp": 2}]


def test_each_reward_names_the_place_that_gave_it():
    scene = Scene("wilhelm", extra=RICH).play("travel with 6 6")
    scene.play(*steps("venezia oasis2 samarcanda oasis5 kashgar lan-zhou"))
    gains = [happening for happening in told(scene, "stop") if happening["type"] == "gain"]
    assert [(gain["place"], gain["source"]["kind"]) for gain in gains] == [
        ("samarcanda", "tile"),
        ("kashgar", "town"),
        ("lan-zhou", "tile"),
    ]
    (choice,) = told(scene, "take 1 pepper 1 silk")
    assert (choice["place"], choice["bag"]) == ("kashgar", {"pepper": 1, "silk": 1})


@pytest.mark.parametrize("name", GAMES)
def test_each_post_gets_its_own_reward_even_after_a_relocation(name):
    waiting = {}
    for before, move, after in moves_of(name):
        for happening in story.happenings(before.view(None), move, after.view(None)):
            if happening["type"] == "post" and "reward" in happening:
                waiting[happening["place"]] = happening["reward"]
            elif happening.get("place") in waiting and happening["source"]["kind"] != "post":
                assert happening["bag"] | happening.get("owed", {}) == waiting.pop(happening["place"])
            elif happening["type"] == "end":
                assert not waiting
