import json
from itertools import product

import pytest

from shipboard.engine.players import PlayersView
from shipboard_swn.sector import around, distance
from shipboard_swn.stars import Sector
from tests.rulesets.swn.large_sector import large_export


def test_odd_columns_sit_half_a_hex_lower():
    assert {at for at, _ in around((2, 2), 1)} == {(2, 1), (2, 3), (1, 1), (1, 2), (3, 1), (3, 2)}
    assert {at for at, _ in around((1, 2), 1)} == {(1, 1), (1, 3), (0, 2), (0, 3), (2, 2), (2, 3)}


def test_distance_is_the_number_of_steps_between_neighbours():
    for start in product((0, 1), repeat=2):
        seen, edge = {start}, {start}
        for steps in range(1, 7):
            edge = {at for here in edge for at, _ in around(here, 1)} - seen
            seen |= edge
            assert {distance(start, at) for at in edge} == {steps}


def test_an_export_becomes_stars_and_regions(swn, export, importing):
    c = swn("hull=free-merchant", importing(export) + " star=Ashlar")
    stars = Sector.of(c.game).stars
    assert (stars["Ashlar"].label, stars["Drain"].black_hole) == ("0104", True)
    assert stars["Ashlar"].regions == {
        "Slag": "planet, TL4",
        "The Clinkers": "asteroid belt",
        "Hush": "planet",
    }
    c.do("travel Fleck")
    assert c.get("sector", "star", "region") == "Cinder Drift Ashlar Slag"
    assert "Did you mean Slag" in c.refuses("travel Slug")


def test_what_an_export_hides_stays_hidden(swn, export, importing):
    c = swn("hull=free-merchant", importing(export) + " star=Ashlar", "plot Covert")
    view = PlayersView(c.game, c.session.history)
    shown = repr((view.dashboard(), list(view.log()), view.campaign))
    assert "Fleck" in shown
    assert not [name for name in ("Covert", "Hush", "Murmur", "Burrow") if name in shown]


def test_a_sector_imported_in_secret_shows_only_where_the_crew_are(swn, export, importing):
    c = swn("hull=free-merchant", importing(export) + " star=Ashlar secret=yes")
    assert list(Sector.of(c.game).for_players().stars) == ["Ashlar"]


def test_going_somewhere_hidden_reveals_it(swn, export, importing):
    c = swn("hull=free-merchant", importing(export) + " star=Ashlar", "travel Hush", "travel rim")
    c.do("drill Covert rutter=month")
    stars = Sector.of(c.game).for_players().stars
    assert "Covert" in stars and "Hush" in stars["Ashlar"].regions


def test_an_export_reads_the_same_as_windows_saves_it(swn, export, importing):
    text = json.dumps(export, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    clean = Sector.of(swn("hull=shuttle", importing(export)).game)
    assert Sector.of(swn("hull=shuttle", importing(text.encode("utf-8-sig"))).game) == clean


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"sector": {', "not valid JSON, at line 1"),
        (b"[1, 2]", "not a Sectors Without Number export"),
        (b'{"name": "a package"}', "not a Sectors Without Number export"),
        (b'{"sector": {}, "system": {}}', "0 sectors"),
        (b'{"sector": {"s": {}}, "system": []}', '"system" should be an object'),
        (b'{"sector": {"s": {}}, "system": {}}', "0 stars"),
        ('{"sector": 1}'.encode("utf-16"), "UTF-8"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_refused_with_the_cause(swn, importing, content, cause):
    assert cause in swn().refuses(importing(content))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"x": 0}, 'Ashlar needs a whole number from 1 to 100 for "x"'),
        ({"y": "5"}, "and has '5'"),
        ({"x": 3}, "both in hex 0204"),
        ({"isHidden": "no"}, "true or false"),
    ],
)
def test_a_faulty_star_is_named(swn, export, importing, change, cause):
    export["system"]["a"] |= change
    assert cause in swn().refuses(importing(export))


def test_two_places_of_one_name_are_told_apart(swn, export, importing):
    export["system"]["b"]["name"] = "ashlar"
    export["planet"]["p"]["name"] = "Rim"
    stars = Sector.of(swn("hull=shuttle", importing(export)).game).stars
    assert "ashlar 2" in stars and "Rim 2" in stars["Ashlar"].regions


def test_a_second_import_asks_first_and_keeps_the_rutters_that_still_hold(swn, export, importing):
    c = swn("hull=free-merchant", importing(export) + " star=Ashlar", "rutter add Brûlé")
    assert "replaces the map" in c.refuses(importing(export))
    c.do(importing(export) + " anyway=yes")
    assert "rutter −2" in c.do("plot Brûlé")


def test_stars_and_regions_can_be_added_by_hand(swn):
    c = swn("hull=free-merchant", "star add Ash 0104", "star add Birch x=3 y=5", "region add Belt")
    assert "already in hex 0204" in c.refuses("star add Cedar 0204")
    assert "four digits" in c.refuses("star add Cedar 12")
    c.do("rutter add Birch")
    chart = c.panel("Sector").blocks[0]
    assert chart.routes == (((1, 4), (2, 4)),)
    assert len(chart.reach) == 6 and (2, 4) in chart.reach
    c.do("star remove Birch")
    assert c.panel("Sector").blocks[0].routes == ()


@pytest.fixture
def fork(swn):
    """Goal is two uncharted hexes away, or four along charted routes."""
    stars = {"Home": "0000", "Goal": "0002", "Bend": "0201", "Lost": "0808"}
    adding = (f"star add {name} {label}" for name, label in stars.items())
    charts = "rutter add Bend Home year", "rutter add Goal Bend old"
    return swn("hull=free-merchant drive=2 skill=2", *adding, *charts)


def test_plot_gives_the_quickest_and_the_safest_way_with_their_exact_risks(fork):
    before, said = fork.path.read_bytes(), fork.do("plot Goal").splitlines()
    # 2d6+2 makes 14 on one throw in 36, 8 on 26 and 9 on 21.
    assert said[0] == "Quickest: 6 days 0.5 hours, 1 load of fuel, 1,222 cr, mishap 97%."
    assert said[2] == "Safest: 12 days 1 hour, 2 loads of fuel, 2,445 cr, mishap 58%."
    assert said[-1] == "  Make 1 stop for fuel."
    assert fork.path.read_bytes() == before


def test_plot_avoids_hidden_stars_and_says_when_there_is_no_way(fork):
    fork.do("star hide Bend", "rule odds no")
    said = fork.do("plot Goal")
    assert "Quickest and safest" in said and "%" not in said
    assert "No chain of drills" in fork.refuses("plot Lost")


def test_plot_can_start_elsewhere_and_assume_rutters_that_the_crew_lack(fork):
    assert "Bend → Goal" in fork.do("plot Goal from=Bend").splitlines()[1]
    first, leg = fork.do("plot Goal rutter=month").splitlines()
    assert first.startswith("Quickest and safest") and leg.endswith("difficulty 6, no roll")


def test_a_ship_that_is_off_the_map_is_asked_where_its_drill_starts(fork):
    fork.do("drill hexes=1 rutter=month", "set fuel 1", "ship add Tug shuttle")
    assert "from=" in fork.refuses("drill Goal")
    fork.do("drill Goal from=Home rutter=month")
    assert fork.get("star", "Tug.star", "hours") == "Goal Home 217"


def test_a_course_can_be_plotted_across_a_twenty_by_twenty_sector(swn, importing):
    c = swn("hull=free-merchant drive=2", importing(large_export()) + " star=S0000")
    # The far corner is 29 hexes away, which is 87 days, and half an hour for each of 15 drills.
    assert "87 days 7.5 hours, 15 loads" in c.do("plot S1919").splitlines()[0]
