import json
from dataclasses import dataclass
from itertools import count
from types import SimpleNamespace

import pytest

from game.worker import scheduler
from game.worker.protocol import unpack
from game.worker.scheduler import Scheduler


@dataclass
class Count:
    to: int

    def run(self):
        yield from range(self.to)
        return 1 / self.to


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(scheduler, "unpack", Count)
    said = []
    jobs = Scheduler(lambda text: said.append(json.loads(text)))

    def order(*ids, **new):
        start = [{"id": int(name[1:]), "request": to} for name, to in new.items()]
        jobs.receive(json.dumps({"start": start, "order": ids}))

    def work(slices):
        said.clear()
        for _ in range(slices):
            jobs.work()
        return [
            (each["id"], each.get("error") or unpack(each.get("result") or each["progress"])) for each in said
        ]

    return SimpleNamespace(order=order, work=work, jobs=jobs)


def test_an_urgent_job_goes_first_and_the_other_goes_on_where_it_was(worker):
    worker.order(1, j1=4)
    assert worker.work(2) == [(1, 0), (1, 1)]
    worker.order(2, 1, j2=1)
    assert worker.work(9) == [(2, 0), (2, 1.0), (1, 2), (1, 3), (1, 0.25)]
    assert not worker.jobs.is_busy


def test_a_job_left_out_of_the_order_is_cancelled(worker):
    worker.order(1, j1=4)
    worker.work(1)
    worker.order()
    assert worker.work(3) == []


def test_a_faulty_job_ends_alone(worker):
    worker.order(1, 2, j1=0, j2=1)
    (first, error), *others = worker.work(3)
    assert first == 1 and "ZeroDivisionError" in error
    assert others == [(2, 0), (2, 1.0)]


def test_a_silent_job_still_shows_signs_of_life(monkeypatch):
    monkeypatch.setattr(
        scheduler, "unpack", lambda text: SimpleNamespace(run=lambda: (None for _ in count()))
    )
    said, ticks = [], count()
    jobs = Scheduler(said.append, lambda: next(ticks) / 100)
    jobs.receive('{"start": [{"id": 1, "request": ""}], "order": [1]}')
    for _ in range(50):
        jobs.work()
    assert said == ['{"id": 1, "progress": null}'] * 2
