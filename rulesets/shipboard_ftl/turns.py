"""The turn, and where a fight stands in it."""

from enum import StrEnum

from shipboard.api import Factory, FightSheet, Key, Ref, Table, Tone, Topic, campaign_action, record
from shipboard_ftl.damage import in_our_fight
from shipboard_ftl.sheet import Sheet, Turn


class Phase(StrEnum):
    ORDERS = "orders"
    MOVE = "move"
    JUMP = "jump"
    FIRE = "fire"
    REPAIR = "repair"


@record
class Battle(FightSheet):
    phase: Phase = Phase.ORDERS
    done: list[Ref] = Factory(list)
    """The ships that have had their step in this phase."""

    def for_players(self) -> "Battle":
        return Battle(self.phase, list(self.done))


def enter(table: Table, phase: Phase) -> None:
    battle = Battle.of(table.fight)
    battle.phase, battle.done, table.fight.step = phase, [], list(Phase).index(phase)


@campaign_action("turn", Topic.TRAVEL, key=Key.JUMP)
def end_turn(table: Table) -> None:
    """End the turn for every ship.

    Guns and parties are free again, and warm drives can jump.
    """
    if in_our_fight(table):
        table.fight.round += 1
        enter(table, Phase.ORDERS)
        table.announce("Turn {number} begins.", Tone.DIM, number=table.fight.round)
    else:
        table.announce("A new turn begins.", Tone.DIM)
    for ship in table.ships:
        sheet = Sheet.of(ship)
        late, sheet.turn = sheet.ready_to_jump, Turn(excused=sheet.excused)
        if late:
            table.warn("{ship} should have jumped. It is still warming.", ship=ship)
        elif sheet.ready_to_jump:
            table.announce("The drive of {ship} is ready to jump.", Tone.ACCENT, ship=ship)
