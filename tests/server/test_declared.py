"""Answers are as /api/openapi.json declares them. The other tests here check theirs in passing."""

import pytest

from marcopolo.server.openapi import description
from tests.server.clients import Hosted, http, ok, rich_turn
from tests.server.declared import check, check_message


def test_the_server_gives_the_description_and_every_json_answer_has_a_type(server):
    assert ok(http.get(f"{server.url}/api/openapi.json")) == description()
    for path, methods in description()["paths"].items():
        for operation in methods.values():
            for response in operation["responses"].values():
                if json := response.get("content", {}).get("application/json"):
                    assert "$ref" in json["schema"].get("items", json["schema"]), path


@pytest.mark.parametrize("route", ["components", "server", "health"])
def test_answers_that_need_no_table(server, route):
    assert ok(http.get(f"{server.url}/api/{route}"))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda view: view["position"]["players"][0].pop("drawer"),
        lambda view: view["position"]["players"][0].update(secret=1),
        lambda view: view["position"].update(round="1"),
        lambda view: view["options"]["moves"][0].update(kind="fly"),
        lambda view: view["position"]["offer_lacks"].update(C1={"tea": 1}),
    ],
)
def test_the_check_finds_a_fault_deep_inside(server, spoil):
    view = Hosted.at(server, rich_turn()).view(1)
    spoil(view)
    with pytest.raises(AssertionError, match="not as declared"):
        check({"$ref": "#/components/schemas/TableView"}, view)
    with pytest.raises(AssertionError, match="not as declared"):
        check_message({"type": "update", "keep": 0, "steps": [], "table": view})
