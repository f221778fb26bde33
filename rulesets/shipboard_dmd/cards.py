"""One ship on the combat screen: its schematic, its goals and its stations."""

from shipboard.api import Block, Cell, Game, Pool, Ship, Tone, check, quote, row
from shipboard_dmd.attacks import defence_against, likely_target
from shipboard_dmd.engineering import engineer_pool
from shipboard_dmd.goals import LEAD, PRINTED, TERMS, TO_DESTROY, one_more_destroyed, prey
from shipboard_dmd.panels import schematic, short_name
from shipboard_dmd.sheet import Engagement, Person, Sheet
from shipboard_dmd.stations import DEFENCE, GUNS, HELM, ORDNANCE, pool_for
from shipboard_dmd.terms import HITS, Area, Boost, Goal, Station
from shipboard_dmd.turns import next_attack
from shipboard_dmd.wounds import condition

_DUTIES = {duty.station: duty for duty in (DEFENCE, HELM, GUNS, ORDNANCE)}


def _hits_to_go(sheet: Sheet, part: Area) -> int:
    return 3 - HITS[sheet.state(part)] if sheet.rating(part) else 0


def _checklist(sheet: Sheet, goal: Goal, foes: list[Ship]) -> list[Cell]:
    """Against the enemy that is nearest to falling. The lead counts what is banked."""
    rivals = [Sheet.of(foe) for foe in foes]
    if goal in TO_DESTROY:
        parts = TO_DESTROY[goal]
        sheets = map(Sheet.of, prey(sheet, foes))
        victim = min(sheets, key=lambda its: sum(_hits_to_go(its, part) for part in parts))
        rivals = [victim]
        items = [check(not victim.rating(part), short_name(part)[:4].lower()) for part in parts]
        items += [check(one_more_destroyed(victim), "+1")] * (goal is Goal.SCUTTLE)
    else:
        items = [check(sheet.works(Area.GATE_CORE), "own core")] * (goal is Goal.ESCAPE)
    lead = sheet.position + sheet.banked - max(its.position + its.banked for its in rivals)
    return [check(lead >= LEAD[goal], f"{lead:+}/{LEAD[goal]}".replace("-", "−")), *items]


def _goal_rows(game: Game, ship: Ship) -> list[Block]:
    sheet, side = Sheet.of(ship), game.side(ship)
    others = [fighter for fighter in game.fight.fighters if fighter.side != side]
    foes = game.foes(ship) or [game.campaign.ships[fighter.ship] for fighter in others]
    rows: list[Block] = []
    for goal in (Goal.CUSTOM, *PRINTED) if sheet.goal is Goal.CUSTOM else PRINTED:
        chosen = goal is sheet.goal
        name = sheet.custom_goal if goal is Goal.CUSTOM and sheet.custom_goal else str(goal)
        cell = Cell(
            f"{'▶' if chosen else '▷'} {name}",
            Tone.ACCENT if chosen else Tone.DIM,
            actions=(f"goal {goal.value}", "surrender"),
            hint=f"{goal}: {TERMS[goal]}. The lead shown counts what is banked.",
        )
        rows.append(row(cell, *(_checklist(sheet, goal, foes) if foes else ())))
    return rows


def _on_duty(game: Game, ship: Ship) -> Station | None:
    """The station at which this ship rolls in the next step."""
    if not game.fighting or not any(fighter is ship for fighter in game.fighters):
        return None
    if not game.fight.step:
        return Station.COMPUTERS
    attack = next_attack(game, game.fight.step)
    if attack is None:
        return Station.ENGINEERING
    if attack.ship is ship:
        return attack.weapon.station
    foes = game.foes(attack.ship)
    aimed_at = foes and likely_target(attack.ship, attack.weapon, foes) is ship
    return defence_against(attack.weapon).station if aimed_at else None


def _modifier(pool: Pool) -> str:
    return f"{pool.bonus:+}" + ("" if not pool.keep else " adv" if pool.keep > 0 else " dis")


def _station_row(game: Game, ship: Ship, station: Station, *, due: bool) -> Block:
    sheet, duty = Sheet.of(ship), _DUTIES.get(station)
    pool = pool_for(ship, duty) if duty else engineer_pool(ship)
    name = Cell(
        f"{'▶' if due else ' '} {station}",
        Tone.ACCENT if due else Tone.PLAIN if pool else Tone.DIM,
        actions=("crew station",) if ship.crew else (),
    )
    people = []
    for one in ship.at(station):
        person = Person.of(one)
        tone = Tone.BAD if not person.able else Tone.WARN if person.damage else Tone.STRONG
        text = f"{one.name} ({state})" if (state := condition(person)) else one.name
        people.append(Cell(text, tone, actions=(f"crew station {quote(one.name)}",)))
    if pool is None:
        gone = duty and not sheet.rating(duty.part)
        why = (
            "unmanned"
            if not gone
            else "destroyed"
            if duty and getattr(sheet, duty.part)
            else "none"
        )
        return row(name, *people, right=Cell(why, Tone.DIM), extra=not due)
    known = ship.ours or Engagement.of(game.fight).for_gm
    text = _modifier(pool) + ", initiative adv" * (
        duty is DEFENCE and sheet.boost is Boost.INITIATIVE
    )
    right = Cell(text, Tone.DIM, hint=pool.working()) if known else None
    return row(name, *people, right=right, extra=not due)


def card(game: Game, ship: Ship) -> list[Block]:
    due = _on_duty(game, ship)
    stations = [_station_row(game, ship, station, due=station is due) for station in Station]
    return [schematic(Sheet.of(ship)), *_goal_rows(game, ship), *stations]
