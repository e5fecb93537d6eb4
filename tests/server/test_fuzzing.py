"""Whatever is sent: no 500, no traceback (the fixture reads the log) and no hang."""

import json

import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from marcopolo import MOVES
from tests.hosting import SOAK
from tests.server.clients import Device, Hosted, Page, bearer, finished_game, http, ok, rich_turn

SCALE = 8 if SOAK else 1


def fuzzing(examples: int):
    return settings(
        max_examples=examples * SCALE,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def test_routes_with_what_their_schema_allows_and_forbids(server):
    schema = schemathesis.openapi.from_dict(ok(http.get(f"{server.url}/api/openapi.json")))
    for result in schema.get_all_operations():
        fuzz(result.ok(), Hosted.at(server, rich_turn()))


def fuzz(operation, table: Hosted) -> None:
    modes = list(schemathesis.GenerationMode) if operation.body else [schemathesis.GenerationMode.POSITIVE]

    @fuzzing(15 if operation.body else 4)
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]), st.integers(0, 3))
    def send(case, unreal):
        if case.path_parameters and unreal < 3:
            case.path_parameters["id"] = table.id
        response = case.call(base_url=table.server.url, headers=bearer(table.tokens[0]), timeout=60)
        assert response.status_code < 500, response.text
        assert response.status_code < 400 or response.json()["code"]

    send()


@fuzzing(25)
@given(st.data())
def test_any_sequence_of_requests_leaves_a_table_that_can_be_played(server, data):
    table = Hosted.at(server, rich_turn())
    for _ in range(8):
        view = table.decision()
        move = st.sampled_from(view["legal"]) | st.sampled_from(MOVES).map(str) | st.text(max_size=20)
        moves = data.draw(st.tuples(st.sampled_from(view["legal"]), st.lists(move, max_size=2)))
        body = {"moves": [moves[0], *moves[1]], "version": view["version"]}
        assert table.post("preview", view["you"], **body).status_code in (200, 422)
        assert table.post("moves", view["you"], **body, forced=data.draw(st.booleans())).status_code in (
            200,
            422,
        )
        if data.draw(st.booleans()):
            assert table.undo(data.draw(st.sampled_from(["choice", "turn"]))).status_code in (200, 409)
    assert table.decision()["legal"]


@fuzzing(100)
@given(
    st.integers(0, 1500), st.integers(0, 40), st.binary(max_size=20) | st.text(max_size=20).map(str.encode)
)
def test_uploads_of_damaged_records(server, start, cut, pasted):
    record = finished_game().record().encode()
    response = Device(server).http.post(
        "analyses/upload", content=record[:start] + pasted + record[start + cut :]
    )
    assert response.status_code == 201 or response.json()["code"] == "bad_record"


VALUES = st.recursive(st.none() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=5)


@fuzzing(50)
@given(
    st.fixed_dictionaries({"type": st.just("hello") | VALUES}, optional={"tokens": VALUES, "since": VALUES})
)
def test_websocket_messages(server, message):
    with Hosted.new(server).socket() as socket:
        socket.send(json.dumps(message))
        assert Page(socket).next()["type"] in ("update", "error")
