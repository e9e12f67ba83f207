"""The session engine: Django's database sessions, with the player beside each."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db

from solitaire_site.players.models import PlayerSession


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[PlayerSession]:
        return PlayerSession

    def create_model_instance(self, data: dict[str, Any]) -> PlayerSession:
        session = super().create_model_instance(data)
        assert isinstance(session, PlayerSession)
        session.player_id = data.get(SESSION_KEY)
        return session

    def create(self) -> None:
        # Sweeping here, at each sign-in, spares the host a scheduled job.
        self.clear_expired()
        super().create()
