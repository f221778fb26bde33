"""The Engineering step: a jury-rig or a boost for the next round."""

from functools import cache

from shipboard.api import Option, Pool, Ship, Table, Tone, at_least, dice, option_for, toggle
from shipboard_dmd.overruling import RESULT, ruling
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.stations import DUTIES, manning
from shipboard_dmd.tactics import best_job, rig_order
from shipboard_dmd.terms import BREACHED, DAMAGED, INTACT, TARGETS, Area, Boost, Station, Term

NEEDED = 14

Job = Area | Boost
"""A component to rig, or a roll to boost."""


def _offer(job: Job) -> Option:
    if isinstance(job, Area):
        idle = job in (Area.HOLD, Area.QUARTERS)
        effect = "no effect on any roll" if idle else "works normally next round"
        return Option(job.value, f"Rig {job}", effect)
    roll = "Computers' defence" if job is Boost.COMPUTERS else str(job)
    return Option(f"boost-{job.value}", f"Boost {roll}", "Advantage next round")


RIG_BREACHED = toggle("rig_breached", "Can a breached component be jury-rigged?", default=True)
RIG: Term[Job] = Term("rig", "Jury-rig a component, or boost?", [*TARGETS, *Boost], show=_offer)
BOOST: Term[Boost | None] = Term(
    "boost",
    "Boost which station?",
    Boost,
    default=None,
    quiet=True,
    show=lambda boost: option_for(boost) if boost else Option("none", "None"),
)
SUCCEEDS = at_least(NEEDED)


def engineer_pool(ship: Ship) -> Pool | None:
    """Damage never gives this roll Disadvantage."""
    crew = manning(ship, Station.ENGINEERING, "engineering")
    return _pool(*crew) if crew else None


@cache
def _pool(skill: int, team: bool) -> Pool:
    note = "Advantage: team, " * team + f"needs {NEEDED}"
    return dice(1 + team, 20, ("Engineering", skill), keep=int(team), note=note)


def riggable(table: Table, sheet: Sheet) -> list[Area]:
    """Most useful first."""
    states = (DAMAGED, BREACHED) if RIG_BREACHED(table) else (DAMAGED,)
    harmed = sheet.harmed()
    return [part for part in rig_order(sheet) if part in harmed and sheet.state(part) in states]


def _choose(table: Table, ship: Ship) -> Job | None:
    sheet, station = Sheet.of(ship), Station.ENGINEERING
    boosts = [d.boost for d in DUTIES if sheet.state(d.part) is INTACT and getattr(sheet, d.part)]
    jobs: list[Job] = [*riggable(table, sheet), *boosts]
    if not jobs:
        table.announce("{ship} has nothing left to rig or boost.", Tone.DIM, ship=ship)
        return None
    boost = table.ask(BOOST, among=[*boosts, None], ship=ship) if table.given(BOOST) else None
    job: Job | None = boost
    if job is None or table.given(RIG):
        job = table.ask(
            RIG,
            among=jobs,
            default=boost or jobs[0],
            ship=ship,
            station=station,
            tactic=lambda: boost or best_job(sheet, jobs),
        )
    text = "{ship} jury-rigs its {job}." if isinstance(job, Area) else "{ship} boosts {job}."
    table.announce(text, Tone.GOOD if ship.ours else Tone.PLAIN, ship=ship, job=job)
    return job


def _overruled(table: Table, rolls: list[tuple[Ship, bool]]) -> list[tuple[Ship, bool]]:
    reversals = [f"{ship.name} {'fails' if made else 'succeeds'}" for ship, made in rolls]
    results = {key: key for key in reversals} | {"success": "All succeed", "failure": "All fail"}
    ruled = ruling(table, results)
    if ruled:
        table.announce("The referee rules on Engineering.", Tone.DIM)
    if ruled in ("success", "failure"):
        return [(ship, ruled == "success") for ship, _ in rolls]
    return [(s, made != (key == ruled)) for (s, made), key in zip(rolls, reversals, strict=True)]


def play_engineering(table: Table, ships: list[Ship]) -> dict[str, Job | None]:
    """Returns each ship's job, which takes effect only once this round's goals are tested."""
    station = Station.ENGINEERING
    rolls = [
        (ship, table.roll("engineering", pool, SUCCEEDS, ship=ship, station=station))
        for ship in ships
        if (pool := engineer_pool(ship))
    ]
    if table.given(RESULT):
        rolls = _overruled(table, rolls)
    for ship, made in rolls:
        table.outcome(ship.name, "succeeds" if made else "fails")
    return {ship.id: _choose(table, ship) for ship, made in rolls if made}
