"""The page's side of the worker: it is told which jobs are wanted, and is restarted when it fails."""

import json
from typing import Any

from game.ui.core.effects import SimpleEffect, TellWorker
from game.ui.core.names import Timer, WorkerState
from game.ui.core.outbox import Outbox
from game.ui.work.job import Job, Jobs, WorkerHealth
from game.worker.protocol import pack, unpack
from game.worker.requests import Request

_LOAD_MS = 90_000
_SILENCE_MS = 20_000
"""A busy worker speaks every second."""
_RETRY_SECONDS = (1, 2, 5, 15, 60)


class JobError(Exception):
    """A job has raised in the worker. The message is its traceback there."""


class WorkerLink:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self.health = WorkerHealth(WorkerState.LOADING)
        self.running: dict[Request[Any], tuple[int, Job[Any]]] = {}
        """The most urgent first, each with its id."""
        self._is_started = False
        self._restarts = 0
        self._last_id = 0
        self._failed_once: set[Request[Any]] = set()

    def start(self) -> None:
        if not self._is_started:
            self._is_started = True
            self._outbox.stop_timer(Timer.WORKER_RETRY)
            self._outbox.start_timer(Timer.WATCHDOG, _LOAD_MS)
            self._outbox.ask(SimpleEffect.START_WORKER)

    def try_again(self) -> None:
        """The player has asked, so whatever has failed gets another try."""
        self.health = WorkerHealth(self.health.state)
        self.start()

    def fail(self) -> None:
        """A worker that cannot even load may belong to a release that the host no longer has."""
        has_loaded = self.health.state is WorkerState.READY
        self.health = WorkerHealth(WorkerState.FAILED if has_loaded else WorkerState.UNAVAILABLE)
        self._is_started, self.running = False, {}
        self._outbox.ask(SimpleEffect.STOP_WORKER)
        self._outbox.stop_timer(Timer.WATCHDOG)
        # After the last pause, only the player's next question starts it again.
        if self._restarts < len(_RETRY_SECONDS):
            self._outbox.start_timer(Timer.WORKER_RETRY, _RETRY_SECONDS[self._restarts] * 1000)
        self._restarts += 1

    def want(self, jobs: Jobs) -> None:
        """Have the worker run just these jobs, in this order."""
        wanted = {job.request: job for job in jobs if job.request not in self.health.failed}
        if self.health.state is not WorkerState.READY or list(wanted) == list(self.running):
            return
        running, started = {}, []
        for request, job in wanted.items():
            if request in self.running:
                running[request] = self.running[request][0], job
            else:
                self._last_id += 1
                running[request] = self._last_id, job
                started.append({"id": self._last_id, "request": pack(request)})
        self.running = running
        order = [job_id for job_id, _ in running.values()]
        self._outbox.ask(TellWorker(json.dumps({"start": started, "order": order})))
        self._watch()

    def hear(self, text: str) -> None:
        """What comes for a job that has been cancelled is dropped."""
        message = json.loads(text)
        if "failed" in message:
            self.fail()
            return
        if "ready" in message and self._is_started:
            self.health = WorkerHealth(WorkerState.READY)
        job = next((job for job_id, job in self.running.values() if job_id == message.get("id")), None)
        if job and "progress" not in message:
            del self.running[job.request]
            self._restarts = 0
        self._watch()
        if job:
            self._deliver(job, message)

    def _deliver(self, job: Job[Any], message: dict[str, Any]) -> None:
        """A job that fails, there or here, is still wanted and so starts again, but only once unasked."""
        try:
            if "error" in message:
                raise JobError(message["error"])
            if packed := message.get("result") or message["progress"]:
                job.take(unpack(packed))
        except Exception:
            if job.request in self._failed_once:
                self.health = self.health._replace(failed=self.health.failed | {job.request})
            self._failed_once.add(job.request)
            raise

    def _watch(self) -> None:
        if self.running:
            self._outbox.start_timer(Timer.WATCHDOG, _SILENCE_MS)
        else:
            self._outbox.stop_timer(Timer.WATCHDOG)
