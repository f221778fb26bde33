"""Lets a game that was written to stand alone share a campaign with others.

Its panels name fields and commands in its own words, which another game may now have taken.
"""

import re
from collections.abc import Callable, Mapping
from copy import copy
from typing import Any, TypeVar

from shipboard.engine.actions import Action
from shipboard.engine.combat import Combat
from shipboard.engine.declarations import PanelSource
from shipboard.engine.fitting import fit_ship, is_field_of, launch
from shipboard.engine.game import Game
from shipboard.engine.hints import keys_of
from shipboard.engine.ruleset import Ruleset
from shipboard.engine.table import Table
from shipboard.model.errors import Refusal
from shipboard.model.sheets import CampaignSheet
from shipboard.views.panels import Cell, Place

T = TypeVar("T")

_SETTING = re.compile(r'((?:set|add) "?)(.*)')


class Interpreter:
    """`verbs` says what each verb that the game knows is called here: empty if it is gone."""

    def __init__(self, ruleset: Ruleset, verbs: Mapping[str, str], *, borrowed: bool) -> None:
        self._ruleset = ruleset
        self._verbs = verbs
        self._prefix = ruleset.id + "." if borrowed else ""
        setting = ruleset.sheet_classes.get(CampaignSheet)
        self._setting = keys_of(setting) if setting else {}

    def _field(self, text: str) -> str:
        head = re.split(r'[." ]', text, maxsplit=1)[0]
        own = is_field_of(self._ruleset, head) or head in self._setting
        return self._prefix + text if own else text

    def _command(self, line: str) -> str:
        if setting := _SETTING.fullmatch(line):
            return setting[1] + self._field(setting[2])
        words = line.split(" ")
        for length in (3, 2, 1):
            if (verb := self._verbs.get(" ".join(words[:length]))) is not None:
                return verb and " ".join([verb, *words[length:]])
        return line

    def _translate(self, data: Any) -> Any:
        if isinstance(data, Cell):
            return data._replace(
                field=self._field(data.field),
                actions=tuple(filter(None, map(self._command, data.actions))),
                more=self._command(data.more),
                less=self._command(data.less),
            )
        if isinstance(data, tuple | list):
            return getattr(data, "_make", type(data))(map(self._translate, data))
        return data

    def describing(self, describe: Callable[..., T]) -> Callable[..., T]:
        """The same panel or card, with cells that lead to this game's fields and commands."""

        def described(game: Game, *about: object) -> T:
            speaking, game.speaking = game.speaking, self._ruleset
            try:
                data: T = self._translate(describe(game, *about))
            finally:
                game.speaking = speaking
            return data

        return described

    def combat(self, combat: Combat) -> Combat:
        twin = copy(combat)
        vars(twin).update(card=self.describing(combat.card), panels=self.describing(combat.panels))
        return twin


def make_way(panels: list[PanelSource]) -> list[PanelSource]:
    """Move aside any panel that fills in for a topic, once another game has a panel for it."""
    top = (Place.HULL, Place.UPKEEP, Place.REPAIR)
    own = [source for source in panels if source.place.value == source.topic.value]
    taken = {source.place for source in own if source.place in top}
    return [
        p._replace(place=Place.SIDE) if p.place in taken and p not in own else p for p in panels
    ]


def fitting_others(action: Action, ruleset: Ruleset) -> Action:
    """The same action, except that a ship that it makes gets the other games' numbers too."""

    def rule(table: Table) -> None:
        known = set(table.campaign.ships)
        action.rule(table)
        words = {} if action.takes_extras else table.extras
        made = [ship for ship in table.ships if ship.id not in known]
        if words and not made:
            raise Refusal(f'{action.verb} does not ask "{next(iter(words))}".')
        others = [other for other in table.rulebook.rulesets if other is not ruleset]
        for ship in made:
            launch(table, ship, fit_ship(table, ship, others, words))

    rule.__doc__ = action.rule.__doc__
    return action._replace(rule=rule, takes_extras=True)
