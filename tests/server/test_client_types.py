import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def test_the_clients_types_match_the_servers_models(tmp_path):
    fresh, kept = tmp_path / "types.ts", ROOT / "web/src/api/types.ts"
    subprocess.run([sys.executable, ROOT / "scripts/api_types.py", fresh], check=True)
    assert kept.read_text("utf-8") == fresh.read_text("utf-8"), "run python scripts/api_types.py"
