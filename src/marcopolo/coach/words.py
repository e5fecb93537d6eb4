"""A review in English, for the terminal."""

from collections.abc import Iterator, Sequence
from textwrap import fill

from marcopolo.coach.facts import Json
from marcopolo.story.words import WIDTH, amounts, listed, place_name, tell


def tell_review(review: Json, names: Sequence[str]) -> Iterator[str]:
    turns = review["turns"]
    if not turns:
        yield "The record has no finished turn to review."
        return
    yield "Points lost in each turn against the best one, on what the player knew then."
    yield "Round  Move   Lost  Verdict     Player"
    for turn in turns:
        verdict, name = turn["verdict"], names[turn["seat"] - 1]
        yield f"{turn['round']:>5}{turn['move']:>6}{turn['loss']:>7.1f}  {verdict:<12}{name}"
    for player, name in zip(review["players"], names, strict=True):
        luck = player["luck"]
        yield f"\n{name}"
        yield f"  Play: lost {player['loss']:.1f} points, {player['mean_loss']:.1f} a turn."
        yield f"  Luck: {luck['dice']:+.1f} points from dice, {luck['draws']:+.1f} from draws."
        for turn in (turns[index] for index in player["costliest"]):
            yield f"  Round {turn['round']}, move {turn['move']}: lost {turn['loss']:.1f}"
            yield _labelled("Played:", tell(turn["events"], names))
            yield _labelled("Better:", tell(turn["better_line"]["events"], names))
            yield _labelled("Why:", f"It {'; '.join(map(_fact, turn['better_line']['facts']))}.")


def _labelled(label: str, text: str) -> str:
    return fill(text or "Nothing.", WIDTH, initial_indent=f"    {label:<8}", subsequent_indent=" " * 12)


_FACTS = {
    "completes": "completes contract {contract}",
    "reaches_goal": "reaches {place}, one of the player's goals",
    "reaches_beijing": "reaches Beijing, for {vp}",
    "opens_income": "gains {place}'s income, {bag}, every round",
    "opens_cards": "opens {cards} in {place}",
    "takes_tile": "takes {place}'s bonus tile, {bag}",
    "nears_goal": "comes within {steps} of {place}, one of the player's goals",
    "enables": "gets all that contract {contract} lacked",
    "supplies": "gets {bag} for contract {contract}",
    "takes_contract": "takes contract {contract}, worth {vp}",
    "scores": "scores {vp}",
    "gains": "gains {bag}",
    "extra_die": "gains a die",
    "rerolls": "tries for a better die",
    "starts_next_round": "goes first next round, unless somebody travels later",
    "saves": "keeps the rest for later",
}


def _fact(fact: Json) -> str:
    said = {
        "place": place_name(fact.get("place", "")),
        "bag": amounts(fact.get("bag", {})),
        "vp": amounts({"vp": fact.get("vp", 0)}),
        "steps": "a step" if fact.get("steps") == 1 else f"{fact.get('steps')} steps",
        "cards": listed(fact.get("cards", ())),
    }
    return _FACTS[fact["code"]].format_map(fact | said)
