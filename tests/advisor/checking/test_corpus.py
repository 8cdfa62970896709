import random

import pytest

from tests.advisor.checking.corpus import FILES, answers_in, misquotes_of


@pytest.fixture(scope="module")
def answers(holder):
    return [answer for name in FILES for answer in answers_in(name, holder)]


def test_at_most_one_correct_answer_in_a_hundred_is_stopped(answers):
    stopped = [answer.text for answer in answers if answer.miss()]
    assert len(answers) > 300
    assert len(stopped) <= len(answers) / 100, stopped


def test_at_least_ninety_nine_misquotes_in_a_hundred_are_stopped(answers):
    chance = random.Random(1)
    misquotes = [misquote for answer in answers for misquote in misquotes_of(answer, chance)]
    passed = [misquote.text for misquote in misquotes if not misquote.miss()]
    assert len(misquotes) > 2000
    assert len(passed) <= len(misquotes) / 100, passed
