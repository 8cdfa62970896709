"""Scores the figure check on the answers in tests/advisor/checking.

python -m benchmarks.figure_check [FILE…] [--list]
"""

import random
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.advisor.checking.corpus import FILES, answers_in, misquotes_of
from tests.advisor.checking.holder import Holder


def score(name, holder, lists):
    answers, chance = answers_in(name, holder), random.Random(1)
    stopped = [answer for answer in answers if answer.miss()]
    print(f"{name}: {len(stopped)} of {len(answers)} correct answers stopped")
    # A misquote of an answer that is stopped anyway would prove nothing.
    wrong = [m for answer in answers if answer not in stopped for m in misquotes_of(answer, chance)]
    passed = [misquote for misquote in wrong if not misquote.miss()]
    print(f"  {len(wrong) - len(passed)} of {len(wrong)} misquotes stopped")
    missed = Counter(misquote.kind for misquote in passed)
    for kind, total in sorted(Counter(misquote.kind for misquote in wrong).items()):
        print(f"    {kind}: {total - missed[kind]} of {total}")
    for answer in stopped + passed if lists else ():
        print(f"  {answer.miss() or answer.kind}: {answer.text!r}")


def main():
    with TemporaryDirectory() as folder:
        for name in [word for word in sys.argv[1:] if word != "--list"] or FILES:
            score(name, Holder(Path(folder)), "--list" in sys.argv)


if __name__ == "__main__":
    main()
