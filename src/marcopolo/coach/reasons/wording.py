"""Reasons as sentences, for the terminal. The page's `reasons.ts` fills the same phrases."""

from collections.abc import Iterable, Sequence

from marcopolo.answers.comparisons import Part, Sentence
from marcopolo.languages import listed, say
from marcopolo.rules.entries import Bag

_DICE = {"w": "why-white-die", "b": "why-bought-die"}


def reasons_text(reasons: Iterable[Sentence], names: Sequence[str], language: str = "en") -> str:
    """`names` are those of the seats."""

    def bag_text(bag: Bag) -> str:
        amounts = ((item, 2 * n if item == "two_goods" else n) for item, n in bag.items())
        return listed(language, [say(language, f"amounts-{item}", n=n) for item, n in amounts])

    def places_text(places: Iterable[str]) -> str:
        return listed(language, [say(language, f"places-{place}") for place in places])

    def text(part: Part) -> str:
        lists = {name: listed(language, list(map(text, parts))) for name, parts in part["parts"].items()}
        contracts = [say(language, "why-numbered-contract", id=name) for name in part.get("contracts", ())]
        dice = [
            say(language, _DICE.get(die[0], "why-own-die"), value=die[-1]) for die in part.get("dice", ())
        ]
        return say(
            language,
            f"why-{part['phrase']}",
            **lists,
            **{
                name: value
                for name, value in (("n", part.get("n")), ("m", part.get("m")))
                if value is not None
            },
            place=places_text([part["place"]] if "place" in part else []),
            places=places_text(part.get("places", ())),
            contracts=listed(language, contracts),
            bag=bag_text(part.get("bag", {})),
            other=bag_text(part.get("other", {})),
            dice=listed(language, dice),
            space=part.get("space", ""),
            rival=names[part["rival"] - 1] if "rival" in part else "",
        )

    return " ".join(map(text, reasons))
