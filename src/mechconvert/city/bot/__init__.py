"""A sensible player, for measuring how hard a scenario is."""

from mechconvert.city.bot.player import Bot

__all__ = ["Bot"]
