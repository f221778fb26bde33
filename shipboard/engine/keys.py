"""The hotkeys that run actions. Each keeps its meaning in every ruleset and on every screen."""

from enum import Enum


class Key(Enum):
    """In the order that they appear on the key bar."""

    DAMAGE = "d"
    REPAIR = "r"
    SERVICE = "s"
    TRAVEL = "t"
    FIX = "x"
    YARD = "y"
    SCAN = "i"
    JUMP = "j"
    GOAL = "g"
    ROUND = "R"
    SKIP = "S"
    OVERRULE = "O"
    END_FIGHT = "E"
    UNDO = "u"
    REDO = "U"
    AMEND = "A"
    PAY = "p"
    EARN = "e"
    ADD_SHIP = "a"
    CLOCK = "k"
    ROLL = "o"
    WAIT = "w"
    NOTE = "n"
    HIDE = "h"

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()
