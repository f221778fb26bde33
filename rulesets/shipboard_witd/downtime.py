"""Entering downtime."""

from enum import StrEnum

from shipboard.api import Choice, Ship, Table, Tone, Topic, YesNo, action
from shipboard_witd.character import SOME_CREDITOR, add_grudges
from shipboard_witd.crises import VICTIM
from shipboard_witd.patches import end_scene
from shipboard_witd.sheet import Person, Sheet
from shipboard_witd.upkeep import gain_upkeep


class Interest(StrEnum):
    PAY = "pay"
    GRUDGE = "grudge"


SIGNIFICANT = YesNo("significant", "Did the ship play a large part in the adventure?")
INTEREST: Choice[Interest] = Choice("creditor", "Pay the creditor, or take a grudge?", Interest)
CUT_OFF = YesNo("cut_off", "Is the crew cut off from the ship?")


def enter_downtime(table: Table, ship: Ship, *, aboard: bool) -> None:
    """Downtime is the whole crew's, so each of their ships' flaws and edges applies."""
    fleet = [other for other in table.ships if other.ours] if ship.ours else [ship]
    for each in fleet:
        sheet = Sheet.of(each)
        if sheet.flaw == "leveraged":
            _face_creditor(table, each)
        at_home = sheet.edge == "no-place-like-home"
        if at_home and ((aboard and each is ship) or not table.ask(CUT_OFF, ship=each)):
            for person in map(Person.of, each.crew):
                person.stress = max(0, person.stress - 1)
            table.say("No Place Like Home: everyone clears 1 stress.", Tone.GOOD, ship=each)


def _face_creditor(table: Table, ship: Ship) -> None:
    creditor = Sheet.of(ship).creditor or SOME_CREDITOR
    likely = Interest.PAY if table.campaign.money >= 1 else Interest.GRUDGE
    prompt = f"Pay {creditor} 1 Cash, or take a grudge?"
    if table.ask(INTEREST, default=likely, prompt=prompt, ship=ship) is Interest.PAY:
        table.pay(1, "interest to {creditor}", creditor=creditor, ship=ship)
    else:
        add_grudges(table, creditor, 1)


@action("downtime", Topic.UPKEEP, asks=[SIGNIFICANT], also=[INTEREST, CUT_OFF, VICTIM])
def downtime(table: Table, ship: Ship) -> None:
    """Enter downtime after an adventure."""
    table.say("Downtime begins.", Tone.STRONG)
    end_scene(table)
    if table.ask(SIGNIFICANT):
        gain_upkeep(table, ship, ("Its part in the adventure", 1))
    enter_downtime(table, ship, aboard=False)
