"""What the program remembers between evenings, and the GM's own key choices."""

import os
from contextlib import suppress
from pathlib import Path

import tomli_w

from shipboard.engine.convert import structure
from shipboard.engine.reading import parse_toml, read_bytes
from shipboard.engine.writing import unstructure
from shipboard.model.errors import Refusal
from shipboard.model.records import Factory, record
from shipboard.storage.files import replace

_RECENT = 12


def config_folder() -> Path:
    if home := os.environ.get("SHIPBOARD_HOME"):
        return Path(home, "config")
    from platformdirs import user_config_path

    return user_config_path("shipboard", appauthor=False) / "config"


@record
class Recent:
    """`ship` is the one that was on screen."""

    path: str
    title: str = ""
    summary: str = ""
    ship: str = ""


@record
class Preferences:
    theme: str = "shipboard"
    ascii: bool = False
    recent: list[Recent] = Factory(list)
    commands: list[str] = Factory(list)

    def visit(self, recent: Recent) -> None:
        self.recent = [recent, *(r for r in self.recent if r.path != recent.path)][:_RECENT]


def load_preferences() -> Preferences:
    """These are conveniences, so a missing or damaged file just means the defaults."""
    try:
        return structure(parse_toml(read_bytes(config_folder() / "state.toml")), Preferences)
    except Refusal:
        return Preferences()


def save_preferences(preferences: Preferences) -> None:
    with suppress(OSError, UnicodeError):
        folder = config_folder()
        folder.mkdir(parents=True, exist_ok=True)
        data = tomli_w.dumps(unstructure(preferences)).encode()
        replace(folder / "state.toml", data, 0o600, sync=False)


def load_keys() -> dict[str, str]:
    """The GM's `keys.toml`: a key for each name that is to differ from the default."""
    path = config_folder() / "keys.toml"
    return structure(parse_toml(read_bytes(path)), dict[str, str]) if path.exists() else {}
