"""Copy the coach's English sentences from the client's catalogue to the terminal's.

Run it after editing web/src/coach/messages/en.json: python scripts/coach_english.py
"""

import json
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "web/src/coach/messages/en.json"
TARGET = ROOT / "src/tongits/coach/english.json"
SHARED = ("why.", "grade.", "balance.", "habit", "tip.", "review.nothing")


def english() -> str:
    catalogue = json.loads(SOURCE.read_text(encoding="utf-8"))
    shared = {key: text for key, text in catalogue.items() if key.startswith(SHARED)}
    return json.dumps(shared, ensure_ascii=False, indent=2) + "\n"


if __name__ == "__main__":
    TARGET.write_text(english(), encoding="utf-8", newline="\n")
