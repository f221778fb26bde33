"""Named crew and their stations."""

from shipboard.engine.actions import action
from shipboard.engine.choices import Choice
from shipboard.engine.fields import record_fields
from shipboard.engine.game import Game
from shipboard.engine.questions import Name, Question, Text
from shipboard.engine.sheets import fill_sheets
from shipboard.engine.table import Table
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.model.ship import Crew, Ship
from shipboard.model.words import fold, suggest
from shipboard.views.prompts import Option

NAME = Name("name", "Who joins the crew?")
WHO: Choice[Crew] = Choice("name", "Who?", lambda game, ship: ship.crew)
POST = Text("station", "Which station?", rest=True)


def no_crew(game: Game, ship: Ship) -> str | None:
    return None if ship.crew else f"{ship.name} has no named crew."


def _ask_station(table: Table, default: str) -> str:
    def show(post: str) -> Option:
        games = table.rulebook.rulesets
        words = tuple(word for game in games for word in game.station_synonyms.get(post, ()))
        return Option(post, post, aliases=words)

    question: Question[str] = POST
    if stations := table.rulebook.stations:
        question = Choice(POST.name, POST.prompt, [*stations, "none"], show=show)
    station = table.ask(question, default=default or ("none" if stations else ""))
    return "" if fold(station) == "none" else station


@action("crew add", Topic.CREW, asks=[NAME, POST], takes_extras=True)
def add_crew(table: Table, ship: Ship) -> None:
    """Add a named crew member."""
    person = Crew(table.ask(NAME))
    if any(fold(other.name) == fold(person.name) for other in ship.crew):
        raise Refusal(f"{ship.name} already has someone called {person.name}.")
    person.station = _ask_station(table, "")
    ship.crew.append(person)
    fill_sheets(table, [ship])
    fields = record_fields(person, table)
    given = {fold(name): text for name, text in table.extras.items()}
    for name, text in given.items():
        if name not in fields:
            raise Refusal(f'A crew member has no field "{name}".{suggest(name, fields)}')
        fields[name].set(fields[name].parse(table, text))
    for ruleset in table.rulebook.rulesets:
        for field in (fields[name] for name in ruleset.crew_essentials if name not in given):
            field.set(table.ask(field.question(table), default=field.get()))
    for ruleset in table.rulebook.rulesets:
        ruleset.muster(table, ship, person, joined=True)
    table.say("{person} joins the crew of {ship}.", person=person, ship=ship)


@action("crew station", Topic.CREW, asks=[WHO, POST], impossible=no_crew)
def station_crew(table: Table, ship: Ship) -> None:
    """Move a crew member to a station."""
    person = table.ask(WHO)
    person.station = _ask_station(table, person.station)
    text = "{person} takes {post} on {ship}." if person.station else "{person} stands down."
    table.say(text, person=person, post=person.station, ship=ship)
    if table.fighting and table.fight.step and ship in table.fighters:
        table.warn("Stations normally change between rounds.")


@action("crew remove", Topic.CREW, asks=[WHO], impossible=no_crew)
def remove_crew(table: Table, ship: Ship) -> None:
    """Take someone off the crew."""
    person = table.ask(WHO)
    ship.crew.remove(person)
    for ruleset in table.rulebook.rulesets:
        ruleset.muster(table, ship, person, joined=False)
    table.say("{person} leaves the crew of {ship}.", person=person, ship=ship)
