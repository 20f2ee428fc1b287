"""Runs every test (`test`) or every linter (`lint`). Start it through run.py or `uv run`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def passes(*command: str, folder: Path = ROOT) -> bool:
    print(f"\n$ {' '.join(command)}", flush=True)
    program = shutil.which(command[0]) or command[0]
    return subprocess.call([program, *command[1:]], cwd=folder) == 0


def client(script: str) -> bool:
    return passes("npm", "run", script, folder=ROOT / "web")


def install_chromium() -> bool:
    """The system's build where we may install it, or else Playwright's."""
    may_use_apt = shutil.which("apt-get") and os.geteuid() == 0
    if may_use_apt and passes("apt-get", "update", "-qq"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        install = ("apt-get", "install", "-y", "-qq", "--no-install-recommends")
        if passes(*install, "chromium-headless-shell", "fonts-dejavu-core"):
            return True
    return passes("playwright", "install", "chromium")


def test(arguments: list[str]) -> list[bool]:
    if not any(map(shutil.which, CHROMIUMS)) and not install_chromium():
        sys.exit("The browser tests need Chromium. Install it, put it on PATH, and run this again.")
    if arguments:
        return [passes("pytest", *arguments)]
    # One worker more than there are cores, because many tests wait on a server or a browser.
    workers = min((os.cpu_count() or 1) + 1, 4)
    return [client("test"), passes("pytest", f"--numprocesses={workers}", "--dist=worksteal")]


def lint() -> list[bool]:
    return [
        passes("ruff", "check"),
        passes("ruff", "format", "--check"),
        passes("mypy"),
        passes("lint-imports"),
        client("check"),
    ]


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["test", *rest]:
            sys.exit(not all(test(rest)))
        case ["lint"]:
            sys.exit(not all(lint()))
        case _:
            sys.exit("Usage: check.py test [pytest arguments] | check.py lint")
