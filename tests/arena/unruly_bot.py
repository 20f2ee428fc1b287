"""An outside bot that plays well for some moves and then misbehaves: FOLDER FAULT MOVES."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

folder, fault, good_moves = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
(folder / f"{os.getpid()}.pid").touch()
if fault == "family":
    child = subprocess.Popen([sys.executable, "-c", "import threading; threading.Event().wait()"])
    (folder / f"{child.pid}.pid").touch()

for number, line in enumerate(sys.stdin):
    move = json.loads(line)["legal"][0]
    if number < good_moves:
        print(move, flush=True)
        continue
    (folder / "last-view").write_text(line)
    if fault in ("crash", "family"):
        sys.exit(3)
    if fault == "hang":
        threading.Event().wait()
    while fault == "flood":
        sys.stdout.write("x" * 1000)
    answers = {
        "illegal": b"meld AS 5D KC\n",
        "nonsense": b"\xff\x1b[2J pass\n",
        "windows": f"\ufeff {move.upper()} \r\n".encode(),
    }
    sys.stdout.buffer.write(answers[fault])
    sys.stdout.flush()

if fault == "linger":
    threading.Event().wait()
(folder / f"{os.getpid()}.farewell").touch()
