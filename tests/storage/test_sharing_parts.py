"""Snapshots share what has not changed, and nothing shows it but the speed."""

from random import Random

import pytest

from shipboard.storage.campaign_text import CampaignWriter, read_campaign
from shipboard.storage.folders import demos
from shipboard.testing.player import Player
from shipboard.testing.trial import Trial


def contents(snapshot):
    return repr((snapshot.campaign, snapshot.document))


class Watched(Trial):
    """Random play, in which each save is held to one read and written from scratch."""

    def __init__(self, *args):
        super().__init__(*args)
        self.kept = []

    def _check_screens(self, ship):
        self._session.save.snapshot.draft_ahead()

    def _check_reopening(self):
        snapshot, data = self._session.save.snapshot, self._path.read_bytes()
        fresh = read_campaign(data)
        assert CampaignWriter().dump(fresh.snapshot.document, fresh.entry) == data
        assert repr(fresh.snapshot.campaign) == repr(snapshot.campaign)
        self.kept.append((snapshot, contents(snapshot)))


@pytest.mark.parametrize("ruleset", demos())
def test_random_play_saves_the_right_bytes_and_changes_no_earlier_snapshot(ruleset, tmp_path):
    trial = Watched(tmp_path / "campaign.toml", ruleset, Player(Random(1), (), True, True))
    trial.run([], 60)
    assert len(trial.kept) >= 60
    for snapshot, then in trial.kept:
        assert contents(snapshot) == then
