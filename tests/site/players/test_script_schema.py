from solitaire_site.players.script_schema import PATH, schema_script


def test_the_scripts_have_the_servers_fields_variants_and_times():
    stale = "Run `python -m solitaire_site.players.script_schema`."
    assert PATH.read_text(encoding="utf-8") == schema_script(), stale
