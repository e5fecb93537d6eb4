"""A stand-in for a push service, on loopback. It decrypts by RFC 8291, without the server's library."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.hosting import eventually

HANG = 0


def encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _point(data: bytes) -> ec.EllipticCurvePublicKey:
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Mailbox:
    """One subscription. Its service answers with `statuses` in turn, and then with 201."""

    def __init__(self, endpoint: str, statuses=()) -> None:
        self.endpoint, self.statuses, self.posts = endpoint, list(statuses), []
        self.retry_after = ""
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.keys = {"p256dh": encoded(self._public), "auth": encoded(self._auth)}

    def messages(self, count: int = 0) -> list[dict]:
        """All so far, once there are that many."""
        eventually(lambda: len(self.posts) >= count, f"message {count}")
        return [self._decrypted(body) for _, body in self.posts]

    def claims(self, key: str) -> dict:
        """Of the latest message, which must be signed by that key."""
        token, signer = self.posts[-1][0]["Authorization"].removeprefix("vapid t=").split(", k=")
        assert signer == key
        public = _point(base64.urlsafe_b64decode(f"{key}="))
        return jwt.decode(token, public, ["ES256"], audience=self.endpoint.rpartition("/")[0])

    def _decrypted(self, body: bytes) -> dict:
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        plain = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert plain.endswith(b"\2")
        return json.loads(plain[:-1])


class PushService(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.mailboxes: dict[str, Mailbox] = {}
        self.closing = threading.Event()
        self.redirected = self.mailbox()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def mailbox(self, *statuses: int) -> Mailbox:
        path = f"/{len(self.mailboxes)}"
        self.mailboxes[path] = Mailbox(self.url + path, statuses)
        return self.mailboxes[path]

    def server_close(self) -> None:
        self.closing.set()
        self.shutdown()
        super().server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        mailbox = self.server.mailboxes[self.path]
        status = mailbox.statuses.pop(0) if mailbox.statuses else 201
        mailbox.posts.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        if status == HANG:
            self.server.closing.wait()
            return
        self.send_response(status)
        self.send_header("Location", self.server.redirected.endpoint)
        reason = b"" if status == 201 else b'{"reason": "BadJwtToken"}'
        if mailbox.retry_after:
            self.send_header("Retry-After", mailbox.retry_after)
        self.send_header("Content-Length", str(len(reason)))
        self.end_headers()
        self.wfile.write(reason)

    def log_message(self, *_) -> None:
        pass
