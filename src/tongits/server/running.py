"""Listen on a port and run the app under uvicorn."""

import contextlib
import errno
import gc
import os
import socket
import sys

import psutil
import uvicorn

from tongits import TongitsError
from tongits.server.app import create_app
from tongits.server.config import ServerConfig


def listen(host: str, port: int) -> socket.socket:
    """Binding comes before everything else, so that a busy port is reported at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = (
                f"Port {port} is already in use. If Tongits is running, open "
                f"http://127.0.0.1:{port}; otherwise choose another port with --port."
            )
            raise TongitsError("port_in_use", message) from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown address"
        message = f"Can't listen on port {port} of {host}: {cause}."
        raise TongitsError("cannot_listen", message) from None


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the home Wi-Fi first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        each.address
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up
        and each.family == socket.AF_INET
        and not each.address.startswith(("127.", "169.254."))
    ]
    # Docker, WSL and VPNs mostly live in 172.16/12 and 10/8, and a host-only network ends in .1.
    return sorted(
        found, key=lambda ip: (ip.endswith(".1"), ip[:8] != "192.168.", not ip.startswith("10."))
    )


def make_server(config: ServerConfig) -> uvicorn.Server:
    """Run it with `server.run([listen(host, port)])`."""
    return uvicorn.Server(
        uvicorn.Config(
            create_app(config),
            log_config=None,
            access_log=False,
            server_header=False,
            ws_max_size=config.limits.message_bytes,
            # Deflate would more than double the memory of a table.
            ws_per_message_deflate=False,
            ws_ping_interval=10,
            ws_ping_timeout=10,
            timeout_graceful_shutdown=5,
        )
    )


def tune_process() -> None:
    """Settings for a process that holds thousands of sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    # All tables wait while garbage is collected: keep young collections small and full ones rare.
    gc.freeze()
    gc.set_threshold(200, 1, 7500)
    # The journal's thread needs the interpreter several times in each commit.
    sys.setswitchinterval(0.001)
