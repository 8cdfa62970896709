"""Runs a piece of work again and again, with a mishap after each step that changes a file.

`python -m tests.crashes.mishaps WORK MISHAP FOLDER` leaves FOLDER-1, FOLDER-2 and so on, each a
copy of FOLDER as one mishap left it. The last one had none.
"""

import asyncio
import itertools
import os
import resource
import shutil
import signal
import sys
from contextlib import suppress
from pathlib import Path

import apsw

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.vault import sealing
from tests.crashes.works import WORKS, quick_key

_MISHAP_CAME = 3


def kill():
    os.kill(os.getpid(), signal.SIGKILL)


def fill_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))  # from here on, every write fails


class Steps:
    """Looks at the folder before every SQL statement and every operation on a file."""

    def __init__(self, folder, left, mishap):
        self._folder, self.left, self._mishap = folder, left, mishap
        self._seen = None
        apsw.connection_hooks.append(lambda opened: setattr(opened, "exec_trace", self._look))
        sys.addaudithook(self._audit)

    def _audit(self, event, _):
        if event in ("open", "os.rename", "os.remove", "os.mkdir", "os.rmdir"):
            self._look()

    def _look(self, *_):
        if self.left and (now := self._files()) != self._seen:
            self._seen, self.left = now, self.left - 1
            if not self.left:
                self._mishap()
        return True

    def _files(self):
        paths = (Path(top, name) for top, _, names in os.walk(self._folder) for name in names)
        stats = {path: path.stat() for path in paths if not path.name.endswith("-shm")}
        return {path: (stat.st_size, stat.st_mtime_ns) for path, stat in stats.items()}


def meets_mishap(work, mishap, folder, step):
    if child := os.fork():
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert code in (0, _MISHAP_CAME, -signal.SIGKILL), f"step {step} was not explained"
        return code != 0
    os.environ["CRIPTOFOLIO_DATA_DIR"] = str(folder)
    steps = Steps(folder, step, mishap)
    with suppress(UserError):
        asyncio.run(work())
    os._exit(0 if steps.left else _MISHAP_CAME)


def main(work, mishap, folder):
    sealing._derive = quick_key
    for step in itertools.count(1):
        copy = shutil.copytree(folder, f"{folder}-{step}")
        if not meets_mishap(WORKS[work], globals()[mishap], copy, step):
            break


if __name__ == "__main__":
    main(*sys.argv[1:])
