"""A 20 by 20 export, as crowded as the site makes them, for tests and benchmarks."""

from random import Random


def large_export(share=0.4):
    """Stars `S0000` and `S1919` are always there. Each star has eight places, as is usual."""
    rng = Random(0)
    export = {"sector": {"s": {"name": "The Wide", "rows": 20, "columns": 20}}}

    def add(kind, name, parent, **more):
        export.setdefault(kind, {})[name] = {"name": name, "parent": parent, **more}
        return name

    for x in range(1, 21):
        for y in range(1, 21):
            if rng.random() < share or x == y:
                star = add("system", f"S{x - 1:02}{y - 1:02}", "s", x=x, y=y)
                add("asteroidBase", f"{star} base", add("asteroidBelt", f"{star} belt", star))
                for n in (1, 2):
                    planet = add("planet", f"{star} {n}", star, attributes={"techLevel": "TL4"})
                    add("moon", f"{planet} moon", planet)
                    add("spaceStation", f"{planet} dock", planet, isHidden=rng.random() < 0.1)
    return export
