"""A review in English, for the terminal."""

from collections.abc import Iterator, Sequence
from textwrap import fill

from marcopolo.answers.coach import Review, ReviewedOpening, ReviewedTurn, Swing
from marcopolo.answers.comparisons import Comparison
from marcopolo.bots.search.chances import in_words
from marcopolo.coach.reasons.wording import reasons_text
from marcopolo.move_kinds import parts_of
from marcopolo.story.words import WIDTH, listed, tell

HEADING = (
    "Points lost in each turn against the best one, on what the player knew then.\n"
    "Round  Move   Lost  Verdict     Player"
)
_MOST_SWINGS = 2


def tell_turn(turn: ReviewedTurn, names: Sequence[str]) -> str:
    verdict, name = turn["verdict"], names[turn["seat"] - 1]
    return f"{turn['round']:>5}{turn['move']:>6}{turn['loss']:>7.0f}  {verdict:<12}{name}"


def tell_players(review: Review, names: Sequence[str]) -> Iterator[str]:
    if not review["turns"]:
        yield "The record has no finished turn to review."
        if not review["openings"]:
            return
    for player, name in zip(review["players"], names, strict=True):
        seat, luck = player["seat"], player["luck"]
        seen = [point for point in reversed(review["chart"]) if point["seat"] == seat]
        chances = {point["round"]: point["chances"][seat - 1] for point in seen}
        yield f"\n{name}"
        yield f"  Play: lost {player['loss']:.0f} points, {player['mean_loss']:.1f} a turn."
        yield f"  Luck, in points: {round(luck['dice']):+} from dice, {round(luck['draws']):+} from draws."
        if by_round := [in_words(chances[each]) for each in sorted(chances) if each]:
            yield f"  Chance of winning as each round began: {', '.join(by_round)}."
        for opening in review["openings"]:
            if opening["seat"] == seat:
                yield from _opening(opening, names)
        for index in player["costliest"]:
            yield from tell_fault(review["turns"][index], names)
        swings = [swing for swing in review["swings"] if swing["seat"] == seat]
        for swing in sorted(swings, key=lambda each: -abs(each["chances"][1] - each["chances"][0]))[
            :_MOST_SWINGS
        ]:
            yield from _swing(swing, names)


def tell_fault(turn: ReviewedTurn, names: Sequence[str]) -> Iterator[str]:
    better = turn["better_line"]
    assert better and better["comparison"]
    yield f"  Round {turn['round']}, move {turn['move']}: lost {turn['loss']:.0f}"
    yield _labelled("Played:", tell(turn["events"], names))
    yield _labelled("Better:", tell(better["events"], names))
    yield from _why(better["comparison"], names)


def _why(comparison: Comparison, names: Sequence[str]) -> Iterator[str]:
    if comparison["reasons"]:
        yield _labelled("Why:", reasons_text(comparison["reasons"], names))


def _opening(opening: ReviewedOpening, names: Sequence[str]) -> Iterator[str]:
    def chosen(moves: list[str]) -> str:
        return listed([word.title() for word in parts_of(moves[0]).names])

    title, better = opening["kind"].title(), opening["better_line"]
    yield f"  {title}, {chosen(opening['played'])}: " + (f"lost {opening['loss']:.0f}" if better else "best")
    if better and better["comparison"]:
        yield _labelled("Better:", f"{chosen(opening['better'])}.")
        yield from _why(better["comparison"], names)


def _swing(swing: Swing, names: Sequence[str]) -> Iterator[str]:
    before, after = swing["chances"]
    change = f"{round(swing['points']):+} points, chance from {in_words(before)} to {in_words(after)}"
    yield f"  Swing in round {swing['round']}, move {swing['move']}: {change}"
    lost = f" {reasons_text([swing['lost']], names)}" if swing["lost"] else ""
    yield _labelled("Cause:", tell(swing["events"], names) + lost)


def _labelled(label: str, text: str) -> str:
    return fill(text or "Nothing.", WIDTH, initial_indent=f"    {label:<8}", subsequent_indent=" " * 12)
