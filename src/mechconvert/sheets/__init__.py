"""Printed pages: view models, HTML and PDF."""
