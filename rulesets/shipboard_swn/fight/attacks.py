"""Shots: the gun, the target, the roll and the damage."""

from shipboard.api import Option, Refusal, Ship, Table, Tone, at_least, dice, total
from shipboard_swn.catalogs import Size
from shipboard_swn.checks import SKILL, overruled, spends
from shipboard_swn.combat import AIM, LUCK, WEAPON
from shipboard_swn.crew import Hand
from shipboard_swn.damage import lose_hp, stopping
from shipboard_swn.fight.cancelling import cancels
from shipboard_swn.fight.departments import engaged
from shipboard_swn.fight.gunnery import (
    ac_against,
    aiming,
    attack_pool,
    damage_bonus,
    damage_dice,
    flak_tells,
    gunner_for,
    gunners,
    jammed,
    likely_target,
    prospect,
    ranked,
    ready_guns,
    swarm,
)
from shipboard_swn.ratings import size_of
from shipboard_swn.sensors import TARGET, pod_penalty
from shipboard_swn.sheet import DRIVE, Sheet
from shipboard_swn.systems import System, choose, guns, knock_out, standing
from shipboard_swn.yard import qualities


def _damage(table: Table, ship: Ship, hand: Hand, gun: System, target: Ship) -> int:
    pool = damage_dice(gun.gear.damage, ("gunner", damage_bonus(hand.person)))
    rolls = range(1 + flak_tells(table, gun.gear, target))
    return max(
        table.roll("damage", pool, total, ship=ship, station="gunnery", follows=True) for _ in rolls
    )


def _attack(
    table: Table, ship: Ship, hand: Hand, gun: System, target: Ship, aim: System | None
) -> None:
    attackers = Sheet.of(target).posture.attackers
    attackers += [ship.id] * (ship.id not in attackers)
    terms, ac = (aiming(bool(aim)), pod_penalty(table, target)), ac_against(table, target, gun.gear)
    pool = attack_pool(table, ship, hand, gun.gear, target, *terms)._replace(note=f"needs {ac}")
    hit = table.roll(gun.name, pool, at_least(ac), ship=ship, station="gunnery")
    hit = overruled(table, hit or spends(table, ship, hand, "warrior", LUCK))
    text = "{ship} " + ("hits" if hit else "misses") + " {target} with its {gun}."
    table.announce(text, Tone.STRONG if hit else Tone.PLAIN, ship=ship, target=target, gun=gun.name)
    table.outcome("shot", "hit" if hit else "miss")
    if not hit:
        return
    damage = _damage(table, ship, hand, gun, target)
    loss = max(0, (-(-damage // 2) if aim else damage) - stopping(table, target, gun.gear.ap))
    if not loss:
        table.announce("The armor of {ship} holds.", ship=target)
    elif Sheet.of(target).has("grav-eddy-displacer") and not table.roll(
        "grav eddy", dice(1, 6, note="turns the hit on 1"), at_least(2), ship=target, follows=True
    ):
        table.announce("A grav eddy turns the shot away from {ship}.", Tone.GOOD, ship=target)
    elif not cancels(table, target, loss, aimed=bool(aim)):
        if aim:
            knock_out(table, target, aim)
        lose_hp(table, target, loss)


def ask_target(table: Table, ship: Ship, station: str, likely: Ship | None = None) -> Ship:
    """In a fight, only an enemy that is still within reach."""
    likely = likely or likely_target(table, ship)
    if not (likely and table.in_fight(ship)):
        others = [other for other in table.ships if other is not ship]
        return table.ask(TARGET, among=others, default=likely or TARGET.default)
    foes = engaged(table, ship)
    return table.ask(
        TARGET, among=foes, default=likely, ship=ship, station=station, tactic=lambda: likely
    )


def _hand(table: Table, ship: Ship, gun: System, manned: list[str]) -> Hand:
    """`skill=` stands for skill and attribute, or for the whole of an unnamed crew's bonus."""
    hand = gunner_for(table, ship, gun, manned)
    if hand is None:
        table.forbid(f"{ship.name} has no gunner left for {gun.name}.")
        hand = gunners(table, ship)[-1]
    manned += [gun.key] * (gun.key not in manned)
    if table.given(SKILL):
        kept = tuple(term for term in hand.terms if term[0] == "attack")
        usual = hand.bonus - sum(value for _, value in kept)
        return hand._replace(terms=(*kept, ("skill", table.ask(SKILL, default=usual, ship=ship))))
    return hand


def _shoot(
    table: Table,
    ship: Ship,
    gun: System,
    target: Ship,
    manned: list[str],
    aim: System | None = None,
) -> None:
    if reason := jammed(table, ship, gun):
        if not gun.gear.damage:
            raise Refusal(reason)
        table.forbid(reason)
    targets = [target]
    if gun.gear.cloud and not aim:
        targets = swarm(table, ship) or targets
    if gun.gear.cloud and size_of(table, targets[0]) is not Size.FIGHTER:
        raise Refusal(f"{gun.name} can harm only fighters.")
    if gun.gear.cloud and table.in_fight(ship) and targets[0] not in swarm(table, ship):
        table.forbid(f"{gun.name} answers only fighters that attacked in the past round.")
    hand, ammo = _hand(table, ship, gun, manned), Sheet.of(ship).ammo
    if gun.gear.ammo:
        ammo[gun.gear.slug] = max(0, ammo.get(gun.gear.slug, 0) - 1)
    for each in targets:
        _attack(table, ship, hand, gun, each, aim)


def _ask_gun(table: Table, ship: Ship, target: Ship, *, aimed: bool) -> System:
    ready = ranked(table, ready_guns(table, ship), target)
    every = guns(table, ship) if table.given(WEAPON) or not ready else []
    offered = {gun.key: gun for gun in (*ready, *every)}
    best = next(iter(offered))

    def show(key: str) -> Option:
        gun = offered[key]
        facts = qualities(gun.gear), prospect(table, ship, gun, target, aimed=aimed)
        return Option(key, gun.name, " · ".join(filter(None, facts)), aliases=gun.gear.aliases)

    keys = list(offered)
    key = table.ask(
        WEAPON,
        among=keys,
        default=best,
        show=show,
        ship=ship,
        station="gunnery",
        tactic=lambda: best,
    )
    return offered[key]


def _ask_aim(table: Table, ship: Ship, target: Ship) -> System | None:
    """The drive is the likely mark. The list gives away every fitting, so it is the GM's."""
    if not (marks := standing(table, target)):
        return None
    likely = next((mark for mark in marks if mark.key == DRIVE), marks[0])
    return choose(table, target, marks, AIM, likely=likely, asker=ship, station="referee")


def fire_one(table: Table, ship: Ship, *, aimed: bool) -> None:
    target = ask_target(table, ship, "gunnery")
    gun = _ask_gun(table, ship, target, aimed=aimed)
    aim = _ask_aim(table, ship, target) if aimed else None
    _shoot(table, ship, gun, target, Sheet.of(ship).posture.manned, aim)


def fire_all(table: Table, ship: Ship) -> None:
    """In the order fitted, unless gunners are short. Each gun may have its own target."""
    fighting, manned = table.in_fight(ship), Sheet.of(ship).posture.manned
    ready = ready_guns(table, ship)
    spare = len(gunners(table, ship)) - len(manned)
    likely = likely_target(table, ship)
    idle = [
        gun for gun in (ranked(table, ready, likely) if likely else ready) if gun.key not in manned
    ]
    for gun in ready:
        if fighting and not (table.in_fight(ship) and engaged(table, ship)):
            return
        served = gun.key in manned or any(gun is other for other in idle[: max(spare, 0)])
        if not served:
            table.warn("{ship} has no gunner for its {gun}.", ship=ship, gun=gun.name)
        elif not jammed(table, ship, gun):
            if not gun.gear.cloud:
                _shoot(table, ship, gun, ask_target(table, ship, "gunnery"), manned)
            elif fighters := swarm(table, ship):
                _shoot(table, ship, gun, fighters[0], manned)
