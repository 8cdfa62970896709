"""Where the bundle starts."""

from multiprocessing import freeze_support

from criptofolio_desktop.__main__ import main

freeze_support()  # the worker is this same program
main()
