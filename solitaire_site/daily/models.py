"""Stored daily deals. A deal and its variants are written together, and never changed."""

from __future__ import annotations

import secrets
from datetime import date as Date
from typing import Any, ClassVar

from django.db import models
from django.db.models import F, Q

from game import Deal, Options, parse_deal
from game.variants import Variant, variant_of


class Unchangeable(models.Model):
    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        if not self._state.adding:
            raise TypeError(f"A stored {self._meta.verbose_name} never changes.")
        options["force_insert"] = True
        super().save(**options)


class DailyDeal(Unchangeable):
    date = models.DateField(primary_key=True)
    cards = models.CharField(max_length=104)

    def __str__(self) -> str:
        return str(self.date)

    @property
    def deal(self) -> Deal:
        return parse_deal(self.cards)


class DailyVariants(models.Manager["DailyVariant"]):
    def find(self, day: Date, options: Options) -> DailyVariant | None:
        """The variant that these options play, with its `daily`, in one query."""
        variants = self.select_related("daily")
        return variants.filter(daily=day, draw=options.draw, passes=options.passes).first()


class DailyVariant(Unchangeable):
    daily = models.ForeignKey(DailyDeal, models.CASCADE, related_name="variants")
    draw = models.PositiveSmallIntegerField()
    passes = models.PositiveSmallIntegerField(null=True, help_text="Empty means unlimited.")
    par = models.PositiveSmallIntegerField()
    best = models.PositiveSmallIntegerField()
    par_line = models.TextField()
    best_line = models.TextField()
    grade = models.CharField(max_length=10)
    fair_moves = models.PositiveSmallIntegerField(
        null=True, help_text="The fair player’s win. Empty if it was not asked for one."
    )

    objects: ClassVar[DailyVariants] = DailyVariants()

    class Meta:
        db_table = "daily_dailytable"
        default_permissions = ()
        permissions = (("view_dailytable", "Can view pars and lines"),)
        ordering = ("id",)
        constraints = (
            models.UniqueConstraint(fields=("daily", "draw", "passes"), name="one_limited_table"),
            models.UniqueConstraint(
                fields=("daily", "draw"), condition=Q(passes=None), name="one_unlimited_table"
            ),
            models.CheckConstraint(condition=Q(best__lt=F("par")), name="par_can_be_beaten"),
        )

    def __str__(self) -> str:
        return self.variant.name

    @property
    def variant(self) -> Variant:
        return variant_of(self.draw, self.passes)


class Salt(Unchangeable):
    """The secret behind every candidate deal. There is one row."""

    id = models.PositiveSmallIntegerField(primary_key=True)
    secret = models.CharField(max_length=64)

    class Meta:
        constraints = (models.CheckConstraint(condition=Q(id=1), name="one_salt"),)

    def __str__(self) -> str:
        return "The salt of the daily deals"

    @classmethod
    def read(cls) -> bytes:
        salt, _ = cls.objects.get_or_create(id=1, defaults={"secret": secrets.token_hex(32)})
        return bytes.fromhex(salt.secret)
