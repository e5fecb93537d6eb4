"""Encrypts, signs and posts one message. Slow to import, so `turns.py` does that when it is first needed."""

import asyncio
import hmac
import logging
from typing import Literal
from urllib.parse import urlsplit

import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from webpush import WebPush
from webpush.types import WebPushMessage, WebPushSubscription

from marcopolo.alerts.queries import Subscription

log = logging.getLogger(__name__)

PATIENCE_S = 10
# How long a push service keeps a message for a device that is switched off.
KEPT_S = 3 * 86_400

Outcome = Literal["done", "dead", "try_again"]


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
        self._http = httpx.AsyncClient(follow_redirects=False, trust_env=False, timeout=None)

    def sealed(self, to: Subscription, message: dict[str, str]) -> WebPushMessage:
        """ValueError if the subscription's keys are none."""
        keys = {"p256dh": to.p256dh, "auth": to.auth}
        subscription = WebPushSubscription.model_validate({"endpoint": to.endpoint, "keys": keys})
        return self._push.get(message, subscription)

    async def send(self, to: Subscription, message: dict[str, str], topic: str) -> Outcome:
        """A message replaces one with its topic that is still undelivered."""
        sealed = self.sealed(to, message)
        headers = {name: str(value) for name, value in sealed.headers.items()}
        headers |= {"topic": topic, "urgency": "high"}
        host = urlsplit(to.endpoint).hostname  # the rest of the address is a secret
        request = self._http.stream("POST", to.endpoint, content=sealed.encrypted, headers=headers)
        try:
            async with asyncio.timeout(PATIENCE_S), request as response:
                status = response.status_code
        except (TimeoutError, httpx.HTTPError) as error:
            log.warning("The push service %s did not answer (%s).", host, type(error).__name__)
            # Otherwise the message may have arrived.
            return "try_again" if isinstance(error, httpx.ConnectError) else "done"
        if status in (404, 410):
            return "dead"
        if not response.is_success:
            log.warning("The push service %s answered %d.", host, status)
        return "try_again" if status == 429 or status >= 500 else "done"

    async def close(self) -> None:
        await self._http.aclose()
