from copy import deepcopy
from random import Random

import pytest

from shipboard.engine.changes import apply, differences, reverse
from shipboard.model.errors import Refusal
from shipboard.model.journal import Change


def anything(rng, depth=3):
    kind = rng.randrange(4) if depth else 0
    if kind == 1:
        return [anything(rng, depth - 1) for _ in range(rng.randrange(3))]
    if kind > 1:
        return {key: anything(rng, depth - 1) for key in "abcd" if rng.random() < 0.6}
    return rng.choice((0, 1, 2.5, "", "x"))


def test_changes_lead_from_any_document_to_any_other_and_back_in_the_same_order():
    rng = Random(0)
    for _ in range(1000):
        old, new = {"x": anything(rng)}, {"x": anything(rng)}
        untouched = deepcopy(old)
        changes = list(differences(old, new))
        assert repr(apply(old, changes)) == repr(new)
        assert repr(apply(new, reverse(changes))) == repr(old) == repr(untouched)


def test_only_the_value_that_changed_is_recorded_and_the_rest_is_shared():
    old = {"ships": {"A": {"crew": [{"stress": 1}]}, "B": {"upkeep": 0}}}
    new = {"ships": {"A": {"crew": [{"stress": 2}]}, "B": {"upkeep": 0}}}
    changes = list(differences(old, new))
    assert changes == [Change(["ships", "A", "crew", 0, "stress"], 1, 2)]
    assert apply(old, changes)["ships"]["B"] is old["ships"]["B"]


@pytest.mark.parametrize("path", [["ships", "Gone", "x"], ["money", "x"], ["clocks", 3], [], [0]])
def test_a_change_that_does_not_fit_is_refused(path):
    with pytest.raises(Refusal, match="no longer fits"):
        apply({"ships": {}, "money": 1, "clocks": []}, [Change(path, 0, 1)])
