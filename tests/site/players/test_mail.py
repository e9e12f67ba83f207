import threading

import pytest
from django.core.exceptions import ImproperlyConfigured

from solitaire_site.settings.mail import sender, smtp_settings
from tests.services import free_port
from tests.site.players.mail_server import MailServer, write_certificate
from tests.site.players.people import PASSWORD, new_player

pytestmark = pytest.mark.django_db


def use_smtp(settings, url):
    names = ("HOST", "PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS", "USE_SSL")
    for name, value in zip(names, smtp_settings(url), strict=True):
        setattr(settings, f"EMAIL_{name}", value)
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"


def reset(client, address):
    return client.post("/accounts/password/reset/", {"email": address}, follow=True).text


@pytest.mark.parametrize("is_trusted", [True, False])
@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_mail_goes_over_tls_to_a_server_that_is_trusted(
    client, settings, tmp_path, monkeypatch, scheme, is_trusted
):
    write_certificate(tmp_path / "server.pem")
    write_certificate(tmp_path / "other.pem")
    monkeypatch.setenv(
        "SSL_CERT_FILE", str(tmp_path / f"{'server' if is_trusted else 'other'}.pem")
    )
    settings.DEFAULT_FROM_EMAIL = sender("Cards, Inc. <m@example.org>")
    new_player("李", email="li@example.org")
    with MailServer(tmp_path / "server.pem", starts_in_tls=scheme == "smtps") as server:
        use_smtp(settings, f"{scheme}://me%40home:p%2Fw@127.0.0.1:{server.server_address[1]}")
        threading.Thread(target=server.handle_request, daemon=True).start()
        page = reset(client, "li@example.org")
    assert ("on its way" in page, "could not send mail" in page) == (is_trusted, not is_trusted)
    assert server.logins == [["me@home", "p/w"]] * is_trusted
    assert len(server.letters) == is_trusted
    assert all('From: "Cards, Inc." <m@example.org>' in letter for letter in server.letters)


@pytest.mark.parametrize("address", ["ada@example.org", "nobody@example.org"])
def test_with_mail_down_the_reset_page_says_only_that_to_everybody(client, settings, address):
    new_player("Ada", email="ada@example.org")
    use_smtp(settings, f"smtp+plain://127.0.0.1:{free_port()}")
    page = reset(client, address)
    assert ("could not send mail" in page, "on its way" in page) == (True, False)
    assert f'value="{address}"' in page


@pytest.mark.parametrize("url", ["smtp://me:pä@mail", "smtp://m%C3%A9:pw@mail", "smtp://a..b"])
def test_a_mail_server_that_could_never_be_used_is_refused_at_the_start(url):
    with pytest.raises(ImproperlyConfigured, match="SOLITAIRE_SMTP_URL"):
        smtp_settings(url)


@pytest.mark.parametrize("text", ["Cards", "a@x.org, b@x.org", "A\nB <a@x.org>", "A <a@x..org>"])
def test_a_sender_that_could_never_be_used_is_refused_at_the_start(text):
    with pytest.raises(ImproperlyConfigured, match="SOLITAIRE_MAIL_FROM"):
        sender(text)


@pytest.mark.parametrize("domain", ["ü" * 60, "aא", "a\ue000"])
def test_an_address_that_idna_refuses_is_refused_by_each_form(client, ada_client, domain):
    address = f"ada@{domain}.org"
    form = {"username": "Bo", "password1": PASSWORD, "password2": PASSWORD, "email": address}
    pages = [
        client.post("/accounts/signup/", form).text,
        ada_client.post("/accounts/email/", {"email": address, "action_add": ""}).text,
        reset(client, address),
    ]
    assert all("cannot be sent to that address" in page for page in pages)
