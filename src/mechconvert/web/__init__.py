"""The browser app: one Flask application over `mechconvert.api`, which keeps no state."""
