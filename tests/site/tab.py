"""The browser's Python end with no browser. As a program, it plays under a browser's restrictions."""

import asyncio
import json
import sys
import threading
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path


class Tab:
    """Stands for the page and its workers. `stored` is what the browser's storage holds."""

    def __init__(self, path: Path, stored=b""):
        self.path, self.stored, self.is_full = path, stored, False
        self.said = {}
        self.is_thinking = True  # or else jobs are left to the test
        self.on_said = lambda head, body: None
        self._numbers = count(1)
        self.restore()

    async def keep(self):
        file = self.path.read_bytes()
        await asyncio.sleep(0.002)
        if not self.is_full:
            self.stored = file
        return not self.is_full

    def restore(self):
        self.path.write_bytes(self.stored)

    def post(self, text, body):
        from marcopolo.browser.thinking import think

        head = json.loads(text)
        self.on_said(head, body)
        if head["type"] == "think" and self.is_thinking:
            asyncio.get_running_loop().call_soon(lambda: self.send("thought", head["id"], think(body)))
        elif head["type"] not in ("hire", "think", "dismiss"):
            self.said.setdefault(head["id"], asyncio.Queue()).put_nowait((head, body))

    def send(self, kind, number, body=b"", **more):
        self.host.hear(json.dumps({"type": kind, "id": number, **more}), memoryview(body))

    async def hear(self, number):
        return await asyncio.wait_for(self.said.setdefault(number, asyncio.Queue()).get(), 90)

    async def ask(self, method, path, body=None, status=200, seat=None):
        headers = {"Content-Type": "application/json"} | ({"Marcopolo-Seat": str(seat)} if seat else {})
        content = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        self.send(
            "request", number := next(self._numbers), content, method=method, path=path, headers=headers
        )
        head, answer = await self.hear(number)
        assert head["status"] == status, answer
        return json.loads(answer) if ["content-type", "application/json"] in head["headers"] else answer

    async def follow(self, table):
        self.send("connect", number := next(self._numbers), path=f"tables/{table}/live")
        assert (await self.hear(number))[0]["type"] == "opened"
        self.send("send", number, b'{"type": "hello", "key": ""}')
        return number

    async def new_table(self, *seats):
        await self.ask("POST", "player/link")
        return (await self.ask("POST", "tables", {"seats": seats}, 201))["id"]

    async def view(self, table):
        """That of the seat to move, once it is a person's."""
        while True:
            view = await self.ask("GET", f"tables/{table}", seat="any")
            if not view["seats"][view["seat"] - 1]["bot"]:
                return await self.ask("GET", f"tables/{table}", seat=view["seat"])
            await asyncio.sleep(0.01)

    async def move(self, table, which=0, status=200):
        view = await self.view(table)
        move = {"move": view["legal"][which], "version": view["version"]}
        return await self.ask("POST", f"tables/{table}/moves", move, status, view["seat"])


@asynccontextmanager
async def opened(path: Path, stored=b""):
    from marcopolo.browser.host import open_host

    tab = Tab(path, stored)
    tab.host = await open_host(str(path), tab, False, tab.post)
    try:
        yield tab
    finally:
        if tab.host:
            await tab.host.close()


async def play(path: Path) -> None:
    async with opened(path) as tab:
        table = await tab.new_table("novice", "human")
        for address in ("server", "openapi.json", "progress", "puzzles"):
            await tab.ask("GET", address)
        await tab.view(table)
        await tab.ask("POST", f"tables/{table}/hint", {}, seat=2)
        await tab.move(table)


def refuse(*arguments):
    raise AssertionError("a thread or a process was started")


async def inline(function, *arguments):
    return function(*arguments)


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(["resource", *sys.argv[2:]]))
    sys.addaudithook(lambda name, _: name == "subprocess.Popen" and refuse())
    threading.Thread.start, asyncio.to_thread = refuse, inline  # as in Pyodide
    asyncio.run(play(Path(sys.argv[1])))
