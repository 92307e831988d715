"""Refuses to build a site with a variant or a language that is only half added (docs/extending.md)."""

from collections.abc import Iterator

from game.cli.deal_files import CATALOGUE, WEEKS, read_levels
from game.cli.errors import CommandError
from game.cli.site.sources import PACKAGE, STATIC
from game.coach.spread import MOST_CARDS, MOST_COLUMNS
from game.play.catalogue import week_of
from game.rules.cards import DECK
from game.rules.variants import VARIANTS, Variant
from game.solver.difficulty import LEVELS
from game.solver.model import holds_for
from game.text.words import LANGUAGES, words_for


def check_completeness() -> None:
    faults = [f"variant {each.id} {fault}" for each in VARIANTS.values() for fault in _variant_faults(each)]
    for code in LANGUAGES:
        if not (STATIC / "rules" / f"{code}.html").exists():
            faults.append(f"language {code} has no static/rules/{code}.html")
    if faults:
        raise CommandError(f"{'; '.join(faults)} (see docs/extending.md)")


def _variant_faults(variant: Variant) -> Iterator[str]:
    cards, dealt = len(DECK) * variant.decks, sum(variant.column_sizes)
    if dealt != cards:
        yield f"deals {dealt} of its {cards} cards"
    if cards > MOST_CARDS or len(variant.column_sizes) > MOST_COLUMNS:
        yield f"is past the limit of {MOST_CARDS} cards and {MOST_COLUMNS} columns"
    if not holds_for(variant):
        yield "has a build rule that the coach cannot play: cards that share a host must share them all"
    for words in map(words_for, LANGUAGES):
        families = words.variant_names, words.variant_short_names, words.variant_notes
        if not all(variant.id in family for family in families):
            yield f"lacks its names in game/text/{words.language}/games.py"
    if not (PACKAGE / "coach" / "weights" / f"{variant.id}.bin").exists():
        yield f"has no coach: run “train --variant {variant.id}”"
    folder = STATIC / "deals"
    for name, wanted in ((CATALOGUE, LEVELS), (WEEKS, week_of(variant.id))):
        levels = read_levels(folder / name).get(variant.id)
        if not (levels and all(levels[level] for level in wanted)):
            yield f"lacks deals in {name}: run “catalogue --variant {variant.id}”"
