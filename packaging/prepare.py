"""Gets a checkout ready for each target of the Makefile, with nothing but Python."""

import compileall
import ctypes
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
EXTRAS = {"run": "", "test": "[test]", "lint": "[test,lint]"}

INSTALLERS = (
    ("apt-get", "apt-get update && {sudo}apt-get install -y"),
    ("dnf", "dnf install -y"),
    ("pacman", "pacman -S --needed --noconfirm"),
)
# A library that Qt loads, and its package for each installer above.
QT_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libX11", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
XCB_PARTS = {"randr": 0, "render": 0, "shape": 0, "shm": 0, "sync": 1, "xfixes": 0, "xkb": 1}
WINDOW_LIBRARIES = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", *["xcb-util-renderutil"] * 2),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util", "xcb-util"),
    **{
        f"libxcb-{part}.so.{version}": (f"libxcb-{part}{version}", "libxcb", "libxcb")
        for part, version in XCB_PARTS.items()
    },
}


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_from_system(wanted: "dict[str, tuple[str, ...]]") -> None:
    """Install as root; for anyone else, stop with the exact command."""
    for column, (program, template) in enumerate(INSTALLERS):
        if shutil.which(program):
            packages = " ".join(sorted({names[column] for names in wanted.values()}))
            if os.geteuid() != 0:
                command = f"sudo {template.format(sudo='sudo ')} {packages}"
                sys.exit(
                    f"Some system packages are missing. Run this, then try again:\n  {command}"
                )
            command = f"{template.format(sudo='')} {packages}"
            quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            subprocess.run(command, shell=True, check=True, env=quiet)
            return
    sys.exit(f"Install these with your package manager, then try again: {', '.join(wanted)}")


def install_qt_libraries(goal: str) -> None:
    for_window = {**QT_LIBRARIES, **WINDOW_LIBRARIES}
    by_goal = {"run": for_window if has_display() else {}, "libraries": for_window}
    needed = by_goal.get(goal, QT_LIBRARIES)
    if missing := {name: packages for name, packages in needed.items() if not loads(name)}:
        install_from_system(missing)


def install_project(extras: str) -> None:
    stamp = VENV / f"installed{extras}"
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == recipe:
        return
    if importlib.util.find_spec("ensurepip") is None:
        install_from_system({"Python's venv module": ("python3-venv", "python3-pip", "python-pip")})
    print("Installing the Python packages into .venv (once)...", flush=True)
    subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    pip = [str(VENV / "bin" / "python"), "-m", "pip", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--quiet", "--editable", f".{extras}"], check=True, cwd=ROOT)
    stamp.write_text(recipe)


def main(goal: str) -> None:
    if goal == "has-display":
        sys.exit(0 if has_display() else 1)
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before the version is known to do
        sys.exit("Criptofolio needs Python 3.11 or later. Name one: make run PYTHON=python3.12")
    try:
        if sys.platform == "linux":
            install_qt_libraries(goal)
        if goal in EXTRAS:
            install_project(EXTRAS[goal])
            # Where Python is told to keep no bytecode, every start would compile the app again.
            compileall.compile_dir(ROOT / "criptofolio_desktop", quiet=2)
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed; the lines above say why.")


if __name__ == "__main__":
    main(sys.argv[1])
