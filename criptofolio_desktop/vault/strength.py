"""How hard a password is to guess."""

HIGHEST_STRENGTH = 4
_LONGEST_RATED = 72  # the library's limit; more characters can only help


def strength_of(password: str) -> int:
    """From 0 to `HIGHEST_STRENGTH`. The first call loads word lists, so keep it off the loop."""
    from zxcvbn import zxcvbn

    return zxcvbn(password[:_LONGEST_RATED], ["criptofolio"])["score"] if password else 0
