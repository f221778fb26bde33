"""The errors that a GM is meant to read."""

import re


class Refusal(Exception):
    """Something cannot be done. The message gives the cause, and nothing has changed."""


class Misfit(Refusal):
    """A stored value is wrong. The message leads with the key that holds it."""

    def __init__(self, problem: str, *path: str | int) -> None:
        super().__init__(problem)
        self.problem = problem
        self.path = path

    def under(self, *keys: str | int) -> "Misfit":
        """The same fault, seen from further out."""
        return Misfit(self.problem, *keys, *self.path)

    def __str__(self) -> str:
        where = "".join(map(_path_step, self.path)).removeprefix(".")
        return f"{where}: {self.problem}" if where else self.problem


def _path_step(key: str | int) -> str:
    if isinstance(key, int):
        return f"[{key + 1}]"
    return f".{key}" if re.fullmatch(r"[\w-]+", key) else f'."{key}"'
