import pytest

from tests.advisor.checking.holder import Holder


@pytest.fixture(scope="session")
def holder(tmp_path_factory):
    return Holder(tmp_path_factory.mktemp("holder"))
