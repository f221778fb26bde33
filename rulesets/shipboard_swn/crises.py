"""Crises: taking one, its deadline, and its end."""

from math import ceil

from shipboard.api import (
    Choice,
    Crew,
    Game,
    Number,
    Option,
    Ship,
    Table,
    Tone,
    Topic,
    action,
    at_least,
    derived,
    dice,
    option_for,
    total,
    when_time_passes,
)
from shipboard_swn.catalogs import CRISES, CrisisKind
from shipboard_swn.checks import REROLL, check, face
from shipboard_swn.crew import fit_hands, hand_of, hired, living
from shipboard_swn.damage import lose_hp
from shipboard_swn.ratings import hull_of, size_of
from shipboard_swn.sheet import WEEK, Crisis, Person, Sheet
from shipboard_swn.systems import SYSTEM, at_random, bring_back, knock_out, systems
from shipboard_swn.words import if_given

VIP = "vip-imperiled"


def _offer(kind: CrisisKind | None) -> Option:
    """A crisis also goes by its face on the d10."""
    if kind is None:
        return Option("roll", "Roll for it")
    return option_for(kind)._replace(aliases=(*kind.aliases, str(kind.face)))


KIND: Choice[CrisisKind | None] = Choice(
    "crisis",
    "Which crisis?",
    lambda game, _: [*CRISES.all(game), None],
    default=None,
    rest=True,
    show=_offer,
)
WHICH: Choice[str] = Choice("crisis", "Which crisis?", rest=True)
CASUALTIES = Number("casualties", "How many are put out of action?", 0, 100_000, quiet=True)
CRISIS_ASKS = (SYSTEM, CASUALTIES, REROLL)


def kind_of(game: Game, crisis: Crisis) -> CrisisKind:
    """One of a kind that is not in the table keeps its name, and has no effect."""
    return CRISES.entries(game).get(crisis.kind) or CrisisKind(crisis.kind, crisis.kind)


@derived("crises")
def crisis_list(game: Game, ship: Ship) -> str:
    """The crises that have not been dealt with, oldest first."""
    return ",".join(crisis.kind for crisis in Sheet.of(ship).crises) or "none"


def by_urgency(game: Game, ship: Ship) -> list[Crisis]:
    """A dying person first, then what stops the ship from fighting, then what will strike."""
    first = (VIP, "target-decalibration", "hull-breach", "engine-lock", "haywire-systems")
    return sorted(
        Sheet.of(ship).crises,
        key=lambda c: (first.index(c.kind) if c.kind in first else 9, not kind_of(game, c).acute),
    )


def deadline(game: Game, crisis: Crisis) -> str:
    if crisis.kind == VIP:
        return "dying"
    if not kind_of(game, crisis).acute:
        return "ongoing"
    return f"round {crisis.due}" if game.fighting else "acute"


def roll_crisis(table: Table, ship: Ship) -> None:
    kinds = sorted(CRISES.all(table), key=lambda kind: kind.face or 99)
    kind = kinds[table.roll("crisis", dice(1, len(kinds)), face, ship=ship) - 1]
    table.outcome("crisis", "acute" if kind.acute else "continuing")
    suffer(table, ship, kind)


def suffer(table: Table, ship: Ship, kind: CrisisKind) -> None:
    """An acute crisis strikes at the end of the next round."""
    due = (table.fight.round + 1 if table.in_fight(ship) else 1) * kind.acute
    when = " It strikes after round {due}." * (due > 1 and kind.slug != VIP)
    text = "Crisis on {ship}: {kind}. {text}" + when
    table.say(text, Tone.BAD, ship=ship, kind=kind, text=kind.text, due=due)
    if kind.slug == VIP:
        _imperil(table, ship, first_aid=True)
        return
    system = at_random(table, ship) if kind.slug == "system-damage" else None
    if system:
        knock_out(table, ship, system)
    Sheet.of(ship).crises.append(Crisis(kind.slug, due, system.key if system else ""))


def _imperil(table: Table, ship: Ship, *, first_aid: bool) -> None:
    people = living(ship)
    victim: Crew | None = people[0] if people else None
    if len(people) > 1:
        victim = people[table.roll("who", dice(1, len(people)), face, ship=ship, follows=True) - 1]
    name, save = (victim.name, Person.of(victim).save) if victim else ("An officer", Person().save)
    pool, station = dice(1, 20, note=f"needs {save}"), victim.station if victim else ""
    if table.roll("Physical save", pool, at_least(save), ship=ship, station=station):
        table.say("{who} survives, with half their HP gone.", Tone.WARN, who=name, ship=ship)
        return
    table.say("{who} is mortally wounded.", Tone.ALARM, who=name, ship=ship)
    medic = hand_of(ship, None, "fix")._replace(station="")
    if first_aid and fit_hands(ship) and check(table, ship, "first aid", medic, 10, own=False):
        table.say("The crew stabilize {who}.", Tone.GOOD, who=name, ship=ship)
    else:
        Sheet.of(ship).crises.append(Crisis(VIP, 0, name))


def _lose_crew(table: Table, ship: Ship) -> None:
    """A tenth of the bare hull's maximum, rounded up. Half die, rounded down."""
    sheet, hands = Sheet.of(ship), fit_hands(ship)
    if not hands:
        _imperil(table, ship, first_aid=False)
        return
    out = min(hands, if_given(table, CASUALTIES, ceil(hull_of(table, ship).max_crew / 10)))
    dead = out // (4 if sheet.has("extended-medbay") else 2)
    sheet.crew -= dead
    sheet.injured, sheet.recovery = min(hired(ship), sheet.injured + out - dead), WEEK
    text = "{ship} has {dead} dead or maimed, and {hurt} out for a week."
    table.say(text, Tone.BAD, ship=ship, dead=dead, hurt=out - dead)


def _lose_cargo(table: Table, ship: Ship) -> None:
    tenths = table.roll("tenths of cargo", dice(1, 10), face, ship=ship, follows=True)
    for cargo in ship.cargo:
        cargo.amount = round(cargo.amount * (10 - tenths) / 10, 4)
    ship.cargo = [cargo for cargo in ship.cargo if cargo.amount]
    table.say("{ship} loses {n}% of its cargo.", Tone.BAD, ship=ship, n=10 * tenths)


def _die(table: Table, ship: Ship, name: str) -> None:
    sheet, people = Sheet.of(ship), [person for person in living(ship) if person.name == name]
    sheet.crew = max(0, sheet.crew - 1)
    for person in people:
        Person.of(person).dead = True
    table.say("{who} dies aboard {ship}.", Tone.ALARM, who=name, ship=ship)


def strike(table: Table, ship: Ship, crises: list[Crisis]) -> None:
    """Let these crises take effect, which removes them."""
    sheet = Sheet.of(ship)
    for crisis in crises:
        # An earlier one may have ended the ship or the fight, and every crisis with it.
        if crisis not in sheet.crises:
            continue
        sheet.crises.remove(crisis)
        if crisis.kind == VIP:
            _die(table, ship, crisis.about)
            continue
        table.say("{kind} strikes {ship}.", Tone.BAD, kind=kind_of(table, crisis), ship=ship)
        if crisis.kind == "cargo-loss":
            _lose_cargo(table, ship)
        elif crisis.kind == "crew-lost":
            _lose_crew(table, ship)
        elif crisis.kind == "fuel-bleed":
            sheet.fuel = 0
        elif crisis.kind == "hull-breach":
            pool = dice(size_of(table, ship).rank + 1, 10)
            lose_hp(table, ship, max(0, table.roll("breach", pool, total, ship=ship)))


def resolve(game: Game, ship: Ship, crisis: Crisis) -> None:
    """The end of System Damage brings the system back, unless it has been destroyed."""
    Sheet.of(ship).crises.remove(crisis)
    if crisis.kind == "system-damage" and (system := systems(game, ship).get(crisis.about)):
        bring_back(game, ship, system)


def ask_crisis(table: Table, ship: Ship, station: str = "") -> Crisis:
    crises = {crisis.kind: crisis for crisis in reversed(by_urgency(table, ship))}
    kinds = list(dict.fromkeys(crisis.kind for crisis in by_urgency(table, ship)))

    def show(kind: str) -> Option:
        crisis = crises[kind]
        return option_for(kind_of(table, crisis))._replace(detail=deadline(table, crisis))

    likely = kinds[0]
    tactic = (lambda: likely) if station else None
    chosen = table.ask(
        WHICH, among=kinds, default=likely, show=show, ship=ship, station=station, tactic=tactic
    )
    return crises[chosen]


def end_crisis(table: Table, ship: Ship, crisis: Crisis) -> None:
    resolve(table, ship, crisis)
    table.say("{kind} is over on {ship}.", Tone.GOOD, kind=kind_of(table, crisis), ship=ship)


def no_crisis(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).crises else f"{ship.name} has no crisis."


@action("crisis add", Topic.HULL, asks=[KIND], also=CRISIS_ASKS)
def add_crisis(table: Table, ship: Ship) -> None:
    """Give the ship a crisis, chosen or rolled."""
    if kind := table.ask(KIND):
        suffer(table, ship, kind)
    else:
        roll_crisis(table, ship)


@action("crisis remove", Topic.HULL, asks=[WHICH], impossible=no_crisis)
def remove_crisis(table: Table, ship: Ship) -> None:
    """End a crisis with no roll."""
    end_crisis(table, ship, ask_crisis(table, ship))


@when_time_passes(Topic.HULL, asks=[CASUALTIES])
def aftermath(table: Table, before: float, after: float) -> None:
    """The injured recover. Outside a fight, an acute crisis strikes as soon as time passes."""
    for ship in table.ships:
        sheet = Sheet.of(ship)
        if sheet.injured:
            sheet.recovery = max(0, round(sheet.recovery - (after - before), 4))
            if not sheet.recovery:
                sheet.injured = 0
                table.say("The injured of {ship} are back on duty.", Tone.GOOD, ship=ship)
        if sheet.crises and not table.in_fight(ship):
            strike(table, ship, [c for c in sheet.crises if kind_of(table, c).acute])
