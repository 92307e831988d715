"""The page's side of the worker: it is told which jobs are wanted, and is restarted when it fails."""

import json

from game.ui.effects import Errand, StopWaiting, TellWorker, Wait
from game.ui.job import Job
from game.ui.names import Timer, WorkerState
from game.ui.state import State

_LOAD_MS = 90_000
_SILENCE_MS = 20_000
"""A busy worker speaks every second."""
_RETRY_SECONDS = (1, 2, 5, 15, 60)


def start(state: State) -> None:
    if not state.worker.is_started:
        state.worker.is_started = True
        state.effects += [
            StopWaiting(Timer.WORKER_RETRY),
            Wait(Timer.WATCHDOG, _LOAD_MS),
            Errand.START_WORKER,
        ]


def fail(state: State) -> None:
    worker = state.worker
    worker.state, worker.is_started, worker.jobs = WorkerState.FAILED, False, {}
    state.effects += [Errand.STOP_WORKER, StopWaiting(Timer.WATCHDOG)]
    # After the last pause, only the player's next question starts it again.
    if worker.failures < len(_RETRY_SECONDS):
        state.effects.append(Wait(Timer.WORKER_RETRY, _RETRY_SECONDS[worker.failures] * 1000))
    worker.failures += 1


def want(state: State, wanted: list[Job]) -> None:
    """Have the worker run just these jobs, in this order."""
    worker = state.worker
    by_key = {(job.kind, job.subject): job for job in wanted}
    if worker.state is not WorkerState.READY or list(by_key) == list(worker.jobs):
        return
    running, worker.jobs, started = worker.jobs, {}, []
    for key, job in by_key.items():
        if key not in running:
            worker.last_id += 1
            started.append({"id": worker.last_id, "kind": job.kind, "details": job.details()})
        worker.jobs[key] = (running[key][0] if key in running else worker.last_id, job)
    order = [job_id for job_id, _ in worker.jobs.values()]
    state.effects.append(TellWorker(json.dumps({"start": started, "order": order})))
    _watch(state)


def hear(state: State, text: str) -> None:
    """What comes for a job that has been cancelled is dropped."""
    worker, message = state.worker, json.loads(text)
    if "failed" in message:
        fail(state)
        return
    if "ready" in message and worker.is_started:
        worker.state = WorkerState.READY
    for key, (job_id, job) in list(worker.jobs.items()):
        if job_id == message.get("id") and "result" in message:
            del worker.jobs[key]
            worker.failures = 0
            job.finish(message["result"])
        elif job_id == message.get("id") and job.report and message["progress"] is not None:
            job.report(message["progress"])
    _watch(state)


def _watch(state: State) -> None:
    state.effects.append(
        Wait(Timer.WATCHDOG, _SILENCE_MS) if state.worker.jobs else StopWaiting(Timer.WATCHDOG)
    )
