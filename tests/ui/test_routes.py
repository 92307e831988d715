"""Arrows go round what must stay in view."""

from game.ui.table.arrow_paths import FreeSpace, arrow_shape, route
from game.ui.table.geometry import Rect

TABLE = Rect(0, 0, 400, 600)
START, END = (40, 200), (360, 200)


def test_over_a_bare_table_an_arrow_hangs_gently_either_way():
    for start, end in ((START, END), (END, START)):
        points = route(start, end, FreeSpace(TABLE, []), 3)
        assert (points[0], points[-1]) == (start, end)
        assert 30 < max(y for _, y in points) - 200 < 40


def test_it_takes_the_nearer_way_round_a_column_of_indices():
    for column, is_under in ((Rect(180, 0, 40, 260), True), (Rect(180, 150, 40, 450), False)):
        points = route(START, END, FreeSpace(TABLE, [column]), 3)
        assert not any(map(column.holds, points))
        assert (points[len(points) // 2][1] > 200) == is_under


def test_it_stays_on_the_table():
    assert all(map(TABLE.holds, route((40, 590), (360, 590), FreeSpace(TABLE, []), 3)))


def test_with_no_way_round_or_no_way_to_go_there_is_still_an_arrow():
    for end in (END, START):
        points = route(START, end, FreeSpace(TABLE, [TABLE]), 3)
        assert f"L{end[0]:.1f} {end[1]:.1f}L" in arrow_shape(points, 12)[1]


def test_a_number_takes_the_first_clear_point_and_else_the_clearest():
    clearing = FreeSpace(TABLE, [Rect(0, 0, 100, 100), Rect(-50, -50, 10, 10)])
    assert clearing.clearest([(50, 50), (105, 50), (150, 50), (200, 50)], 8) == (150, 50)
    assert clearing.clearest([(50, 50), (105, 50), (95, 50), (399, 50)], 8) == (105, 50)
