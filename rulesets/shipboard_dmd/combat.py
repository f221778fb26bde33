"""A fight, step by step."""

from shipboard.api import Block, Combat, Game, Panel, Ship, Step, Table, Tone, finish, quote
from shipboard_dmd import cards, combat_panels, goals
from shipboard_dmd.attacks import TARGET, play_attack
from shipboard_dmd.computer import FIRST, play_computer
from shipboard_dmd.damage import EXTRA, PICK
from shipboard_dmd.engineering import BOOST, RIG, Job, play_engineering
from shipboard_dmd.overruling import RESULT
from shipboard_dmd.ratings import opening_position, warn_of_armor
from shipboard_dmd.sheet import Engagement, Sheet
from shipboard_dmd.spending import COUNTER, SPEND
from shipboard_dmd.stations import hands
from shipboard_dmd.terms import ACCENT, Area, Boost, Station
from shipboard_dmd.turns import next_attack
from shipboard_dmd.wounds import LUCK


def _stand_down(sheet: Sheet) -> None:
    sheet.banked = 0
    sheet.rigged = sheet.boost = None
    sheet.targets.clear()


def _end_round(table: Table, ships: list[Ship], jobs: dict[str, Job | None]) -> None:
    """Goals are tested while this round's rigs hold, and before the new ones do."""
    fight = table.fight
    for ship in ships:
        sheet = Sheet.of(ship)
        if gain := sheet.banked:
            sheet.position, sheet.banked = sheet.position + gain, 0
            text = "{ship} gains {gain} Position, making {position}."
            table.announce(text, ship=ship, gain=gain, position=sheet.position)
    goals.settle_goals(table, ships)
    if fight.over:
        return
    for ship in ships:
        sheet, job = Sheet.of(ship), jobs.get(ship.id)
        sheet.rigged = job if type(job) is Area else None
        sheet.boost = job if type(job) is Boost else None
    fight.round, fight.step = fight.round + 1, 0
    table.announce("Round {round} begins.", ACCENT, round=fight.round)


def _fighters(table: Table) -> list[Ship]:
    """None, and the fight is over, if an edit by hand has left it with only one side."""
    ships = table.fighters
    if ships and table.foes(ships[0]):
        return ships
    table.announce("The fight is over: nobody is left to oppose.", Tone.STRONG)
    finish(table, ships[0] if ships else None)
    return []


class StationCombat(Combat):
    asks = (
        FIRST, TARGET, SPEND, COUNTER, PICK, EXTRA, LUCK, RIG, BOOST, goals.GOAL, goals.STALEMATE,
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
        fight = table.fight
        engagement = Engagement.of(fight)
        attack = fight.step and next_attack(table, engagement.order, fight.step)
        if attack and (foes := table.foes(attack[1])):
            play_attack(table, attack, foes)
            fight.step = attack[0] + 1
        elif ships := _fighters(table):
            if fight.step:
                _end_round(table, ships, play_engineering(table, ships))
            else:
                engagement.order, fight.step = play_computer(table, ships), 1

    def skip(self, table: Table) -> None:
        fight = table.fight
        if not fight.step:
            table.announce("Computer is skipped, so the order of attack stands.", Tone.DIM)
            fight.step = 1
        elif attack := next_attack(table, Engagement.of(fight).order, fight.step):
            step, ship, _, weapon, _ = attack
            table.announce("{ship} holds its {weapon}.", Tone.DIM, ship=ship, weapon=weapon.label)
            fight.step = step + 1
        elif ships := _fighters(table):
            table.announce("Engineering is skipped.", Tone.DIM)
            _end_round(table, ships, {})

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
        sheet, foes = Sheet.of(ship), game.foes(ship)
        within_reach = (g for g in goals.PRINTED if not goals.is_hopeless(ship, sheet, g, foes))
        return {goal.value: f"goal {goal.value} ship={quote(ship.name)}" for goal in within_reach}
