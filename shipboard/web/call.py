"""The question that is open to the phones, and the check on what comes back."""

from typing import NamedTuple

from shipboard.engine.command import find_verb, split
from shipboard.engine.commands.fights import play_round, step
from shipboard.engine.play import Asked
from shipboard.engine.players import PlayersView
from shipboard.model.errors import Refusal
from shipboard.model.words import fold, printable
from shipboard.views.prompts import Asking, Prompt
from shipboard.views.screens import LogLine
from shipboard.web.seats import Seat


class Call(NamedTuple):
    """`ticket` is new for every asking, so that an answer to an earlier one fits nothing."""

    ticket: int
    prompt: Prompt
    so_far: list[LogLine]
    retry: bool
    asked: Asked
    """The GM's side of it. Neither this nor `keys` is given to a page."""
    keys: dict[str, str]

    def is_for(self, seat: Seat) -> bool:
        return seat.serves(self.prompt.ship, self.prompt.station)

    def reply(self, text: str) -> str:
        """What the GM would have typed. A refusal names nothing that the phone was not shown."""
        text, pool = printable(text).strip(), self.asked.waiting.pool
        if pool:
            if text:
                pool.read_faces(text)
            return text
        if not text and self.prompt.default != "":
            raise Refusal("That needs an answer.")
        if not text or not self.asked.waiting.prompt.options:
            return text
        several = self.prompt.several and fold(text) not in self.keys
        pieces = [fold(piece) for piece in (text.split(",") if several else [text])]
        if several and pieces == ["none"]:
            return "none"
        if not all(piece in self.keys for piece in pieces):
            raise Refusal("That is not one of the choices.")
        return ",".join(self.keys[piece] for piece in pieces)


def call_for(view: PlayersView, asked: Asked, ticket: int) -> Call | None:
    """Players get their ship's rolls, their stations' questions and their choices in a fight.

    The rest, such as how bad the damage is, are the GM's even when they concern the crew's ship.
    """
    real = asked.waiting.prompt
    (action, _), _ = find_verb(split(asked.so_far.command), view.game.rulebook)
    theirs = real.asking is Asking.ROLL or real.station or action in (step, play_round)
    prompt = view.prompt(real, asked.so_far) if theirs else None
    if prompt is None:
        return None
    keys = {fold(shown.key): key for key, shown in view.wording.options(real).items()}
    return Call(ticket, prompt, view.so_far(asked.so_far), bool(asked.waiting.error), asked, keys)
