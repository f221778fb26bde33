"""What each combat action does, once it has been paid for."""

from collections.abc import Callable
from typing import NamedTuple

from shipboard.api import Ship, Table, Tone, fold, put_out
from shipboard_swn.catalogs import CRISES, Order
from shipboard_swn.checks import Side, check, opposed, stated
from shipboard_swn.combat import AIM, DEED, DEPARTMENT, DIFFICULTY, USE
from shipboard_swn.crew import SKILLS, Hand, best_skill, hand_for, hand_of
from shipboard_swn.crises import ask_crisis, end_crisis, suffer
from shipboard_swn.fight.attacks import ask_target, fire_all, fire_one
from shipboard_swn.fight.departments import Seat, add_cp, cannot_maneuver, engaged
from shipboard_swn.fight.tactics import main_work
from shipboard_swn.ratings import max_hp, size_of, speed
from shipboard_swn.sheet import Goal, Sheet
from shipboard_swn.systems import bring_back, choose, disabled
from shipboard_swn.words import if_given


class Deed(NamedTuple):
    """An action being taken."""

    table: Table
    ship: Ship
    order: Order
    seat: Seat

    def hand(self) -> Hand:
        """The head's skill for the department, or their best for a general action."""
        person, department = self.seat.person(self.ship), self.order.department
        if department not in SKILLS:
            hand = best_skill(self.ship, person)._replace(station=self.seat.heads)
        else:
            attributes = "int dex" if department == "bridge" else "int"
            hand = hand_of(self.ship, person, SKILLS[department], attributes)
        return stated(self.table, self.ship, hand)

    def passes(self, hand: Hand, *terms: tuple[str, int], harder: int = 0) -> bool:
        difficulty = if_given(self.table, DIFFICULTY, self.order.difficulty + harder)
        passed = check(self.table, self.ship, self.order.name, hand, difficulty, *terms)
        self.table.outcome("check", "pass" if passed else "fail")
        return passed or self.fails()

    def beats(self, hand: Hand, foe: Ship) -> bool:
        """The players win ties. Between two ships of one kind, the one acted on does."""
        table, ship, flying = self.table, self.ship, self.order.department == "bridge"
        ours = Side(ship, self.order.name, hand, (("Speed", speed(table, ship) * flying),))
        rival = hand_for(foe, "pilot", "int dex") if flying else hand_for(foe, "program")
        theirs = Side(foe, "oppose", rival, (("Speed", speed(table, foe) * flying),))
        won = opposed(table, ours, theirs, wins_ties=ship.ours and not foe.ours)
        table.outcome("check", "pass" if won else "fail")
        return won or self.fails()

    def fails(self) -> bool:
        self.table.say("{ship}: {order} fails.", Tone.WARN, ship=self.ship, order=self.order)
        return False

    def gains(self, text: str, /, **values: object) -> None:
        self.table.say(
            "{ship}, {order}: " + text, Tone.GOOD, ship=self.ship, order=self.order, **values
        )


def part_ships(table: Table, first: Ship) -> None:
    """Put out whoever is clear of every enemy. An escape that was the aim is a win."""
    for ship in sorted(table.fighters, key=lambda other: other is not first):
        sheet = Sheet.of(ship)
        away = max(sheet.escape.values(), default=0) >= 3
        if table.fighting and away and not engaged(table, ship):
            table.announce("{ship} escapes.", Tone.STRONG, ship=ship)
            put_out(table, ship, "escaped")
            if not table.fighting and (ship.ours or sheet.goal is Goal.ESCAPE):
                table.fight.winner = ship.id


def _escape(deed: Deed) -> None:
    """An enemy that cannot maneuver does not oppose it."""
    table, ship = deed.table, deed.ship
    foes, escape = engaged(table, ship), Sheet.of(ship).escape
    chasing = [foe for foe in foes if not cannot_maneuver(table, foe)]
    if not chasing or deed.beats(deed.hand(), max(chasing, key=lambda foe: speed(table, foe))):
        for foe in foes:
            escape[foe.id] = escape.get(foe.id, 0) + 1
            text = "{ship} pulls away from {foe}: Escape {n} of 3."
            table.announce(text, Tone.ACCENT, ship=ship, foe=foe, n=escape[foe.id])
        part_ships(table, ship)


def _pursue(deed: Deed) -> None:
    table, ship = deed.table, deed.ship
    foes = engaged(table, ship)
    furthest = max(foes, key=lambda foe: Sheet.of(foe).escape.get(ship.id, 0), default=None)
    foe = ask_target(table, ship, "bridge", furthest)
    if deed.beats(deed.hand(), foe):
        escape = Sheet.of(foe).escape
        escape[ship.id] = left = max(0, escape.get(ship.id, 0) - 1)
        text = "{ship} closes on {foe}: Escape {n} of 3."
        table.announce(text, Tone.ACCENT, ship=ship, foe=foe, n=left)


def _evade(deed: Deed) -> None:
    """Evasive Maneuvers and Sensor Ghost."""
    hand, flying = deed.hand(), deed.order.department == "bridge"
    if deed.passes(hand, ("Speed", speed(deed.table, deed.ship) * flying)):
        Sheet.of(deed.ship).posture.evasion += max(0, hand.level)
        deed.gains("AC +{n} until its next turn.", n=max(0, hand.level))


def _crash(deed: Deed) -> None:
    foe, hand = ask_target(deed.table, deed.ship, "comms"), deed.hand()
    if deed.beats(hand, foe):
        Sheet.of(foe).posture.crashed += max(0, hand.level)
        text = "{ship} crashes the systems of {foe}, which will start {n} CP down."
        deed.table.announce(text, ship=deed.ship, foe=foe, n=max(0, hand.level))


def _defeat_ecm(deed: Deed) -> None:
    foe, hand = ask_target(deed.table, deed.ship, "comms"), deed.hand()
    if deed.beats(hand, foe):
        solutions = Sheet.of(deed.ship).posture.solutions
        solutions[foe.id] = solutions.get(foe.id, 0) + 2 * max(0, hand.level)
        text = "{ship} has +{n} to hit {foe} this round."
        deed.table.announce(text, ship=deed.ship, foe=foe, n=solutions[foe.id])


def _boost(deed: Deed) -> None:
    if deed.passes(deed.hand()):
        Sheet.of(deed.ship).posture.boost += 2
        deed.gains("Speed {n} until its next turn.", n=speed(deed.table, deed.ship))


def _damage_control(deed: Deed) -> None:
    table, ship, hand = deed.table, deed.ship, deed.hand()
    sheet, stance = Sheet.of(ship), Sheet.of(ship).posture
    stance.patches += 1
    if deed.passes(hand, harder=stance.patches - 1):
        worth = hand.level * (2, 3, 4, 6)[size_of(table, ship).rank]
        gain = max(0, min(worth, max_hp(table, ship) - sheet.hp))
        sheet.hp += gain
        deed.gains("{n} HP restored" + ", as Fix-0 mends none" * (worth <= 0) + ".", n=gain)


def _emergency_repairs(deed: Deed) -> None:
    table, ship = deed.table, deed.ship
    out = disabled(table, ship)
    system = choose(table, ship, out, likely=out[0], asker=ship, station="engineering")
    if deed.passes(deed.hand()):
        bring_back(table, ship, system)
        text = "{system} is working again." if system.part else "the drive is back to {n}."
        deed.gains(text, system=system.name, n=Sheet.of(ship).drive)


def _fire_one(deed: Deed) -> None:
    stance = Sheet.of(deed.ship).posture
    aimed = bool(stance.aims) or deed.table.given(AIM)
    stance.aims = max(0, stance.aims - 1)
    fire_one(deed.table, deed.ship, aimed=aimed)


def _target_systems(deed: Deed) -> None:
    Sheet.of(deed.ship).posture.aims += 1
    deed.gains("the next single shot is aimed.")


def _yield_cp(deed: Deed, change: int) -> None:
    add_cp(deed.ship, change)
    text = (
        "{ship}, {order}: {who} " + ("gains" if change >= 0 else "loses") + " {n} CP, making {cp}."
    )
    cp = Sheet.of(deed.ship).cp
    deed.table.say(text, ship=deed.ship, order=deed.order, who=deed.seat.name, n=abs(change), cp=cp)


def _into_the_fire(deed: Deed) -> None:
    suffer(deed.table, deed.ship, CRISES.get(deed.table, "crew-lost"))
    _yield_cp(deed, deed.hand().level + 1)


def _support(deed: Deed) -> None:
    sheet = Sheet.of(deed.ship)
    likely = main_work(deed.table, deed.ship) or ("gunnery" if sheet.weapons else "bridge")
    sheet.posture.support = deed.table.ask(
        DEPARTMENT, default=likely, ship=deed.ship, station="captain", tactic=lambda: likely
    )
    deed.gains("the next {department} action costs 2 less.", department=sheet.posture.support)


def _above_and_beyond(deed: Deed) -> None:
    hand = deed.hand()
    _yield_cp(deed, hand.level + 1 if deed.passes(hand) else -1)


def _deal_with_crisis(deed: Deed) -> None:
    table, ship, stance = deed.table, deed.ship, Sheet.of(deed.ship).posture
    use = if_given(table, USE, "fix")
    fixing = use == "fix" and Sheet.of(ship).crises
    crisis = ask_crisis(table, ship, deed.seat.heads or "crew") if fixing else None
    aided = crisis is not None and stance.aided
    stance.aided &= not aided
    if not deed.passes(deed.hand(), ("aid", int(aided))):
        return
    if crisis:
        end_crisis(table, ship, crisis)
    elif use == "aid":
        stance.aided = True
        deed.gains("the next try at a crisis has +1.")
    else:
        deed.gains("{who} wins time for a scene of their own.", who=deed.seat.name)


def _do_your_duty(deed: Deed) -> None:
    deeds, name = Sheet.of(deed.ship).posture.deeds, deed.seat.name
    if told := if_given(deed.table, DEED, ""):
        if fold(told) == fold(deeds.get(name, "")):
            deed.table.forbid(f"{name} must describe something other than last round's deed.")
        deed.table.say("{who}: {deed}", who=name, deed=told, ship=deed.ship)
    deeds[name] = told
    _yield_cp(deed, 1)


EFFECTS: dict[str, Callable[[Deed], None]] = {
    "escape-combat": _escape,
    "evasive-maneuvers": _evade,
    "pursue-target": _pursue,
    "fire-all-guns": lambda deed: fire_all(deed.table, deed.ship),
    "fire-one-weapon": _fire_one,
    "target-systems": _target_systems,
    "boost-engines": _boost,
    "damage-control": _damage_control,
    "emergency-repairs": _emergency_repairs,
    "crash-systems": _crash,
    "defeat-ecm": _defeat_ecm,
    "sensor-ghost": _evade,
    "into-the-fire": _into_the_fire,
    "support-department": _support,
    "above-and-beyond": _above_and_beyond,
    "deal-with-a-crisis": _deal_with_crisis,
    "do-your-duty": _do_your_duty,
}
"""Keep It Together is a reaction, offered when the ship is hit."""
