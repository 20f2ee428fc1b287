from contextlib import ExitStack

import pytest

from tests.server.harness import Host


@pytest.fixture
def serve(tmp_path):
    """Start a server; keywords are those of ServerConfig."""
    with ExitStack() as servers:
        yield lambda **config: servers.enter_context(Host(tmp_path / "data", **config))


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """A server with real shuffles, for the tests of a module that need nothing special."""
    with Host(tmp_path_factory.mktemp("data")) as running:
        yield running
