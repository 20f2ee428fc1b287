"""Sets Tongits up inside this folder and runs it. Needs only Python 3.11 or newer.

python3 run.py         play; anything else after run.py goes to the `tongits` command
python3 run.py test    run every test; anything after `test` goes to pytest
python3 run.py lint    run the linters and type checkers
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
PROGRAMS = TOOLS / ("Scripts" if os.name == "nt" else "bin")


def find_uv() -> str:
    uv = shutil.which("uv", path=str(PROGRAMS))
    if uv:
        return uv
    print("Installing uv into .tools. The first run takes a minute or two.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", str(TOOLS)], stdout=sys.stderr):
        sys.exit("Python's venv module failed. On Debian or Ubuntu: sudo apt install python3-venv")
    install = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "uv>=0.9"]
    if subprocess.call(install, stdout=sys.stderr):
        sys.exit("pip could not install uv. Check the connection and run this again.")
    return str(PROGRAMS / "uv")


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script meets whatever Python is there
        sys.exit(f"Tongits needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    command = [find_uv(), "run", "--frozen", "--project", str(ROOT)]
    if arguments[:1] in (["test"], ["lint"]):
        command += ["python", str(ROOT / "scripts" / "check.py"), *arguments]
    else:
        command += ["--no-dev", "tongits", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no true exec. Ctrl+C reaches the child too, and it decides when to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(sys.argv[1:])
