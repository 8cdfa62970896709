import os
import signal
import subprocess
import sys

import pytest

from tests.fake_servers import Stall

COMMAND = [sys.executable, "-m", "criptofolio_desktop", "--demo"]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and displays")


def test_the_window_ends_cleanly_in_mid_request_and_its_demo_goes_with_it(daemon, tmp_path):
    stall = daemon.routes["/api/tags"] = Stall()
    environment = {**os.environ, "TMPDIR": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    with subprocess.Popen(COMMAND, env=environment, stderr=subprocess.PIPE, text=True) as window:
        try:
            assert stall.reached.wait(60)  # the window is up, and looking for Ollama
            window.send_signal(signal.SIGTERM)
            _, complaints = window.communicate(timeout=30)
        finally:
            window.kill()
    assert (window.returncode, "Traceback" in complaints) == (0, False)
    assert list(tmp_path.glob("criptofolio*")) == []


def test_with_no_display_it_says_so():
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in displays}
    ended = subprocess.run(COMMAND, env=environment, capture_output=True, text=True)
    assert ended.returncode == 1
    assert "there is no display" in ended.stderr
