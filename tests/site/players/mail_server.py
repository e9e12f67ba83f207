"""A mail server on loopback that takes mail only over TLS, from a user who has signed in."""

import base64
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from socketserver import BaseRequestHandler, TCPServer

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


def write_certificate(path):
    """Self-signed for 127.0.0.1, with its key."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=Test mail server")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1)
        .not_valid_before(now - timedelta(1))
        .not_valid_after(now + timedelta(1))
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False
        )
        .sign(key, hashes.SHA256())
    )
    pem, unlocked = serialization.Encoding.PEM, serialization.NoEncryption()
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, unlocked)
    path.write_bytes(certificate.public_bytes(pem) + secret)


class MailServer(TCPServer):
    def __init__(self, certificate, starts_in_tls):
        super().__init__(("127.0.0.1", 0), _Conversation)
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(certificate)
        self.starts_in_tls, self.logins, self.letters = starts_in_tls, [], []

    def handle_error(self, *_):
        """A client that distrusts the certificate hangs up."""


class _Conversation(BaseRequestHandler):
    def handle(self):
        self.request.settimeout(20)
        self.listen(self.server.starts_in_tls)
        self.say("220 Ready")
        while words := self.lines.readline().split():
            command = words[0].upper()
            if command == "EHLO":
                self.say(f"250-Hello\r\n250 {'AUTH PLAIN' if self.is_secure else 'STARTTLS'}")
            elif command == "STARTTLS":
                self.say("220 Go ahead")
                self.listen(True)
            elif command == "QUIT":
                return self.say("221 Goodbye")
            elif not self.is_secure:
                self.say("530 Use TLS")
            elif command == "AUTH":
                self.server.logins.append(base64.b64decode(words[2]).decode().split("\0")[1:])
                self.say("235 Welcome")
            elif command == "DATA":
                self.say("354 Go ahead")
                self.server.letters.append("".join(iter(self.lines.readline, ".\n")))
                self.say("250 Taken")
            else:
                self.say("250 Fine")
        return None

    def listen(self, is_secure):
        if is_secure:
            self.request = self.server.tls.wrap_socket(self.request, server_side=True)
        self.is_secure, self.lines = is_secure, self.request.makefile(encoding="utf-8")

    def say(self, text):
        self.request.sendall(f"{text}\r\n".encode())
