"""Two copies of a game become one, with every move and win of both. No clock has a say."""

from dataclasses import replace

from game.play.store.record import GameRecord, Win
from game.play.store.schema import DamagedError


def merged_game(mine: GameRecord, theirs: GameRecord) -> GameRecord:
    """Where the two went different ways, ``mine`` stays on the table and ``theirs`` becomes a branch."""
    if (mine.variant, mine.deal, mine.position) != (theirs.variant, theirs.deal, theirs.position):
        raise DamagedError("id")
    steps, cursor, branches = _merged_moves(mine, theirs)
    reviews = [review for review in (mine.review, theirs.review) if review]
    return replace(
        mine,
        steps=steps,
        cursor=cursor,
        branches=branches,
        edits={
            writer: max(mine.edits.get(writer, 0), theirs.edits.get(writer, 0))
            for writer in mine.edits | theirs.edits
        },
        ms=max(mine.ms, theirs.ms),
        help=tuple(sorted({*mine.help, *theirs.help})),
        undo=_either(mine.undo, theirs.undo),
        restart=_either(mine.restart, theirs.restart),
        win=_better(mine.win, theirs.win),
        review=max(reviews, key=lambda review: review.moves, default=None),
        started=min((time for time in (mine.started, theirs.started) if time is not None), default=None),
        updated=max(mine.updated, theirs.updated),
        unknown=theirs.unknown | mine.unknown,
    )


def _merged_moves(mine: GameRecord, theirs: GameRecord) -> tuple[str, int, tuple[str, ...]]:
    if _has_outgrown(mine, theirs):
        return mine.steps, mine.cursor, mine.branches
    # A copy that only keeps my line as a branch has not played on from it.
    if _has_outgrown(theirs, mine) and mine.steps not in theirs.branches:
        return theirs.steps, theirs.cursor, theirs.branches
    steps, cursor = mine.steps, mine.cursor
    if _goes_on(theirs.steps, mine.steps):
        steps, cursor = theirs.steps, max(mine.cursor, theirs.cursor)
    lines = {steps, theirs.steps, *mine.branches, *theirs.branches}
    branches = (
        line for line in lines - {steps} if line and not any(_goes_on(other, line) for other in lines)
    )
    return steps, cursor, tuple(sorted(branches))


def _has_outgrown(later: GameRecord, earlier: GameRecord) -> bool:
    """Has ``later`` seen every edit of ``earlier``, and more? Then what it lacks, the player took back."""
    has_seen_all = all(later.edits.get(writer, 0) >= count for writer, count in earlier.edits.items())
    return has_seen_all and later.edits != earlier.edits


def _goes_on(longer: str, line: str) -> bool:
    return longer.startswith(line + " ") if line else bool(longer)


def _either(mine: bool | None, theirs: bool | None) -> bool | None:
    return True if mine or theirs else None if None in (mine, theirs) else False


def _better(mine: Win | None, theirs: Win | None) -> Win | None:
    if mine is None or theirs is None:
        return mine or theirs
    best = max(mine, theirs, key=lambda win: (win.medal, -win.ms, -win.moves, win.line))
    return best._replace(finished=mine.finished or theirs.finished)
