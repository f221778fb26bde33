"""Borrowing one game's rules for a topic that the campaign's own game lacks."""

from collections.abc import Iterable
from contextlib import suppress

from shipboard.engine.actions import campaign_action
from shipboard.engine.choices import Choice, option_for
from shipboard.engine.fitting import fit_ship, launch
from shipboard.engine.game import Game
from shipboard.engine.questions import UNSET
from shipboard.engine.registry import installed, load_ruleset
from shipboard.engine.ruleset import Ruleset
from shipboard.engine.sheets import fill_sheets
from shipboard.engine.table import Table
from shipboard.model.campaign import BORROWABLE, Topic
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone
from shipboard.model.ship import Ship
from shipboard.model.words import fold
from shipboard.views.prompts import Option


def _lendable(ruleset: Ruleset) -> list[Topic]:
    return [topic for topic in BORROWABLE if topic in ruleset.topics]


def _games(game: Game, ship: Ship | None) -> list[str]:
    """Every game that loads. The campaign's own comes last, so that naming it gets an answer."""
    names = []
    for name in installed():
        with suppress(Refusal):
            names.append(load_ruleset(name).id)
    return sorted(names, key=lambda name: name == game.campaign.ruleset)


def _show_game(name: str) -> Option:
    ruleset = load_ruleset(name)
    lacking = ", ".join(topic for topic in BORROWABLE if topic not in ruleset.topics)
    detail = f"all but {lacking}" if lacking else "any topic"
    return Option(name, ruleset.name, detail, "It can lend: " + ", ".join(_lendable(ruleset)) + ".")


def _loans(game: Game, ship: Ship | None) -> list[str]:
    borrowed = game.campaign.borrowed
    return [*borrowed, *dict.fromkeys(borrowed.values())]


def _show_loan(loan: str) -> Option:
    if isinstance(loan, Topic):
        return option_for(loan)
    return _show_game(loan)._replace(detail="all that it has lent")


LENDER: Choice[str] = Choice("ruleset", "From which game?", _games, show=_show_game)
TOPIC: Choice[Topic] = Choice("topic", "Which topic?", BORROWABLE)
LOAN: Choice[str] = Choice("topic", "What goes back?", _loans, show=_show_loan)
PART: Choice[Topic] = Choice("only", "Which of that game's topics?", BORROWABLE, quiet=True)


def _with_needs(ruleset: Ruleset, topic: Topic) -> list[Topic]:
    topics = [topic]
    for found in topics:
        topics += [need for need in ruleset.needs.get(found, ()) if need not in topics]
    return topics


def _going_with(game: Game, leaving: Iterable[Topic]) -> list[Topic]:
    """Those loans, any that cannot stand without them, and any that came only for their sake."""
    loans, owner, leaving = list(game.campaign.borrowed), game.rulebook.owner, set(leaving)
    needs = {topic: set(_with_needs(owner(topic), topic)) for topic in loans}
    going = {topic for topic in loans if needs[topic] & leaving}
    # Loans are listed in the order made, so a need that is listed earlier was wanted for itself.
    spare = {need for t in going for need in needs[t] & set(loans[loans.index(t) :])} - going
    wanted = {need for topic in loans if topic not in going | spare for need in needs[topic]}
    return [topic for topic in loans if topic in going or topic in spare - wanted]


def _hand_over(table: Table, going: list[Topic], coming: dict[Topic, str]) -> None:
    from shipboard.engine.rulebook import rulebook_for

    before, borrowed = table.rulebook, table.campaign.borrowed
    in_play = _with_needs(before.owner(Topic.COMBAT), Topic.COMBAT)
    if table.fighting and (busy := next((t for t in [*coming, *going] if t in in_play), None)):
        raise Refusal(f"The {busy} rules cannot change during a fight. First: fight end")
    for lender in dict.fromkeys(map(before.owner, going)):
        topics = ", ".join(topic for topic in going if before.owner(topic) is lender)
        text = "Given back to {game}: {topics}. The ships keep its numbers."
        table.say(text, game=lender.name, topics=topics)
    for topic in going:
        del borrowed[topic]
    borrowed.update(coming)
    table.rulebook = rulebook_for(table.campaign)


def _words_for(table: Table, ship: Ship) -> dict[str, str]:
    """`guns=2` is for every ship, and `Raider.guns=3` for one."""
    names = sorted((other.name for other in table.ships), key=len, reverse=True)
    shared, own = {}, {}
    for name, text in table.extras.items():
        whose = next((n for n in names if fold(name).startswith(fold(n) + ".")), None)
        if whose is None:
            shared[fold(name)] = text
        elif whose == ship.name:
            own[name.split(".", whose.count(".") + 1)[-1]] = text
    return {name: text for name, text in shared.items() if name not in map(fold, own)} | own


def _point_out(table: Table, lender: Ruleset, topics: list[Topic], renamed: set[str]) -> None:
    """Tell the GM where the games do not meet cleanly."""
    rulebook, main = table.rulebook, table.rulebook.main
    if clashes := [verb for verb in rulebook.renamed.values() if verb not in renamed]:
        text = "Two games share a command, so these now have longer names: {verbs}."
        table.confide(text, Tone.WARN, verbs=", ".join(clashes))
    kept = (topic for topic in _lendable(main) if rulebook.owner(topic) is main)
    if leaning := [topic for topic in kept if set(topics) & set(_with_needs(main, topic))]:
        text = "{game} still uses its own numbers for: {topics}. Carry results across by hand."
        table.confide(text, Tone.WARN, game=main.name, topics=", ".join(leaning))
    for ship in table.ships if Topic.COMBAT in topics and lender.stations else ():
        if any(person.station not in lender.stations for person in ship.crew):
            text = "Give the crew of {ship} their stations ({stations}) with: crew station"
            table.confide(text, Tone.WARN, ship=ship, stations=", ".join(lender.stations))


@campaign_action("borrow", Topic.TABLE, asks=[LENDER, TOPIC], takes_extras=True)
def borrow(table: Table) -> None:
    """Use another game's rules for one topic, with the topics that it depends on.

    Each ship is asked for the numbers that it lacks, or for one of that game's presets. `guns=2`
    answers for every ship, and `Raider.guns=3` or `Raider.preset=NAME` for one.
    """
    main, borrowed, owner = table.rulebook.main, table.campaign.borrowed, table.rulebook.owner
    games = [name for name in _games(table, None) if name != main.id or table.given(LENDER)]
    lender = load_ruleset(table.ask(LENDER, among=games))
    if lender is main:
        raise Refusal(f"{main.name} is this campaign's own game. To have a topic back: return")

    def offer(topic: Topic) -> Option:
        others = ", ".join(_with_needs(lender, topic)[1:])
        return option_for(topic)._replace(detail=others and f"with {others}")

    topic = table.ask(
        TOPIC,
        among=None if table.given(TOPIC) else _lendable(lender),
        default=UNSET if table.rulebook.combat else Topic.COMBAT,
        show=offer,
    )
    if topic not in lender.topics:
        lent = ", ".join(_lendable(lender))
        raise Refusal(f"{lender.name} has no {topic} rules. It can lend: {lent}.")
    if owner(topic) is lender and not table.extras:
        raise Refusal(f"The {topic} rules of {lender.name} are already borrowed.")
    topics = [topic for topic in _with_needs(lender, topic) if owner(topic) is not lender]
    renamed = set(table.rulebook.renamed.values())
    going = _going_with(table, [topic for topic in topics if topic in borrowed])
    _hand_over(table, going, dict.fromkeys(topics, lender.id))
    if topics:
        text = "Borrowed from {game}: {topics}."
        table.say(text, Tone.STRONG, game=lender.name, topics=", ".join(topics))
    lacking = {ship.id for ship in table.ships if lender.id not in ship.sheets}
    fill_sheets(table, table.ships)
    for ship in table.ships:
        words, new = _words_for(table, ship), ship.id in lacking
        launch(table, ship, fit_ship(table, ship, [lender], words, new=new))
        if (new or words) and (summary := lender.summary(table, ship)):
            table.say("{ship} counts as: {summary}.", ship=ship, summary=summary)
    _point_out(table, lender, topics, renamed)


def _nothing_borrowed(game: Game) -> str | None:
    return None if game.campaign.borrowed else "Nothing is borrowed."


@campaign_action("return", Topic.TABLE, asks=[LOAN, PART], impossible=_nothing_borrowed)
def give_back(table: Table) -> None:
    """Give back a borrowed topic, or all that one game has lent.

    What came along with the topic goes too. The ships keep their numbers for another time.
    """
    borrowed = table.campaign.borrowed
    loan = table.ask(LOAN, default=next(iter(borrowed)))
    topics = [topic for topic, lender in borrowed.items() if loan in (topic, lender)]
    if table.given(PART):
        topics = [table.ask(PART, among=topics)]
    _hand_over(table, _going_with(table, topics), {})
