"""The puzzles: the next one, the lessons, the player's own, and the rest by theme and variant."""

from functools import partial

from game.play.profile import Profile
from game.puzzles import kept, progress
from game.puzzles.choosing import Wish, fitting_length, in_group
from game.puzzles.lessons import LESSONS
from game.puzzles.progress import Grade
from game.puzzles.shipped import shipped
from game.puzzles.themes import Theme
from game.rules.variants import DEFAULT_VARIANT, VARIANTS
from game.text.words import Words
from game.ui.core.device import Device
from game.ui.core.icons import Icon
from game.ui.core.intents import Choose, OpenPuzzle, OpenTutorial
from game.ui.widgets.components import (
    button,
    figure,
    figures,
    folded,
    item,
    items,
    meter,
    note,
    section,
    strip,
)
from game.ui.widgets.nodes import Node, el

_MOST_OWN_LISTED = 5
_LESSON_ICONS: dict[str, Icon] = {
    "passengers": "layers",
    "turning": "eye",
    "kings": "crown",
    "patience": "hourglass",
    "covering": "search",
    "twins": "arrow-left-right",
}


def build(words: Words, device: Device, profile: Profile) -> list[Node]:
    puzzles = shipped()
    results = progress.results(profile)
    solved = {each for each, result in results.items() if result.is_solved and each in puzzles}
    clean = sum(results[each].grade is Grade.CLEAN for each in solved)
    onward = words.own_next if kept.due(profile) else words.puzzles_next
    with_puzzles = {puzzle.variant for puzzle in puzzles.values()}
    others = [variant for variant in VARIANTS if variant in with_puzzles and variant != DEFAULT_VARIANT]

    def group(name: str, label: str) -> Node:
        ids = {puzzle.id for puzzle in puzzles.values() if in_group(puzzle, name)}
        count = words.puzzles_count(count=len(ids & solved), total=len(ids))
        bar = meter(len(ids & solved) / len(ids), label)
        return item(label, count, OpenPuzzle(Wish(name)), bar, id=f"puzzles-{name}")

    groups = [
        *(group(theme.value, words.puzzle_themes[theme]) for theme in Theme),
        *(group(variant, words.variant_short_names[variant]) for variant in others),
    ]
    return [
        figures(
            figure(str(len(solved)), words.puzzles_solved(total=len(puzzles))),
            figure(str(clean), words.puzzles_clean),
            figure(words.move_count(count=fitting_length(results)), words.puzzles_level),
        ),
        button(onward, OpenPuzzle(), primary=True, icon="puzzle", id="next-puzzle", autofocus=True),
        strip(
            "length",
            words.puzzle_length,
            words.puzzle_lengths,
            str(profile.settings["puzzle_length"]),
            partial(Choose, "puzzle_length"),
        ),
        _lessons(words, profile),
        _own(words, device, profile),
        section(words.puzzles_groups, el("div", items(*groups), class_="themes")),
    ]


def _lessons(words: Words, profile: Profile) -> Node:
    finished = progress.finished_lessons(profile)
    rows = (
        item(
            words.lesson_names[name],
            words.lesson_is_done if name in finished else "",
            OpenPuzzle(name),
            icon="circle-check" if name in finished else _LESSON_ICONS[name],
            tone="good" if name in finished else "accent",
            id=f"lesson-{name}",
        )
        for name in LESSONS
    )
    tutorial = item(words.tutorial, words.tutorial_note, OpenTutorial(), icon="graduation-cap", id="tutorial")
    return section(words.lessons, items(tutorial), el("div", items(*rows), class_="lessons"))


def _own(words: Words, device: Device, profile: Profile) -> Node:
    blunders = kept.all_kept(profile)

    def row(blunder: kept.Kept) -> Node:
        day = device.local_date(min(max(blunder.at, 0), device.now_ms()))
        date = device.day_name(words.language, day)
        variant = words.variant_short_names[blunder.position.variant.id]
        return item(
            f"{variant} · {date}",
            words.puzzle_solved if blunder.is_solved else words.own_waits,
            OpenPuzzle(blunder.id),
            icon="circle-check" if blunder.is_solved else "target",
            tone="good" if blunder.is_solved else "accent",
            id=blunder.id,
        )

    if not blunders:
        return section(words.own_puzzles, note(words.own_none))
    first, rest = blunders[:_MOST_OWN_LISTED], blunders[_MOST_OWN_LISTED:]
    more = folded(words.own_more(count=len(rest)), items(*map(row, rest))) if rest else None
    return section(words.own_puzzles, items(*map(row, first)), more)
