"""Builds the static site: the browser app, with the Python that runs it."""
