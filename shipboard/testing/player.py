"""Chooses the next command, in a way that reaches fights, journeys and the rarer verbs."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from shipboard.engine.actions import Action, Effect
from shipboard.engine.commands import borrowing, clocks, crew, fights, homebrew, own_tables, packs
from shipboard.engine.fields import fields_at_hand
from shipboard.engine.game import Game
from shipboard.engine.ruleset import gather
from shipboard.model.campaign import BORROWABLE, Topic
from shipboard.model.errors import Refusal
from shipboard.model.ship import Ship
from shipboard.model.words import quote
from shipboard.testing import answers

MOST_SHIPS = 5
_LENDING = gather([borrowing], Action)
_BREWING = gather([homebrew, packs, own_tables], Action)
_OPENERS = (fights.start_fight, clocks.wait, crew.add_crew, borrowing.borrow, homebrew.add_entry)
"""Each of these opens the way to other rules, and so never grows rare."""
_REWINDS = ("undo", "undo", "undo 3", "redo", "redo", "redo 2", "amend", "amend", "overrule")


class Player:
    def __init__(
        self,
        rng: Random,
        commands: Sequence[str] = (),
        borrowing: bool = False,
        homebrew: bool = False,
    ) -> None:
        self.rng = rng
        self._commands = commands
        self._shunned = _LENDING * (not borrowing) + _BREWING * (not homebrew)
        self._tried: Counter[str] = Counter()
        self._rich = False
        # Some games keep to the rules and so go far. In others the GM meddles all the time.
        self._meddling = rng.choice((0.03, 0.1, 0.3))

    def ship(self, game: Game) -> Ship | None:
        """The ship at hand for the next command."""
        if game.ships and self.rng.random() < 0.3:
            return self.rng.choice(game.ships)
        return game.active

    def command(self, game: Game, ship: Ship | None, offered: Sequence[str] = ()) -> str:
        """`offered` are the command lines behind the panels' cells."""
        rng = self.rng
        if not self._rich:
            self._rich = True
            return f"earn {rng.choice((20, 10**9, 10**9))}"
        if len(game.ships) < 2 and rng.random() < 0.5:
            return "ship add" if game.ships or rng.random() < 0.5 else "ship create"
        if len(game.ships) > MOST_SHIPS:
            return "ship remove"
        if game.fighting and rng.random() < 0.6:
            return rng.choice(("step",) * 6 + ("round",))
        if rng.random() < self._meddling:
            return self._override(game, ship)
        for chance, lines in ((0.15, self._commands), (0.08, _REWINDS), (0.1, offered)):
            if lines and rng.random() < chance:
                return rng.choice(lines)
        return self._with_answers(self._action(game, ship), game, ship)

    def _action(self, game: Game, ship: Ship | None) -> Action:
        """A verb grows less likely as it is used, so one that has just opened up is soon tried."""
        actions, weights = [], []
        for action in game.rulebook.actions:
            if action.effect is Effect.AMEND or action in self._shunned:
                continue
            weight = 1 / (1 + self._tried[action.verb] / 2)
            if action in _OPENERS:
                weight = 1 + weight * 3
            elif action.topic in BORROWABLE and action is not fights.end_fight:
                weight *= 6 if action.topic is Topic.TRAVEL else 3
            actions.append(action)
            weights.append(weight / 8 if action.obstacle(game, ship) else weight)
        (chosen,) = self.rng.choices(actions, weights)
        self._tried[chosen.verb] += 1
        return chosen

    def _with_answers(self, action: Action, game: Game, ship: Ship | None) -> str:
        """Quiet questions are never prompted for, so they are answered here or not at all."""
        rng, words = self.rng, [action.verb]
        own = [*action.asks, *action.also] if not action.obstacle(game, ship) else []
        for question in {question.name: question for question in own}.values():
            if rng.random() < (0.25 if question.quiet else 0.04):
                with suppress(Refusal):
                    answer = answers.in_advance(rng, question, game, ship)
                    words.append(f"{question.name}={quote(answer)}")
        if rng.random() < 0.04:
            words.append(rng.choice(("secret=yes", "anyway=yes")))
        return " ".join(words)

    def _override(self, game: Game, ship: Ship | None) -> str:
        fields = [field for field in fields_at_hand(game, ship) if field.hint.kind is not dict]
        field = self.rng.choice(fields)
        if self.rng.random() < 0.8:
            with suppress(Refusal):
                return f"set {quote(field.name)} {quote(answers.value_for(self.rng, field, game))}"
        return f"add {quote(field.name)} {self.rng.choice((1, -1))}"
