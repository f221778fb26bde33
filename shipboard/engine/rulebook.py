"""The rules in force in one campaign: the core's, its game's, and any that it has borrowed."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from shipboard.engine import commands
from shipboard.engine.actions import Action
from shipboard.engine.declarations import Switch
from shipboard.engine.registry import load_ruleset
from shipboard.engine.ruleset import Ruleset, gather
from shipboard.engine.table import PRICE
from shipboard.model.campaign import BORROWABLE, Campaign, Topic
from shipboard.model.errors import Refusal

if TYPE_CHECKING:
    from shipboard.engine.combat import Combat
    from shipboard.engine.questions import Question


class Verb(NamedTuple):
    action: Action
    ruleset: Ruleset


class Rulebook:
    """One ruleset owns each topic. Where two claim a verb, the other's takes its id in front."""

    def __init__(self, main: Ruleset, borrowed: dict[Topic, Ruleset]) -> None:
        self.main = main
        self._borrowed = borrowed
        self.rulesets = list(dict.fromkeys([main, *borrowed.values()]))
        self.combat = self.owner(Topic.COMBAT).combat
        self.verbs: dict[str, Verb] = {}
        self._add_verbs()
        self.timers = [(r, t) for r in self.rulesets for t in r.timers if self.owner(t.topic) is r]
        self.panels = [p for r in self.rulesets for p in r.panels if self.owner(p.topic) is r]
        switches: list[Switch[Any]] = gather(commands.CHAPTERS, Switch)
        switches += [switch for ruleset in self.rulesets for switch in ruleset.switches]
        self.switches: dict[str, Switch[Any]] = {
            switch.question.name: switch for switch in switches
        }
        stations = (self.owner(Topic.COMBAT).stations, main.stations)
        self.stations = list(dict.fromkeys(stations[0] or stations[1]))

    def _add_verbs(self) -> None:
        for action in gather(commands.CHAPTERS, Action):
            if self.combat or action.topic is not Topic.COMBAT:
                self.verbs[action.verb] = Verb(action, self.owner(action.topic))
        core = dict(self.verbs)
        for ruleset in self.rulesets:
            for action in ruleset.actions:
                if self.owner(action.topic) is not ruleset:
                    continue
                rival = self.verbs.get(action.verb)
                if rival and rival is not core.get(action.verb):
                    verb = f"{rival.ruleset.id} {action.verb}"
                    self.verbs[verb] = rival._replace(action=rival.action._replace(verb=verb))
                self.verbs[action.verb] = Verb(action, ruleset)

    def owner(self, topic: Topic) -> Ruleset:
        return self._borrowed.get(topic, self.main)

    @property
    def actions(self) -> list[Action]:
        """In menu order."""
        order = list(Topic)
        return sorted((v.action for v in self.verbs.values()), key=lambda a: order.index(a.topic))

    def fight_rules(self) -> Combat:
        if self.combat is None:
            raise Refusal(f"{self.main.name} has no combat.")
        return self.combat

    def questions(self, action: Action) -> dict[str, Question[Any]]:
        """Every question that the action might ask, by name."""
        asks = [*action.asks, *action.also]
        if self.combat and action.topic is Topic.COMBAT:
            asks += self.combat.asks
        if action.verb in ("ship add", "ship create", "borrow"):
            asks += [question for ruleset in self.rulesets for question in ruleset.outfit_asks]
        if action.topic in (*BORROWABLE, Topic.CLOCKS):
            asks += [question for _, timer in self.timers for question in timer.asks]
            asks += [PRICE] * bool(self._borrowed)
        return {question.name: question for question in reversed(asks)}


def rulebook_for(campaign: Campaign) -> Rulebook:
    return _rulebook(campaign.ruleset, tuple(campaign.borrowed.items()))


@cache
def _rulebook(main: str, borrowed: tuple[tuple[Topic, str], ...]) -> Rulebook:
    return Rulebook(load_ruleset(main), {topic: load_ruleset(name) for topic, name in borrowed})
