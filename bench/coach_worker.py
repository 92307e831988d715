"""The coach's decisions in the page's worker: python -m bench.coach_worker"""

from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from bench.coach import FIRST_DEAL
from game import deal
from game.cli.site.build import site_files
from game.coach.advice import Advice, advise
from game.coach.sight import Sight
from game.rules.moves import line_text
from game.rules.position import replay
from harness.chromium import launch
from harness.host import Host
from harness.player import Player

DEALS = {"yukon": 10, "russian": 20, "double": 3}

ASK_IN_TURN = """async (sights) => {
  const worker = yukonBoot.startWorker();
  const answer = (field) => new Promise((resolve) => (worker.onmessage = ({ data }) => {
    if (field in (data = JSON.parse(data))) resolve(data[field]);
  }));
  await answer("ready");
  const answers = [];
  for (const [id, sight] of sights.entries()) {
    const start = performance.now();
    worker.postMessage(JSON.stringify({ start: [{ id, kind: "advise", details: { sight } }], order: [id] }));
    answers.push([await answer("result"), performance.now() - start]);
  }
  worker.terminate();
  return answers;
}"""


def decisions(variant: str) -> dict[str, Advice]:
    found = {}
    for number in range(FIRST_DEAL, FIRST_DEAL + DEALS[variant]):
        position = deal(number, variant)
        while not position.is_won:
            sight = Sight.of(position)
            advice = found[str(sight)] = advise(sight)
            if advice.plan is None:
                break
            position = replay(position, advice.plan)[-1]
    return found


def main() -> None:
    with Host(site_files()) as host, sync_playwright() as playwright, launch(playwright) as browser:
        player = Player(browser.new_page(), host.url).open("#deal=1")
        player.wait_for_body("offline")
        for variant in DEALS:
            expected = decisions(variant)
            answers, times = zip(*player.page.evaluate(ASK_IN_TURN, list(expected)), strict=True)
            for answer, (sight, (chance, plan)) in zip(answers, expected.items(), strict=True):
                if (answer["chance"], answer["plan"]) != (chance, line_text(plan or ())):
                    raise SystemExit(f"the worker and CPython differ on {sight}")
            print(
                f"{variant}: the same {len(times)} decisions as in CPython; with their messages,"
                f" median {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms",
                flush=True,
            )


if __name__ == "__main__":
    main()
