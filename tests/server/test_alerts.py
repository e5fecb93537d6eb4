"""Web Push. No server here is ever given an address at a real service: those meet only the pure function."""

import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from email.utils import formatdate

import pytest

from marcopolo.alerts.queries import MOST_DEVICES
from marcopolo.alerts.sender import wait_asked
from marcopolo.alerts.services import contact_for, is_push_service
from tests.hosting import Server, eventually
from tests.push_service import HANG, Mailbox, PushService, encoded
from tests.server.clients import Device, Hosted, legal, ok, position, refusal, rich_turn
from tests.server.databases import sql
from tests.server.watch import Watch


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(service, tmp_path_factory):
    own = Server(tmp_path_factory.mktemp("server"), "--push-service", service.url).start()
    yield own
    own.stop()
    assert "Traceback" not in own.log(), own.log()


def offer(device: Device, mailbox: Mailbox, language: str = "en", **changes):
    body = {"endpoint": mailbox.endpoint, **mailbox.keys, "language": language}
    return device.post("alerts/subscribe", **body | changes)


def subscribed(device: Device, mailbox: Mailbox, language: str = "en") -> Mailbox:
    assert offer(device, mailbox, language).status_code == 204
    return mailbox


def second_at_a_table(device: Device) -> Hosted:
    """Ada, who has no key, is to move."""
    table = Hosted.at(device.server, rich_turn(), "human", "open", names=["Ada", ""])
    device.join(table, name="Ben")
    return table


def play_a_turn(table: Hosted) -> None:
    view = table.decision()
    seat = view["you"]
    while view["seat"] == seat:
        move = "end" if "end" in view["legal"] else view["legal"][0]
        view = ok(table.post("moves", seat, move=move, version=view["version"]))


def stored(server: Server) -> set[str]:
    with closing(sqlite3.connect(server.db)) as db:
        return {endpoint for (endpoint,) in db.execute("SELECT endpoint FROM subscriptions")}


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a1:APA91b-_", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA", True),
        ("https://web.push.apple.com/QGuQ", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQY%2b%3d", True),
        ("https://push.club.example/up", True),
        ("https://push.club.example:8443/up", False),
        ("https://pushxclub.example/up", False),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.evil.example/a", False),
        ("https://fcm.googleapis.com@evil.example/a", False),
        ("https://evil.example/.push.apple.com/a", False),
        ("https://evil.example\\.push.apple.com/a", False),
        ("https://evil.example#.notify.windows.com/a", False),
        ("https://storage.googleapis.com/a", False),
        ("https://fcm.googleapis.com/a\n", False),
        ("https://localhost/a", False),
    ],
)
def test_which_addresses_are_those_of_a_push_service(endpoint, allowed):
    assert is_push_service(endpoint, "https://push.club.example") == allowed


def test_a_subscription_that_cannot_be_used_is_refused_and_not_kept(server, service):
    device, mailbox, before = Device(server), service.mailbox(), stored(server)
    for endpoint in (f"{server.url}/api/health", mailbox.endpoint.replace("127.0.0.1", "localhost"), "x"):
        assert refusal(offer(device, mailbox, endpoint=endpoint)) == (403, "not_allowed")
    for change in ({"p256dh": encoded(b"\4" + bytes(64))}, {"auth": "short"}, {"language": "xx"}):
        assert refusal(offer(device, mailbox, **change)) == (422, "bad_request")
    assert stored(server) == before


def test_one_message_a_turn_on_each_device_and_none_at_the_table(server, service):
    ben = Device(server)
    english, french = subscribed(ben, service.mailbox()), subscribed(ben, service.mailbox(), "fr")
    attended, missed = second_at_a_table(ben), second_at_a_table(ben)
    with attended.watch(2) as page:
        page.update()
        play_a_turn(attended)
        play_a_turn(missed)
        told = {"title": "Your turn", "body": "Marco Polo · Round 1 · Ada", "table": missed.id}
        assert english.messages(1) == [told]
        assert french.messages(1) == [
            told | {"title": "À vous de jouer", "body": "Marco Polo · Manche 1 · Ada"}
        ]
        assert missed.id not in str(english.posts[0][0])
        play_a_turn(attended)

    play_a_turn(missed)
    # As a phone that has fallen asleep, whose connection only ends after the turn has come.
    with missed.watch(2) as page:
        page.update()
        play_a_turn(missed)
    assert english.messages(2) == [told, told]


def test_a_bots_move_is_told_too(server, service):
    ada = Device(server)
    mailbox = subscribed(ada, service.mailbox())
    table = ada.create("merchant", "human", record=rich_turn().record())
    assert [message["table"] for message in mailbox.messages(1)] == [table.id]


def test_services_that_refuse_fail_redirect_and_hang(server, service):
    ben = Device(server)
    hanging, gone, unknown, refusing, redirecting, failing = boxes = [
        subscribed(ben, service.mailbox(status)) for status in (HANG, 410, 404, 403, 307, 500)
    ]
    table = second_at_a_table(ben)
    play_a_turn(table)
    failing.messages(2)
    hanging.messages(1)
    eventually(lambda: not stored(server) & {gone.endpoint, unknown.endpoint}, "the drop")
    play_a_turn(table)
    play_a_turn(table)
    for box, count in ((hanging, 2), (refusing, 2), (redirecting, 2), (failing, 3)):
        box.messages(count)
    assert [len(box.posts) for box in (*boxes, service.redirected)] == [2, 1, 1, 2, 2, 3, 0]
    assert (
        """The push service 127.0.0.1 answered 403. Its reason: '{"reason": "BadJwtToken"}'""" in server.log()
    )
    assert service.url not in server.log()


def test_a_subscription_follows_a_merge_and_ends_with_its_key_or_when_asked(server, service):
    phone, laptop = Device(server), Device(server)
    thief = Device(server)
    thief.merge(laptop.key)
    stolen = subscribed(thief, service.mailbox())
    laptop.replace_key()
    merged, ended = subscribed(phone, service.mailbox()), subscribed(laptop, service.mailbox())
    assert phone.merge(laptop.key).is_success
    assert laptop.post("alerts/unsubscribe", endpoint=ended.endpoint).status_code == 204
    play_a_turn(second_at_a_table(laptop))
    assert (len(merged.messages(1)), stolen.posts, ended.posts) == (1, [], [])


def test_a_player_keeps_only_the_latest_devices(server, service):
    device = Device(server)
    endpoints = [subscribed(device, service.mailbox()).endpoint for _ in range(MOST_DEVICES + 1)]
    assert stored(server).intersection(endpoints) == set(endpoints[1:])


def test_the_key_and_the_subscriptions_survive_a_restart(start_server, service, server, db):
    own = start_server("--push-service", service.url, "--url", "https://polo.example", db=db)
    ben = Device(own)
    ben.http.headers["Origin"] = own.url  # or the cookie would be for HTTPS alone
    ben.post("player")
    key, mailbox = ok(ben.http.get("alerts/key"))["key"], subscribed(ben, service.mailbox())
    subscribed(ben, mailbox, "fr")
    table = second_at_a_table(ben)
    own.stop()
    own.start()
    play_a_turn(table)
    assert [message["title"] for message in mailbox.messages(1)] == ["À vous de jouer"]
    assert mailbox.claims(key)["sub"] == "mailto:postmaster@polo.example"
    assert key != ok(Device(server).http.get("alerts/key"))["key"]


@pytest.mark.parametrize("host", ["club.local", "club.home.arpa", "nas.lan", "nas", "localhost", "10.0.0.2"])
def test_the_contact_is_never_at_a_private_host(host):
    assert contact_for(f"https://{host}:8443") == contact_for(None) == "postmaster@example.org"


def test_a_wait_is_asked_for_in_seconds_or_by_a_date():
    assert [wait_asked(text) for text in ("120", "", "soon", "-1", formatdate(0, usegmt=True))] == [
        120,
        0,
        0,
        0,
        0,
    ]
    assert 3000 < wait_asked(formatdate(time.time() + 3600, usegmt=True)) <= 3600


def test_a_busy_service_is_tried_again_when_it_says_with_one_token_and_after_a_kill(
    start_server, service, db
):
    own = start_server("--push-service", service.url, db=db)
    ben = Device(own)
    windows, slow = subscribed(ben, service.mailbox(406)), subscribed(ben, service.mailbox(429))
    slow.retry_after = "7200"
    play_a_turn(second_at_a_table(ben))
    windows.messages(2)
    assert len({headers["Authorization"] for headers, _ in windows.posts + slow.posts}) == 1
    waiting = "SELECT endpoint FROM unsent_alerts WHERE not_before > :soon"
    eventually(lambda: len(sql(db, "SELECT 1 FROM unsent_alerts")) == 1)
    assert (sql(db, waiting, soon=time.time() + 3600), len(slow.posts)) == ([(slow.endpoint,)], 1)
    own.kill()
    sql(db, "UPDATE unsent_alerts SET not_before = 0")
    own.start()
    assert (len(slow.messages(2)), len(windows.posts)) == (2, 2)


def test_a_turn_that_follows_ones_own_overdue_turn_is_told(start_server, service, tmp_path):
    watch = Watch(tmp_path)
    server = start_server("--push-service", service.url, env=watch.env)
    ben = Device(server)
    mailbox = subscribed(ben, service.mailbox())

    def plays_again(game):
        dice = [len(player.dice) for player in game.view(None).players]
        return game.round == 5 and game.seat == 1 and legal(game, "end") and 3 <= dice[0] == sum(dice)

    table = Hosted.at(server, position(plays_again), "open", "human", turn_seconds=60)
    ben.join(table)
    mailbox.messages(1)
    before = len(table.log())
    watch.run(table, 61)
    ok(table.post("overdue", 2, seat=1))
    assert len(mailbox.messages(2)) == 2
    assert {seat for seat, _ in table.log()[before:]} == {1}


def test_a_subscription_that_is_renewed_with_no_page_open_keeps_its_language(server, service):
    ben, renewed = Device(server), service.mailbox()
    subscribed(ben, service.mailbox(410), "fr")
    assert ben.post("alerts/subscribe", endpoint=renewed.endpoint, **renewed.keys).is_success
    play_a_turn(second_at_a_table(ben))
    assert renewed.messages(1)[0]["title"] == "À vous de jouer"


def test_a_server_starts_without_the_push_library():
    code = "import sys, marcopolo.server.routes as r; r.all_routers(); sys.exit('webpush' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
