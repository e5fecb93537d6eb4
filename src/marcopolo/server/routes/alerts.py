"""The routes by which a browser asks to be told of its player's turns."""

from typing import Annotated

from fastapi import Response
from pydantic import Field

from marcopolo.alerts.queries import Subscription
from marcopolo.alerts.turn_alerts import TurnAlerts
from marcopolo.answers.alerts import PushKey
from marcopolo.hosting.refusal import Refusal
from marcopolo.server.bodies import Body, Language
from marcopolo.server.caller import Caller
from marcopolo.server.player import CallingPlayer
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router

router = new_router("/api/alerts")


class PushAddress(Body):
    endpoint: Annotated[str, Field(max_length=2000, pattern="^[!-~]+$")]


class PushRequest(PushAddress):
    """What the browser's `PushSubscription` holds, and the language of the messages."""

    p256dh: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{22}(==)?$")]
    language: Language | None = None  # without it, that of the key's latest subscription


@router.get("/key")
async def push_key(caller: Caller) -> Answer[PushKey]:
    """What a browser subscribes with."""
    return Answer(PushKey(key=(await _alerts(caller).sender()).public_key))


@router.post("/subscribe", status_code=204)
async def subscribe(body: PushRequest, caller: Caller, player: CallingPlayer) -> Response:
    """Be told of the player's turns by Web Push. Repeating it renews the subscription."""
    alerts = _alerts(caller)
    language = body.language or await alerts.language_of(player.key)
    await alerts.subscribe(player.key, Subscription(body.endpoint, body.p256dh, body.auth, language))
    return Response(status_code=204)


@router.post("/unsubscribe", status_code=204)
async def unsubscribe(body: PushAddress, caller: Caller) -> Response:
    """Only the browser knows its address, so no key is needed."""
    await _alerts(caller).unsubscribe(body.endpoint)
    return Response(status_code=204)


def _alerts(caller: Caller) -> TurnAlerts:
    if caller.features.alerts is None:
        raise Refusal("not_allowed", "this server sends no alerts")
    return caller.features.alerts
