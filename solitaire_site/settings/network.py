"""The names that the site answers to, and the proxies that it believes."""

from ipaddress import IPv4Network, IPv6Network, ip_network

from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from solitaire_site.settings import environment

LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"]


def hosts() -> list[str]:
    names = environment.names("SOLITAIRE_HOSTS")
    for name in names:
        domain, port = split_domain_port(name)
        if name != "*" and (port or not domain):
            raise ImproperlyConfigured(
                f"SOLITAIRE_HOSTS takes bare names like example.org, not {name!r}."
            )
    return names or LOCAL_HOSTS


def proxies(https: bool) -> list[IPv4Network | IPv6Network]:
    networks = []
    for name in environment.names("SOLITAIRE_PROXIES"):
        try:
            networks.append(ip_network(name, strict=False))
        except ValueError:
            raise ImproperlyConfigured(
                f"SOLITAIRE_PROXIES takes addresses like 127.0.0.1 or 10.0.0.0/8, not {name!r}."
            ) from None
    if https and not networks:
        # No request would ever count as secure, and each would be redirected for ever.
        raise ImproperlyConfigured(
            "SOLITAIRE_HTTPS needs SOLITAIRE_PROXIES: the address of the proxy that speaks HTTPS."
        )
    return networks
