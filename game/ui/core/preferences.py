"""The settings in force: the player's own, with the device's and a link's where those count."""

from collections.abc import Mapping
from functools import cache

from game.play.profile import Profile
from game.play.settings import Value
from game.text.words import Words, pick_language, words_for
from game.ui.core.device import Device


@cache
def _words_in(*wishes: str) -> Words:
    return words_for(pick_language(wishes))


class Preferences:
    def __init__(self, profile: Profile, device: Device) -> None:
        self._profile = profile
        self.link_language: str | None = None
        self.read_device(device)

    @property
    def settings(self) -> Mapping[str, Value]:
        return self._profile.settings

    @property
    def words(self) -> Words:
        return _words_in(self.link_language or "", str(self.settings["language"]), *self._device_languages)

    @property
    def theme(self) -> str:
        theme = str(self.settings["theme"])
        return self._device_theme if theme == "auto" else theme

    def is_on(self, name: str) -> bool:
        return bool(self.settings[name])

    def choose(self, name: str, value: Value) -> None:
        if name == "language":
            self.link_language = None
        self._profile.choose(name, value)

    def use_link_language(self, language: str | None) -> None:
        self.link_language = language

    def read_device(self, device: Device) -> None:
        self._device_languages, self._device_theme = device.languages(), device.system_theme()
