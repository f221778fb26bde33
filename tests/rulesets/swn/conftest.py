import json

import pytest


@pytest.fixture
def swn(start):
    """`swn("hull=corvette", "fit armory")` adds the crew's ship, Alibi, and plays the rest."""

    def swn(ship="hull=free-merchant", *commands, seed=0):
        return start("swn", f"ship add Alibi {ship}", *commands, seed=seed)

    return swn


@pytest.fixture
def export():
    """A small Sectors Without Number export, with something hidden at each level."""

    def place(name, parent, kind, **more):
        return {"name": name, "parent": parent, "parentEntity": kind, "attributes": {}, **more}

    return {
        "sector": {"s": {"name": "Cinder Drift", "rows": 6, "columns": 5, "attributes": {}}},
        "system": {
            "a": place("Ashlar", "s", "sector", x=2, y=5),
            "b": place("Brûlé", "s", "sector", x=3, y=5, isHidden=False),
            "c": place("Covert", "s", "sector", x=1, y=5, isHidden=True),
        },
        "blackHole": {"d": place("Drain", "s", "sector", x=3, y=3)},
        "planet": {
            "p": place("Slag", "a", "system", attributes={"techLevel": "TL4"}),
            "q": place("Hush", "a", "system", isHidden=True),
        },
        "asteroidBelt": {"r": place("The  Clinkers", "a", "system")},
        "deepSpaceStation": {"t": place("Lantern", "d", "blackHole")},
        "moon": {"m": place("Fleck", "p", "planet"), "n": place("Murmur", "q", "planet")},
        "moonBase": {"o": place("Burrow", "m", "moon", isHidden=True)},
        "note": {"z": {"parent": "a", "parentEntity": "system", "attributes": {}}},
        "spaceStation": {},
    }


@pytest.fixture
def importing(tmp_path):
    """Writes an export, or raw bytes, and returns the command that imports it."""

    def importing(content):
        path = tmp_path / "Cinder Drift - May 4, 2020.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return f'import "{path}"'

    return importing
