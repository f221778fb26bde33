"""`python -m shipboard.testing RULESET`: the stateful check over many seeds."""

import traceback
from collections import Counter

import click

from shipboard.engine.registry import load_ruleset
from shipboard.model.errors import Refusal
from shipboard.testing import Fault, check_ruleset


@click.command()
@click.argument("ruleset")
@click.option("--seed", default=0, help="The first game's seed.")
@click.option("--games", default=10)
@click.option("--actions", default=200, help="In each game.")
@click.option("--borrowing", is_flag=True, help="Borrow from the other installed rulesets too.")
@click.option("--homebrew", is_flag=True, help="Alter and add to the tables too.")
def main(
    ruleset: str, seed: int, games: int, actions: int, borrowing: bool, homebrew: bool
) -> None:
    """Play random campaigns of RULESET, and stop at the first fault."""
    played: Counter[str] = Counter()
    try:
        verbs = {action.verb for action in load_ruleset(ruleset).actions}
        for game in range(seed, seed + games):
            played += check_ruleset(
                ruleset, seed=game, actions=actions, borrowing=borrowing, homebrew=homebrew
            )
    except Refusal as refusal:
        raise click.ClickException(str(refusal)) from None
    except Fault as fault:
        traceback.print_exception(fault)
        raise SystemExit(1) from None
    click.echo(f"No fault in {played.total():,} saved actions.")
    click.echo(", ".join(f"{verb} {times}" for verb, times in played.most_common()))
    if missed := sorted(verbs - set(played)):
        click.echo(f"Never played: {', '.join(missed)}")


if __name__ == "__main__":
    main()
