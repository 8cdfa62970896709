"""Why a source gave no price."""

from criptofolio_desktop.portfolio.views.prices import Reply


class NotListed(Exception):
    """The source says that it does not know the coin."""

    reply = Reply.NOT_LISTED


class Unavailable(Exception):
    """The source cannot be used for now, which says nothing about any coin."""


class Down(Unavailable):
    reply = Reply.DOWN


class Limited(Unavailable):
    def __init__(self, until: int | None = None) -> None:
        self.until = until


class Forbidden(Unavailable):
    """The user has withdrawn their leave meanwhile."""
