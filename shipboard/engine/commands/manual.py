"""`help`: what a command asks, and what an entry of the game's tables means."""

from collections.abc import Iterator

from shipboard.engine.actions import Action, Effect, campaign_action
from shipboard.engine.catalog import Item
from shipboard.engine.choices import Choice
from shipboard.engine.game import Game
from shipboard.engine.hints import keys_of
from shipboard.engine.questions import UNSET, Text
from shipboard.engine.table import Table
from shipboard.engine.writing import unstructure
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone
from shipboard.model.ship import Ship
from shipboard.model.words import plain, slugify, suggest

Page = Iterator[tuple[str, Tone]]


class _Subject(Text):
    def values(self, game: Game, ship: Ship | None) -> list[str]:
        return [*game.rulebook.verbs, *(item.slug for item in _items(game))]


SUBJECT = _Subject("about", "Help on what?", quiet=True, rest=True)


def _items(game: Game) -> list[Item]:
    catalogs = (catalog for ruleset in game.rulebook.rulesets for catalog in ruleset.catalogs)
    return [item for catalog in catalogs for item in catalog.all(game)]


def overview(game: Game) -> Page:
    """Every command by topic, then the credits."""
    topic = None
    for action in game.rulebook.actions:
        if action.topic is not topic:
            topic = action.topic
            yield topic.capitalize(), Tone.ACCENT
        yield f"  {action.verb:<16}  {action.summary}", Tone.PLAIN
    yield (
        "Any command takes ship=, dice=, anyway= and secret=. More: help VERB, help ITEM",
        Tone.DIM,
    )
    for ruleset in game.rulebook.rulesets:
        yield ruleset.credit, Tone.DIM


def _about_action(game: Game, action: Action, ship: Ship | None) -> Page:
    yield action.usage, Tone.ACCENT
    yield action.text, Tone.PLAIN
    questions = game.rulebook.questions(action)
    for question in reversed(questions.values()):
        text = f"  {question.name}: {question.prompt}"
        if isinstance(question, Choice) and not action.obstacle(game, ship):
            keys = [option.key for option in question.options(question.values(game, ship))]
            text += f" {', '.join(keys)}." if 0 < len(keys) <= 30 else ""
        if question.default is not UNSET and question.default not in ("", [], None):
            text += f" Default: {question.option(question.default).key}."
        yield text, Tone.DIM


def _about_item(item: Item) -> Page:
    yield item.name + item.mark, Tone.ACCENT
    if item.text:
        yield item.text, Tone.PLAIN
    facts = {key: value for key, value in unstructure(item).items() if key not in keys_of(Item)}
    if simple := {key: value for key, value in facts.items() if not isinstance(value, dict)}:
        yield f"  {_in_words(simple)}", Tone.DIM
    for key, value in facts.items():
        if key not in simple:
            yield f"  {key.replace('_', ' ')}: {_in_words(value)}", Tone.DIM


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return " · ".join(f"{k.replace('_', ' ')} {_in_words(v)}" for k, v in value.items())
    return ", ".join(map(_in_words, value)) if isinstance(value, list) else plain(value)


def _about(game: Game, subject: str, ship: Ship | None) -> Page:
    wanted = slugify(subject)
    actions = [a for a in game.rulebook.actions if (slugify(a.verb) + "-").startswith(wanted + "-")]
    items = [
        item
        for item in _items(game)
        if wanted in map(slugify, (item.slug, item.name, *item.aliases))
    ]
    derived = [d for r in game.rulebook.rulesets for d in r.derived if slugify(d.name) == wanted]
    switches = [s for name, s in game.rulebook.switches.items() if slugify(name) == wanted]
    if not (actions or items or derived or switches):
        items = [item for item in _items(game) if slugify(item.name).startswith(wanted)]
        if not items:
            advice = suggest(subject, SUBJECT.values(game, ship))
            raise Refusal(f'There is no help on "{subject}".{advice}')
    for action in actions:
        yield from _about_action(game, action, ship)
    for item in items:
        yield from _about_item(item)
    for value in derived:
        yield f"{value.name}: {' '.join((value.formula.__doc__ or '').split())}", Tone.PLAIN
    for switch in switches:
        yield f"rule {switch.question.name}: {switch.question.prompt}", Tone.PLAIN


@campaign_action("help", Topic.TABLE, asks=[SUBJECT], effect=Effect.READING)
def show_help(table: Table) -> None:
    """List the commands, or explain a command or anything in the game's tables."""
    subject = table.ask(SUBJECT, among=())
    for text, tone in _about(table, subject, table.subject) if subject else overview(table):
        table.confide("{text}", tone, text=text)
