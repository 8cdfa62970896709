# The PyInstaller recipe. build.py runs it from the folder that holds the icons.
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

HERE, WORK = Path(SPECPATH), Path.cwd()
UNUSED = re.compile(
    r"translations/qt(?!base_es)|platformthemes/libqgtk3|egldeviceintegrations|plugins/(tls|generic)/"
    r"|imageformats/(lib)?q(pdf|tiff|webp|tga|wbmp|gif|jpeg)|opengl32sw"
)

analysis = Analysis(
    [str(HERE / "launcher.py")],
    datas=[
        *collect_data_files("criptofolio_desktop.resources"),
        *collect_data_files("currency_converter"),
        *collect_data_files("tzdata"),
        *copy_metadata("genai-prices"),
    ],
    hiddenimports=[
        *collect_submodules("criptofolio_desktop"),
        "anyio._backends._asyncio",
        "currency_converter",
    ],
    excludes=["readline", "setuptools", "tkinter", "unittest"],
)


def is_wanted(name, source, _kind):
    # On Linux the system's own libraries serve, so they get its security updates.
    is_systems = sys.platform == "linux" and source.startswith(("/lib", "/usr/lib"))
    is_pythons = re.search(r"python3|libssl|libcrypto|libffi|libbz2|liblzma", source)
    return not UNUSED.search(Path(name).as_posix()) and (not is_systems or is_pythons)


def program(name, *, console):
    icon = WORK / ("criptofolio.icns" if sys.platform == "darwin" else "criptofolio.ico")
    icon = None if sys.platform == "linux" else str(icon)
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


code = PYZ(analysis.pure)
programs = [program("criptofolio", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # One program cannot both print to a terminal and open with none.
    programs.append(program("Criptofolio Desktop", console=False))
files = [entry for entry in (*analysis.binaries, *analysis.datas) if is_wanted(*entry)]
bundle = COLLECT(*programs, files, name="criptofolio")

if sys.platform == "darwin":
    BUNDLE(
        bundle,
        name="Criptofolio.app",
        icon=str(WORK / "criptofolio.icns"),
        bundle_identifier="app.criptofolio.desktop",
        version=version("criptofolio-desktop"),
    )
