"""`mechconvert odds`: what an attack is likely to do, or one roll of it."""

from mechconvert.cli.odds.command import odds

__all__ = ["odds"]
