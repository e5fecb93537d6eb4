"""Goes through a game, turn by turn: what play lost, and what luck gave."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import takewhile

from marcopolo import story
from marcopolo.answers.events import Event, ToldMove
from marcopolo.bots.analysis import outlook
from marcopolo.coach import luck
from marcopolo.coach.effort import EFFORT
from marcopolo.coach.facts import Json
from marcopolo.coach.hints import line
from marcopolo.coach.judging import judge
from marcopolo.game import Game, deal_of
from marcopolo.move import Move
from marcopolo.view import View

COSTLIEST = 3
VERDICTS = {"blunder": 6.0, "mistake": 3.0, "inaccuracy": 0.0}  # for a loss above so many points
MOST_CHOICES = 6  # judged in one turn: a handicap can pay for hundreds of rerolls


@dataclass
class _Choice:
    """Moves made on the same knowledge: from a turn's start, a roll or a draw, to the next."""

    view: View
    start: int  # how many of the turn's moves came before
    moves: list[Move] = field(default_factory=list)


@dataclass
class _Turn:
    round: int
    steps: list[ToldMove] = field(default_factory=list)
    choices: list[_Choice] = field(default_factory=list)


def review(record: str | bytes, progress: Callable[[int, int], None] | None = None) -> Json:
    original = Game.from_record(record, auto_roll=False)
    total = sum(move == "end" for _, move in original.history())
    retelling = story.Retelling(original)
    game, before = retelling.game, retelling.game.copy()
    turns: list[Json] = []
    chart = [_chart_point(game, 0)]
    dice = dict.fromkeys(range(1, game.players + 1), 0.0)
    draws = dice.copy()
    turn: _Turn | None = None
    is_new_choice = True
    if progress:
        progress(0, total)
    for step in retelling:
        seat, move = step["seat"], step["move"]
        if before.dice_to_roll:
            dice[seat] += luck.of_roll(before, game, seat)
        elif turn:
            if is_new_choice:
                turn.choices.append(_Choice(before.view(seat), len(turn.steps)))
            turn.choices[-1].moves.append(Move.parse(move))
        if turn:
            turn.steps.append(step)
        if turn and move == "end":
            turns.append(_reviewed_turn(turn))
            if EFFORT.charts_each_turn or game.round > turn.round or game.is_over:
                chart.append(_chart_point(game, step["number"]))
            turn = None
            if progress:
                progress(len(turns), total)
        is_new_choice = bool(story.reveals(step["events"], game.view(None)))
        for event in step["events"]:
            if event["type"] == "draw":
                draws[event["seat"]] += luck.of_draw(before, move, game, event["seat"])
            elif event["type"] == "turn":
                turn, is_new_choice = _Turn(game.round), True
        before = game.copy()
    players = [
        {"seat": player.seat, "character": player.character, "name": name}
        | _play(turns, player.seat)
        | {"luck": {"dice": round(dice[player.seat], 1), "draws": round(draws[player.seat], 1)}}
        for player, name in zip(game.view(None).players, deal_of(game).names, strict=True)
    ]
    return {"turns": turns, "players": players, "chart": chart}


def _reviewed_turn(turn: _Turn) -> Json:
    choices = turn.choices[:1] + turn.choices[1:][1 - MOST_CHOICES :]
    losses = [(loss, choice) for choice in choices if (loss := judge(choice.view, tuple(choice.moves)))]
    points = round(sum((loss.points for loss, _ in losses), 0.0), 1)
    better = None
    if losses:
        loss, choice = max(losses, key=lambda judged: judged[0].points)
        better, earlier = line(choice.view, loss.better), turn.steps[: choice.start]
        better["moves"] = [step["move"] for step in earlier] + better["moves"]
        better["events"] = _until_end(
            [event for step in earlier for event in step["events"]] + better["events"]
        )
    return {
        "seat": turn.steps[0]["seat"],
        "round": turn.round,
        "move": turn.steps[0]["number"],
        "played": [step["move"] for step in turn.steps],
        "events": _until_end([event for step in turn.steps for event in step["events"]]),
        "loss": points,
        "verdict": next((verdict for verdict, least in VERDICTS.items() if points > least), "best"),
        "better": better["moves"] if better else [],
        "better_line": better,
    }


def _until_end(events: list[Event]) -> list[Event]:
    return list(takewhile(lambda event: event["type"] != "end", events))


def _chart_point(game: Game, moves: int) -> Json:
    if game.is_over:
        scores = [float(score["total"]) for score in game.scores()]
    else:
        scores = [round(outlook(game.view(seat)).score, 1) for seat in range(1, game.players + 1)]
    return {"moves": moves, "round": game.round, "scores": scores}


def _play(turns: list[Json], seat: int) -> Json:
    losses = {index: turn["loss"] for index, turn in enumerate(turns) if turn["seat"] == seat}
    lost = sum(losses.values(), 0.0)
    costliest = sorted((index for index in losses if losses[index]), key=lambda index: -losses[index])
    return {
        "loss": round(lost, 1),
        "mean_loss": round(lost / max(len(losses), 1), 2),
        "costliest": costliest[:COSTLIEST],
    }
