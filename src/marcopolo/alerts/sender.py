"""Encrypts, signs and posts one message. Slow to import, so it is imported when first needed."""

import asyncio
import hmac
import logging
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import httpx
import jwt
from cachetools import TTLCache
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from webpush import WebPush
from webpush.types import WebPushMessage, WebPushSubscription

from marcopolo.alerts.queries import Subscription

log = logging.getLogger(__name__)

PATIENCE_S = 10
# How long a push service keeps a message for a device that is switched off.
KEPT_S = 3 * 86_400
# Apple asks that a token be renewed at most once an hour, and refuses one that lasts more than a day.
TOKEN_REUSED_S = 3600
TOKEN_VALID_S = 12 * 3600
# Windows says "too many messages" with a 406.
BUSY = (406, 408, 429)
LONGEST_REASON = 300


class Delivery(NamedTuple):
    outcome: Literal["done", "dead", "try_again"]
    wait_s: float = 0  # what the service has asked for


class Sender:
    def __init__(self, secret: str, contact: str) -> None:
        """Subscriptions are bound to the signing key, which therefore follows from the database's secret."""
        # 31 bytes are always below the curve's order.
        number = int.from_bytes(hmac.digest(secret.encode(), b"web push", "sha256")[:31])
        key = ec.derive_private_key(number, ec.SECP256R1())
        self._push = WebPush(
            key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
            key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
            subscriber=contact,
            ttl=KEPT_S,
        )
        self.public_key: str = self._push.vapid.get_application_server_key(key.public_key())
        self._key, self._contact = key, contact
        self._tokens: TTLCache[str, str] = TTLCache(100, TOKEN_REUSED_S, time.time)
        self._http = httpx.AsyncClient(follow_redirects=False, trust_env=False, timeout=None)

    def sealed(self, to: Subscription, message: dict[str, str]) -> WebPushMessage:
        """ValueError if the subscription's keys are none."""
        keys = {"p256dh": to.p256dh, "auth": to.auth}
        subscription = WebPushSubscription.model_validate({"endpoint": to.endpoint, "keys": keys})
        return self._push.get(message, subscription)

    async def send(self, to: Subscription, message: dict[str, str], topic: str) -> Delivery:
        """A message replaces one with its topic, so it is safe to send again if it may not have arrived."""
        sealed, address = self.sealed(to, message), urlsplit(to.endpoint)
        headers = {name: str(value) for name, value in sealed.headers.items()}
        authorization = self._authorization(f"{address.scheme}://{address.netloc}")
        headers |= {"authorization": authorization, "topic": topic, "urgency": "high"}
        request = self._http.stream("POST", to.endpoint, content=sealed.encrypted, headers=headers)
        try:
            async with asyncio.timeout(PATIENCE_S), request as response:
                if response.is_success:
                    return Delivery("done")
                reason = await _reason(response)
        except (TimeoutError, httpx.HTTPError) as error:
            log.warning("The push service %s did not answer (%s).", address.hostname, type(error).__name__)
            return Delivery("try_again")
        status = response.status_code
        if status in (404, 410):
            return Delivery("dead")
        for secret in filter(None, (address.path.rpartition("/")[2], address.query)):
            reason = reason.replace(secret, "…")
        log.warning(
            "The push service %s answered %d. Its reason: %r",
            address.hostname,
            status,
            reason[:LONGEST_REASON],
        )
        if status in BUSY or response.is_server_error:
            return Delivery("try_again", min(wait_asked(response.headers.get("retry-after", "")), KEPT_S))
        return Delivery("done")

    def _authorization(self, origin: str) -> str:
        """The library's own would leave the port out of the audience, and be new for each message."""
        token = self._tokens.get(origin)
        if token is None:
            claims = {
                "aud": origin,
                "exp": int(time.time()) + TOKEN_VALID_S,
                "sub": f"mailto:{self._contact}",
            }
            token = self._tokens[origin] = jwt.encode(claims, self._key, "ES256")
        return f"vapid t={token}, k={self.public_key}"

    async def close(self) -> None:
        await self._http.aclose()


def wait_asked(retry_after: str) -> float:
    """The header holds either seconds or a date."""
    with suppress(ValueError):
        if retry_after.isdecimal():
            return int(retry_after)
        return max(parsedate_to_datetime(retry_after).timestamp() - time.time(), 0)
    return 0


async def _reason(response: httpx.Response) -> str:
    """Windows gives it in headers, and the others in the body."""
    told = (response.headers.get(f"x-wns-{name}", "") for name in ("error-description", "status"))
    return " ".join([*told, await anext(response.aiter_text(4096), "")]).strip()
