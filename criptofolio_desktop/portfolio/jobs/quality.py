"""The problems in the data."""

from typing import cast

from criptofolio_desktop.portfolio.desk import Desk
from criptofolio_desktop.portfolio.views.quality import Quality


def get_quality(desk: Desk) -> Quality:
    return cast(Quality, desk.result("quality"))
