"""Opens the window, or runs a subcommand. The worker imports this too, so it imports little."""

import sys


def main() -> None:
    from criptofolio_desktop.cli.arguments import parse_arguments

    arguments = parse_arguments(sys.argv[1:])
    if arguments.command is None:
        from criptofolio_desktop.ui.launch import open_window

        sys.exit(open_window(demo=arguments.demo))
    from criptofolio_desktop.cli.execute import execute

    sys.exit(execute(arguments))


if __name__ == "__main__":
    main()
