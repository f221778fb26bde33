"""Asking the odds."""

from shipboard.engine.actions import Effect, campaign_action
from shipboard.engine.chances import SHOW_ODDS as SHOW_ODDS
from shipboard.engine.game import Game
from shipboard.engine.questions import Question
from shipboard.engine.table import Table
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal


class CommandLine(Question[str]):
    """Another command, just as it would be typed."""

    def parse(self, text: str, among: object) -> str:
        if not text.strip():
            raise Refusal("Name a command, as in: odds roll 2d6")
        return text


COMMAND = CommandLine("command", "The odds of which command?", rest=True)


def _turned_off(game: Game) -> str | None:
    return None if SHOW_ODDS(game) else "Odds are off at this table. To see them: rule odds on"


@campaign_action(
    "odds",
    Topic.TABLE,
    asks=[COMMAND],
    impossible=_turned_off,
    effect=Effect.READING,
    takes_extras=True,
)
def odds(table: Table) -> None:
    """Show a command's chances without playing it.

    Its questions take their defaults unless you answer them: `odds roll 2d6+1`.
    """
    from shipboard.engine.command_odds import tell_odds

    tell_odds(table, table.ask(COMMAND))
