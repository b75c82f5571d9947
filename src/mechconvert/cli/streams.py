"""The standard streams, which may be closed, or lose their reader, without changing a verdict."""

import errno
import io
import os
import sys
from pathlib import Path
from typing import Any

# Windows says EINVAL of a pipe that nobody reads.
_NO_READER = (errno.EPIPE, errno.EINVAL, errno.EBADF)


class _Unheard(io.FileIO):
    """Goes on writing when nobody listens, so that the run ends with its own exit status."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            # A lost remark is no reason to fail; a result lost to a full disk is.
            if error.errno not in _NO_READER and self.fileno() == 1:
                raise
            return len(data)


def prepare_streams() -> None:
    """Make stdin, stdout and stderr safe to use, whatever state the shell left them in."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            stream = Path(os.devnull).open(mode, encoding="utf-8")  # noqa: SIM115 - for the run.
        elif mode == "w" and not stream.isatty():
            buffer = io.BufferedWriter(_Unheard(stream.fileno(), mode, closefd=False))
            stream = io.TextIOWrapper(buffer, stream.encoding, line_buffering=name == "stderr")
        if mode == "w":
            stream.reconfigure(errors="replace")  # An old console cannot show every letter.
        setattr(sys, name, stream)


def discard_stdout() -> None:
    """Python flushes stdout as it exits, and would fail again with a traceback."""
    if isinstance(getattr(getattr(sys.stdout, "buffer", None), "raw", None), _Unheard):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
