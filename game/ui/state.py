"""The parts of the page. Each changes only through its own methods.

Only the routing of intents, the upkeep after each, and the page's layout see them all. Any other function
is handed just the parts that it uses, so its signature tells what it may change.
"""

from game.play.session import Session
from game.ui.advice.advice import GameAdvice
from game.ui.advice.reviews import Reviews
from game.ui.core.device import Device
from game.ui.core.outbox import Outbox
from game.ui.core.preferences import Preferences
from game.ui.core.screens import Screens
from game.ui.core.status import Status
from game.ui.games.address import Address
from game.ui.games.clock import Clock
from game.ui.modes.stack import Modes
from game.ui.saving.backup import Backup
from game.ui.saving.storage_status import StorageStatus
from game.ui.table.table import Table
from game.ui.work.lookup_cache import LookupCache
from game.ui.work.worker_link import WorkerLink


class State:
    def __init__(self, session: Session, device: Device, offers_tutorial: bool) -> None:
        self.session = session
        self.device = device
        self.outbox = outbox = Outbox()
        self.preferences = Preferences(session.profile, device)
        self.status = Status(outbox, self.preferences.is_on)
        self.screens = Screens(outbox, offers_tutorial)
        self.reviews = Reviews()
        self.modes = Modes(outbox, session, self.reviews, device)
        self.table = Table(outbox, device.steady_ms, self.modes.top.opening.start, self.modes.top.frame)
        self.advice = GameAdvice(outbox, device.steady_ms, self.table.layout)
        self.clock = Clock(outbox)
        self.address = Address(outbox)
        self.worker = WorkerLink(outbox)
        self.lookups = LookupCache(outbox)
        self.storage = StorageStatus(outbox, session.profile, self.table.layout)
        self.backup = Backup(outbox, device)
