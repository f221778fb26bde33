"""One ship on the combat screen: its schematic, its goals and its stations."""

from shipboard.api import Block, Cell, Game, Pool, Ship, Tone, check, quote, row
from shipboard_dmd.attacks import defence_against, likely_target
from shipboard_dmd.combatant import Combatant, facing
from shipboard_dmd.panels import casualties, dice_at, edge, schematic
from shipboard_dmd.requirements import LEAD, PRINTED, TERMS, TO_DESTROY, one_more_destroyed, prey
from shipboard_dmd.sheet import Person, Sheet
from shipboard_dmd.stations import hands
from shipboard_dmd.terms import (
    BOARD,
    CUSTOM,
    ESCAPE,
    GATE_CORE,
    GUNS,
    HITS,
    SCUTTLE,
    THRUSTERS,
    Area,
    Goal,
    Station,
)
from shipboard_dmd.turns import next_attack

_SHORT = dict(zip(Station, ("Comp", "Helm", "Gun", "Ord", "Eng"), strict=True))
_WRECKED = {
    BOARD: {THRUSTERS: "thrust", GUNS: "guns"},
    SCUTTLE: {GATE_CORE: "core", THRUSTERS: "thr"},
}


def _hits_to_go(sheet: Sheet, part: Area) -> int:
    return 3 - HITS[sheet.state(part)] if sheet.rating(part) else 0


def _item(met: bool, label: str) -> Cell:
    """A checklist's item, closed up so that the longest list fits half a narrow screen."""
    cell = check(met, label)
    return cell._replace(text=cell.text.replace(" ", "", 1))


def _checklist(one: Combatant, goal: Goal) -> list[Cell]:
    """Against the enemy that is nearest to falling. The lead counts what is banked."""
    sheet, rivals = one.sheet, [foe.sheet for foe in one.foes]
    if goal in TO_DESTROY:
        parts = TO_DESTROY[goal]
        sheets = (foe.sheet for foe in prey(one))
        victim = min(sheets, key=lambda its: sum(_hits_to_go(its, part) for part in parts))
        rivals = [victim]
        items = [_item(not victim.rating(part), _WRECKED[goal][part]) for part in parts]
        items += [_item(one_more_destroyed(victim), "+1")] * (goal is SCUTTLE)
    else:
        items = [_item(sheet.works(GATE_CORE), "core working")] * (goal is ESCAPE)
    lead = sheet.position + sheet.banked - max(its.position + its.banked for its in rivals)
    return [_item(lead >= LEAD[goal], f"lead {LEAD[goal]}"), *items]


def _goal_rows(game: Game, ship: Ship) -> list[Block]:
    sheet, side = Sheet.of(ship), game.side(ship)
    others = [fighter for fighter in game.fight.fighters if fighter.side != side]
    foes = game.foes(ship) or [game.campaign.ships[fighter.ship] for fighter in others]
    one = facing(ship, foes)
    rows: list[Block] = []
    for goal in (CUSTOM, *PRINTED) if sheet.goal is CUSTOM else PRINTED:
        chosen = goal is sheet.goal
        name = sheet.custom_goal if goal is CUSTOM and sheet.custom_goal else str(goal)
        cell = Cell(
            f"{'▶' if chosen else '▷'} {name:<7}",
            Tone.ACCENT if chosen else Tone.DIM,
            actions=(f"goal {goal.value}", "surrender"),
            hint=f"{goal}: {TERMS[goal]}. The lead counts what is banked.",
        )
        rows.append(row(cell, *(_checklist(one, goal) if foes else ())))
    return rows


def _on_duty(game: Game, ship: Ship) -> Station | None:
    """The station at which this ship rolls in the next step."""
    if not game.in_fight(ship):
        return None
    if not game.fight.step:
        return Station.COMPUTERS
    attack = next_attack(game)
    if attack is None:
        return Station.ENGINEERING
    attacker, weapon = attack[1].ship, attack[2]
    if attacker is ship:
        return weapon.station
    foes = game.foes(attacker)
    aimed_at = foes and likely_target(attacker, weapon, foes) is ship
    return defence_against(weapon).station if aimed_at else None


def _seat(ship: Ship, station: Station, pool: Pool | str, *, due: bool) -> Cell:
    """Who works a station or, without named crew, what it adds. Arrows mark (Dis)Advantage."""
    # The pointer takes the place of a space, so that the row never rewraps as it moves.
    label = _SHORT[station] + ("▶" if due else " ")
    if isinstance(pool, str):
        return Cell(f"{label}–", Tone.DIM, hint=f"{station}: {pool}.")
    team = hands(ship, station)
    who = team[0].name + f"+{len(team) - 1}" * (len(team) > 1) if team else f"{pool.bonus:+}"
    hurt = any(Person.of(one).damage for one in team)
    text = f"{label}{who}{edge(pool)}"
    tone = Tone.ACCENT if due else Tone.WARN if hurt else Tone.PLAIN
    verbs = (f"crew station {quote(team[0].name)}",) if team else ()
    return Cell(text, tone, actions=verbs, hint=f"{station}: {pool.working()}")


def _working(ship: Ship, station: Station, pool: Pool | str, *, due: bool) -> Block:
    name = Cell(str(station).ljust(11), Tone.ACCENT if due else Tone.DIM)
    text = pool if isinstance(pool, str) else pool.working()
    working = Cell(text, Tone.PLAIN if due else Tone.DIM)
    return row(name, working, *casualties(ship, station), extra=True)


def card(game: Game, ship: Ship) -> list[Block]:
    due, one = _on_duty(game, ship), Combatant(ship)
    opening = not game.fight.step
    posts = [(ship, station, dice_at(one, station, initiative=opening)) for station in Station]
    return [
        schematic(Sheet.of(ship)),
        *_goal_rows(game, ship),
        *(_working(*post, due=post[1] is due) for post in posts),
        row(*(_seat(*post, due=post[1] is due) for post in posts)),
    ]


def glimpsed_card(game: Game, ship: Ship) -> list[Block]:
    """Players see an enemy's damage and goal, but not who crews it or how well."""
    return [schematic(Sheet.of(ship)), *_goal_rows(game, ship)]
