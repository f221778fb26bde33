"""The writer's short cuts give just the bytes that writing everything would."""

from random import Random

import pytest

from shipboard.engine.fields import ship_fields
from shipboard.model.errors import Refusal
from shipboard.storage.campaign_text import CampaignWriter, read_campaign
from shipboard.storage.folders import copy_demo, demos
from shipboard.storage.session import Session


@pytest.mark.parametrize("ruleset", demos())
def test_learnt_and_patched_text_equals_a_fresh_dump(ruleset):
    path, rng, saved = copy_demo(ruleset), Random(ruleset), 0
    session = Session(path)
    session.run(r'ship rename "A.""b""] \ 海"')
    for turn in range(60):
        session = Session(path) if turn % 5 == 0 else session
        field = rng.choice(list(ship_fields(session.game, session.game.active)))
        try:
            session.run(
                rng.choice([f'add "{field.name}" {rng.choice([1, -1])}', "wait 1h", "undo"])
            )
        except Refusal:
            continue
        saved += 1
        document, number = session.save.snapshot.document, session.history.last.number
        assert path.read_bytes() == CampaignWriter().dump(document, number)
    assert saved > 20


def test_a_file_that_lacks_a_newer_field_is_written_afresh():
    fresh = read_campaign(b'format = 1\nruleset = "witd"')
    document = fresh.snapshot.document
    older = {key: value for key, value in document.items() if key != "money"}
    data = CampaignWriter().dump(older, 0)
    saved, writer = read_campaign(data), CampaignWriter()
    writer.learn(saved, data)
    later = saved.snapshot.document | {"hours": 5}
    assert writer.dump(later, 1) == CampaignWriter().dump(later, 1)
