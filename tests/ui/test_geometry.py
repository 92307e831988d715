import pytest

from game.ui.table.geometry import Rect, fan_out, landing_pile

PILES = {pile: Rect(pile * 110, 0, 100, 600) for pile in range(4)}


@pytest.mark.parametrize(
    ("x", "legal", "expected"),
    [
        (5, {1}, None),  # Dropped on itself.
        (15, {1}, None),  # Only grazes its neighbour.
        (44, {1}, 1),  # A third over the target.
        (150, {1, 2}, 1),
        (180, {1, 2}, 2),
        (130, {2}, 2),  # A legal pile wins over one that is covered more.
        (220, {1}, 2),  # Refused, by the pile that it was aimed at.
        (900, {1}, None),
    ],
)
def test_where_a_card_lands(x, legal, expected):
    assert landing_pile(Rect(x, 400, 100, 140), PILES, 0, legal) == expected


@pytest.mark.parametrize("table", [Rect(0, 0, 360, 510), Rect(0, 0, 516, 360)])
@pytest.mark.parametrize("count", [2, 20, 52])
@pytest.mark.parametrize("x", [0, 300])
def test_a_fan_stays_on_the_table_with_room_for_a_finger(table, count, x):
    fan = fan_out(count, Rect(x, 70, 48, 67), table)
    assert fan.step >= 24 and len(set(fan.corners)) == count
    assert all(table.holds((left, top)) and table.holds((left + 48, top + 67)) for left, top in fan.corners)
