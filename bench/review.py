"""The review's blame against play-outs, and its speed in the page: python -m bench.review [PART...]"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import fmean, median, stdev

from game import Position, deal
from game.cli.fairness import coach_game
from game.coach.playout import play_out
from game.coach.review.report import Line
from game.coach.review.whole import review
from game.coach.sight import Sight
from game.play.links import Opening
from game.rules.position import replay
from game.solver.blind import best_visible_move

FIRST_DEAL = 900_001
BLAMED, PAIRS, COACH_GAMES, TIMED_GAMES, LONG_GAME = 50, 200, 30, 3, 100

TIME_A_REVIEW = """() => new Promise((resolve) => {
  const start = performance.now(), times = [], find = (selector) => document.querySelector(selector);
  const stages = [
    () => find("#review-chart .line")?.getAttribute("d"),
    () => (find("#review-course progress")?.value ?? 1) >= 0.5,
    () => !find("#review-course progress"),
  ];
  find("#review").click();
  requestAnimationFrame(function look() {
    while (stages[times.length]?.()) times.push((performance.now() - start) / 1000);
    times.length < stages.length ? requestAnimationFrame(look) : resolve(times);
  });
})"""


def simple_games() -> Iterator[tuple[Position, Line]]:
    for start in map(deal, count(FIRST_DEAL)):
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
        for remark in [remark for remark in report.remarks if remark.is_blame][: BLAMED - len(gaps)]:
            sight, move = Sight.of(positions[remark.number - 1]), moves[remark.number - 1]
            better, played = (wins_after(sight, line) for line in (remark.better, (move,)))
            pairs = [ours - theirs for ours, theirs in zip(better, played, strict=True)]
            gaps.append((fmean(pairs), stdev(pairs) / PAIRS**0.5))
            labels[remark.label] += 1
            print(f"{remark.label:8}{sum(better):4} against {sum(played):3}  {remark.lesson}", flush=True)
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


def coach() -> None:
    """Every other game has its near ties broken at random."""
    starts = map(deal, range(FIRST_DEAL, FIRST_DEAL + COACH_GAMES))
    reports = [review(start, play_out(start, index % 2 or None).moves) for index, start in enumerate(starts)]
    blamed = sum(remark.is_blame for report in reports for remark in report.remarks)
    least = min(report.accuracy for report in reports)
    print(f"{COACH_GAMES} games of the coach: {blamed} moves blamed, the least accuracy {least:.0%}")


def speed() -> None:
    from playwright.sync_api import sync_playwright

    from game.cli.site.build import site_files
    from harness.chromium import launch
    from harness.host import Host
    from harness.player import Player

    games = islice((game for game in simple_games() if len(game[1]) >= LONG_GAME), TIMED_GAMES)
    with Host(site_files()) as host, sync_playwright() as playwright, launch(playwright) as browser:
        context = browser.new_context()
        for start, moves in games:
            player = Player(context.new_page(), host.url).open(Opening(start, None, moves).fragment())
            player.wait_for_body("solver", "ready")
            player.wait_for_body("offline")
            first, blunders, whole = player.page.evaluate(TIME_A_REVIEW)
            print(
                f"{len(moves)} moves, from the click in a fresh page: first result {first:.2f} s,"
                f" chart and blunders {blunders:.1f} s, all {whole:.1f} s",
                flush=True,
            )
            player.page.close()


def main() -> None:
    parts = {part.__name__: part for part in (blame, coach, speed)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)} (default: all)")
    names = parser.parse_args().parts or parts
    if unknown := set(names) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    for name in names:
        parts[name]()


if __name__ == "__main__":
    main()
