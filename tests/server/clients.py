"""A program's side of the routes, and positions to start tables from."""

import json
import random
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

import httpx
from websockets.sync.client import connect

import marcopolo
from tests.hosting import PATIENCE_S, Server, eventually
from tests.server.declared import check_answer, check_message

_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # never used, and the default one is slow to make
http = httpx.Client(timeout=PATIENCE_S, trust_env=False, event_hooks={"response": [check_answer]})


def bearer(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


def ok(response: httpx.Response):
    assert response.is_success, response.text
    return response.json()


def refusal(response: httpx.Response) -> tuple[int, str]:
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


class Device:
    """A browser's side of the routes: it keeps cookies, and says that it knows of players."""

    def __init__(self, server: Server, *, visit: bool = True) -> None:
        self.http = httpx.Client(
            base_url=f"{server.url}/api",
            headers={"Marcopolo-Player": "1"},
            timeout=PATIENCE_S,
            trust_env=False,
            verify=_TLS,
            event_hooks={"response": [check_answer]},
        )
        self.server = server
        if visit:
            assert self.post("player").status_code == 204

    def post(self, path: str, token: str | None = None, /, once: str | None = None, **body) -> httpx.Response:
        """`once` is the request's Idempotency-Key."""
        headers = bearer(token) | ({"Idempotency-Key": once} if once else {})
        return self.http.post(path, headers=headers, json=body)

    def create(self, *seats: str, **options) -> "Hosted":
        made = ok(self.post("tables", seats=seats, **options))
        return Hosted(self.server, made["id"], made["tokens"], made["invitation"])

    def join(self, table: "Hosted", **body) -> int:
        joined = ok(self.post(f"tables/{table.id}/join", table.invitation, **body))
        table.tokens[joined["seat"] - 1] = joined["token"]
        return joined["seat"]

    def claim(self, table: "Hosted", *tokens: str) -> list[str | None]:
        return ok(self.post(f"tables/{table.id}/claim", tokens=tokens))["tokens"]

    def seats(self, *wallet: "Hosted") -> dict[str, list[int]]:
        """By table, as on the home page."""
        held = [{"id": table.id, "tokens": list(filter(None, table.tokens))} for table in wallet]
        return {table["id"]: table["yours"] for table in ok(self.post("player/tables", tables=held))}

    @property
    def key(self) -> str:
        return ok(self.post("player/link"))["key"]

    def merge(self, key: str) -> httpx.Response:
        return self.post("player/merge", key)

    def replace_key(self) -> None:
        assert self.post("player/keys").is_success and self.http.delete("player/keys").is_success


class Page:
    """A WebSocket, and the log that a page would make of it."""

    def __init__(self, socket) -> None:
        self.socket = socket
        self.table = None
        self.steps = []
        self.presence = []

    def next(self) -> dict:
        message = json.loads(self.socket.recv(PATIENCE_S))
        check_message(message)
        if message["type"] == "update":
            self.table = message["table"]
            self.steps = self.steps[: message["keep"]] + message["steps"]
        elif message["type"] == "presence":
            self.presence = message["seats"]
        return message

    def until(self, holds: Callable[[dict], object]) -> dict:
        while not holds(message := self.next()):
            assert message["type"] != "error", message
        return message

    def update(self, version: int = 0) -> dict:
        return self.until(lambda message: message["type"] == "update" and self.table["version"] >= version)

    def sees_connected(self, *connected: bool) -> None:
        while tuple(seat["connected"] for seat in self.presence) != connected:
            self.next()

    def error(self) -> str:
        return self.until(lambda message: message["type"] == "error")["code"]


class Hosted:
    """A table. Its methods take a seat, a token, or None for a spectator."""

    def __init__(self, server: Server, table_id: str, tokens: list, invitation: str | None = None) -> None:
        self.server, self.id, self.tokens, self.invitation = server, table_id, tokens, invitation

    @classmethod
    def new(cls, server: Server, *seats: str, **options) -> "Hosted":
        response = http.post(f"{server.url}/api/tables", json={"seats": seats or ["human"] * 2, **options})
        assert response.status_code == 201, response.text
        return cls.of(server, response.json())

    @classmethod
    def of(cls, server: Server, made: dict) -> "Hosted":
        return cls(server, made["id"], made["tokens"], made["invitation"])

    @classmethod
    def at(cls, server: Server, game: marcopolo.Game, *seats: str, **options) -> "Hosted":
        return cls.new(server, *(seats or ["human"] * len(game.scores())), record=game.record(), **options)

    def on(self, server: Server) -> "Hosted":
        return Hosted(server, self.id, self.tokens, self.invitation)

    @property
    def url(self) -> str:
        return f"{self.server.url}/api/tables/{self.id}"

    def token(self, who: int | str | None) -> str | None:
        return self.tokens[who - 1] if isinstance(who, int) else who

    def get(self, route: str = "", who=None, /, **query) -> httpx.Response:
        return http.get(f"{self.url}/{route}".rstrip("/"), headers=bearer(self.token(who)), params=query)

    def post(self, route: str, who=None, /, **body) -> httpx.Response:
        return http.post(f"{self.url}/{route}", headers=bearer(self.token(who)), json=body)

    def leave(self, who) -> httpx.Response:
        return http.delete(self.url, headers=bearer(self.token(who)))

    def join(self, name: str = "", **body) -> int:
        joined = ok(self.post("join", self.invitation, name=name, **body))
        self.tokens[joined["seat"] - 1] = joined["token"]
        return joined["seat"]

    def view(self, who=None) -> dict:
        return ok(self.get("", who))

    def log(self, who=None) -> list[tuple[int, str]]:
        return [(step["seat"], step["move"]) for step in ok(self.get("steps", who))["steps"]]

    def summary(self, *who) -> list[dict]:
        held = [{"id": self.id, "tokens": list(map(self.token, who))}]
        return ok(http.post(f"{self.server.url}/api/player/tables", json={"tables": held}))

    def decision(self) -> dict:
        """The view of the next person to decide, or a spectator's at the end."""

        def look():
            view = self.view()
            if view["over"]:
                return view
            return not view["seats"][view["seat"] - 1]["bot"] and self.view(view["seat"])

        return eventually(look, "a person's turn")

    def send(self, *moves: str, **body) -> httpx.Response:
        view = self.decision()
        return self.post("moves", view["you"], moves=moves, version=view["version"], **body)

    def undo(self, to: str = "choice") -> httpx.Response:
        view = self.decision()
        return self.post("undo", view["you"], version=view["version"], to=to)

    def play_on(self, count: int = 10**6) -> dict:
        """So many random moves for the people, or up to the end."""
        rng, view = random.Random(1), self.decision()
        for _ in range(count):
            if view["over"]:
                break
            view = ok(
                self.post("moves", view["you"], move=rng.choice(view["legal"]), version=view["version"])
            )
            view = view if view["legal"] else self.decision()
        return view

    def socket(self, **options):
        return connect(f"{self.url.replace('http', 'ws', 1)}/live", max_size=None, proxy=None, **options)

    @contextmanager
    def watch(self, *who, since: int | None = None) -> Iterator[Page]:
        with self.socket(max_queue=None) as socket:
            socket.send(json.dumps({"type": "hello", "tokens": list(map(self.token, who)), "since": since}))
            yield Page(socket)


def positions(players: int = 2, seed: int = 0, **options) -> Iterator[marcopolo.Game]:
    """Every decision of a random game, and its end."""
    game, rng = marcopolo.Game(players, seed=seed, **options), random.Random(seed)
    while not game.is_over:
        yield game.copy()
        game.play(rng.choice(game.legal_moves()))
    yield game


def position(holds: Callable[[marcopolo.Game], object], players: int = 2, **options) -> marcopolo.Game:
    return next(game for seed in range(500) for game in positions(players, seed, **options) if holds(game))


def legal(game: marcopolo.Game, start: str = "") -> list[str]:
    return [text for text in map(str, game.legal_moves()) if text.startswith(start)]


@cache
def finished_game(players: int = 2) -> marcopolo.Game:
    return position(lambda game: game.is_over, players)


def rich_turn(seed: int = 1) -> marcopolo.Game:
    """Seat 1's first turn, with dice 2 3 4 5 6, and plenty of everything."""
    header = marcopolo.Game(2, seed=seed, characters=["berke", "wilhelm"], auto_roll=False).record()
    extra = "extra 1 50 coin 50 camel 9 pepper 9 silk 9 gold\n"
    return marcopolo.Game.from_record(f"{header}{extra}1 roll 2 3 4 5 6\n2 roll 2 3 4 5 6\n")


def before_a_draw() -> tuple[marcopolo.Game, str]:
    """A position, and a move that draws an unseen contract."""
    for seed in range(100):
        game = rich_turn(seed)
        after, (move,) = game.copy(), legal(game, "complete")
        after.play(move)
        if after.view(None).special_unseen < game.view(None).special_unseen:
            return game, move
    raise AssertionError("no starting contract draws another")


SQUANDERED = "coins with 6"


def at_the_gates() -> marcopolo.Game:
    """Seat 1's last two dice would take it to Beijing, unless one is `SQUANDERED`."""
    header = marcopolo.Game(2, seed=1, characters=["mercator", "wilhelm"], auto_roll=False).record()
    kept = ("players", "characters", "incomes", "tiles", "cards", "goals")
    later = """round 5
        turn 1
        start-player 1
        row C1 C2 C3 C4 C5 C6
        stock 1 9 coin
        dice 1 5 6
        dice 2 1 1 1
        figures 1 oasis9"""
    board = [line for line in header.splitlines() if line.startswith(kept)]
    return marcopolo.Game.from_record("\n".join(["marco-polo 2", *board, later]), auto_roll=False)
