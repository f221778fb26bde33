"""Ways to ask the odds in tests, and to check them against real play."""

from random import Random

from shipboard.engine.command import parse
from shipboard.engine.odds import EFFORT, Reckoning
from shipboard.engine.pending import Pending
from shipboard.engine.play import advance
from shipboard.engine.trials import see_through
from shipboard.engine.weighing import Weighing


def reckon(campaign, line, effort=EFFORT):
    game = campaign.game
    reckoning = Reckoning(game, Pending(parse(line, game), prompting=False), effort=effort)
    see_through(reckoning.steps())
    return {spread.name: spread for spread in reckoning.spreads()}


def played(campaign, line, times):
    """What the real action does, time after time, on seeded dice."""
    session, rng = campaign.session, Random(1)
    command = parse(line, campaign.game)
    for _ in range(times):
        yield advance(
            Pending(command, prompting=False), session.save.snapshot, session.history, rng
        )


class Prompts:
    """A command as the dashboard plays it."""

    def __init__(self, campaign, line, *answers):
        self.session = campaign.session
        self.pending = self.session.begin(line, prompting=True)
        for answer in answers:
            self.pending.answer(self.waiting, answer)

    @property
    def waiting(self):
        return self.session.preview(self.pending).waiting

    def odds(self):
        session = self.session
        odds = Weighing(self.pending, self.waiting, session.save.snapshot, session.history)
        see_through(odds.steps())
        return odds
