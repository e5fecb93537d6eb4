"""The routes that play on from a record with no table, and ask the coach and the bots about it."""

import asyncio
from functools import lru_cache, partial
from typing import Annotated

from pydantic import Field

from marcopolo import Game, editing, story
from marcopolo.analyses import playing_on
from marcopolo.analyses.thoughts import Thoughts
from marcopolo.answers.boards import KnownBoard, Worths
from marcopolo.answers.coach import Analysed
from marcopolo.answers.comparisons import Comparison
from marcopolo.answers.continuations import LineEnd, LinePlayed
from marcopolo.answers.previews import Preview
from marcopolo.coaching import work
from marcopolo.coaching.work import Inquiry
from marcopolo.game import deal_of, from_deal
from marcopolo.hosting import costs
from marcopolo.hosting.chance import chance
from marcopolo.hosting.refusal import Refusal, refusing_faults
from marcopolo.server.bodies import Body, Bot, Count, Moves, Word
from marcopolo.server.caller import Caller
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.story.trials import Trial
from marcopolo.tables.dealing import read_game

router = new_router("/api/lines")

MOST_OWN_TURNS = 8
MOST_EFFORT = 32

SomeMoves = Annotated[Moves, Field(min_length=1)]

# A page asks several things about one position.
_read = lru_cache(32)(read_game)


class OnLine(Body):
    record: str


class LineRequest(OnLine):
    open: bool = False


class LineMoves(LineRequest):
    moves: SomeMoves


class LinePreview(OnLine):
    moves: Moves


class LineCards(OnLine):
    cards: Annotated[dict[Word, Word], Field(max_length=20)]


class LineBot(LineRequest):
    bot: Bot


class LineQuestion(OnLine):
    also: Annotated[list[SomeMoves], Field(max_length=MOST_OWN_TURNS)] = []
    effort: Annotated[float, Field(gt=0, le=MOST_EFFORT)] = 1


class LineThought(LineQuestion):
    """With `or_longer`, a thought of more effort serves too, if one has been kept."""

    or_longer: bool = False


class LineComparison(LineQuestion):
    turn: Count
    other: Count


@router.post("/decision")
async def line_decision(body: LineRequest, caller: Caller) -> Answer[LineEnd]:
    """The position where the record stops, and its options."""
    return Answer(playing_on.end_of(await _game(body, caller), is_open=body.open))


@router.post("/preview")
async def line_preview(body: LinePreview, caller: Caller) -> Answer[Preview]:
    """What these moves would do."""
    game = await _game(body, caller)
    caller.client.pay(costs.TRIED_MOVE, len(body.moves))
    with refusing_faults():
        return Answer(story.preview(game.view(game.seat), body.moves))


@router.post("/moves")
async def line_moves(body: LineMoves, caller: Caller) -> Answer[LinePlayed]:
    """Make moves and rolls, for whoever has to."""
    game = await _game(body, caller)
    caller.client.pay(costs.TOLD_MOVE, len(body.moves))
    with refusing_faults():
        return Answer(playing_on.played(game, body.moves, is_open=body.open))


@router.post("/cards")
async def line_cards(body: LineCards, caller: Caller) -> Answer[LinePlayed]:
    """The last move again, with other contracts at the fields of `turned_up`."""
    game = await _game(body, caller)
    with refusing_faults():
        return Answer(playing_on.with_cards(game, body.cards))


@router.post("/bot")
async def line_bot(body: LineBot, caller: Caller) -> Answer[LinePlayed]:
    """A bot's moves for the seat that decides, up to the end of its turn, a roll or a draw."""
    game = await _game(body, caller)
    if not game.legal_moves():
        raise Refusal("bad_request", "nobody decides here: the game is over, or dice wait to be rolled")
    seed = chance("line", len(game.history())).getrandbits(63)
    moves = await caller.while_waiting(
        caller.features.advice.bot_play(body.bot, game.view(game.seat), seed, caller.client)
    )
    return Answer(playing_on.played(game, moves, is_open=body.open))


@router.post("/coach")
async def line_coach(body: LineThought, caller: Caller) -> Answer[Analysed]:
    """As `marcopolo.analyse`, on what the seat to move can see. More effort builds on earlier work."""
    record, inquiry = await _inquiry(body, caller)
    thoughts = Thoughts(caller.features.transactions, record, body.also)
    if body.or_longer and (kept := await thoughts.longest(at_least=body.effort)):
        return Answer(kept)
    analysed = await caller.while_waiting(caller.features.advice.analyse(record, inquiry, caller.client))
    await thoughts.keep(analysed)
    return Answer(analysed)


@router.post("/comparison")
async def line_comparison(body: LineComparison, caller: Caller) -> Answer[Comparison]:
    """One of the coach's `turns` against another, both counted from 0."""
    record, inquiry = await _inquiry(body, caller)
    comparison = await caller.while_waiting(
        caller.features.advice.compare(record, inquiry, (body.turn, body.other), caller.client)
    )
    if comparison is None:
        raise Refusal("bad_request", "the coach lists fewer turns than that")
    return Answer(comparison)


@router.post("/board")
async def line_board(body: OnLine, caller: Caller) -> Answer[KnownBoard]:
    """The characters and the city cards, ranked for the record's set-up."""
    start = from_deal(deal_of(await _game(body, caller)), auto_roll=False)
    question = partial(work.known_board, start.view(None))
    return Answer(await caller.while_waiting(caller.features.advice.study(question, caller.client)))


@router.post("/worths")
async def line_worths(body: OnLine, caller: Caller) -> Answer[Worths]:
    """What one more of each thing was worth to the player as the turn under way began."""
    game = await _game(body, caller)
    start = await asyncio.to_thread(editing.turn_start, game)
    if start is None:
        return Answer(Worths(seat=None, worths=[]))
    question = partial(work.worths, start.view(start.seat))
    return Answer(await caller.while_waiting(caller.features.advice.study(question, caller.client)))


async def _game(body: OnLine, caller: Caller) -> Game:
    caller.client.pay(costs.STUDIED_BYTE, len(body.record))
    return (await asyncio.to_thread(_read, body.record)).copy()


async def _inquiry(body: LineQuestion, caller: Caller) -> tuple[str, Inquiry]:
    game = await _game(body, caller)
    view = game.view(game.seat)
    with refusing_faults():
        for turn in body.also:
            Trial(view).then(turn)
    return game.record(), Inquiry(view, body.also, body.effort)
