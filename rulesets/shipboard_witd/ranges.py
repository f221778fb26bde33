"""How far off a contact is, and how much can be made out there."""

import re
from collections.abc import Sequence
from enum import StrEnum

from shipboard.api import Choice, Contact, Game, Glimpse, Option, Ship, Table, contact_between, fold
from shipboard_witd.catalogs import UPGRADES
from shipboard_witd.ratings import class_of
from shipboard_witd.sheet import Sheet, Transponder

_WEAPONS = ("missile-bays", "railgun", "point-defense-system", "unusual-weaponry", "cutting-laser")
LOCKED_ON = "has a lock on us"


class Range(StrEnum):
    """Nearest first. The weapons' ranges are steps inside the Full band."""

    POINT_BLANK = "point-blank"
    RAILGUN = "railgun"
    MISSILE = "missile"
    FULL = "full"
    HIGH = "high"
    PARTIAL = "partial"
    MINIMAL = "minimal"
    BLIP = "blip"

    @property
    def step(self) -> int:
        return _STEPS[self]

    @property
    def band(self) -> "Range":
        return Range.FULL if self.within(Range.FULL) else self

    @property
    def words(self) -> str:
        if self is Range.POINT_BLANK:
            return "point-blank"
        return f"{self} range" if self.within(Range.MISSILE) else f"the {self.capitalize()} band"

    def within(self, other: "Range") -> bool:
        return self.step <= other.step

    def shifted(self, steps: int) -> "Range":
        return _RANGES[max(0, min(len(_RANGES) - 1, self.step + steps))]


_RANGES = list(Range)
_STEPS = {distance: step for step, distance in enumerate(_RANGES)}
SPANS = {
    Range.FULL: "under 1 light second",
    Range.HIGH: "a few light seconds",
    Range.PARTIAL: "a light minute",
    Range.MINIMAL: "a light hour",
    Range.BLIP: "farther still",
}
"""The bands of detail, nearest first, and how far each reaches."""
_LIGHT_SECONDS = {"ls": 1, "lm": 60, "lh": 3600, "km": 1 / 299_792.458, "au": 499.005}


class RangeQuestion(Choice[Range]):
    """A band by name, or a distance such as `3ls`, `20 light minutes` or `40000km`."""

    def parse(self, text: str, among: Sequence[Range]) -> Range:
        typed = re.sub(r"light[ -]?(s|m|h)[a-z]*", r"l\1", fold(text).replace(",", ""))
        distance = re.fullmatch(r"([0-9]{1,15}(?:\.[0-9]+)?) ?(ls|lm|lh|km|au)", typed)
        if not distance:
            return super().parse(text, among)
        seconds = float(distance[1]) * _LIGHT_SECONDS[distance[2]]
        if seconds < 1:
            return Range.FULL
        reaches = {Range.HIGH: 5, Range.PARTIAL: 60, Range.MINIMAL: 3600}
        return next((band for band, reach in reaches.items() if seconds <= reach), Range.BLIP)

    def option(self, value: Range) -> Option:
        return Option(value, value.capitalize())

    def hint(self, among: Sequence[Range]) -> str:
        return "3ls or 20lm will do too"


def range_of(contact: Contact) -> Range:
    return Range(contact.band) if contact.band in _STEPS else Range.BLIP


def range_between(game: Game, ship: Ship, other: Ship) -> Range:
    contact = game.contact(ship, other)
    return range_of(contact) if contact else Range.BLIP


def set_range(table: Table, ship: Ship, other: Ship, distance: Range) -> Contact:
    """No lock outlasts missile range."""
    contact = contact_between(table, ship, other)
    contact.band = distance.value
    if not distance.within(Range.MISSILE):
        Sheet.of(ship).locks.pop(other.id, None)
        Sheet.of(other).locks.pop(ship.id, None)
    return contact


def is_jamming(sheet: Sheet) -> bool:
    return sheet.jamming and sheet.has("jamming-system") and not sheet.crashed


def is_stealthy(sheet: Sheet) -> bool:
    return sheet.stealth and sheet.has("stealth-system")


def detail(observer: Ship, distance: Range, other: Ship | None = None) -> Range | None:
    """The band whose detail the observer gets, or None if it is blind."""
    sheet = Sheet.of(observer)
    if sheet.blind:
        return None
    band = distance.band
    if sheet.passive and band.within(Range.PARTIAL):
        band = band.shifted(+1)
    if other and is_jamming(Sheet.of(other)) and distance.within(Range.MISSILE):
        band = Range.PARTIAL
    return band


def readings(game: Game, other: Ship, band: Range) -> list[str]:
    """What that band's detail shows of a ship."""
    sheet, kind = Sheet.of(other), class_of(game, other)
    if band is Range.BLIP or (band is Range.MINIMAL and not kind.scale):
        return []
    drive = "coasting" if sheet.coasting or sheet.adrift or sheet.wrecked else "under power"
    if band is Range.MINIMAL:
        size = "small" if kind.scale < 2 else "mid-sized" if kind.ownable else "huge"
        return [f"{size} object", "rock or wreck?" if drive == "coasting" else "drive burning"]
    facts = [kind.name.lower(), drive]
    if band is Range.PARTIAL:
        return facts
    fitted = {part.kind: UPGRADES.title(game, part) for part in sheet.upgrades}
    if band is Range.HIGH:
        rough = "poor" if sheet.quality < 2 else "fair" if sheet.quality < 4 else "fine"
        return [*facts, f"{rough} quality", *(fitted[w] for w in _WEAPONS if w in fitted)]
    boxes = map(str.capitalize, sheet.marked)
    concealed = ("hidden-compartments", "rooted-transponder")
    shown = [name for slug, name in fitted.items() if slug not in concealed]
    return [*facts, f"quality {sheet.quality}", *boxes, *shown]


def glimpse(game: Game, observer: Ship, other: Ship) -> Glimpse | None:
    """A transponder names a ship anywhere in the system; without one, its markings must be read."""
    contact, sheet = game.contact(observer, other), Sheet.of(other)
    band = detail(observer, range_of(contact), other) if contact else None
    if contact is None or band is None:
        return None
    signs = [LOCKED_ON] * sheet.locks.get(observer.id, False)
    signs += ["jamming"] * (is_jamming(sheet) and range_of(contact).within(Range.MISSILE))
    signs += ["no transponder"] * (
        sheet.transponder is Transponder.OFF and band.within(Range.PARTIAL)
    )
    facts = (*signs, *readings(game, other, band))
    if sheet.transponder is Transponder.FALSE:
        return Glimpse(sheet.false_name or "Unnamed ship", facts)
    if sheet.transponder is Transponder.ON or band.within(Range.HIGH):
        return Glimpse(other.name, facts)
    unseen = not class_of(game, other).scale and not band.within(Range.PARTIAL)
    return None if unseen else Glimpse("Unknown contact", facts)
