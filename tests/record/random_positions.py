"""Made-up positions, as an editor or a typist could give them, played on at random and by bots.

`python -m tests.record.random_positions N` tries N of them, for a checked build to watch.
"""

import random
import sys

import marcopolo
from marcopolo import Game, RecordError, editing
from marcopolo.rules import data
from marcopolo.rules.terms import spaces
from tests.engine.misuse import BOTS
from tests.engine.random_games import pick, play_out

DICE_TAKEN = {"silk": 2, "gold": 3, "travel": 2}


def up_to(rng: random.Random, most: int) -> int:
    """The ends are likeliest, since that is where arrays overflow."""
    return rng.choice([0, most, rng.randint(0, most)])


def made_up(rng: random.Random) -> dict:
    """A set-up at a later turn that is mostly sound, but that no game need ever reach."""
    players, round_ = rng.randint(2, 4), rng.randint(1, 5)
    setup = editing.shuffle_rest(editing.blank_setup(players), rng.randrange(1 << 30), face_down=True)
    position = setup["position"] = editing.blank_position(players)
    position |= {"round": round_, "turn": rng.randint(1, players), "start_player": rng.randint(1, players)}
    setup["starting"] = []
    setup["goals"] = [rng.choice([goals, [None, None]]) for goals in setup["goals"]]
    deck = [name for pile in setup["piles"][:round_] for name in pile] + list(
        data.STARTING_CONTRACTS[:players]
    )
    setup["piles"] = [
        [] if at < round_ else rng.choice([pile, [None] * 6]) for at, pile in enumerate(setup["piles"])
    ]
    kept = up_to(rng, 8)
    deck += setup["special"][kept:]
    setup["special"] = rng.choice([None, setup["special"][:kept], [None] * kept])
    rng.shuffle(deck)

    def drawn(most: int) -> list[str]:
        return [deck.pop() for _ in range(up_to(rng, min(most, len(deck))))]

    position["row"] = drawn(6)
    for seat, character in zip(position["seats"], setup["characters"], strict=True):
        seat["stock"] = {item: up_to(rng, rng.choice([3, 20, 9999])) for item in data.PLAIN_ITEMS}
        seat["stock"]["vp"] *= rng.choice([1, -1])
        seat["contracts"] = drawn(2)
        seat["completed"] = [rng.choice([name, None]) for name in drawn(rng.choice([3, 40]))]
        seat["figures"] = rng.choices(data.PLACES, k=2 if character == "polos" else 1)
        seat["posts"] = rng.sample(data.PLACES[:14], up_to(rng, 11 if character == "wilhelm" else 9))
        setup["tiles"] |= {city: None for city in seat["posts"] if city in data.CITIES}
    position["under"] = drawn(44)
    position["beijing"] = [at + 1 for at, seat in enumerate(position["seats"]) if "beijing" in seat["posts"]]
    rng.shuffle(position["beijing"])
    spread_dice(setup, rng)
    return setup


def spread_dice(setup: dict, rng: random.Random) -> None:
    position, black = setup["position"], setup["players"] + 1
    targets = [*spaces.NAMES, *(card for cards in setup["cards"].values() for card in cards)]
    for number, (seat, character) in enumerate(zip(position["seats"], setup["characters"], strict=True), 1):
        colours = [""] * rng.choice([5, 5, 1]) + ["w"] * (character == "matteo") + ["b"] * up_to(rng, black)
        black -= colours.count("b")
        seat["dice"] = [f"{colour}{rng.randint(1, 6)}" for colour in colours]
        rng.shuffle(seat["dice"])
        for space in rng.sample(targets, up_to(rng, min(11, len(targets)))):
            count = DICE_TAKEN.get(space, 1)
            if len(seat["dice"]) >= count + (number == position["turn"]):
                dice = [seat["dice"].pop() for _ in range(count)]
                position["placed"].append({"seat": number, "space": space, "dice": dice})
                if space in data.CARDS:
                    targets.remove(space)


def mistyped(record: str, rng: random.Random) -> str:
    lines = [line.split() for line in record.splitlines()]
    words = [word for line in lines for word in line] + ["?", "0", "-1", "7", "w6", "b1", "none", "99999"]
    for _ in range(rng.randint(1, 2)):
        line = rng.choice(lines[1:])
        at = rng.randint(0, len(line))
        line[at : at + rng.randint(0, 1)] = rng.choices(words, k=rng.randint(0, 2))
        if rng.random() < 0.3:
            lines.append(rng.choice(lines[-20:]))
    return "\n".join(map(" ".join, lines))


def try_position(seed: int, bot_moves: int) -> int:
    """Returns how many of its two records, the second mistyped, were played from."""
    rng = random.Random(seed)
    setup = made_up(rng)
    if editing.check(setup):
        return 0
    record, played = editing.record_of(setup), 0
    for text in (record, mistyped(record, rng)):
        try:
            game = Game.from_record(text, seed=seed)
        except RecordError:
            assert text is not record
            continue
        played += 1
        play_out(game.view(None).sample(seed), seed)
        bot = marcopolo.bot(BOTS[seed % len(BOTS)], seed=seed)
        for _ in range(bot_moves):
            if not game.is_over:
                game.play(bot.choose(game.view(game.seat)) if rng.random() < 0.7 else pick(game, rng))
        ended = play_out(game, seed)
        assert Game.from_record(ended.record()).scores() == ended.scores()
    return played


if __name__ == "__main__":
    count = sum(try_position(seed, 4 * (seed % 11 == 0)) for seed in range(int(sys.argv[1])))
    print(f"{count:,} made-up positions played to the end", flush=True)
