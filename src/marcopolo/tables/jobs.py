"""What worker processes are asked to do. Only they import the bots and the coach."""

import os
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from typing import cast

import psutil

import marcopolo
from marcopolo import View
from marcopolo.answers.coach import Hint, Review, ReviewProgress
from marcopolo.tables.plays import reveals


def step_aside() -> None:
    """People's moves come before thinking."""
    with suppress(OSError, psutil.Error):
        if sys.platform == "win32":
            psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            os.nice(5)


def bot_play(name: str, view: View, seed: int) -> list[str]:
    """A bot's moves, up to the first after which it must look at the real table again."""
    assert view.seat is not None
    bot = marcopolo.bot(name, seed=seed)
    # Until something comes to light, the seat's view of a sampled game is its view of the real one.
    game = view.sample(0, auto_roll=False)
    moves: list[str] = []
    while True:
        moves.append(str(bot.choose(game.view(view.seat))))
        if reveals(game, moves[-1]) or game.seat != view.seat or moves[-1] == "end":
            return moves


def hint(view: View) -> Hint:
    from marcopolo import coach

    return cast(Hint, coach.hint(view))


class _Reviewing:
    """A review has a process to itself, and runs on a thread, so that the process can say how far it is."""

    def __init__(self) -> None:
        self.progress = (0, 0)
        self.result: Future[Review] = Future()

    def run(self, record: str) -> None:
        try:
            from marcopolo import coach

            self.result.set_result(cast(Review, coach.review(record, self._note)))
        except Exception as error:
            self.result.set_exception(error)

    def _note(self, done: int, total: int) -> None:
        self.progress = (done, total)


_reviewing = _Reviewing()


def start_review(record: str) -> None:
    threading.Thread(target=_reviewing.run, args=[record], daemon=True).start()


def review_progress(wait: float) -> ReviewProgress:
    review = None
    with suppress(TimeoutError):
        review = _reviewing.result.result(wait)
    done, total = _reviewing.progress
    return {"done": done, "total": total, "review": review}
