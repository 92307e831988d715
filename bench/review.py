"""The review's blame and reasons put to the test, and its speed: python -m bench.review [PART...]"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, pairwise
from random import Random
from statistics import fmean, median, quantiles, stdev
from time import process_time
from typing import TYPE_CHECKING

from bench.reason_check import faults
from game import Move, Position, deal
from game.cli.fairness import coach_game
from game.coach.playout import play_out
from game.coach.review.judge import Judge, Ruling
from game.coach.review.reason import Cause, Reason
from game.coach.review.remarks import blaming
from game.coach.review.report import Remark
from game.coach.review.trials import estimating
from game.coach.review.whole import review
from game.coach.review.wording import reason_text
from game.coach.sight import Line, Sight
from game.play.links import Opening
from game.rules.position import replay
from game.solver.blind import best_visible_move
from game.solver.slices import finish
from game.text.words import words_for

if TYPE_CHECKING:
    from harness.player import Player

FIRST_DEAL = 900_001
FIRST_FRESH_DEAL = 910_001
"""The kinds of reason were chosen on the games before this one."""
EXPLAINED = {"yukon": 200, "russian": 20, "double": 10}
TIMED_GAMES = {"yukon": 3, "double": 1}
BLAMED, PAIRS, COACH_GAMES, LONG_GAME = 50, 200, 30, 100
TRIED_GAMES, TRIED_MOVES = 30, 48

TIME_A_REVIEW = """() => new Promise((resolve) => {
  const start = performance.now(), find = (selector) => document.querySelector(selector);
  let first, shown, changed = 0, pause = 0;
  find("#review").click();
  requestAnimationFrame(function look() {
    const now = (performance.now() - start) / 1000, progress = find("#review-head progress")?.value;
    if (find("#review-chart .line")?.getAttribute("d")) first ??= now;
    if (progress !== shown) [shown, changed, pause] = [progress, now, Math.max(pause, now - changed)];
    first && progress === undefined ? resolve([first, now, pause]) : requestAnimationFrame(look);
  });
})"""

TIME_A_TRIAL = """() => void (window.trialWait = new Promise((resolve) => {
  const isAnswered = () => !document.querySelector("#review-text p").textContent.includes("Checking");
  addEventListener("pointerup", ({ timeStamp }) => requestAnimationFrame(function look() {
    isAnswered() ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look);
  }), { once: true });
}))"""


def simple_games(variant: str = "yukon", first: int = FIRST_DEAL) -> Iterator[tuple[Position, Line]]:
    for start in (deal(number, variant) for number in count(first)):
        position, moves = start, []
        while move := best_visible_move(position):
            moves.append(move)
            position = position.play(move)
        yield start, tuple(moves)


def wins_after(sight: Sight, line: Line) -> list[bool]:
    """The shuffles depend on the sight alone, so two lines from it are played in pairs."""
    random, cards = Random(0), sight.unseen()
    dealt = (sight.filled(random.sample(cards, len(cards))) for _ in range(PAIRS))
    return [coach_game(replay(position, line)[-1]).won for position in dealt]


def blame() -> None:
    gaps: list[tuple[float, float]] = []
    accuracies, labels = [], Counter[str]()
    for start, moves in simple_games():
        report, positions = review(start, moves), replay(start, moves)
        accuracies.append(report.accuracy)
        blamed = [(number, remark) for number, remark in report.remarks.items() if remark.is_blame]
        for number, remark in blamed[: BLAMED - len(gaps)]:
            sight, move = Sight.of(positions[number - 1]), moves[number - 1]
            better, played = (wins_after(sight, line) for line in (remark.better, (move,)))
            pairs = [ours - theirs for ours, theirs in zip(better, played, strict=True)]
            gaps.append((fmean(pairs), stdev(pairs) / PAIRS**0.5))
            labels[remark.label] += 1
            print(
                f"{remark.label:8}{sum(better):4} against {sum(played):3}  {remark.reason.cause}", flush=True
            )
        if len(gaps) == BLAMED:
            break
    print(
        f"{BLAMED} moves blamed in {len(accuracies)} of the simple player's games"
        f" ({labels['blunder']} blunders),"
        f" whose mean accuracy is {fmean(accuracies):.0%}. In {PAIRS} paired play-outs"
        f" {sum(gap > 0 for gap, _ in gaps)} win less than the better line,"
        f" {sum(gap > 2 * error for gap, error in gaps)} by over two standard errors;"
        f" the median gap is {median(gap for gap, _ in gaps) * 100:.0f} points"
    )


def blamed_moves(variant: str) -> Iterator[tuple[Position, Move, Remark, Ruling]]:
    for start, moves in simple_games(variant, FIRST_FRESH_DEAL):
        judge = Judge()
        for position, move in zip(replay(start, moves), moves, strict=False):
            if remark := finish(blaming(judge, Sight.of(position), move)):
                yield position, move, remark, finish(judge.ruling(Sight.of(position), move))


def share_explained(position: Position, reason: Reason, ruling: Ruling) -> float | None:
    """How much of the cost goes with the rival, or the card that waits for it, moving on in the play-outs."""
    if not (ruling.shares and reason.rival):
        return None
    goes_up = reason.cause in (Cause.COVERS, Cause.COVERS_NEXT)
    tasks = [(reason.rival, goes_up), (reason.waiting or reason.rival, goes_up and not reason.waiting)]
    faces = ((position.columns[column][depth], is_up) for (column, depth), is_up in tasks)
    return max(ruling.shares.get(task, 0.0) for task in faces) / ruling.cost


def reasons() -> None:
    for variant, wanted in EXPLAINED.items():
        causes, refuted, with_outs, shares = Counter[str](), 0, 0, []
        for position, move, remark, ruling in islice(blamed_moves(variant), wanted):
            untrue = faults(position, move, remark.better, remark.reason)
            causes[remark.reason.cause] += 1
            refuted += bool(untrue)
            with_outs += bool(remark.reason.outs)
            if (share := share_explained(position, remark.reason, ruling)) is not None:
                shares.append(share)
            why = reason_text(words_for("en"), position, remark.reason)
            print(position, move, why, *(f"UNTRUE: {claim}" for claim in untrue), sep="\t", flush=True)
        print(
            f"{variant}: of {wanted} blamed moves {wanted - causes[Cause.NONE]} have a reason,"
            f" {with_outs} with outs; the checker refutes {refuted}. Of {len(shares)} mistakes with a face-up"
            f" rival, it accounts for half of the cost or more in {sum(share >= 0.5 for share in shares)}."
            f" {', '.join(f'{cause} {count}' for cause, count in causes.most_common())}",
            flush=True,
        )


def trials() -> None:
    """Every tenth position of some games, with a move drawn by lot, and a judge that remembers nothing."""
    random, times = Random(0), []
    for start, moves in islice(simple_games(), TRIED_GAMES):
        for position in replay(start, moves)[:-1:10]:
            move, began = random.choice(position.moves()), process_time()
            finish(estimating(Judge(), Sight.of(position), move))
            times.append((process_time() - began) * 1000)
    print(
        f"{len(times)} trials, first answer in CPython: median {median(times):.0f} ms,"
        f" 95th percentile {quantiles(times, n=20)[-1]:.0f} ms"
    )


def coach() -> None:
    """Every other game has its near ties broken at random."""
    starts = map(deal, range(FIRST_DEAL, FIRST_DEAL + COACH_GAMES))
    reports = [review(start, play_out(start, index % 2 or None).moves) for index, start in enumerate(starts)]
    blamed = sum(remark.is_blame for report in reports for remark in report.remarks.values())
    least = min(report.accuracy for report in reports)
    print(f"{COACH_GAMES} games of the coach: {blamed} moves blamed, the least accuracy {least:.0%}")


def speed() -> None:
    from playwright.sync_api import sync_playwright

    from game.cli.site.build import site_files
    from harness.chromium import launch
    from harness.host import Host
    from harness.player import Player

    games = [
        game
        for variant, wanted in TIMED_GAMES.items()
        for game in islice((game for game in simple_games(variant) if len(game[1]) >= LONG_GAME), wanted)
    ]
    with Host(site_files()) as host, sync_playwright() as playwright, launch(playwright) as browser:
        context, waits = browser.new_context(), list[float]()
        for start, moves in games:
            player = Player(context.new_page(), host.url).open(Opening(start, None, moves).fragment())
            player.wait_for_body("solver", "ready")
            player.wait_for_body("offline")
            first, whole, pause = player.page.evaluate(TIME_A_REVIEW)
            print(
                f"{start.variant.id}, {len(moves)} moves, from the click in a fresh page:"
                f" first result {first:.2f} s, all {whole:.1f} s, longest pause {pause:.2f} s",
                flush=True,
            )
            waits += trial_waits(player, replay(start, moves))
            player.page.close()
    print(
        f"{len(waits)} trials, from the move to its answer: median {median(waits):.0f} ms,"
        f" 95th percentile {quantiles(waits, n=20)[-1]:.0f} ms"
    )


def trial_waits(player: "Player", positions: list[Position]) -> Iterator[float]:
    """At every fourth position a move other than the game's."""
    player.page.keyboard.press("Home")
    for position, following in list(pairwise(positions))[:TRIED_MOVES:4]:
        moves = [move for move in position.moves() if position.play(move) != following]
        if quiet := [move for move in moves if not position.turns_card(move)]:
            player.page.wait_for_selector("[data-plan]")
            player.page.evaluate(TIME_A_TRIAL)
            player.drag(position, quiet[0])
            yield player.page.evaluate("() => window.trialWait")
            player.page.keyboard.press("ArrowLeft")
        for _ in range(4):
            player.page.keyboard.press("ArrowRight")


def main() -> None:
    parts = {part.__name__: part for part in (blame, reasons, trials, coach, speed)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)} (default: all)")
    names = parser.parse_args().parts or parts
    if unknown := set(names) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    for name in names:
        parts[name]()


if __name__ == "__main__":
    main()
