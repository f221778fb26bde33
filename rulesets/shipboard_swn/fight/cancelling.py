"""A defender's ways out of a hit."""

from shipboard.api import Option, Ship, Table, percent
from shipboard_swn.combat import CANCEL, WAYS_OUT
from shipboard_swn.crises import roll_crisis
from shipboard_swn.fight.departments import heads, mark_used, run_by_players, used_this_round
from shipboard_swn.ratings import max_hp
from shipboard_swn.sheet import Sheet


def _closed(table: Table, ship: Ship) -> dict[str, str]:
    """The ways out of a hit that are shut, each with the reason."""
    sheet, stance, closed = Sheet.of(ship), Sheet.of(ship).posture, {}
    if used_this_round(table, ship, "crisis"):
        closed["crisis"] = "has already traded a hit for a crisis this round"
    elif "crisis" in stance.used and not ship.ours:
        closed["crisis"] = "has taken the one crisis that an NPC crew accepts in a fight"
    captain = heads(ship).get("captain") if run_by_players(ship) else None
    if not captain or stance.acted.get(captain.name, "captain") != "captain":
        closed["captain"] = "has nobody acting as captain"
    elif used_this_round(table, ship, "captain"):
        closed["captain"] = "has already used Keep It Together this round"
    if "ecm" in stance.used or not sheet.has("burst-ecm-generator"):
        closed["ecm"] = "has no Burst ECM ready"
    return closed


def cancels(table: Table, ship: Ship, loss: int, *, aimed: bool) -> bool:
    """Left to itself, a ship trades a hit that would end it, or take a quarter of its hull."""
    sheet, closed = Sheet.of(ship), _closed(table, ship)
    ways = [way for way in WAYS_OUT if way not in closed]
    left = min(sheet.hp, max(0, sheet.hp + sheet.posture.temporary_hp - loss))
    fatal = not left
    stake = f"its last {sheet.hp} HP" if fatal else f"{loss} of its {sheet.hp} HP"

    def show(way: str) -> Option:
        # With a figure of its own, the list is not given the odds of whatever shot comes next.
        share = percent(left / max(left, max_hp(table, ship), 1))
        taken = WAYS_OUT[way]._replace(detail=f"leaves {left} HP, {share} of the hull")
        return taken if way == "no" else WAYS_OUT[way]

    def tactic() -> str:
        heavy = aimed or 4 * loss >= max_hp(table, ship)
        worth = fatal or (heavy and (ways[-1] == "ecm" or ship.ours or 2 * loss >= sheet.hp))
        return ways[-1] if worth else "no"

    # One `cancel=` serves a whole volley, so it insists on the first hit only.
    used = sheet.posture.used
    insisted = table.given(CANCEL) and not table.lenient and used.get("entry") != table.number
    way = table.ask(
        CANCEL,
        among=list(WAYS_OUT) if insisted else ways,
        # On the dashboard, a hasty Enter must not lose the crew their ship.
        default=ways[-1] if fatal and ship.ours and table.prompting else "no",
        show=show,
        prompt=f"{ship.name} would lose {stake}. {CANCEL.prompt}",
        ship=ship,
        tactic=tactic,
    )
    if way == "no":
        return False
    if way in closed:
        table.forbid(f"{ship.name} {closed[way]}.")
    mark_used(table, ship, way)
    used["entry"] = table.number
    how = "a burst of ECM" if way == "ecm" else "a crisis"
    table.announce("{ship} turns the hit aside, at the cost of {how}.", ship=ship, how=how)
    if way != "ecm":
        roll_crisis(table, ship)
    return True
