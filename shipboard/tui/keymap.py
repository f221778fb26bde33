"""Every hotkey by name, so that the GM can move any of them."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import TYPE_CHECKING

from textual.keys import Keys

from shipboard.engine.keys import Key
from shipboard.model.errors import Refusal
from shipboard.model.words import fold, suggest

if TYPE_CHECKING:
    from shipboard.engine.actions import Action


class Move(Enum):
    """The keys that move about the program, rather than run an action."""

    COMMAND = ":", "Type a command, with completion and history"
    MENU = "space", "List every action"
    HELP = "?", "Show the keys and commands"
    COMBAT = "c", "Begin a fight, or go between it and the dashboard"
    NEXT_SHIP = "tab", "Show the next ship"
    PREVIOUS_SHIP = "shift+tab", "Show the previous ship"
    CONTACT = "m", "Select the next contact, for + and - to move"
    VIEW = "v", "Page through the panels or ships that do not fit"
    ZOOM = "z", "Enlarge the selected panel"
    LOG = "l", "Read and search the whole log"
    FORECAST = "f", "Forecast the fight"
    HOUSE_RULES = "H", "Show the house rules and homebrew"
    PLAYERS = "P", "Flip to the players' view, and back"
    SHARE = "W", "Share with the players' phones"
    HOME = "Q", "Close the campaign and go to the home screen"
    QUIT = "q", "Quit. Everything is already saved"

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def text(self) -> str:
        return str(self.value[1])


Hotkey = Key | Move

FIXED = {
    "arrows": "Select a value. The mouse does too",
    "+ -": "Nudge the selected value, or the roll at a prompt",
    "enter": "Explain the selected value and offer its actions; in a fight, play the next step",
    "tab at a prompt": "Accept, then take every remaining default and roll",
    "backspace": "On an empty prompt, go back one question",
    "esc": "Cancel, or clear the selection",
    "ctrl+z ctrl+y": "Undo and redo, even at a prompt",
    "ctrl+p": "Open the palette: actions, themes, plain characters",
}
_RESERVED = {*"+-=0123456789", "enter", "escape", "backspace", "up", "down", "left", "right"}
_RESERVED |= {"ctrl+p", "ctrl+q", "ctrl+c", "ctrl+z", "ctrl+y"}


def purpose(hotkey: Hotkey, actions: Iterable[Action]) -> str:
    """What a key does, or the commands that share it. Nothing if the game has no use for it."""
    if isinstance(hotkey, Move):
        return hotkey.text + "."
    own = [action for action in actions if action.key is hotkey]
    return own[0].summary if len(own) == 1 else ", ".join(action.verb for action in own)


class Keymap:
    def __init__(self, choices: dict[str, str] | None = None) -> None:
        keys: dict[Hotkey, str] = {key: key.value for key in Key}
        keys |= {move: move.value[0] for move in Move}
        by_name = {hotkey.name.lower(): hotkey for hotkey in keys}
        for name, key in (choices or {}).items():
            hotkey = by_name.get(fold(name).replace("-", "_"))
            if hotkey is None:
                raise Refusal(f'there is no key called "{name}".{suggest(name, by_name)}')
            keys[hotkey] = _checked(name, key)
        self._keys = keys
        self._hotkeys: dict[str, Hotkey] = {}
        for hotkey, key in keys.items():
            if (rival := self._hotkeys.setdefault(key, hotkey)) is not hotkey:
                raise Refusal(f"{key} is both {rival.name.lower()} and {hotkey.name.lower()}.")

    def __getitem__(self, hotkey: Hotkey) -> str:
        return self._keys[hotkey]

    def meaning(self, key: str) -> Hotkey | None:
        return self._hotkeys.get(key)

    def hints(self, *hotkeys: Hotkey) -> list[tuple[str, str]]:
        return [(self[hotkey], hotkey.label) for hotkey in hotkeys]


def _checked(name: str, key: str) -> str:
    key = "space" if key == " " else key if len(key) == 1 else fold(key)
    if key in _RESERVED:
        raise Refusal(f"{name}: {key} has a fixed meaning.")
    if len(key) != 1 and key not in {known.value for known in Keys}:
        raise Refusal(f'{name}: "{key}" is not a key. Use a character, or one like f2 or ctrl+d.')
    return key
