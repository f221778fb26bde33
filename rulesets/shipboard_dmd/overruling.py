"""The question by which the GM dictates a step's result."""

from collections.abc import Mapping

from shipboard.api import Option, Table
from shipboard_dmd.terms import Term

RESULT: Term[str] = Term("result", "What is the result?", default="rolled", quiet=True)


def ruling(table: Table, results: Mapping[str, str]) -> str | None:
    """The key of the result that the GM picks from these, or None to let the dice stand."""
    labels = {**results, RESULT.default: "As rolled"}
    picked = table.ask(RESULT, among=list(labels), show=lambda key: Option(key, labels[key]))
    return picked if picked in results else None
