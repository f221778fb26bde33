"""A Scuttled ship: how long those aboard have, and salvage."""

from collections.abc import Sequence

from shipboard.api import (
    Duration,
    Game,
    Key,
    Option,
    Ship,
    Table,
    Tone,
    Topic,
    action,
    duration,
    when_time_passes,
)
from shipboard_witd.sheet import Fate, Sheet


class _Countdown(Duration):
    """A time that the GM may leave open, which reads as 0."""

    def parse(self, text: str, among: Sequence[float]) -> float:
        return 0 if text.lower() in ("", "open") else super().parse(text, among)

    def option(self, value: float) -> Option:
        return super().option(value) if value else Option("open", "open")


COUNTDOWN = _Countdown("countdown", "How long have those aboard got?", default=0)


def set_countdown(table: Table, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    now = sheet.hours_left or 0
    if hours := table.ask(COUNTDOWN, default=now, ship=ship, tactic=lambda: now):
        sheet.hours_left = round(hours, 4)
        table.say("Those aboard have {time}.", Tone.ALARM, time=duration(hours), ship=ship)
    else:
        sheet.hours_left = None
        table.say("Time is short for anyone aboard: minutes, or days.", Tone.ALARM, ship=ship)


@when_time_passes(Topic.HULL)
def run_down(table: Table, before: float, after: float) -> None:
    for ship in table.ships:
        sheet = Sheet.of(ship)
        if sheet.scuttled and sheet.hours_left:
            sheet.hours_left = max(0, round(sheet.hours_left - (after - before), 4))
            if not sheet.hours_left:
                table.say("Time is up for anyone still aboard {ship}.", Tone.ALARM, ship=ship)


def _no_wreck(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).wrecked else f"{ship.name} is not a wreck."


@action("salvage", Topic.REPAIR, key=Key.REPAIR, impossible=_no_wreck)
def salvage(table: Table, ship: Ship) -> None:
    """Bring a wreck back, once the projects or missions for it are done.

    Its other damage and its crises are left for the repair clock.
    """
    sheet = Sheet.of(ship)
    sheet.scuttled, sheet.fate, sheet.hours_left = False, Fate.NONE, None
    table.say("{ship} is salvaged, and can be repaired again.", Tone.GOOD, ship=ship)
