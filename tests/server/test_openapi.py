"""Schemathesis, against the server's own OpenAPI document."""

import pytest
import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.specs.openapi.checks import positive_data_acceptance


@pytest.fixture(scope="module")
def document(server):
    return schemathesis.openapi.from_url(f"{server.url}/openapi.json")


schema = schemathesis.pytest.from_fixture("document")


@schema.parametrize()
@settings(max_examples=20, suppress_health_check=list(HealthCheck))
def test_the_server_keeps_to_its_document(case):
    # A schema cannot say that cards make a possible position, or that points add up to 120.
    case.call_and_validate(excluded_checks=[positive_data_acceptance])


def test_the_document_lists_every_route(server):
    api = {f"/api/{name}" for name in ("move", "results", "record", "config", "advice", "review")}
    assert set(server.http.get("/openapi.json").json()["paths"]) == {*api, "/healthz"}
