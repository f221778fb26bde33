"""The Engineering step: a jury-rig or a boost for the next round."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial

from shipboard.api import Option, Pool, Table, Tone, at_least, dice, or_else, toggle
from shipboard_dmd.combatant import Combatant
from shipboard_dmd.overruling import RESULT, ruling
from shipboard_dmd.sheet import Condition
from shipboard_dmd.stations import DUTIES
from shipboard_dmd.tactics import best_job, instinct, rig_order
from shipboard_dmd.terms import (
    ESCAPE,
    GOOD,
    HOLD,
    PLAIN,
    QUARTERS,
    TARGETS,
    Area,
    Boost,
    Station,
    Term,
)

NEEDED = 14
_STATION = Station.ENGINEERING
_POST = _STATION.value

Job = Area | Boost
"""A component to rig, or a roll to boost."""
Rolls = list[tuple[Combatant, bool]]


def _offer(job: Job) -> Option:
    if isinstance(job, Area):
        idle = job in (HOLD, QUARTERS)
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
    show=or_else(Option("none", "None")),
)
SUCCEEDS = at_least(NEEDED)


def engineer_pool(one: Combatant) -> Pool | None:
    """Damage never gives this roll Disadvantage."""
    crew = one.posts.get(_POST)
    return _pool(*crew) if crew else None


@cache
def _pool(skill: int, team: bool) -> Pool:
    note = "teamwork, " * team + f"needs {NEEDED}"
    return dice(1 + team, 20, ("Engineering", skill), keep=int(team), note=note)


@lru_cache(maxsize=1 << 14)
def _jobs(
    condition: Condition, running: bool, breached_too: bool, manned: tuple[str, ...]
) -> tuple[tuple[Job, ...], Callable[[], Job]]:
    """The rigs, most useful first, and then the boosts; and the tactic that picks among them."""
    riggable = condition.damaged | condition.breached if breached_too else condition.damaged
    rigs = [part for part in rig_order(running) if part in riggable]
    duties = [duty for duty in DUTIES if duty.part in condition.intact]
    jobs: tuple[Job, ...] = *rigs, *(duty.boost for duty in duties)
    # Crew may move between rounds, so an empty station is offered, though no tactic picks it.
    useful: tuple[Job, ...] = *rigs, *(duty.boost for duty in duties if duty.post in manned)
    # Rigging the guns and boosting them are equal as strings, so no cache may be keyed by jobs.
    return jobs, cache(partial(best_job, useful or jobs, running))


def _choose(table: Table, one: Combatant) -> Job | None:
    ship, sheet = one.ship, one.sheet
    running = (sheet.goal or instinct(sheet)) is ESCAPE
    jobs, tactic = _jobs(sheet.condition(), running, RIG_BREACHED(table), tuple(one.posts))
    if not jobs:
        table.announce("{ship} has nothing left to rig or boost.", Tone.DIM, ship=ship)
        return None
    boost = None
    if table.given(BOOST):
        boosts = [job for job in jobs if isinstance(job, Boost)]
        boost = table.ask(BOOST, among=[*boosts, None], ship=ship)
    job: Job | None = boost
    if job is None or (table.given(RIG) and not table.addressed(BOOST, ship)):
        job = table.ask(
            RIG,
            among=jobs,
            default=boost or jobs[0],
            ship=ship,
            station=_STATION,
            tactic=(lambda: boost) if boost else tactic,
        )
    if table.listening:
        text = "{ship} jury-rigs its {job}." if type(job) is Area else "{ship} boosts {job}."
        table.announce(text, GOOD if ship.ours else PLAIN, ship=ship, job=job)
    return job


def _overruled(table: Table, rolls: Rolls) -> Rolls:
    reversals = [f"{one.ship.name} {'fails' if made else 'succeeds'}" for one, made in rolls]
    results = {key: key for key in reversals} | {"success": "All succeed", "failure": "All fail"}
    ruled = ruling(table, results)
    if ruled:
        table.announce("The referee rules on Engineering.", Tone.DIM)
    if ruled in ("success", "failure"):
        return [(one, ruled == "success") for one, _ in rolls]
    return [(s, made != (key == ruled)) for (s, made), key in zip(rolls, reversals, strict=True)]


def play_engineering(table: Table, line: Iterable[Combatant]) -> dict[Combatant, Job | None]:
    """Returns each ship's job, which takes effect only once this round's goals are tested."""
    rolls: Rolls = []
    for one in line:
        if pool := engineer_pool(one):
            made = table.roll("engineering", pool, SUCCEEDS, ship=one.ship, station=_STATION)
            rolls.append((one, made))
    jobs = {}
    for one, made in _overruled(table, rolls) if table.given(RESULT) else rolls:
        if table.listening:
            table.outcome(one.ship.name, "succeeds" if made else "fails")
        if made:
            jobs[one] = _choose(table, one)
    return jobs
