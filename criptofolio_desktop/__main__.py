"""Opens the window, or runs a subcommand. The worker imports this too, so it imports little."""

import atexit
import gc
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 300_000


def main() -> None:
    # Starting makes many objects and little garbage, and at the end all of them go anyway.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    from criptofolio_desktop.cli.arguments import parse_arguments

    arguments = parse_arguments(sys.argv[1:])
    if arguments.command is None:
        from criptofolio_desktop.ui.launch import open_window

        sys.exit(open_window(demo=arguments.demo))
    from criptofolio_desktop.cli.execute import execute

    sys.exit(execute(arguments))


if __name__ == "__main__":
    main()
