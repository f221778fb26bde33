"""Arguments that a shell can complete."""

from collections.abc import Iterable
from functools import partial

import click
from click.shell_completion import CompletionItem

from shipboard.cli.opening import open_session
from shipboard.model.errors import Refusal
from shipboard.model.words import printable


def _offer(words: Iterable[str], begun: str) -> list[CompletionItem]:
    return [CompletionItem(printable(word)) for word in words if word.startswith(begun)]


def campaigns(begun: str) -> list[CompletionItem]:
    """The campaigns in the data folder, by name."""
    from shipboard.storage.folders import campaigns_in, data_folder

    return _offer((path.stem for path in campaigns_in(data_folder())), begun)


def rulesets(begun: str) -> list[CompletionItem]:
    from shipboard.engine.registry import installed

    return _offer(installed(), begun)


def table_words(save: str, lead: str, begun: str) -> list[CompletionItem]:
    """What the dashboard's command line would offer after `lead`."""
    from shipboard.engine.completion import complete

    try:
        game = open_session(save).game
    except Refusal:
        return []
    stem, options, _ = complete(lead + begun, game, game.active)
    return _offer(((stem + option.key).removeprefix(lead) for option in options), "")


def _complete(parameter: str | None, ctx: click.Context, begun: str) -> list[CompletionItem]:
    if parameter == "save":
        return campaigns(begun) or [CompletionItem(begun, type="file")]
    if parameter == "ruleset":
        return rulesets(begun)
    return table_words(ctx.params["save"], "set " * (parameter == "fields"), begun)


def teach(command: click.Command) -> None:
    """Give a subcommand's arguments their completions, which only a completing shell needs."""
    for parameter in command.params:
        if parameter.name in ("save", "ruleset", "commands", "fields"):
            parameter.shell_complete = partial(_complete, parameter.name)  # type: ignore[method-assign]
