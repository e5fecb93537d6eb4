"""`serve --share`, with stand-ins for the tunnel programs and nginx on loopback for their proxies."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest

from tests import tunnels
from tests.hosting import PATIENCE_S, eventually
from tests.nginx import nginx_before
from tests.server.clients import Device, bearer, http, ok, refusal, rich_turn
from tests.server.databases import sql
from tests.tunnels import SharedServer, install, runs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, a real program might be found")

# Tailscale sets the header, and Cloudflare adds to what the visitor has sent.
SETS, ADDS = "$remote_addr", "$proxy_add_x_forwarded_for"
TWO = ["human", "human"]


@contextmanager
def sharing(folder):
    server = SharedServer(folder)
    try:
        server.start()
        eventually(lambda: "Ctrl-C" in server.log())
        yield server
    finally:
        server.stop()
    assert "Traceback" not in server.log(), server.log()


def visitor(server, proxy, public: str, source: str = "127.0.0.2", *, has_key: bool = True) -> Device:
    """nginx has no certificate here, so the cookie, which is for HTTPS, is sent by hand."""

    def keep_cookie(response: httpx.Response) -> None:
        for cookie in response.headers.get_list("set-cookie"):
            assert "; Secure" in cookie
            device.http.headers["Cookie"] = cookie.partition(";")[0]

    device = Device(server, visit=False)
    device.http = httpx.Client(
        base_url=f"http://{proxy[0]}:{proxy[1]}/api",
        headers={"Host": public.removeprefix("https://"), "Origin": public, "Marcopolo-Player": "1"},
        transport=httpx.HTTPTransport(local_address=source, verify=False),
        event_hooks={"response": [keep_cookie]},
        timeout=PATIENCE_S,
        trust_env=False,
    )
    assert not has_key or device.post("player").is_success
    return device


def has_ended(pid: str) -> bool:
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
    return True


def test_tailscale_comes_first_gives_visitors_no_power_and_ends_with_a_killed_server(tmp_path):
    install(tmp_path, "tailscale", tunnels.FUNNEL)
    install(tmp_path, "cloudflared", tunnels.QUICK_TUNNEL)
    with sharing(tmp_path) as server, nginx_before(server.port, SETS) as proxy:
        ((pid, *arguments),) = runs(tmp_path, "tailscale")
        assert (arguments, runs(tmp_path, "cloudflared")) == (["funnel", server.url], [])
        assert "https://login.tailscale.com/f/funnel?node=n1" in server.log() and "█" in server.log()
        info = ok(http.get(f"{server.url}/api/server"))
        assert (info["address"], info["loopback"]) == ("https://laptop.tail1234.ts.net", False)

        guest = visitor(server, proxy, server.public, "127.0.0.1")
        guest.create(*TWO)
        del guest.http.headers["Origin"]
        for host in (guest.http.headers["Host"], "localhost"):
            guest.http.headers.update({"Host": host, "X-Forwarded-For": "127.0.0.1"})
            assert refusal(guest.post("recovery", server.owners_key)) == (403, "bad_token")
            assert refusal(guest.http.get("friends", headers=bearer(server.owners_key))) == (403, "bad_token")
        own = Device(server).create(*TWO)
        assert [each["id"] for each in ok(Device(server).post("recovery", server.owners_key))] == [own.id]
        server.kill()
        eventually(lambda: has_ended(pid), "the tunnel's end")


def test_cloudflared_stands_in_starts_again_and_friends_come_back_under_its_new_name(tmp_path):
    install(tmp_path, "tailscale", "Logged out.", stays=False)
    install(tmp_path, "cloudflared", tunnels.QUICK_TUNNEL)
    with sharing(tmp_path) as server, nginx_before(server.port, ADDS) as proxy:
        ((pid, *arguments),) = runs(tmp_path, "cloudflared")
        assert arguments[:2] + arguments[3:] == ["tunnel", "--config", "--no-autoupdate", "--url", server.url]
        assert "Logged out." in server.log() and server.public == "https://silk-road-1.trycloudflare.com"
        host, before = Device(server), visitor(server, proxy, server.public)
        table = host.create("human", "open", names=["Ada"], record=rich_turn().record())
        before.join(table, name="Ben")
        solo = before.create("human", "open")

        psutil.Process(int(pid)).kill()
        eventually(lambda: server.public == "https://silk-road-2.trycloudflare.com", "the new address")
        assert refusal(before.post("player")) == (403, "wrong_origin")
        (friend,) = ok(host.http.get("friends", headers=bearer(server.owners_key)))
        assert (friend["name"], friend["rivals"]) == ("Ben", ["Ada"])
        link = ok(host.post("friends/link", server.owners_key, table=table.id, seat=2))["link"]
        assert refusal(host.post("friends/back", link)) == (403, "not_allowed")
        assert refusal(host.merge(link)) == (403, "bad_token")
        after = visitor(server, proxy, server.public)
        for _ in range(2):
            assert after.post("friends/back", link).is_success
        assert (after.seats(), host.seats()) == ({table.id: [2], solo.id: [1]}, {table.id: [1]})
        assert [(note["what"], note["seat"]) for note in table.view()["links"]] == [("opened", 2)]
        after.replace_key()
        assert refusal(after.post("friends/back", link)) == (403, "bad_token")
    eventually(lambda: has_ended(runs(tmp_path, "cloudflared")[1][0]), "the tunnel's end")


def test_with_no_working_program_it_says_why_and_without_the_flag_none_is_run(tmp_path, start_server):
    def complaint() -> str:
        line = [
            sys.executable,
            "-m",
            "marcopolo",
            "serve",
            "--share",
            "--port",
            "0",
            "--db",
            tmp_path / "a.db",
        ]
        env = os.environ | tunnels.only_stand_ins(tmp_path)
        done = subprocess.run(line, capture_output=True, text=True, env=env, timeout=PATIENCE_S)
        assert done.returncode == 2 and "can open" not in done.stdout
        return done.stdout + done.stderr

    assert "https://tailscale.com/download" in complaint()
    install(tmp_path, "cloudflared", tunnels.NO_NETWORK, stays=False)
    assert "no such host" in complaint()
    start_server(env=tunnels.only_stand_ins(tmp_path))
    assert len(runs(tmp_path, "cloudflared")) == 1


def test_a_club_behind_one_router_plays_on_beside_a_greedy_visitor(start_server):
    """With the default limits but for storage, of which a fiftieth keeps the counts small."""
    public = "https://club.example"
    server = start_server("--url", public, "--limit", "megabytes_per_day=1")
    with nginx_before(server.port, ADDS) as proxy:

        def grab(device: Device) -> int:
            for count in range(110):
                device.http.headers["X-Forwarded-For"] = f"192.0.2.{count}"
                if not (answer := device.post("tables", seats=TWO)).is_success:
                    assert refusal(answer) == (429, "too_much_stored")
                    return count
            pytest.fail("nothing stopped the greedy visitor")

        club = [visitor(server, proxy, public) for _ in range(12)]
        # At the club's own router: with one key, with more keys, and with none.
        taken = [
            grab(visitor(server, proxy, public, has_key=has_key)) for has_key in (True, True, True, False)
        ]
        assert 50 <= taken[0] <= 52 and taken[2] <= 5 and taken[3] <= 102
        assert sql(server.db, "SELECT count(*) FROM tables") == [(sum(taken),)]

        for first, second in zip(club[::2], club[1::2], strict=True):
            table = first.create("human", "open", record=rich_turn().record())
            second.join(table)
            for seat, member in enumerate((first, second), 1):
                turn = {"moves": [f"coins with {seat + 1}", "end"], "version": table.view()["version"]}
                ok(member.post(f"tables/{table.id}/moves", table.tokens[seat - 1], **turn))
        assert visitor(server, proxy, public, "127.0.0.3").create(*TWO)
