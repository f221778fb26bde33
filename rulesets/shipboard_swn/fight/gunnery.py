"""Guns and gunners: who fires what, at what bonus, and what it is likely to do."""

from functools import cache

from shipboard.api import (
    SHOW_ODDS,
    Crew,
    Game,
    Pool,
    Ship,
    at_least,
    chances,
    dice,
    notation,
    percent,
)
from shipboard_swn.catalogs import Gear, Size
from shipboard_swn.checks import neglect
from shipboard_swn.crew import Hand, Term, fit_hands, living, quicker, working_bots
from shipboard_swn.damage import stopping
from shipboard_swn.fight.departments import engaged, heads, seat_for
from shipboard_swn.ratings import armor_class, size_of
from shipboard_swn.sheet import Person, Sheet
from shipboard_swn.systems import System, guns

_AUTOMATIC = Hand(0, (("auto-targeting", 2),), "gunnery")
_BOT = Hand(0, (), "gunnery")

damage_dice = cache(notation)


def chief_gunner(game: Game, ship: Ship) -> Crew | None:
    if not ship.crew:
        return None
    if seat := seat_for(ship, "gunnery") if game.in_fight(ship) else None:
        return seat.person(ship)
    return heads(ship).get("gunnery") or next(iter(living(ship)), None)


def gunners(game: Game, ship: Ship) -> list[Hand]:
    """One for each gun that can be served, the head of gunnery first and then the best."""
    sheet, people, chief = Sheet.of(ship), living(ship), chief_gunner(game, ship)
    flat = Hand(0, (("crew", ship.skill if sheet.to_hit is None else sheet.to_hit),), "gunnery")
    named = [p for p in people if p is chief] + [
        p for p in people if p.station == "gunnery" and p is not chief
    ]
    hands = []
    for person in named:
        traits = Person.of(person)
        skills = [("Shoot", traits.shoot)]
        skills += [("Pilot", traits.pilot)] * (size_of(game, ship) is Size.FIGHTER)
        skill, level = max(skills, key=lambda term: term[1])
        terms = ("attack", traits.attack), (skill, level if level >= 0 else -2), quicker(traits)
        hand = Hand(level, terms, "gunnery") if traits.described else flat
        hands.append(hand._replace(person=person))
    most = len(sheet.weapons)
    spare = [flat] * min(most, fit_hands(ship)) + [_BOT] * min(most, working_bots(ship))
    spare += [_AUTOMATIC] * min(most, sheet.has("auto-targeting-system"))
    others = sorted([*hands[1:], *spare], key=lambda hand: -hand.bonus)
    return [*hands[:1], *others] or [flat]


def gunner_for(game: Game, ship: Ship, gun: System, manned: list[str]) -> Hand | None:
    """A gunner stays with one gun for the round."""
    place, hands = manned.index(gun.key) if gun.key in manned else len(manned), gunners(game, ship)
    return hands[place] if place < len(hands) else None


def damage_bonus(gunner: Crew | None) -> int:
    return quicker(Person.of(gunner))[1] if gunner else 0


def jammed(game: Game, ship: Ship, gun: System) -> str | None:
    """Why a gun cannot fire, if it cannot."""
    sheet = Sheet.of(ship)
    if gun.part and not gun.part.working:
        return f"{gun.name} is {gun.part.condition}."
    if not gun.gear.damage:
        return f"{gun.name} cannot harm a ship."
    if gun.gear.ammo and not sheet.ammo.get(gun.gear.slug):
        return f"{gun.name} is out of ammunition."
    if sheet.suffers("target-decalibration"):
        return f"The guns of {ship.name} cannot lock on."
    return f"{ship.name} has broken down." if sheet.broken_down else None


def swarm(game: Game, ship: Ship) -> list[Ship]:
    """The fighters that have attacked the ship since its last turn: a Cloud weapon's targets."""
    attackers = Sheet.of(ship).posture.attackers
    foes = engaged(game, ship) if attackers and game.in_fight(ship) else []
    return [foe for foe in foes if foe.id in attackers and size_of(game, foe) is Size.FIGHTER]


def ready_guns(game: Game, ship: Ship) -> list[System]:
    manned = Sheet.of(ship).posture.manned
    served = not manned or len(gunners(game, ship)) > len(manned)
    return [
        gun
        for gun in guns(game, ship)
        if (served or gun.key in manned)
        and not jammed(game, ship, gun)
        and (not gun.gear.cloud or swarm(game, ship))
    ]


def ac_against(game: Game, target: Ship, gear: Gear) -> int:
    guarded = bool(gear.ammo and Sheet.of(target).has("point-defense-lasers"))
    return armor_class(game, target) + 2 * guarded


def flak_tells(game: Game, gear: Gear, target: Ship) -> bool:
    return gear.flak and size_of(game, target) is Size.FIGHTER


def attack_pool(game: Game, ship: Ship, hand: Hand, gear: Gear, target: Ship, *more: Term) -> Pool:
    small, flak = size_of(game, target) is Size.FIGHTER, flak_tells(game, gear, target)
    solution = Sheet.of(ship).posture.solutions.get(target.id, 0)
    terms = ("Clumsy", -4 * (gear.clumsy and small)), ("ECM", solution), neglect(ship), *more
    return dice(1 + flak, 20, *hand.terms, *terms, keep=int(flak))


def aiming(aimed: bool) -> Term:
    return "aimed", -4 * aimed


def prospect(game: Game, ship: Ship, gun: System, target: Ship, *, aimed: bool) -> str:
    """`hits 55%` for the gun's next shot, or why it has no chance."""
    gear, hand = gun.gear, gunner_for(game, ship, gun, Sheet.of(ship).posture.manned)
    if hand is None:
        return "no gunner"
    if gear.cloud and size_of(game, target) is not Size.FIGHTER:
        return "fighters only"
    if not SHOW_ODDS(game):
        return ""
    pool = attack_pool(game, ship, hand, gear, target, aiming(aimed))
    return f"hits {percent(chances(pool, at_least(ac_against(game, target, gear))).get(True, 0))}"


@cache
def _mean_past(damage: str, stopped: int) -> float:
    """The average damage that gets past so much Armor."""
    pool, totals = damage_dice(damage), {0: 1.0}
    if pool.number * pool.sides > 200 or pool.keep:
        return max(0, (pool.keep or pool.number) * (pool.sides + 1) / 2 + pool.bonus - stopped)
    for _ in range(pool.number):
        before, totals = totals, {}
        for so_far, share in before.items():
            for side in range(1, pool.sides + 1):
                totals[so_far + side] = totals.get(so_far + side, 0) + share / pool.sides
    return sum(share * max(0, n + pool.bonus - stopped) for n, share in totals.items())


def punch(game: Game, gear: Gear, target: Ship, bonus: int = 0) -> float:
    """What a hit does on average."""
    if not gear.damage or (gear.cloud and size_of(game, target) is not Size.FIGHTER):
        return 0
    return _mean_past(gear.damage, stopping(game, target, gear.ap) - bonus)


def ranked(game: Game, among: list[System], target: Ship) -> list[System]:
    """The guns that promise most against a target come first."""
    small = size_of(game, target) is Size.FIGHTER

    def promise(gun: System) -> float:
        gear = gun.gear
        return punch(game, gear, target) * (1 + small * (0.6 * gear.flak - 0.4 * gear.clumsy))

    return sorted(among, key=promise, reverse=True) if len(among) > 1 else among


def likely_target(game: Game, ship: Ship) -> Ship | None:
    """The ship's chosen enemy, or else the one nearest to its end."""
    sheet = Sheet.of(ship)
    if game.in_fight(ship):
        foes = engaged(game, ship)
    else:
        foes = [s for s in game.ships if s.ours != ship.ours and not Sheet.of(s).wrecked]
    return min(foes, key=lambda foe: (foe.id != sheet.target, Sheet.of(foe).hp), default=None)
