"""Builds this system's installers into dist/, and tries the bundle that they hold."""

import platform
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK, DIST = ROOT / "build" / "package", ROOT / "dist"
PYTHON = WORK / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
BUNDLE = WORK / "bundle" / "criptofolio"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, cwd=WORK)


def build_bundle() -> None:
    """In an environment of its own, so that no tool or test library gets in."""
    shutil.rmtree(ROOT / "build", ignore_errors=True)
    venv.create(PYTHON.parents[1], with_pip=True, symlinks=sys.platform != "win32")
    install = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run(*install, ROOT)
    run(PYTHON, HERE / "notices.py", WORK / "NOTICES.txt")
    run(PYTHON, HERE / "icons.py", WORK)
    run(*install, "pyinstaller>=6.10")
    options = ("--log-level", "WARN", "--distpath", BUNDLE.parent, "--workpath", WORK / "analysis")
    run(PYTHON, "-m", "PyInstaller", *options, HERE / "criptofolio.spec")


def package_for_linux() -> None:
    shutil.copy(WORK / "NOTICES.txt", BUNDLE)
    run(PYTHON, HERE / "smoke.py", BUNDLE / "criptofolio")
    name = f"criptofolio-{VERSION}-linux-{platform.machine()}"
    shutil.make_archive(str(DIST / name), "gztar", BUNDLE.parent, BUNDLE.name)
    if shutil.which("dpkg-deb"):
        build_deb()
    else:
        print("There is no dpkg-deb here, so no .deb was built.")


def build_deb() -> None:
    root = WORK / "deb"
    shutil.copytree(BUNDLE, root / "opt/criptofolio", symlinks=True)
    shared = {
        "applications/criptofolio.desktop": HERE / "linux/criptofolio.desktop",
        "icons/hicolor/scalable/apps/criptofolio.svg": ROOT / "resources/icons/logo.svg",
        "icons/hicolor/256x256/apps/criptofolio.png": WORK / "criptofolio.png",
        "doc/criptofolio/copyright": WORK / "NOTICES.txt",
    }
    for place, source in shared.items():
        (target := root / "usr/share" / place).parent.mkdir(parents=True)
        shutil.copyfile(source, target)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/criptofolio").symlink_to("/opt/criptofolio/criptofolio")
    control = (HERE / "linux/control").read_text("utf-8")
    fields = {
        "version": VERSION,
        "architecture": subprocess.getoutput("dpkg --print-architecture"),
        "glibc": platform.libc_ver()[1],
        "size": subprocess.check_output(["du", "-sk", root]).split()[0].decode(),
    }
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(control.format(**fields), "utf-8")
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", root, DIST)


def package_for_windows() -> None:
    shutil.copy(WORK / "NOTICES.txt", BUNDLE)
    run(PYTHON, HERE / "smoke.py", BUNDLE / "criptofolio.exe")
    compiler = shutil.which("iscc") or r"C:\Program Files (x86)\Inno Setup 6\ISCC.exe"
    script = HERE / "windows/installer.iss"
    run(compiler, f"/DVersion={VERSION}", f"/DWork={WORK}", f"/O{DIST}", script)


def package_for_macos() -> None:
    (disk := WORK / "disk").mkdir()
    app = (BUNDLE.parent / "Criptofolio.app").rename(disk / "Criptofolio.app")
    run(PYTHON, HERE / "smoke.py", app / "Contents/MacOS/criptofolio")
    shutil.copy(WORK / "NOTICES.txt", disk)
    (disk / "Applications").symlink_to("/Applications")
    image = DIST / f"criptofolio-{VERSION}-macos-{platform.machine()}.dmg"
    run("hdiutil", "create", "-ov", "-volname", "Criptofolio", "-srcfolder", disk, image)


if __name__ == "__main__":
    DIST.mkdir(exist_ok=True)
    build_bundle()
    others = {"win32": package_for_windows, "darwin": package_for_macos}
    others.get(sys.platform, package_for_linux)()
    print(*sorted(DIST.iterdir()), sep="\n")
