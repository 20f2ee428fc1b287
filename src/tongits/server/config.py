"""Everything that can be set when the app is made."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tongits import Card


@dataclass(frozen=True)
class Rate:
    """So many at once, and so many more in each period."""

    burst: int
    seconds: float


@dataclass(frozen=True)
class Limits:
    """The table in docs/hosting.md states these."""

    message_bytes: int = 4096
    body_bytes: int = 256 * 1024
    messages: Rate = Rate(100, 5)
    reactions: Rate = Rate(5, 10)
    new_tables: Rate = Rate(60, 600)
    wrong_guesses: Rate = Rate(20, 600)
    connections: Rate = Rate(120, 60)
    spectators: int = 20
    unsent_messages: int = 256


@dataclass(frozen=True)
class Timing:
    """All in seconds."""

    absence: float = 15
    """How long a dropped player is waited for before Normal plays for them."""
    host_absence: float = 120
    """The same for the host in a lobby, who may be in another app sending the link."""
    no_clock: float = 180
    """How long a silent player may hold up other people at a table with no turn clock."""
    next_round: float = 30
    """How long the first player to be ready waits for the others."""
    store_retry: float = 1
    idle: float = 60
    """How long a table stays in memory with nobody connected."""
    sweep: float = 2
    clock_scale: float = 1


@dataclass(frozen=True)
class ServerConfig:
    data_dir: Path
    """Where the SQLite database is kept, unless `database_url` names another."""
    database_url: str | None = None
    hosts: Sequence[str] = ()
    """Names that the server answers to, besides localhost and IP addresses."""
    lan_url: str | None = None
    pace: float = 1
    """Scales every pause of the bots; 0 makes them instant."""
    deals: Sequence[tuple[Sequence[Card], int]] = ()
    """For tests: the deck and dealer of each match's first rounds. These carry no proof."""
    warm_up: bool = False
    """Compile Hard and Expert at start, rather than when a table first asks for them."""
    static_dir: Path = Path(__file__).parent / "static"
    limits: Limits = Limits()
    timing: Timing = Timing()
