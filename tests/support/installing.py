"""Workers take turns to look for a program and install it: apt runs one at a time, and half a program can be found."""

import os
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def one_installer():
    with Path(__file__).open() as lock:
        if os.name == "posix":  # Elsewhere only Playwright installs anything, and it takes turns by itself.
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield
