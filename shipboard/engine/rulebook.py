"""The rules in force in one campaign: the core's, its game's, and any that it has borrowed."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from shipboard.engine import commands
from shipboard.engine.actions import Action
from shipboard.engine.combat import Combat
from shipboard.engine.declarations import PanelSource, Switch
from shipboard.engine.registry import load_ruleset
from shipboard.engine.ruleset import Ruleset, gather
from shipboard.engine.table import PRICE
from shipboard.model.campaign import BORROWABLE, Campaign, Topic
from shipboard.model.errors import Refusal

if TYPE_CHECKING:
    from shipboard.engine.game import Game
    from shipboard.engine.questions import Question


class Verb(NamedTuple):
    action: Action
    ruleset: Ruleset


def _no_combat(game: Game) -> str:
    return game.rulebook.lacks_combat


class Rulebook:
    """One ruleset owns each topic.

    Where two claim a verb, the later loan has it, and the other's takes its id in front.
    """

    def __init__(self, main: Ruleset, borrowed: dict[Topic, Ruleset]) -> None:
        self.main = main
        self._borrowed = borrowed
        self.rulesets = list(dict.fromkeys([main, *borrowed.values()]))
        self.combat = self.owner(Topic.COMBAT).combat
        self.verbs: dict[str, Verb] = {}
        self.renamed: dict[tuple[Ruleset, str], str] = {}
        """What a game's verb is called now that another game has the plain word."""
        self._add_verbs()
        self.timers = [(r, t) for r in self.rulesets for t in r.timers if self.owner(t.topic) is r]
        self.panels = self._panels_of(main)
        if borrowed:
            self._interpret()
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
            elif action is commands.fights.start_fight:
                self.verbs[action.verb] = Verb(action._replace(impossible=_no_combat), self.main)
        claims = [(r, a) for r in self.rulesets for a in r.actions if self.owner(a.topic) is r]
        brought = {(r, verb) for t, r in self._borrowed.items() for verb in r.brings.get(t, ())}
        # A verb that merely comes along takes no key, and gives way to the owner of its topic.
        claims[:0] = [
            (r, a._replace(key=None))
            for r in self.rulesets
            for a in r.actions
            if (r, a.verb) in brought and self.owner(a.topic) is not r
        ]
        winners = {action.verb: ruleset for ruleset, action in claims}
        for ruleset, action in claims:
            if winners[action.verb] is not ruleset:
                verb = self.renamed[ruleset, action.verb] = f"{ruleset.id} {action.verb}"
                action = action._replace(verb=verb)
            self.verbs[action.verb] = Verb(action, ruleset)

    def verb_for(self, phrase: str) -> Verb | None:
        """The verb with that name or synonym. A hyphen may stand for a space."""
        spaced = phrase.replace("-", " ")
        if verb := self.verbs.get(phrase) or self.verbs.get(spaced):
            return verb
        for ruleset in self.rulesets:
            name = ruleset.synonyms.get(spaced, "")
            verb = self.verbs.get(self.renamed.get((ruleset, name), name))
            if verb and verb.ruleset is ruleset:
                return verb
        return None

    def _panels_of(self, ruleset: Ruleset) -> list[PanelSource]:
        return [source for source in ruleset.panels if self.owner(source.topic) is ruleset]

    def _interpret(self) -> None:
        """Fit each game's panels, and its ways of making a ship, to the company that it is in."""
        from shipboard.engine.loans import Interpreter, fitting_others, make_way

        self.panels = []
        core = {action.verb for action in gather(commands.CHAPTERS, Action)}
        for ruleset in self.rulesets:
            verbs = {verb: verb * (verb in self.verbs) for verb in core}
            for own in ruleset.actions:
                name = self.renamed.get((ruleset, own.verb), own.verb)
                verb = self.verbs.get(name)
                if verb is None or verb.ruleset is not ruleset:
                    verbs.setdefault(own.verb, "")
                    continue
                verbs[own.verb] = name
                if not own.for_ship and own.topic in (Topic.SHIPS, Topic.YARD):
                    self.verbs[name] = Verb(fitting_others(verb.action, ruleset), ruleset)
            interpreter = Interpreter(ruleset, verbs, borrowed=ruleset is not self.main)
            for source in self._panels_of(ruleset):
                self.panels.append(
                    source._replace(describe=interpreter.describing(source.describe))
                )
            if self.combat and self.owner(Topic.COMBAT) is ruleset:
                self.combat = interpreter.combat(self.combat)
        self.panels = make_way(self.panels)

    def owner(self, topic: Topic) -> Ruleset:
        return self._borrowed.get(topic, self.main)

    def follows(self, topic: Topic, ruleset: str) -> bool:
        """Whether the topic is played by the rules of the game with that id."""
        return self.owner(topic).id == ruleset

    @property
    def round_name(self) -> str:
        return (self.combat or Combat).round_name

    @property
    def actions(self) -> list[Action]:
        """In menu order."""
        order = list(Topic)
        return sorted((v.action for v in self.verbs.values()), key=lambda a: order.index(a.topic))

    def fight_rules(self) -> Combat:
        if self.combat is None:
            raise Refusal(self.lacks_combat)
        return self.combat

    @property
    def lacks_combat(self) -> str:
        return f"{self.main.name} has no combat. The borrow command can lend it some."

    def questions(self, action: Action) -> dict[str, Question[Any]]:
        """Every question that the action might ask, by name."""
        asks = [*action.asks, *action.also]
        # One game's chase or trip may begin another's fight.
        leads_on = self._borrowed and action.topic in (Topic.SENSORS, Topic.TRAVEL)
        if self.combat and (action.topic is Topic.COMBAT or leads_on):
            asks += self.combat.asks
        if action.topic in (*BORROWABLE, Topic.CLOCKS):
            asks += [question for _, timer in self.timers for question in timer.asks]
        if self._borrowed and action.topic in (*BORROWABLE, Topic.CLOCKS, Topic.CREW):
            asks.append(PRICE)
        return {question.name: question for question in reversed(asks)}


def rulebook_for(campaign: Campaign) -> Rulebook:
    return _rulebook(campaign.ruleset, tuple(campaign.borrowed.items()))


@cache
def _rulebook(main: str, borrowed: tuple[tuple[Topic, str], ...]) -> Rulebook:
    return Rulebook(load_ruleset(main), {topic: load_ruleset(name) for topic, name in borrowed})
