"""What the combat screen shows of the whole fight: the rail of steps, and Position."""

from shipboard.api import Cell, Game, Panel, Pull, Step, Tone, Tug
from shipboard_dmd.sheet import Engagement, Sheet
from shipboard_dmd.stations import FIRE_GUNS
from shipboard_dmd.turns import attacks_ahead, next_attack

_HINT = "A point shifts a hit's location by one. What is banked is added as the round ends."


def rail(game: Game) -> list[Step]:
    """Until the Computer step is played, the attacks stand in last round's order."""
    now, order = game.fight.step, Engagement.of(game.fight).order
    due = next_attack(game)
    steps = [Step("Computer", "Comp", now > 0, not now)]
    for step, attacker, weapon, _ in attacks_ahead(game, 1):
        ship = attacker.ship
        label, short = f"{ship.name} {weapon.label}", "Guns" if weapon is FIRE_GUNS else "Ord"
        if len(order) > 2:
            short = f"{ship.name} {short.lower()}"
        steps.append(Step(label, short, step < now, due is not None and step == due[0]))
    return [*steps, Step("Engineering", "Eng", False, now > 0 and due is None)]


def _standing(pulls: list[Pull]) -> Cell | None:
    """Who leads its nearest enemy once what is banked is counted."""
    ranked = sorted(pulls, key=lambda pull: -pull.value - pull.banked)
    rival = next((pull for pull in ranked if pull.side != ranked[0].side), None)
    if rival is None:
        return None
    lead = ranked[0].value + ranked[0].banked - rival.value - rival.banked
    text = f"{ranked[0].cell.text} leads by {lead}" if lead else "level"
    return Cell(text + ", with what is banked" * any(pull.banked for pull in pulls), Tone.DIM)


def position(game: Game) -> Panel:
    pulls = []
    for fighter in game.fight.fighters:
        if game.fight.over or not fighter.out:
            ship = game.campaign.ships[fighter.ship]
            sheet = Sheet.of(ship)
            cell = Cell(ship.name, Tone.STRONG, "position", hint=_HINT, ship=ship.id)
            pulls.append(Pull(cell, sheet.position, sheet.banked, fighter.side))
    return Panel("Position", (Tug(tuple(pulls)),), _standing(pulls))
