import pytest
from hypothesis import HealthCheck, settings

from tongits.cli.app import main

# Every run tries the same examples, and a busy machine fails none of them.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def tongits(capsys):
    """Runs the command, and gives its exit code, output and errors."""

    def run(*words):
        with pytest.raises(SystemExit) as stop:
            main([str(word) for word in words])
        return stop.value.code, *capsys.readouterr()

    return run
