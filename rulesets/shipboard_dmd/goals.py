"""Goals, surrender, and how a fight ends."""

from shipboard.api import (
    Key,
    Option,
    Ship,
    Table,
    Text,
    Tone,
    Topic,
    YesNo,
    action,
    finish,
    not_fighting,
    option_for,
    other_ship,
    put_out,
)
from shipboard_dmd.engineering import engineer_pool
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.stations import is_armed
from shipboard_dmd.tactics import instinct
from shipboard_dmd.terms import (
    BOARD,
    CUSTOM,
    ESCAPE,
    GATE_CORE,
    GUNS,
    INTACT,
    SCUTTLE,
    THRUSTERS,
    Goal,
    Term,
)

LEAD = {ESCAPE: 3, BOARD: 3, SCUTTLE: 4, CUSTOM: 3}
_LEAST_LEAD = min(LEAD.values())
TO_DESTROY = {
    BOARD: (THRUSTERS, GUNS),
    SCUTTLE: (GATE_CORE, THRUSTERS),
}
PRINTED = (ESCAPE, BOARD, SCUTTLE)
TERMS = {
    ESCAPE: "lead by 3, with a fully working gate core",
    BOARD: "lead by 3, and destroy their thrusters and guns",
    SCUTTLE: "lead by 4, and destroy their core, thrusters and one more",
    CUSTOM: "lead by 3 (house value)",
}


def _offer(goal: Goal | None) -> Option:
    return option_for(goal)._replace(detail=TERMS[goal]) if goal else Option("none", "Undecided")


GOAL: Term[Goal | None] = Term("goal", "What is the goal?", [*Goal, None], show=_offer)
OPENING_GOAL: Term[Goal | None] = Term("goal", GOAL.prompt, [*Goal, None], quiet=True, show=_offer)
AIM = Text("aim", "To do what?", rest=True)
QUARRY = other_ship("target", "Against which enemy?")
REFUSED = YesNo("refused", "Does the enemy refuse the surrender?")
ACCEPT = YesNo("accept", "Does the enemy accept?", default=True, quiet=True)
STALEMATE = YesNo("stalemate", "No ship can reach any goal. End the fight?")
_MET_UNSTATED = "A goal is met, though none was stated. Take it?"
_OUT_OF_REACH = "The goal is out of reach. Change it?"


def lead_over(sheet: Sheet, foes: list[Ship]) -> int:
    best = 0
    for foe in foes:
        if (position := Sheet.of(foe).position) > best:
            best = position
    return sheet.position - best


def one_more_destroyed(sheet: Sheet) -> bool:
    """An absent component meets a requirement that names it, but not this one."""
    return bool(sheet.condition().destroyed.difference(TO_DESTROY[SCUTTLE]))


def is_crippled(sheet: Sheet, goal: Goal) -> bool:
    """Whether a ship has taken all the damage that boarding or scuttling it calls for."""
    first, second = TO_DESTROY[goal]
    if sheet.rating(first) or sheet.rating(second) or sheet.capital:
        return False
    return goal is BOARD or one_more_destroyed(sheet)


def prey(sheet: Sheet, foes: list[Ship]) -> list[Ship]:
    return (sheet.quarry and [foe for foe in foes if foe.id == sheet.quarry]) or foes


def beaten_by(sheet: Sheet, goal: Goal, foes: list[Ship]) -> list[Ship]:
    """The enemies against which the goal is met. To get away, a ship must lead them all."""
    if goal not in TO_DESTROY:
        clear = lead_over(sheet, foes) >= LEAD[goal]
        return foes if clear and (goal is CUSTOM or sheet.works(GATE_CORE)) else []
    beaten = []
    for foe in prey(sheet, foes):
        theirs = Sheet.of(foe)
        if sheet.position - theirs.position >= LEAD[goal] and is_crippled(theirs, goal):
            beaten.append(foe)
    return beaten


def is_hopeless(ship: Ship, sheet: Sheet, goal: Goal, foes: list[Ship]) -> bool:
    """Whether a ship has lost the means to meet the goal by itself."""
    if goal in TO_DESTROY:
        return not (is_armed(ship, sheet) or any(is_crippled(Sheet.of(f), goal) for f in foes))
    core = sheet.damage.gate_core
    if goal is not ESCAPE or (sheet.gate_core and core is INTACT):
        return False
    # A harmed core jumps only if it is jury-rigged, which takes an engineer.
    return not (sheet.rating(GATE_CORE) and (sheet.rigged is GATE_CORE or engineer_pool(ship)))


def _declare(table: Table, ship: Ship, goal: Goal | None) -> None:
    sheet = Sheet.of(ship)
    sheet.goal = goal
    aim = sheet.custom_goal if goal is CUSTOM else ""
    table.announce("{ship}'s goal: {goal}.", ship=ship, goal=aim or goal or "undecided")
    if goal is ESCAPE and not sheet.rating(GATE_CORE):
        table.warn("{ship} has no gate core to jump with. To outrun them: goal custom", ship=ship)
    elif goal is ESCAPE and sheet.near_planet:
        table.warn("{ship} is too near a planet to jump. To outrun them: goal custom", ship=ship)


def open_with_goal(table: Table, ship: Ship) -> None:
    """A ship keeps any goal that it had. One that runs itself never starts without."""
    sheet = Sheet.of(ship)
    goal = table.ask(
        OPENING_GOAL, default=sheet.goal, ship=ship, tactic=lambda: sheet.goal or instinct(sheet)
    )
    if goal:
        _declare(table, ship, goal)
    else:
        table.say("{ship} has yet to state its goal.", Tone.DIM, ship=ship)


def _leads_any(sheet: Sheet, foes: list[Ship]) -> bool:
    """No goal is met without a lead, which spares the undecided from testing them all."""
    for foe in foes:  # noqa: SIM110
        if sheet.position - Sheet.of(foe).position >= _LEAST_LEAD:
            return True
    return False


def _alternatives(ship: Ship, sheet: Sheet, foes: list[Ship]) -> list[Goal]:
    """For the undecided, any goal that is met. For those with no hope, any that is open."""
    if sheet.goal is None:
        return [goal for goal in PRINTED if beaten_by(sheet, goal, foes)]
    return [goal for goal in PRINTED if not is_hopeless(ship, sheet, goal, foes)]


def _reconsider(table: Table, ship: Ship, others: list[Goal]) -> None:
    sheet = Sheet.of(ship)
    now, liked = sheet.goal, instinct(sheet)
    goal = table.ask(
        GOAL,
        among=[*others, now],
        default=now,
        prompt=_OUT_OF_REACH if now else _MET_UNSTATED,
        ship=ship,
        tactic=lambda: liked if liked in others else now and others[0],
    )
    if goal is not now:
        _declare(table, ship, goal)


def _achieve(table: Table, ship: Ship, goal: Goal, beaten: list[Ship]) -> None:
    if goal in TO_DESTROY:
        boards = goal is BOARD
        text = "{ship} boards {foe}." if boards else "{ship} scuttles {foe}."
        table.announce(text, Tone.ALARM, ship=ship, foe=beaten[0])
        put_out(table, beaten[0], "boarded" if boards else "scuttled")
    else:
        text = "{ship} jumps to gatespace." if goal is ESCAPE else "{ship} gains its goal."
        table.announce(text, Tone.GOOD, ship=ship)
        if len({table.side(other) for other in table.fighters if other is not ship}) > 1:
            put_out(table, ship, "escaped" if goal is ESCAPE else "gained its goal")
        else:
            finish(table, ship)
    if not table.fighting:
        table.fight.winner = ship.id


def settle_goals(table: Table, ships: list[Ship]) -> None:
    """Test every goal against the same Positions, then grant them from the leader down."""
    met = []
    for ship in ships:
        sheet, foes = Sheet.of(ship), table.foes(ship)
        goal = sheet.goal
        doubt = is_hopeless(ship, sheet, goal, foes) if goal else _leads_any(sheet, foes)
        if doubt and (others := _alternatives(ship, sheet, foes)):
            _reconsider(table, ship, others)
        if sheet.goal and (beaten := beaten_by(sheet, sheet.goal, foes)):
            met.append((sheet.position, ship, sheet.goal, beaten))
    if met:
        for _, ship, goal, beaten in sorted(met, key=lambda met: -met[0]):
            left = {fighter.id for fighter in table.fighters}
            beaten = [foe for foe in beaten if foe.id in left]
            if table.fighting and ship.id in left and beaten:
                _achieve(table, ship, goal, beaten)
    else:
        _offer_to_stop(table, ships)


def _offer_to_stop(table: Table, ships: list[Ship]) -> None:
    """With no attacks Position never moves, so only a jury-rigged core could change anything."""
    for ship in ships:
        sheet = Sheet.of(ship)
        if is_armed(ship, sheet):
            return
        if sheet.rating(GATE_CORE) and lead_over(sheet, table.foes(ship)) >= LEAD[ESCAPE]:
            return
    if table.ask(STALEMATE, tactic=lambda: True):
        table.announce("The fight ends in stalemate.", Tone.STRONG)
        finish(table)
    else:
        table.confide("Nobody can attack. To call it a stalemate: fight end", Tone.WARN)


@action("goal", Topic.COMBAT, asks=[GOAL, AIM], also=[QUARRY], key=Key.GOAL)
def set_goal(table: Table, ship: Ship) -> None:
    """State or change a ship's goal. It is tested when the round ends."""
    sheet = Sheet.of(ship)
    goal = table.ask(GOAL, default=sheet.goal or instinct(sheet))
    sheet.custom_goal = table.ask(AIM) if goal is CUSTOM else ""
    sheet.quarry = table.ask(QUARRY).id if table.given(QUARRY) else None
    if sheet.quarry:
        sheet.targets.clear()
    _declare(table, ship, goal)


@action("surrender", Topic.COMBAT, asks=[REFUSED], also=[ACCEPT], impossible=not_fighting)
def surrender(table: Table, ship: Ship) -> None:
    """Offer to give up, which hands the enemy its goal."""
    accepted = table.ask(ACCEPT) if table.given(ACCEPT) else not table.ask(REFUSED)
    if not accepted:
        table.announce("{ship} offers to surrender, and is refused.", Tone.BAD, ship=ship)
        return
    table.announce("{ship} surrenders.", Tone.STRONG, ship=ship)
    put_out(table, ship, "surrendered")
    winner = None if table.fighting else table.ship(table.fight.winner)
    if winner and (goal := Sheet.of(winner).goal):
        table.announce("{ship} has its goal: {goal}.", ship=winner, goal=goal)
