"""What a fight may ask, and the way in to its rules, which no other action need wait for."""

from shipboard.api import (
    Block,
    Choice,
    Combat,
    Game,
    Number,
    Option,
    Panel,
    Ship,
    Step,
    Table,
    Text,
    YesNo,
    or_else,
)
from shipboard_swn.catalogs import ORDERS, Order
from shipboard_swn.checks import CHECK_ASKS, RESULT
from shipboard_swn.crew import DEPARTMENTS
from shipboard_swn.crises import CRISIS_ASKS, WHICH
from shipboard_swn.ratings import max_hp
from shipboard_swn.sector import same_region, same_system
from shipboard_swn.sensors import POD, TARGET
from shipboard_swn.sheet import Goal, Sheet

END = Option("end", "End the turn", text="Unspent CP are lost.")
WAYS_OUT = {
    "no": Option("no", "Take the hit", aliases=("n", "none", "false")),
    "crisis": Option("crisis", "Roll a crisis instead", "once a round", "", ("yes", "y", "true")),
    "captain": Option("captain", "Keep It Together", "the captain rolls a crisis instead"),
    "ecm": Option("ecm", "Burst ECM", "once a fight", "", ("burst-ecm-generator",)),
}

ORDER: Choice[Order | None] = Choice(
    "order",
    "Which action?",
    lambda game, _: [*ORDERS.all(game), None],
    rest=True,
    show=or_else(END),
)
WHO: Choice[str] = Choice("who", "Who does it?")
DEPARTMENT: Choice[str] = Choice("department", "Support which department?", DEPARTMENTS[:4])
DIFFICULTY = Number("difficulty", "How hard is it?", 1, 20, quiet=True)
DEED = Text("deed", "What do they do?", quiet=True, rest=True)
USE: Choice[str] = Choice(
    "use", "To fix it, to aid another, or to buy a scene?", ("fix", "aid", "scene"), quiet=True
)
WEAPON: Choice[str] = Choice("weapon", "Which weapon?")
AIM: Choice[str] = Choice("aim", "Aim at which system?")
LUCK = YesNo("warrior", "Use the Warrior's automatic hit?")
CANCEL = Choice("cancel", "Cancel the hit?", WAYS_OUT, default="no", show=WAYS_OUT.__getitem__)


class BattleRules(Combat):
    asks = (
        ORDER, WHO, WHICH, DEPARTMENT, DIFFICULTY, DEED, USE, RESULT, *CHECK_ASKS,
        WEAPON, TARGET, AIM, CANCEL, LUCK, POD, *CRISIS_ASKS,
    )  # fmt: skip
    overrule = RESULT

    def nearness(self, game: Game, ship: Ship, other: Ship) -> int:
        return same_system(ship, other) + same_region(ship, other)

    def join(self, table: Table, ship: Ship) -> None:
        from shipboard_swn.fight import turns

        turns.join(table, ship)

    def start(self, table: Table) -> None:
        from shipboard_swn.fight import turns

        turns.move_on(table)

    def step(self, table: Table) -> None:
        from shipboard_swn.fight import steps

        steps.step(table)

    def skip(self, table: Table) -> None:
        from shipboard_swn.fight import steps

        steps.skip(table)

    def leave(self, table: Table, ship: Ship) -> None:
        from shipboard_swn.fight import turns

        turns.stand_down(table, ship)

    def end(self, table: Table) -> None:
        for ship in table.ships:
            if Sheet.of(ship).stance:
                self.leave(table, ship)

    def rail(self, game: Game) -> list[Step]:
        from shipboard_swn.fight import screen

        return screen.rail(game)

    def card(self, game: Game, ship: Ship) -> list[Block]:
        from shipboard_swn.fight import screen

        return screen.card(game, ship)

    def panels(self, game: Game) -> list[Panel]:
        from shipboard_swn.fight import screen

        return screen.between(game)

    def harm(self, game: Game, ship: Ship) -> tuple[float, str]:
        return max(0, max_hp(game, ship) - Sheet.of(ship).hp), "HP lost"

    def goals(self, game: Game, ship: Ship) -> dict[str, str]:
        from shipboard_swn.fight.tactics import can_hurt, can_run

        goals = [Goal.FIGHT, Goal.DISABLE] * can_hurt(game, ship)
        return {goal.value: f"goal {goal}" for goal in goals + [Goal.ESCAPE] * can_run(game, ship)}
