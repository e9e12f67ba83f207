import re
import ssl
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from ipaddress import ip_address

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from solitaire_site.common import limits
from solitaire_site.players.models import Player
from solitaire_site.settings.mail import sender, smtp_settings
from tests.services import free_port
from tests.site.players.people import PASSWORD, client_of, new_player
from tests.site.players.reading import words_on

pytestmark = pytest.mark.django_db

ADDRESS = "ada@example.org"
SENT = f"Confirmation email sent to {ADDRESS}."


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):
        letter = message_from_bytes(envelope.content, policy=policy.default)
        letter["X-RcptTo"] = ", ".join(envelope.rcpt_tos)
        self.append(letter)
        return "250 OK"


@contextmanager
def mail_server(settings, url="smtp+plain://", **options):
    """The site's mail goes to aiosmtpd on loopback. Gives the letters that arrive."""
    server = Controller(
        Inbox(), "127.0.0.1", free_port(), server_hostname="localhost", ready_timeout=60, **options
    )
    use_smtp(settings, f"{url}127.0.0.1:{server.port}")
    server.start()
    try:
        yield server.handler
    finally:
        server.stop()


@pytest.fixture
def letters(settings):
    with mail_server(settings) as inbox:
        yield inbox


def certificate(path):
    """Self-signed for 127.0.0.1, with its key."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=Test mail server")
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1)
        .not_valid_before(now - timedelta(1))
        .not_valid_after(now + timedelta(1))
        .add_extension(loopback, False)
        .sign(key, hashes.SHA256())
    )
    pem, unlocked = serialization.Encoding.PEM, serialization.NoEncryption()
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, unlocked)
    path.write_bytes(signed.public_bytes(pem) + secret)
    return path


def use_smtp(settings, url):
    names = ("HOST", "PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS", "USE_SSL")
    for name, value in zip(names, smtp_settings(url), strict=True):
        setattr(settings, f"EMAIL_{name}", value)
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"


def sign_up(name, address=ADDRESS):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, "email": address}
    return Client().post("/accounts/signup/", form, follow=True)


def add_address(name, address=ADDRESS):
    form = {"email": address, "action_add": ""}
    return client_of(new_player(name)).post("/accounts/email/", form, follow=True)


def link_in(letter):
    return re.search(r"http://testserver(\S+)", letter.get_content())[1]


def confirmed():
    return [player.username for player in Player.objects.filter(emailaddress__verified=True)]


def reset(client, address):
    return client.post("/accounts/password/reset/", {"email": address}, follow=True).text


@pytest.mark.filterwarnings("ignore:Session.login_data")  # aiosmtpd's own use of it
@pytest.mark.parametrize("is_trusted", [True, False])
@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_mail_goes_over_tls_to_a_server_that_is_trusted(
    client, settings, tmp_path, monkeypatch, scheme, is_trusted
):
    tls, logins = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    tls.load_cert_chain(certificate(tmp_path / "server.pem"))
    trusted = tmp_path / "server.pem" if is_trusted else certificate(tmp_path / "other.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(trusted))
    settings.DEFAULT_FROM_EMAIL = sender("Cards, Inc. <m@example.org>")
    new_player("李", email="li@example.org")

    def let_in(*arguments):
        logins.append(tuple(arguments[-1]))
        return AuthResult(success=True)

    options = {
        "smtp": {"tls_context": tls, "require_starttls": True, "auth_required": True},
        # aiosmtpd counts only STARTTLS as TLS.
        "smtps": {"ssl_context": tls, "auth_require_tls": False},
    }
    url = f"{scheme}://me%40home:p%2Fw@"
    with mail_server(settings, url, authenticator=let_in, **options[scheme]) as letters:
        page = reset(client, "li@example.org")
    assert ("on its way" in page, "could not send mail" in page) == (is_trusted, not is_trusted)
    assert logins == [(b"me@home", b"p/w")] * is_trusted
    assert [letter["From"] for letter in letters] == ['"Cards, Inc." <m@example.org>'] * is_trusted
    assert all("Its name is: 李" in letter.get_content() for letter in letters)


def test_mailed_links_confirm_an_address_and_reset_a_password(client, letters):
    sign_up("Ada")
    client.post(link_in(letters[0]))
    assert confirmed() == ["Ada"]
    reset(client, ADDRESS)
    form = {"password1": "queen of spades", "password2": "queen of spades"}
    client.post(client.get(link_in(letters[1])).url, form)
    assert Player.objects.get().check_password("queen of spades")
    assert [letter["X-RcptTo"] for letter in letters] == [ADDRESS] * 2


def test_a_second_sign_up_gets_its_own_link_and_hears_of_the_first(client, letters):
    assert [SENT in sign_up(name).text for name in ("Ada", "Bo")] == [True, True]
    assert ["another account" in letter.get_content() for letter in letters] == [False, True]
    client.post(link_in(letters[1]))
    assert confirmed() == ["Bo"]


@pytest.mark.parametrize("way", [sign_up, add_address])
def test_only_the_owner_of_a_confirmed_address_learns_that_it_has_an_account(client, letters, way):
    sign_up("O'Neil")
    client.post(link_in(letters[0]))
    taken, free = words_on(way("Stranger")), words_on(way("Other", "new@example.org"))
    assert SENT in taken
    assert taken == free.replace("Other", "Stranger").replace("new@example.org", ADDRESS)
    text = letters[1].get_content()
    assert (letters[1]["To"], "Its name is: O'Neil" in text) == (ADDRESS, True)
    assert (link_in(letters[1]), "Stranger" in text) == ("/accounts/password/reset/", False)
    assert (len(letters), confirmed()) == (3, ["O'Neil"])


def test_a_double_click_on_create_account_sends_one_mail(letters):
    assert [SENT in sign_up("Ada").text for _ in range(2)] == [True, True]
    assert len(letters) == 1


def test_a_link_is_sent_again_until_the_limit_which_is_told(letters, server_clock):
    client = sign_up("Ada").client

    def ask_again():
        form = {"email": ADDRESS, "action_send": ""}
        page = client.post("/accounts/email/", form, follow=True).text
        return SENT in page, "Too much mail" in page

    times = limits.CONFIRMATION_RATE.times
    assert [ask_again() for _ in range(times)] == [(True, False)] * (times - 1) + [(False, True)]
    assert "Too much mail" in sign_up("Bo").text
    assert len(letters) == times
    server_clock.skip(limits.CONFIRMATION_RATE.seconds + 1)
    assert (ask_again(), len(letters)) == ((True, False), times + 1)


def test_a_recipient_that_the_server_refuses_is_not_said_to_have_mail(settings, monkeypatch):
    async def refuse(*_):
        return "550 No such mailbox"

    monkeypatch.setattr(Inbox, "handle_RCPT", refuse, raising=False)
    with mail_server(settings):
        pages = [sign_up("Ada").text for _ in range(2)]
    assert all("could not send mail" in page and SENT not in page for page in pages)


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
