"""What the worker finds out about the move that lost: first a way round it, then the kind of loss."""

from typing import Any

from game.play.links import Opening
from game.rules.moves import Move, line_text, parse_line
from game.ui.job import Job


class Inquest:
    def __init__(self, whole: Opening, number: int) -> None:
        self.whole = whole
        self.number = number
        self.rescue: tuple[Move, ...] | None = None
        self.kind: str | None = None
        """A label, or empty if the job failed."""

    def jobs(self) -> list[Job]:
        return [Job("loss", self, self._details, self._finish, self._report)] if self.kind is None else []

    def _details(self) -> dict[str, object]:
        return {
            "position": str(self.whole.start),
            "moves": line_text(self.whole.moves),
            "number": self.number,
        }

    def _report(self, rescue: Any) -> None:
        self.rescue = tuple(parse_line(rescue))

    def _finish(self, kind: Any) -> None:
        self.kind, self.rescue = kind or "", self.rescue or ()
