"""Nothing here opens a connection: addresses are only read."""

import subprocess
import sys
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.llm.addresses import Addresses, normal_address, ollama_address
from criptofolio_desktop.llm.chain import BUILTIN_ENTRY
from criptofolio_desktop.llm.entry import Entry, Price
from criptofolio_desktop.llm.providers import CUSTOM, OLLAMA, OPENAI
from criptofolio_desktop.llm.resolution import Policy, resolve
from criptofolio_desktop.llm.routes import route_of
from tests.llm.support import KEY, Keys

HERE, THERE = "http://localhost:1234/v1", "http://box.example:8000/v1"
LOCAL = Entry(OLLAMA, "m", context_window=8192)
CLOUD = Entry(OLLAMA, "m:cloud")
HOSTED = Entry(OPENAI, "unlisted")
SERVER = Entry(CUSTOM, "m", base_url=HERE)
REMOTE_DAEMON = Addresses(ollama="box.example")


def outcome(chain, keys=None, addresses=None, **policy):
    keys = keys or Keys({("openai", ""): KEY})
    resolution = resolve(chain, keys, addresses or Addresses(), Policy(**policy))
    return [
        v.dropped.reason if v.dropped else "kept" for v in resolution.verdicts
    ], resolution.failure


def test_entries_that_need_no_key_stay_without_a_look_at_the_vault():
    assert outcome([LOCAL, CLOUD, BUILTIN_ENTRY], keys=object()) == (["kept"] * 3, None)


def test_a_keyed_entry_needs_an_unlocked_vault_and_a_key():
    assert outcome([HOSTED]) == (["kept"], None)
    assert outcome([HOSTED], Keys()) == (["no-key"], "NO_MODEL_AVAILABLE")
    assert outcome([HOSTED], Keys({("openai", ""): ""})) == (["no-key"], "NO_MODEL_AVAILABLE")
    assert outcome([HOSTED], Keys(locked=True)) == (["vault-locked"], "VAULT_LOCKED")
    assert outcome([HOSTED, LOCAL], Keys(locked=True)) == (["vault-locked", "kept"], None)


@pytest.mark.parametrize("chain", [None, ()])
def test_no_chain_means_no_model_even_while_locked(chain):
    assert outcome(chain, Keys(locked=True)) == ([], "NO_MODEL_AVAILABLE")


def test_a_custom_address_is_keyed_once_it_has_a_key():
    keys = Keys({("custom", HERE): KEY}, locked=True)
    chain = [replace(SERVER, base_url="HTTP://LocalHost:1234/v1/"), replace(SERVER, base_url=THERE)]
    assert outcome(chain, keys) == (["vault-locked", "kept"], None)


def test_openai_base_url_serves_custom_entries_only():
    addresses = Addresses(custom=THERE)
    assert route_of(Entry(CUSTOM, "m"), addresses).address == THERE
    assert route_of(SERVER, addresses).address == HERE
    assert route_of(HOSTED, addresses).address == "https://api.openai.com/v1"


def test_an_entry_with_no_usable_address_is_dropped():
    chain = [Entry(CUSTOM, "m"), LOCAL]
    assert outcome(chain, addresses=Addresses(ollama="ftp://x"))[0] == ["no-address"] * 2


@pytest.mark.parametrize(
    ("entry", "addresses", "recipient", "is_free", "offline"),
    [
        (BUILTIN_ENTRY, Addresses(), None, True, "kept"),
        (LOCAL, Addresses(), None, True, "kept"),
        (LOCAL, REMOTE_DAEMON, "box.example:11434", True, "offline"),
        (
            replace(LOCAL, own_server="http://box.example:11434"),
            REMOTE_DAEMON,
            "box.example:11434",
            True,
            "kept",
        ),
        (CLOUD, Addresses(), "Ollama Cloud", False, "offline"),
        (
            replace(CLOUD, own_server="http://localhost:11434"),
            Addresses(),
            "Ollama Cloud",
            False,
            "offline",
        ),
        (Entry(OLLAMA, "m", forwarded=True), Addresses(), "Ollama Cloud", False, "offline"),
        (HOSTED, Addresses(), "OpenAI", False, "offline"),
        (SERVER, Addresses(), "localhost:1234", False, "offline"),
        (replace(SERVER, own_server=HERE), Addresses(), None, True, "kept"),
        (
            replace(SERVER, base_url=THERE, own_server=THERE),
            Addresses(),
            "box.example:8000",
            True,
            "kept",
        ),
        (
            replace(SERVER, base_url=THERE, own_server=HERE),
            Addresses(),
            "box.example:8000",
            False,
            "offline",
        ),
    ],
)
def test_where_data_goes_and_what_stays_offline(entry, addresses, recipient, is_free, offline):
    route = route_of(entry, addresses)
    assert (route.recipient, route.is_free) == (recipient, is_free)
    assert outcome([entry], addresses=addresses, offline=True)[0] == [offline]


def test_a_cap_drops_what_costs_money_and_what_has_no_known_price():
    priced = replace(HOSTED, price=Price(Decimal(1), Decimal(2)))
    chain = [priced, replace(HOSTED, model_id="gpt-4o"), HOSTED, CLOUD, LOCAL]
    under = outcome(chain, monthly_cap_usd=Decimal(5), spent_usd=Decimal("4.99"))
    reached = outcome(chain, monthly_cap_usd=Decimal(5), spent_usd=Decimal(5))

    assert under[0] == ["kept", "kept", "price-unknown", "price-unknown", "kept"]
    assert reached[0] == [*["cap-reached"] * 4, "kept"]
    assert outcome(chain, spent_usd=Decimal(5))[0] == ["kept"] * 5


@pytest.mark.parametrize(
    ("written", "normal"),
    [
        (" HTTPS://Host.Example:443/v1// ", "https://host.example/v1"),
        ("http://host:443/V1", "http://host:443/V1"),
        ("http://host/v1/chat/completions", "http://host/v1"),
        ("http://[::1]:8080", "http://[::1]:8080"),
        ("http://cañón.example", "http://xn--can-8mak.example"),
        *(
            (bad, None)
            for bad in ("", "host/v1", "ftp://host", "http://", "http://h:99999", "http://[")
        ),
        *((f"http://{bad}", None) for bad in ("a@b", "h/?key=1", "h/#x", "h/a b", "h\n/a", "a..b")),
    ],
)
def test_the_normal_form_of_an_address(written, normal):
    assert normal_address(written) == normal


@given(st.text(alphabet="ab1.:/[]ñ%-_", max_size=12))
def test_normalising_twice_changes_nothing(rest):
    address = normal_address(f"http://{rest}")
    assert address is None or normal_address(address) == address


@pytest.mark.parametrize(
    ("written", "root"),
    [
        *((f"http://h:1{end}", "http://h:1") for end in ("", "/", "/api", "/api/", "/v1")),
        ("h", "http://h:11434"),
        ("h:1/api", "http://h:1"),
        ("[::1]", "http://[::1]:11434"),
        ("https://h/ollama/api", "https://h/ollama"),
        ("http://api", "http://api"),
    ],
)
def test_the_ways_people_write_ollamas_address(written, root):
    assert ollama_address(written) == root


def test_nothing_heavy_is_imported_until_a_request_needs_it():
    code = (
        "import sys, criptofolio_desktop.llm.fallback, criptofolio_desktop.llm.discovery;"
        "print({'httpx', 'genai_prices', 'pydantic'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
