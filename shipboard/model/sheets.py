"""Sheets: where a ruleset keeps its own facts about a ship, a person, a fight or a campaign."""

from collections.abc import Mapping
from typing import ClassVar, Protocol, Self

from shipboard.model.records import Factory, record


class Holder(Protocol):
    @property
    def sheets(self) -> Mapping[str, "Sheet"]: ...


class Sheet:
    """Every field of a sheet needs a default, so that a blank one can be made."""

    ruleset: ClassVar[str]

    def __init_subclass__(cls) -> None:
        # Rules call `of` more than anything else, and a plain function takes half the time.
        if "of" not in vars(cls):
            cls.of = lambda holder: holder.sheets[cls.ruleset]  # type: ignore[method-assign]

    @classmethod
    def of(cls, holder: Holder) -> Self:
        """This game's sheet for that ship, person, fight or campaign."""
        return holder.sheets[cls.ruleset]  # type: ignore[return-value]

    def for_players(self) -> Self:
        """What players may know of a fight's or a campaign's sheet: nothing, unless overridden."""
        return type(self)()


@record
class ShipSheet(Sheet):
    overrides: dict[str, float] = Factory(dict)


class CrewSheet(Sheet):
    pass


class FightSheet(Sheet):
    pass


class CampaignSheet(Sheet):
    def withheld(self) -> list[str]:
        """The names of whatever this sheet hides. Players read no text that mentions one."""
        return []
