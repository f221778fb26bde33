"""Marked secrets are planted in random play, and looked for in all that players are given."""

from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest

from shipboard.cli.transcript import Selection, Transcript
from shipboard.engine.play import Asked
from shipboard.engine.players import PlayersView
from shipboard.engine.registry import installed
from shipboard.model.errors import Refusal
from shipboard.model.words import quote
from shipboard.testing import answers
from shipboard.testing.player import Player
from shipboard.web.share import Share

MARK = "xyzzy"
TELLTALE = " nears"
ACTIONS = 70


class Game:
    """The GM plays at random, but never gives a marked thing away on purpose."""

    def __init__(self, campaign, seed):
        self.campaign, self.session = campaign, campaign.session
        self.rng = Random(seed)
        self.player = Player(self.rng, borrowing=seed % 4 == 3)
        self.host = SimpleNamespace(asked=None)
        self.share = Share(self.session, self.host)
        self.late = []
        """The names of things that were in plain view, and are hidden for good."""
        self.planted = self.prompts = 0

    def plant(self, n):
        ships, mark = self.session.game.ships, f"{MARK.title()}{n}"
        others = [ship for ship in ships if not ship.ours]
        lines = [
            f"ship add {mark} secret=yes",
            f"clock add {mark} secret=yes",
            f"contact add {mark} secret=yes",
            f"note {mark} secret=yes",
            f"earn 3 {mark} secret=yes",
            f"set note {mark}",
            f"star add {mark} 0{n % 8}0{n % 9} secret=yes",
        ]
        lines += [
            f"clock add '{s.name}{TELLTALE}'" for s in others if s.hidden and self.marked(s.name)
        ]
        if others:
            other = quote(self.rng.choice(others).name)
            lines += [f"{verb} {mark} ship={other}" for verb in ("cargo add", "crew add")]
            lines += [f"contact add {other}", f"fight join {other}"] * 2
            lines += [f"fight start {quote(ships[0].name)} {other}"] * 3
        self.planted += self.play(self.rng.choice(lines), self.session.game.active)

    def play(self, line, ship):
        """True if the action was saved. Every prompt on the way is searched too."""
        session = self.session
        with suppress(Refusal):
            pending = session.begin(line, prompting=True, ship=ship and ship.id)
            questions = session.game.rulebook.questions(pending.command.action)
            for turn in range(60):
                result = session.preview(pending)
                if not isinstance(result, Asked):
                    if self.gives_away(result):
                        return False
                    return bool(session.advance(pending).entries)
                self.search_prompt(result)
                question = questions.get(result.waiting.prompt.name)
                pending.answer(result.waiting, answers.reply(self.rng, result.waiting, question))
                pending.hurrying = turn > 20
        return False

    def marked(self, text):
        return any(mark in text.lower() for mark in (MARK, *self.late))

    def gives_away(self, done):
        """Revealing a marked thing, or handing the players a ship that has secrets aboard."""
        before, after = self.session.game.campaign, done.snapshot.campaign
        hidden = {clock.id for clock in before.clocks if clock.hidden}
        clocks = (c for c in after.clocks if c.id in hidden or not c.name.endswith(TELLTALE))
        things = (*after.ships.values(), *clocks, *after.contacts)
        was = {ship.id: ship.ours for ship in before.ships.values()}
        shown = repr([sheet.for_players() for sheet in after.sheets.values()])
        if self.marked(shown) and not done.entries[-1].command.startswith("star add"):
            return True
        return any(self.marked(thing.name) and not thing.hidden for thing in things) or any(
            ship.ours != was.get(ship.id, ship.ours) for ship in after.ships.values()
        )

    def search(self, *outputs):
        text = repr(outputs).lower()
        for mark in (MARK, *self.late, "this panel failed"):
            at = text.find(mark)
            assert at < 0, f"{self.campaign.path}: …{text[max(0, at - 200) : at + 100]}…"

    def search_pages(self):
        seating = self.share.seating
        self.search(self.share.parts("onlooker"))
        for key in seating.seats:
            seating.take(key, "everyone")
        self.search(self.share.parts("everyone"))

    def search_prompt(self, asked):
        view = PlayersView(self.session.game, self.session.history)
        prompt = view.prompt(asked.waiting.prompt, asked.so_far)
        self.prompts += prompt is not None
        self.search(prompt, view.so_far(asked.so_far))
        self.host.asked = asked
        self.search_pages()
        self.host.asked = None

    def search_screens(self):
        view = PlayersView(self.session.game, self.session.history)
        self.search([view.dashboard(ship) for ship in view.game.ships], view.battle())
        self.search(view.campaign, view.document(), list(view.log()))
        self.search_pages()

    def search_transcripts(self):
        transcript = Transcript(self.session, Selection(None, None, "", None), True)
        self.search(*map(list, (transcript.text(), transcript.json(), transcript.markdown())))

    def hide_late(self, name):
        ships = [ship for ship in self.session.game.ships if not (ship.ours or ship.hidden)]
        if ships:
            self.campaign.do(f"ship rename {quote(ships[0].name)} {name}", f"hide {name}")
            self.late.append(name.lower())

    def run(self, actions):
        for n in range(actions):
            if n % 3 == 0:
                self.plant(n)
            elif n == actions * 2 // 3:
                self.hide_late("Plugh")
            else:
                ship = self.player.ship(self.session.game)
                self.play(self.player.command(self.session.game, ship), ship)
            self.search_screens()
        self.search_transcripts()


def game_of(start, ruleset, seed):
    game = Game(start(ruleset, "earn 1000000", seed=seed), seed)
    for name in ("Ours", "Rival", "Third"):
        while not game.play(f"ship add {name}", None):
            pass
    return game


@pytest.mark.parametrize("seed", [0, 3])
@pytest.mark.parametrize("ruleset", installed())
def test_no_planted_secret_reaches_the_players(start, ruleset, seed):
    game = game_of(start, ruleset, seed)
    game.run(ACTIONS)
    assert game.planted > 5
    assert game.prompts
    assert MARK in game.campaign.path.read_text("utf-8").lower()
