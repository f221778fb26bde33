"""The panels of a campaign that has no ship yet."""

from shipboard.engine.game import Game
from shipboard.model.journal import Tone
from shipboard.views.panels import Cell, Panel, Place, Schematic, aside, row

_NO_SHIP = Panel(
    "No ship yet",
    (
        Schematic((), extra=True),
        row(Cell("Create the crew's ship", Tone.ACCENT, actions=("ship create",)), "step by step"),
        row(Cell("Add a ship as it stands", Tone.ACCENT, actions=("ship add",)), "from paper"),
        row(Cell("The purse, clocks, dice and notes all work without a ship.", Tone.DIM)),
    ),
)


def welcome(game: Game) -> list[tuple[Place, Panel]]:
    """The game is introduced in the room that no clock has taken."""
    if game.campaign.clocks:
        return [(Place.HULL, _NO_SHIP)]
    ruleset = game.rulebook.main
    facts = {
        "Ready-made ships": [p.name for p in ruleset.presets.all(game)] if ruleset.presets else [],
        "Stations": ruleset.stations,
    }
    rows = [row(ruleset.credit)]
    for name, listed in facts.items():
        rows += [row(extra=True), aside(f"{name}: {', '.join(listed)}.")] * bool(listed)
    return [(Place.HULL, _NO_SHIP), (Place.UPKEEP, Panel(ruleset.name, tuple(rows)))]
