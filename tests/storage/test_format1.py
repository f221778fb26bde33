"""The samples in format1/ are frozen. If one stops opening, write a migration: never edit it."""

import shutil
import tomllib
from pathlib import Path

import pytest

from shipboard.engine.changes import differences
from shipboard.storage.folders import campaigns_in
from shipboard.storage.session import Session
from tests.storage.disk import journal_of

SAMPLES = campaigns_in(Path(__file__).with_name("format1"))


def test_every_ruleset_of_the_first_release_has_a_sample():
    assert {path.stem for path in SAMPLES} == {"witd", "dmd", "swn", "living-stars", "ftl"}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_format_1_campaign_opens_whole_with_its_history(sample, tmp_path):
    shutil.copy(journal_of(sample), tmp_path)
    session = Session(Path(shutil.copy(sample, tmp_path)))
    opened = session.save.snapshot.document
    written = tomllib.loads(sample.read_text(encoding="utf-8"))
    lost = [change.path for change in differences(written, opened) if change.before is not None]
    assert lost == [["format"], ["entry"]]
    kinds = [entry.kind for entry in session.history.skim()]
    assert kinds == ["redo", "undo", "action", "edit", "action", "action", "action"]
    session.run("undo 5")
    assert "Frozen" not in [clock.name for clock in session.game.campaign.clocks]
    session.run("redo 5")
    assert session.save.snapshot.document == opened
