from enum import Enum, StrEnum
from typing import Annotated

import pytest

from shipboard.api import Between, Factory, Misfit, Ref, evolve, fixed, record
from shipboard.engine.convert import restructure, structure
from shipboard.engine.writing import rewrite, unstructure
from shipboard.model.records import clone


class Drive(StrEnum):
    ION = "ion"
    COLD_GAS = "cold_gas"


@fixed
class Port:
    name: str
    fee: int = 0


@record
class Boat:
    class_: str = "skiff"
    hull: Annotated[int, Between(0, 4)] = 4
    fuel: float = 0
    docked: bool = False
    drive: Drive = Drive.ION
    tow: Ref | None = None
    ports: tuple[Port, ...] = ()
    locks: dict[Drive, bool] = Factory(dict)


def test_a_record_is_written_as_plain_values_and_read_back_equal():
    boat = Boat(tow=Ref("e1"), ports=(Port("Rim"), Port("Hub", 2)), locks={Drive.ION: True})
    written = unstructure(boat)
    assert repr(written) == repr(
        {
            "class": "skiff",
            "hull": 4,
            "fuel": 0,
            "docked": False,
            "drive": "ion",
            "tow": "e1",
            "ports": [{"name": "Rim"}, {"name": "Hub", "fee": 2}],
            "locks": {"ion": True},
        }
    )
    assert structure(written, Boat) == boat
    assert type(structure(written, Boat).tow) is Ref


def test_a_choice_is_read_in_any_case_and_spacing():
    assert structure({"drive": "Cold Gas"}, Boat).drive is Drive.COLD_GAS


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"docked": "false"}, 'docked: expected true or false, found "false".'),
        ({"docked": 1}, "docked: expected true or false, found 1."),
        ({"hull": 2.9}, "hull: expected a whole number, found 2.9."),
        ({"hull": True}, "hull: expected a whole number, found true."),
        ({"hull": 5}, "hull: 5 is out of range: it must be from 0 to 4."),
        ({"class": 7}, "class: expected text in quotes, found 7."),
        ({"hul": 1}, "hul: unknown key. Did you mean hull?"),
        ({"drive": "iron"}, 'drive: "iron" is not a choice. Did you mean ion?'),
        ({"ports": "Rim"}, 'ports: expected a list, found "Rim".'),
        ({"ports": [{"name": "a"}, {}]}, "ports[2].name: this key is missing."),
        ({"locks": {"ion": True, "Ion": True}}, "locks: one key is there twice, spelt two ways."),
    ],
)
def test_nothing_is_coerced_and_a_fault_names_its_key(values, message):
    with pytest.raises(Misfit) as misfit:
        structure(values, Boat)
    assert str(misfit.value) == message


def test_what_has_not_changed_is_shared_in_writing_and_in_reading():
    boat = Boat(ports=(Port("Rim"),), locks={Drive.ION: True})
    written = unstructure(boat)
    holed = Boat(hull=3, ports=(Port("Rim"),), locks={Drive.ION: True})
    rewritten = rewrite(holed, boat, written)
    assert rewritten == unstructure(holed)
    assert rewritten["ports"] is written["ports"]
    reread = restructure(rewritten, Boat, boat, written)
    assert (reread, boat.hull) == (holed, 4)
    assert reread.locks is boat.locks


def test_a_changed_value_is_checked_as_strictly_as_in_a_whole_file():
    boat = Boat()
    written = unstructure(boat)
    with pytest.raises(Misfit, match="hull: 5 is out of range"):
        restructure(written | {"hull": 5}, Boat, boat, written)
    with pytest.raises(Misfit, match="docked: expected true or false"):
        restructure(written | {"docked": 0}, Boat, boat, written)


class Arc(Enum):
    FORE = "fore"


@record
class Shield:
    value: int = 0
    most: int = 3

    def __post_init__(self):
        if self.value > self.most:
            raise Misfit("that is more than it holds.", "value")


@record
class Screen:
    shields: dict[Arc, Shield] = Factory(dict)


def charged(value):
    screen = Screen({Arc.FORE: Shield()})
    written, draft = unstructure(screen), clone(screen)
    draft.shields[Arc.FORE].value = value
    return restructure(rewrite(draft, screen, written), Screen, screen, written)


def test_a_record_under_a_plain_enums_key_can_be_changed():
    assert charged(2) == Screen({Arc.FORE: evolve(Shield(), value=2)})


def test_a_records_own_check_runs_on_a_change_as_it_would_on_reopening():
    with pytest.raises(Misfit, match=r"shields\.fore\.value: that is more"):
        charged(4)


def test_a_fixed_record_cannot_be_changed_in_place():
    port = Port("Rim")
    with pytest.raises(AttributeError, match="Port is fixed"):
        port.fee = 2
    with pytest.raises(AttributeError, match="Port is fixed"):
        port.fees = 2
    with pytest.raises(AttributeError, match="Port is fixed"):
        del port.fee
    assert (port.fee, evolve(port, fee=2)) == (0, Port("Rim", 2))
