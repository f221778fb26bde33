"""A fight, step by step."""

from collections.abc import Collection, Iterator

from shipboard.api import Block, Combat, Game, Panel, Ref, Ship, Step, Table, Tone, finish, quote
from shipboard_dmd import cards, combat_panels, goals
from shipboard_dmd.attacks import TARGET, play_attack
from shipboard_dmd.combatant import Combatant, facing, line_up
from shipboard_dmd.computer import FIRST, play_computer
from shipboard_dmd.damage import EXTRA, PICK
from shipboard_dmd.endings import STALEMATE, settle_goals
from shipboard_dmd.engineering import BOOST, RIG, Job, play_engineering
from shipboard_dmd.overruling import RESULT
from shipboard_dmd.ratings import opening_position, warn_of_armor
from shipboard_dmd.requirements import PRINTED, is_hopeless
from shipboard_dmd.sheet import Engagement, Sheet
from shipboard_dmd.spending import COUNTER, SPEND
from shipboard_dmd.stations import hands
from shipboard_dmd.terms import ACCENT, Area, Boost, Station
from shipboard_dmd.turns import attacks, next_attack
from shipboard_dmd.wounds import LUCK


def _stand_down(sheet: Sheet) -> None:
    sheet.banked = 0
    sheet.rigged = sheet.boost = None
    sheet.targets.clear()


def _end_round(
    table: Table, line: Collection[Combatant], jobs: dict[Combatant, Job | None]
) -> bool:
    """Goals are tested while this round's rigs hold, and before the new ones do.

    True if a goal was met, after which the ships must be lined up afresh.
    """
    fight = table.fight
    for one in line:
        sheet = one.sheet
        gain, sheet.banked = sheet.banked, 0
        sheet.position += gain
        if gain and table.listening:
            text = "{ship} gains {gain} Position, making {position}."
            table.announce(text, ship=one.ship, gain=gain, position=sheet.position)
    met = settle_goals(table, line)
    if not fight.over:
        for one in line:
            sheet, job = one.sheet, jobs.get(one)
            sheet.rigged = job if type(job) is Area else None
            sheet.boost = job if type(job) is Boost else None
        fight.round, fight.step = fight.round + 1, 0
        table.announce("Round {round} begins.", ACCENT, round=fight.round)
    return met


def _opponents(table: Table) -> dict[Ref, Combatant]:
    """None, and the fight is over, if an edit by hand has left it with only one side."""
    line = line_up(table)
    first = next(iter(line.values()), None)
    if first and first.foes:
        return line
    table.announce("The fight is over: nobody is left to oppose.", Tone.STRONG)
    finish(table, first.ship if first else None)
    return {}


class StationCombat(Combat):
    asks = (
        FIRST, TARGET, SPEND, COUNTER, PICK, EXTRA, LUCK, RIG, BOOST, goals.GOAL, STALEMATE,
        RESULT,
    )  # fmt: skip
    overrule = RESULT

    def join(self, table: Table, ship: Ship) -> None:
        """A latecomer attacks last in the round that it joins."""
        sheet = Sheet.of(ship)
        if sheet.capital:
            table.forbid(f"{ship.name} is a capital ship: scenery, which cannot be beaten.")
        _stand_down(sheet)
        sheet.position = max(0, opening_position(table, ship))
        order = Engagement.of(table.fight).order
        order += [ship.id] * (ship.id not in order)
        table.announce("{ship} opens at Position {n}.", ship=ship, n=sheet.position)
        warn_of_armor(table, ship)
        if ship.crew and (empty := [str(post) for post in Station if not hands(ship, post)]):
            table.warn("{ship} has nobody at {posts}.", ship=ship, posts=", ".join(empty))
        goals.open_with_goal(table, ship)

    def step(self, table: Table) -> None:
        next(self.steps(table), None)

    def steps(self, table: Table) -> Iterator[None]:
        fight, line = table.fight, _opponents(table)
        engagement = Engagement.of(fight)
        while not fight.over:
            ships = line.values()
            if not fight.step:
                engagement.order, fight.step = play_computer(table, ships), 1
                yield
            for step, attacker, weapon, pool in attacks(engagement.order, fight.step, line.get):
                play_attack(table, attacker, weapon, pool)
                fight.step = step + 1
                yield
            if _end_round(table, ships, play_engineering(table, ships)) and not fight.over:
                line = _opponents(table)
            yield

    def skip(self, table: Table) -> None:
        fight = table.fight
        if not fight.step:
            table.announce("Computer is skipped, so the order of attack stands.", Tone.DIM)
            fight.step = 1
        elif attack := next_attack(table):
            step, attacker, weapon, _ = attack
            text = "{ship} holds its {weapon}."
            table.announce(text, Tone.DIM, ship=attacker.ship, weapon=weapon.label)
            fight.step = step + 1
        elif line := _opponents(table):
            table.announce("Engineering is skipped.", Tone.DIM)
            _end_round(table, line.values(), {})

    def leave(self, table: Table, ship: Ship) -> None:
        fight, order = table.fight, Engagement.of(table.fight).order
        _stand_down(Sheet.of(ship))
        if ship.id in order:
            its_guns = 2 * order.index(ship.id) + 1
            fight.step -= max(0, min(2, fight.step - its_guns))
            order.remove(ship.id)

    def end(self, table: Table) -> None:
        for fighter in table.fight.fighters:
            _stand_down(Sheet.of(table.campaign.ships[fighter.ship]))

    def rail(self, game: Game) -> list[Step]:
        return combat_panels.rail(game)

    def card(self, game: Game, ship: Ship) -> list[Block]:
        return cards.card(game, ship)

    def glimpsed_card(self, game: Game, ship: Ship) -> list[Block]:
        return cards.glimpsed_card(game, ship)

    def panels(self, game: Game) -> list[Panel]:
        return [combat_panels.position(game)]

    def harm(self, game: Game, ship: Ship) -> tuple[float, str]:
        return Sheet.of(ship).condition().hits, "hits"

    def goals(self, game: Game, ship: Ship) -> dict[str, str]:
        one = facing(ship, game.foes(ship))
        within_reach = (goal for goal in PRINTED if not is_hopeless(one, goal))
        return {goal.value: f"goal {goal.value} ship={quote(ship.name)}" for goal in within_reach}
