import pytest

from tests.advisor.checking.corpus import evidence_of
from tests.advisor.checking.holder import Holder


@pytest.fixture(scope="session")
def summary(holder):
    return evidence_of(holder, "portfolio_summary")


@pytest.fixture(scope="session")
def holder(tmp_path_factory):
    return Holder(tmp_path_factory.mktemp("holder"))
