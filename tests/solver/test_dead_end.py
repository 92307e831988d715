from collections import Counter
from random import Random

import pytest

from game.rules.stuck import ProgressSearch
from game.rules.variants import VARIANTS
from game.solver.dead_end import is_proved_stuck, model_allows_no_progress
from game.solver.slices import finish
from tests.games import CROWDED_DEAD_END
from tests.solver.samples import midgame, small_position, stirred


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_model_calls_stuck_only_what_the_search_over_positions_does(variant):
    seen = Counter()
    for seed in range(250):
        position = (
            small_position(variant, seed, 24)
            if seed % 5
            else stirred(midgame(variant, seed), Random(seed), 80)
        )
        search = ProgressSearch(position, 300)
        search.advance()
        if not search.is_spent:
            seen[finish(model_allows_no_progress(position)), search.is_stuck] += 1
    assert seen[True, False] == 0
    assert seen[True, True] > 10 and seen[False, False] > 50


def test_a_dead_end_with_too_many_shuttles_to_try_is_proved():
    assert finish(is_proved_stuck(CROWDED_DEAD_END))
