from scripts.api_types import TARGET, typescript


def test_the_clients_types_match_the_servers_models():
    assert TARGET.read_text(encoding="utf-8") == typescript(), "run python scripts/api_types.py"
