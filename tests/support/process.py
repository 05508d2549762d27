"""A real `werewolf serve` process on loopback."""

import re
import subprocess
import sys

from tests.support.words import holds


class ServerProcess:
    def __init__(self, data, *flags):
        """`data` is a folder, or a database's URL."""
        self.data = data
        self.flags = ["--database" if "://" in str(data) else "--data", str(data), *map(str, flags)]
        self.port = 0
        self.output = ""
        self._process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self):
        return self._process.pid

    def start(self):
        """Returns once it is serving. After the first time it reuses its port, as a restarted server would."""
        flags = ["--host", "127.0.0.1", "--port", str(self.port), "--no-browser", *self.flags]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "werewolf", "serve", *flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        for line in self._process.stdout:
            self.output += line
            if found := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                self.port = int(found[1])
                return self
        raise AssertionError(f"the server did not start:\n{self.output}")

    def prints(self, text):
        """Waits for a line that holds a text or a pattern, and returns it."""
        for line in self._process.stdout:
            self.output += line
            if holds(line, text):
                return line
        raise AssertionError(f"it never printed {text!r}:\n{self.output}")

    def kill(self):
        """`kill -9`. Afterwards `output` holds all that it printed."""
        if self._process:
            self._process.kill()
            self.output += self._process.communicate()[0]
            self._process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
