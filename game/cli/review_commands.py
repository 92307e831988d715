"""The command ``review``. It imports late, so that the others start fast."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.rules.cards import rank_of, suit_of
from game.rules.moves import line_text, parse_line
from game.rules.position import Position, replay

if TYPE_CHECKING:
    from game.coach.review.report import Remark


def register(add_command: Callable[[str, str, Callable[[Namespace], None]], ArgumentParser]) -> None:
    review = add_command("review", "tell a game's mistakes from its bad luck", _review)
    review.add_argument("position", metavar="POSITION")
    review.add_argument("moves", nargs="*", default=[], metavar="MOVE")
    review.add_argument("--json", action="store_true", help="answer in JSON")


def _review(arguments: Namespace) -> None:
    import json

    from game.coach.review.whole import review

    start, moves = Position.parse(arguments.position), parse_line(" ".join(arguments.moves))
    report = review(start, moves)
    lost_at = report.loss.number if report.loss else None
    entries = [
        {"move": str(move), "chance": report.chances[number], **_told(position, report.remarks.get(number))}
        for number, (position, move) in enumerate(zip(replay(start, moves), moves, strict=False), 1)
    ]
    if arguments.json:
        print(json.dumps({"accuracy": report.accuracy, "lost_at": lost_at, "moves": entries}))
        return
    print(f"{'start':>13}  {report.chances[0]:4.0%}")
    for number, entry in enumerate(entries, 1):
        notes = filter(None, (entry["label"], entry["better"] and f"(better: {entry['better']})"))
        print(f"{number:4} {entry['move']:>8}  {entry['chance']:4.0%}", *notes)
        if entry["why"]:
            print(f"{'':21}{entry['why']}")
    print(f"accuracy {report.accuracy:.0%}, luck {round(report.luck * 100):+}")
    if report.loss:
        exactly = "at move {}" if report.loss.is_exact else "by move {} at the latest"
        print("lost", exactly.format(lost_at) if lost_at else "from the start")


def _told(position: Position, remark: "Remark | None") -> dict[str, object]:
    from game.coach.review.wording import reason_text
    from game.text.words import words_for

    if remark is None:
        return {"label": None, "better": None, "why": None}
    words = words_for("en")
    why = reason_text(words, position, remark.reason)
    for start, end, card in reversed(list(words.cards_named(why))):
        why = f"{why[:start]}{words.index(rank_of(card))}{'♣♦♥♠'[suit_of(card)]}{why[end:]}"
    return {"label": remark.label, "better": line_text(remark.better) or None, "why": why}
