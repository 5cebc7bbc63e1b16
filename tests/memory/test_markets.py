"""The home market must exist, but a profile that was stored with another still opens."""

import pytest

from finsense.errors import UserFacingError
from finsense.memory.profiles import amend_profile, read_profile, save_profile
from finsense.profile import Constraint, Profile
from finsense.settings import settings
from finsense.store.table import CHATS, Key


@pytest.mark.parametrize(
    ("method", "body"), [("PUT", {"market": "ZZ"}), ("PATCH", {"field": "market", "value": "ZZ"})]
)
def test_a_market_that_does_not_exist_is_refused(forgetful, method, body):
    forgetful.client.request("PUT", "profile", json={"market": "NG"})
    with pytest.raises(UserFacingError, match="No market has the code ZZ"):
        forgetful.client.request(method, "profile", json=body)
    assert forgetful.get("profile")["market"] == "NG"


def test_the_setting_must_name_a_market_too(monkeypatch):
    monkeypatch.setenv("FINSENSE_MARKET", "ZZ")
    with pytest.raises(UserFacingError, match="FINSENSE_MARKET is not valid"):
        settings()


def test_a_stored_code_opens_and_blocks_no_other_change(replay):
    CHATS.put(Key("user#memory", "profile"), Profile(market="ZZ"))
    amend_profile("user", [Constraint(field="shariah_only", value=True)])
    save_profile("user", read_profile("user").model_copy(update={"currency": "PKR"}))
    assert read_profile("user") == Profile(market="ZZ", shariah_only=True, currency="PKR")
    amend_profile("user", [Constraint(field="market", value="EU")])
    assert read_profile("user").market == "EU"
