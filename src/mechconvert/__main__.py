"""`python -m mechconvert`."""

from mechconvert.cli.start import start

if __name__ == "__main__":
    start()
