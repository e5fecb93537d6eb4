"""Whether the server's memory stays flat as pages come and go: `python benchmarks/reconnections.py`.

Pages stay connected at tables of three, and the oldest is replaced over and over, so that each has been open
for a while when it closes. Every other one drops its line without a goodbye.
"""

import argparse
import asyncio
import json
import tempfile
from collections import deque
from pathlib import Path

import psutil
from load import PEOPLE, Http, serving
from websockets.asyncio.client import ClientConnection, connect

REPORTS = 10


async def open_page(port: int, table_id: str, token: str) -> ClientConnection:
    page = await connect(f"ws://127.0.0.1:{port}/api/tables/{table_id}/live", proxy=None, max_queue=None)
    await page.send(json.dumps({"type": "hello", "tokens": [token], "since": 0}))
    assert json.loads(await page.recv())["type"] == "update"
    return page


async def come_and_go(server: psutil.Process, port: int, options: argparse.Namespace) -> None:
    http = Http(port)
    tables = [await http.send("POST", "tables", {"seats": ["human"] * PEOPLE}) for _ in range(options.tables)]
    seats = [(table["id"], token) for table in tables for token in table["tokens"]]
    pages = deque([await open_page(port, *seat) for seat in seats])
    for done in range(options.reconnections + 1):
        if done % max(options.reconnections // REPORTS, 1) == 0:
            print(f"{done:7,} reconnections: {server.memory_info().rss / 1e6:.0f} MB", flush=True)
        oldest = pages.popleft()
        if done % 2:
            oldest.transport.abort()
        else:
            await oldest.close()
        pages.append(await open_page(port, *seats[done % len(seats)]))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--reconnections", type=int, default=50_000, help="in all")
    parser.add_argument("--tables", type=int, default=50, help="of three pages")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(str(Path(folder) / "tables.db"), "--limit", "requests_per_second=1e6") as (server, port, _),
    ):
        asyncio.run(come_and_go(server, port, options))


if __name__ == "__main__":
    main()
