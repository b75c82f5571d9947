"""What an organiser's link carries to the army screen."""

from mechconvert.api.army.own_list import EventRules

__all__ = ["EventRules"]
