from itertools import count

import pytest

from tests.driver import Campaign


@pytest.fixture(autouse=True)
def own_data_folder_and_loopback(tmp_path, monkeypatch):
    monkeypatch.setenv("SHIPBOARD_SHARE_ADDRESS", "127.0.0.1")
    monkeypatch.setenv("SHIPBOARD_HOME", str(tmp_path / "data"))


@pytest.fixture
def start(tmp_path):
    """`start("witd", "ship add Kestrel")` makes a campaign and plays those commands."""
    numbers = count(1)

    def start(ruleset, *commands, seed=0):
        campaign = Campaign(tmp_path / f"campaign{next(numbers)}.toml", ruleset, seed)
        campaign.do(*commands)
        return campaign

    return start
