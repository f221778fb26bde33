import pytest


@pytest.fixture(autouse=True)
def share_on_this_computer_only(monkeypatch):
    monkeypatch.setenv("SHIPBOARD_SHARE_ADDRESS", "127.0.0.1")
