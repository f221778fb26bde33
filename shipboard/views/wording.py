"""The GM's prompts in the words that the players may read."""

from collections.abc import Collection
from typing import NamedTuple

from shipboard.views.prompts import Asking, Option, Prompt
from shipboard.views.veil import Veil


class Wording(NamedTuple):
    """`others` are the true names of the ships that are not the players'."""

    veil: Veil
    others: Collection[str]

    def prompt(self, prompt: Prompt, *, alone: bool) -> Prompt | None:
        """Unless their ship is `alone` in the action, a working or odds may tell of another."""
        options, reword = self.options(prompt), self.veil.reword
        # "Which enemy?" with one to choose from would tell of a second.
        if prompt.asking is Asking.CHOICE and len(options) < min(2, len(prompt.options)):
            return None
        shown, hint = tuple(options.values()), reword(prompt.hint) or ""
        if not alone:
            shown = tuple(option._replace(detail=_without_odds(option.detail)) for option in shown)
            hint = prompt.hint.split(" ")[0].rstrip(",") if prompt.asking is Asking.ROLL else hint
        name = reword(prompt.name) or "roll"
        text = reword(prompt.text) or name[:1].upper() + name[1:].replace("_", " ")
        default = prompt.default and reword(prompt.default)
        return prompt._replace(name=name, text=text, default=default, options=shown, hint=hint)

    def options(self, prompt: Prompt) -> dict[str, Option]:
        """The options that they may see, under the keys that really answer the prompt."""
        reword, options = self.veil.reword, {}
        for option in prompt.options:
            key, label = reword(option.key), reword(option.label)
            if key is not None and label is not None:
                # What is said beside another ship's name is what the GM knows of it.
                foreign = self.veil.catches(option.key) or option.key in self.others
                more = ("", "") if foreign else (reword(option.detail), reword(option.text))
                options[option.key] = Option(key, label, more[0] or "", more[1] or "")
        return options


def _without_odds(detail: str) -> str:
    return " · ".join(part for part in detail.split(" · ") if "%" not in part)
