"""How much the server takes on. All are well above a family's use."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from moonbox.engine.errors import BadSetup, Reason, listed, shown

LONGEST_NAME = 100  # Characters.
MOST_KEYRINGS = 200  # At one table.
MOST_RECORD_MOVES = 20_000


@dataclass(frozen=True)
class Limits:
    """Those that `moonbox serve --limit NAME=VALUE` can change."""

    body: int = 256_000  # Bytes. A record has a limit of its own.
    nesting: int = 32
    tables: int = 100_000
    cached_tables: int = 256  # Besides those in use.
    sockets: int = 2_000
    table_sockets: int = 64
    rate: int = 100  # Requests a second from another device.
    local_rate: int = 5_000  # And from this machine.

    @staticmethod
    def changed(settings: Iterable[str]) -> "Limits":
        known = [field.name for field in fields(Limits)]
        values = {}
        for setting in settings:
            name, _, value = setting.partition("=")
            if name not in known or not value.isdecimal() or len(value) > 9 or int(value) < 1:
                raise BadSetup(
                    Reason(
                        "{setting} is not a limit. Write NAME=NUMBER, with a number from 1 and one of: {allowed}.",
                        setting=shown(setting),
                        allowed=listed(known),
                    )
                )
            values[name] = int(value)
        return Limits(**values)
