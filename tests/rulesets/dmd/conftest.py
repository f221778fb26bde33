import pytest


@pytest.fixture
def duel(start):
    """Two ships with every rating at 2 and no armor, in a fight in which Hawk attacks first.

    `before` is played ahead of the fight, and `step` is the step to stop at: 1 for Hawk's guns,
    2 its ordnance, 3 and 4 Wren's, 5 Engineering.
    """

    def duel(*before, hawk="", wren="", step=1):
        ratings = {"armor": "0", **dict.fromkeys(["electronics", "thrusters", "guns"], "2")}
        ratings["ordnance"] = "2"

        def add(name, fields):
            given = ratings | dict(field.split("=") for field in fields.split())
            return f"ship add {name} " + " ".join(f"{key}={n}" for key, n in given.items())

        ships = add("Hawk", hawk), add("Wren", wren)
        return start("dmd", *ships, *before, "fight start Hawk Wren", f"set fight.step {step}")

    return duel
