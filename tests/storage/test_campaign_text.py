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


def tangle(rng, depth=0):
    """A table whose keys repeat, and begin with one another, at every level."""
    values = [1, 2, 2.5, True, "a\n\n[b]", [], [1, 2], [{"n": 1}], [{"n": "long " * 30}]]
    keys = rng.sample(["a", "ab", "a.b", "b", "é"], rng.randint(0, 4))
    deeper = [key for key in keys if depth < 3 and rng.random() < 0.5]
    return {key: tangle(rng, depth + 1) if key in deeper else rng.choice(values) for key in keys}


def meddled(rng, table, depth=0):
    inner = [key for key, value in table.items() if isinstance(value, dict)]
    if inner and rng.random() < 0.7:
        key = rng.choice(inner)
        return table | {key: meddled(rng, table[key], depth + 1)}
    return rng.choice([table, {}]) | dict(list(tangle(rng, depth).items())[:2])


def test_any_change_to_any_nesting_of_tables_is_patched_exactly():
    rng, writer = Random(1), CampaignWriter()
    document = {"fight": {}, "ships": {"A.b": {}}}
    for entry in range(1500):
        ship = meddled(rng, document["ships"]["A.b"])
        document = {"fight": meddled(rng, document["fight"]), "ships": {"A.b": ship}}
        assert writer.dump(document, entry) == CampaignWriter().dump(document, entry)
