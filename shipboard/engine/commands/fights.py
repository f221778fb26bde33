"""Starting, stepping and ending a fight, in any game that has combat."""

from shipboard.engine.actions import Effect, action, campaign_action
from shipboard.engine.choices import Choice, Several, any_ship, or_else
from shipboard.engine.combat import finish, no_fight, put_out
from shipboard.engine.game import Game
from shipboard.engine.keys import Key
from shipboard.engine.questions import Number, Text
from shipboard.engine.sheets import fill_sheets
from shipboard.engine.table import Table
from shipboard.model import limits
from shipboard.model.campaign import Fight, Fighter, Topic
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone
from shipboard.model.ship import Ship
from shipboard.views.prompts import Option

VERSUS = Option("vs", "vs", "starts the next side")
NOBODY = Option("none", "Nobody")

_ROSTER: Choice[Ship | None] = Choice(
    "ships",
    "Who fights?",
    lambda game, _: [*game.ships, None],
    show=or_else(VERSUS),
)
SHIPS = Several(_ROSTER, rest=True)
WHICH = any_ship("name", "Which ship?")
SIDE = Number("side", "On which side?", 1, limits.SHIPS)
WINNER: Choice[Ship | None] = Choice(
    "winner",
    "Who won?",
    lambda game, _: [None, *game.fighters],
    default=None,
    quiet=True,
    show=or_else(NOBODY),
)
RESULT = Text("result", "What is the result?", rest=True)


def _cannot_start(game: Game) -> str | None:
    if game.fighting:
        return "A fight is already on. First: fight end"
    return None if len(game.ships) > 1 else "A fight needs two ships. Add one with: ship add"


def _sides(named: list[Ship | None]) -> list[Fighter]:
    """Split at each `vs`. Without one, the crew's ships face the rest, or else it is all on all."""
    ships = [ship for ship in named if ship]
    if len({ship.id for ship in ships}) < len(ships):
        raise Refusal("A ship is named twice.")
    if None in named:
        sides = [1 + named[:n].count(None) for n, ship in enumerate(named) if ship]
    elif len({ship.ours for ship in ships}) == 2:
        sides = [1 if ship.ours == ships[0].ours else 2 for ship in ships]
    else:
        sides = list(range(1, len(ships) + 1))
    if len(set(sides)) < 2:
        raise Refusal("A fight needs ships on two sides.")
    return [Fighter(ship.id, side) for ship, side in zip(ships, sides, strict=True)]


@campaign_action("fight start", Topic.COMBAT, asks=[SHIPS], impossible=_cannot_start)
def start_fight(table: Table) -> None:
    """Begin a fight.

    The crew's ships face the others, unless you split the sides yourself: `A B vs C`.
    """
    first = next((ship for ship in table.ships if ship.ours), table.ships[0])
    others = [ship for ship in table.ships if ship is not first]
    last = table.campaign.fight.fighters if table.campaign.fight else []
    beaten = {fighter.ship for fighter in last if fighter.out}
    nearness = table.rulebook.fight_rules().nearness
    likeliest = max(
        reversed(others),
        key=lambda ship: (not ship.ours, ship.id not in beaten, nearness(table, first, ship)),
    )
    rival = table.subject if table.subject in others else likeliest
    begin_fight(table, table.ask(SHIPS, default=[first, rival]))


def begin_fight(table: Table, named: list[Ship | None]) -> None:
    """Open a fight under the campaign's combat rules. A None starts the next side."""
    table.campaign.fight = Fight(_sides(named))
    fill_sheets(table)
    combat, (lead, *rest) = table.rulebook.fight_rules(), table.fighters
    table.announce("A fight begins: {a} against {b}.", Tone.STRONG, a=lead, b=table.foes(lead)[0])
    for ship in rest:
        if ship is not table.foes(lead)[0]:
            table.announce("{ship} fights on side {side}.", ship=ship, side=table.side(ship))
    table.point_to_hull(table.rulebook.owner(Topic.COMBAT).id)
    for ship in table.fighters:
        combat.join(table, ship)
    combat.start(table)


@campaign_action("step", Topic.COMBAT, impossible=no_fight)
def step(table: Table) -> None:
    """Play the next step of the fight."""
    table.rulebook.fight_rules().step(table)


@campaign_action("round", Topic.COMBAT, key=Key.ROUND, impossible=no_fight)
def play_round(table: Table) -> None:
    """Play the rest of the round.

    Its answers serve every step. Its key asks nothing: it rolls every die, and gives the crew the
    same tactics as the enemy.
    """
    table.lenient = True
    number, word = table.fight.round, table.rulebook.round_name
    table.confide("The rest of {word} {number} is played.", Tone.DIM, word=word, number=number)
    for _ in range(limits.TURNS_OF_TALK):
        if not table.fighting or table.fight.round != number:
            return
        table.rulebook.fight_rules().step(table)
    raise Refusal(f"The {word} never ends. Play it a step at a time.")


@campaign_action("skip", Topic.COMBAT, key=Key.SKIP, impossible=no_fight)
def skip(table: Table) -> None:
    """Pass over the next step."""
    table.rulebook.fight_rules().skip(table)


def _no_overruling(game: Game) -> str | None:
    return None if game.campaign.fight else "There has been no fight."


@campaign_action(
    "overrule",
    Topic.COMBAT,
    asks=[RESULT],
    key=Key.OVERRULE,
    impossible=_no_overruling,
    effect=Effect.AMEND,
    takes_extras=True,
)
def overrule(table: Table) -> None:
    """Dictate the result of the step just played, keeping its dice."""


@action("fight join", Topic.COMBAT, asks=[WHICH, SIDE], impossible=no_fight)
def join_fight(table: Table, ship: Ship) -> None:
    """Bring a ship into the fight, or move one to another side."""
    outside = [other for other in table.ships if other not in table.fighters]
    ship = table.ask(WHICH, default=outside[-1] if outside else ship)
    allies = [other for other in table.fighters if other.ours == ship.ours and other is not ship]
    fighters = table.fight.fighters
    fresh = min(set(range(1, len(fighters) + 2)) - {fighter.side for fighter in fighters})
    sides = {table.side(other): other.name for other in reversed(table.fighters)}
    known = ", ".join(f"{side} with {name}" for side, name in sorted(sides.items()))
    prompt = f"On which side? {known}, or {fresh} alone."
    side = table.ask(SIDE, default=table.side(allies[0]) if allies else fresh, prompt=prompt)
    joining = ship in outside
    if joining:
        fighters[:] = [*(f for f in fighters if f.ship != ship.id), Fighter(ship.id)]
    next(fighter for fighter in fighters if fighter.ship == ship.id).side = side
    if not table.foes(ship):
        raise Refusal("That leaves nobody to fight. To stop, use: fight end")
    table.announce("{ship} fights on side {side}.", ship=ship, side=side)
    if joining:
        table.rulebook.fight_rules().join(table, ship)


@action("fight leave", Topic.COMBAT, asks=[WHICH], impossible=no_fight)
def leave_fight(table: Table, ship: Ship) -> None:
    """Take a ship out of the fight."""
    ship = table.ask(WHICH, among=table.fighters, default=ship)
    table.announce("{ship} leaves the fight.", ship=ship)
    put_out(table, ship, "left")


@action("fight control", Topic.COMBAT, asks=[WHICH])
def take_control(table: Table, ship: Ship) -> None:
    """Take over an enemy's dice and choices, or hand them back."""
    ship = table.ask(WHICH, among=[other for other in table.ships if not other.ours], default=ship)
    ship.manual = not ship.manual
    table.confide("You run {ship}." if ship.manual else "{ship} runs itself.", ship=ship)


@campaign_action("fight end", Topic.COMBAT, asks=[WINNER], key=Key.END_FIGHT, impossible=no_fight)
def end_fight(table: Table) -> None:
    """Stop the fight where it stands."""
    winner = table.ask(WINNER)
    if winner:
        table.announce("The fight is over: {ship} wins.", Tone.STRONG, ship=winner)
    else:
        table.announce("The fight is over.", Tone.STRONG)
    finish(table, winner)
