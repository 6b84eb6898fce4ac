import pytest

from briscola.game.rules import RULE_SETS


@pytest.fixture(scope="module", params=RULE_SETS)
def rules(request):
    return request.param
