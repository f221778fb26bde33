"""The cheapest chain of drills across the map."""

from collections.abc import Callable
from heapq import heappop, heappush

from shipboard_swn.rutters import Rutter
from shipboard_swn.sector import At, around


def best_path(
    start: At,
    goal: At,
    stars: set[At],
    reach: int,
    charts: dict[At, dict[At, Rutter]],
    weigh: Callable[[int, Rutter], int],
) -> list[At]:
    """Dijkstra's search. Empty if there is no way."""
    uncharted = [0, *(weigh(hexes, Rutter.NONE) for hexes in range(1, reach + 1))]
    best, came_from, queue, open_ = {start: 0}, {}, [(0, start)], set(stars)
    while queue and goal in open_:
        so_far, here = heappop(queue)
        if here not in open_:
            continue
        open_.remove(here)
        known = charts.get(here, {})
        for there, hexes in around(here, reach):
            if there in open_:
                cost = so_far + (weigh(hexes, known[there]) if there in known else uncharted[hexes])
                if there not in best or cost < best[there]:
                    best[there], came_from[there] = cost, here
                    heappush(queue, (cost, there))
    path = [goal] * (goal in came_from)
    while path and path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]
