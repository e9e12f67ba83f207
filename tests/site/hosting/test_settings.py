import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from solitaire_site.settings import backends, data_folder, environment, network


def test_the_key_is_made_once_and_kept_private(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        made = {tuple(keys) for keys in pool.map(data_folder.secret_keys, [tmp_path] * 8)}
    ((key,),) = made
    assert len(key) >= 50
    assert stat.S_IMODE((tmp_path / "secret_key").stat().st_mode) == 0o600


def test_a_new_key_goes_before_the_old_ones(tmp_path):
    (old,) = data_folder.secret_keys(tmp_path)
    data_folder.add_key(tmp_path)
    new, kept = data_folder.secret_keys(tmp_path)
    assert new != old == kept


def test_keys_from_the_environment_leave_no_file(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLITAIRE_SECRET_KEY", "new")
    monkeypatch.setenv("SOLITAIRE_OLD_SECRET_KEYS", "old,er oldest")
    assert data_folder.secret_keys(tmp_path) == ["new", "old,er", "oldest"]
    assert not any(tmp_path.iterdir())


def test_an_emptied_key_file_is_not_silently_replaced(tmp_path):
    (tmp_path / "secret_key").write_text("\n")
    with pytest.raises(ImproperlyConfigured, match="is empty"):
        data_folder.secret_keys(tmp_path)


def test_options_in_a_database_url_win_over_ours(tmp_path):
    chosen = backends.database("postgres://me:pw@127.0.0.1/cards?connect_timeout=9", tmp_path)
    assert (chosen["NAME"], chosen["OPTIONS"]["connect_timeout"]) == ("cards", 9)


@pytest.mark.parametrize(
    ("read", "url"),
    [
        (backends.database, "hunter2"),
        (backends.database, "mysql://me:hunter2@127.0.0.1/cards"),
        (backends.database, "postgres://me:hunter2@127.0.0.1:port/cards"),
        (backends.database, "postgres://me:hunter2@127.0.0.1"),
        (backends.database, "sqlite://:memory:"),
        (backends.cache, "memcached://:hunter2@127.0.0.1"),
        (backends.cache, "redis://:hunter2@127.0.0.1:port"),
        (backends.cache, "redis://["),
    ],
)
def test_a_wrong_url_is_refused_without_repeating_it(tmp_path, read, url):
    with pytest.raises(ImproperlyConfigured, match="_URL must look like") as refusal:
        read(url, tmp_path)
    assert "hunter2" not in str(refusal.value)


def test_a_missing_driver_names_the_extra_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(backends, "find_spec", lambda module: None)
    with pytest.raises(ImproperlyConfigured, match=r"\[postgres\] extra"):
        backends.database("postgres://127.0.0.1/cards", tmp_path)


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("SOLITAIRE_HTTPS", "perhaps", lambda: environment.flag("SOLITAIRE_HTTPS")),
        ("SOLITAIRE_HOSTS", "https://example.org", network.hosts),
        ("SOLITAIRE_HOSTS", "example.org:443", network.hosts),
        ("SOLITAIRE_PROXIES", "nginx", lambda: network.proxies(https=False)),
        ("SOLITAIRE_PROXIES", "", lambda: network.proxies(https=True)),
    ],
)
def test_a_wrong_value_is_refused_by_name(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name):
        read()
