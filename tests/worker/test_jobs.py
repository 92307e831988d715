import json
import sys
from itertools import count
from types import SimpleNamespace

import pytest

from game.worker.jobs import Jobs


@pytest.fixture
def worker(monkeypatch):
    def run(to):
        yield from range(to)
        return 1 / to

    monkeypatch.setitem(sys.modules, "game.worker.kinds.counting", SimpleNamespace(run=run))
    said = []
    jobs = Jobs(lambda text: said.append(json.loads(text)))

    def order(*ids, **new):
        start = [{"id": int(name[1:]), "kind": "counting", "details": {"to": to}} for name, to in new.items()]
        jobs.receive(json.dumps({"start": start, "order": ids}))

    def work(slices):
        said.clear()
        for _ in range(slices):
            jobs.work()
        return [tuple(message.values()) for message in said]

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


def test_a_faulty_job_ends_alone(worker, capsys):
    worker.order(1, 2, j1=0, j2=1)
    assert worker.work(3) == [(1, None), (2, 0), (2, 1.0)]
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_silent_job_still_shows_signs_of_life(monkeypatch):
    monkeypatch.setitem(
        sys.modules, "game.worker.kinds.silent", SimpleNamespace(run=lambda: (None for _ in count()))
    )
    said, ticks = [], count()
    jobs = Jobs(said.append, lambda: next(ticks) / 100)
    jobs.receive('{"start": [{"id": 1, "kind": "silent", "details": {}}], "order": [1]}')
    for _ in range(50):
        jobs.work()
    assert said == ['{"id": 1, "progress": null}'] * 2
