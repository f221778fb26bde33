"""A campaign to play in tests, through the same door as `shipboard do`."""

from random import Random

import pytest

from shipboard.engine import console
from shipboard.engine.fields import find_field
from shipboard.engine.log import entry_lines
from shipboard.model.errors import Refusal
from shipboard.storage.session import Session, create


class Campaign:
    def __init__(self, path, ruleset, seed=0):
        create(path, ruleset)
        self.path = path
        self.session = Session(path, Random(seed))

    @property
    def game(self):
        return self.session.game

    def do(self, *commands):
        """Play the commands, and return all that they said."""
        said = []
        for command in commands:
            done = self.session.run(command)
            for entry in [done.reading] if done.reading else done.entries:
                said += entry_lines(entry, self.session.history, self.game)
        return "\n".join(line.text for line in said)

    def refuses(self, command):
        """Check that the command is refused whole, and return the reason."""
        before = self.path.read_bytes()
        with pytest.raises(Refusal) as refusal:
            self.session.run(command)
        assert self.path.read_bytes() == before
        assert "hit a fault" not in str(refusal.value)
        return str(refusal.value)

    def __getitem__(self, field):
        """A field as `shipboard get` prints it."""
        return find_field(self.game, self.game.active, field).text(self.game)

    def get(self, *fields):
        return " ".join(self[field] for field in fields)

    def panel(self, title):
        """The data of the active ship's panel with that title."""
        panels = console.dashboard(self.game, self.game.active).panels
        return next(panel for _, panel in panels if panel.title == title)

    def reopen(self):
        self.session = Session(self.path, Random(0))
