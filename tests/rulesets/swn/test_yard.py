import pytest

from shipboard_swn.catalogs import DEFENSES, DRIVES, FITTINGS, HULLS, ORDERS, SHIPS, WEAPONS
from shipboard_swn.yard import offers


def test_every_table_is_whole(swn):
    game = swn().game
    tables = HULLS, WEAPONS, DEFENSES, DRIVES, FITTINGS, SHIPS, ORDERS
    assert [len(table.all(game)) for table in tables] == [12, 19, 9, 7, 39, 10, 18]


@pytest.mark.parametrize(
    ("stock", "totals"),
    [
        ("strike-fighter", "305000 15250 1 0 1"),
        ("shuttle", "210000 10500 2 0 20"),
        ("free-merchant", "775000 38750 0 0 6"),
    ],
)
def test_three_stock_ships_match_the_books_printed_totals(swn, stock, totals):
    assert swn(stock).get("price", "maintenance", "free_power", "free_mass", "max_crew") == totals


@pytest.mark.parametrize(
    ("stock", "totals"),
    [
        ("patrol-boat", "3595000 6 0 25 14"),
        ("corvette", "6045000 0 0 40 13"),
        ("heavy-frigate", "9795000 1 0 50 15"),
        ("bulk-freighter", "6087500 7 0 40 11"),
        ("fleet-cruiser", "16425000 4 4 60 14"),
        ("battleship", "79650000 -4 -1 120 17"),
        ("carrier", "89050000 10 6 95 15"),
    ],
)
def test_the_other_stock_ships_add_up_as_the_tables_say(swn, stock, totals):
    assert swn(stock).get("price", "free_power", "free_mass", "hp", "ac") == totals


def test_the_books_worked_build_costs_929000_with_its_rounds(swn):
    c = swn("hull=free-merchant", "earn 429000", "fit atmospheric-configuration", "pay 50000")
    c.do("buy fractal-impact-charge rounds=8", "buy drive-2", "buy fuel-scoops", "buy bunkers")
    assert c.get("money", "price", "free_power", "free_mass") == "0 925000 1 7"


@pytest.mark.parametrize(
    ("hull", "item", "totals"),
    [
        ("shuttle", "extended-life-support", "205000 2 4"),
        ("corvette", "extended-life-support", "4050000 13 13"),
        ("fleet-cruiser", "workshop", "10012500 49 28"),
        ("battleship", "workshop", "50050000 74 48"),
        ("battleship", "plasma-beam", "50700000 70 48"),
        ("free-merchant", "system-drive", "450000 12 19"),
    ],
)
def test_equipment_scales_with_the_hulls_class(swn, hull, item, totals):
    assert swn(f"hull={hull}", f"fit {item}").get("price", "free_power", "free_mass") == totals


@pytest.mark.parametrize(
    ("hull", "item", "reason"),
    [
        ("shuttle", "plasma-beam", "frigate or larger"),
        ("fleet-cruiser", "atmospheric-configuration", "frigate or smaller"),
        ("shuttle", "multifocal-laser", "5 power"),
        ("shuttle", "cargo-space count=6", "6 mass"),
        ("free-merchant", "sandthrower count=3", "3 hardpoints"),
        ("free-merchant", "armory count=2", "only once"),
        ("small-station", "drive-2", "station"),
    ],
)
def test_what_does_not_fit_is_refused_with_the_reason(swn, hull, item, reason):
    c = swn(f"hull={hull}")
    assert reason in c.refuses(f"fit {item}")
    assert "Override" in c.do(f"fit {item} anyway=yes")


def test_a_new_drive_replaces_the_old(swn):
    c = swn("hull=free-merchant", "fit drive-2", "fit drive-3")
    assert c.get("drive", "price", "free_power", "free_mass") == "3 700000 6 11"


def test_a_ship_added_with_a_rating_has_that_drive(swn):
    assert swn("hull=free-merchant drive=2").get("spike_drive", "price") == "drive-2 600000"


def test_atmospheric_configuration_cannot_be_bought_later(swn):
    c = swn("hull=free-merchant", "earn 99000")
    assert "being built" in c.refuses("buy atmospheric-configuration")


def test_ammunition_doubles_above_the_weapons_class_and_rounds_are_sold_apart(swn):
    c = swn("hull=fleet-cruiser", "earn 540000", "buy torpedo-launcher")
    assert c.get("ammo.torpedo-launcher", "money") == "0 40000"
    c.do("magazine torpedo-launcher", "rearm")
    assert c.get("ammo.torpedo-launcher", "money", "free_mass") == "16 0 26"


def test_taking_equipment_out_frees_its_room(swn):
    c = swn("free-merchant", "unfit cargo-space count=3", "unfit sandthrower")
    assert c.get("cargo_tons", "free_mass", "free_power", "free_hardpoints") == "100 4 3 1"


def test_prices_can_be_cut_where_ships_are_common(swn):
    assert swn("free-merchant", "rule prices half")["price"] == "387500"


def test_the_catalogue_shows_what_each_item_takes_on_this_hull(swn):
    game = swn("hull=free-merchant").game
    listed = {option.key: option for option in offers(game, game.active).values()}
    assert listed["fuel-scoops"].detail.split() == [
        "50,000",
        "2",
        "power",
        "2",
        "mass",
    ]
    assert "cruiser or larger" in listed["gravcannon"].text


def test_creating_a_ship_builds_it_from_a_hull_and_can_pay_for_it(start):
    c = start("swn", "earn 305000")
    c.do("ship create Dart strike-fighter equipment=reaper,atmospheric pay=yes")
    assert c.get("money", "hp", "weapons") == "0 8 reaper-battery"


@pytest.mark.parametrize(
    ("hull", "fitting", "field", "value"),
    [
        ("free-merchant", "extended-life-support count=2", "max_crew", "18"),
        ("free-merchant", "extended-stores count=2", "max_stores", "1440"),
        ("free-merchant", "smugglers-hold", "smuggling_tons", "2"),
        ("free-merchant", "cold-sleep-pods count=2", "max_sleepers", "12"),
        ("fleet-cruiser", "exodus-bay count=3", "max_sleepers", "4000"),
        ("corvette", "luxury-cabins", "luxury_berths", "4"),
        ("corvette", "lifeboats", "lifeboats", "2"),
        ("bulk-freighter", "augmented-plating", "speed", "-1"),
        ("bulk-freighter", "augmented-plating", "ac", "13"),
        ("battleship", "ablative-hull-compartments", "hp", "120"),
    ],
)
def test_fittings_change_the_ships_numbers(swn, hull, fitting, field, value):
    assert swn(f"hull={hull}", f"fit {fitting}")[field] == value


def test_a_lab_helps_research_by_the_hulls_class(swn):
    assert "an answer" in swn("hull=fleet-cruiser", "fit advanced-lab").do("research dice=3,3")


def test_a_smugglers_hold_is_easier_to_find_in_a_week(swn):
    c = swn("hull=free-merchant", "fit smugglers-hold")
    assert "stays hidden" in c.do("search skill=0 dice=4,5")
    assert "is found" in c.do("search skill=0 week=yes dice=4,3")


def test_an_extractor_feeds_a_factory(swn):
    c = swn("hull=fleet-cruiser crew=100", "fit mobile-extractor count=2", "fit cargo-space")
    c.do("fit mobile-factory", "mine 3")
    assert "20,000" in c.do("manufacture 2")
    assert c.get("cargo.Raw materials", "hours") == "2 120"


def test_vehicles_take_half_the_room_with_the_fittings_for_them(swn):
    c = swn("hull=free-merchant", "fit cargo-space", "fit vehicle-transport-fittings")
    c.do("stow Crawler 40")
    assert c["cargo.Crawler"] == "20"
    assert "has room for 20 tons" in c.refuses("stow Skiff 2")


def test_only_a_ship_built_for_it_lands(swn):
    assert "not built to land" in swn().refuses("land")
    c = swn("free-merchant")
    assert "lands" in c.do("land")
    assert "submerge" in c.refuses("land submerge=yes")
