import json
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from criptofolio_desktop.errors import UserError
from criptofolio_desktop.llm.chain import dump_chain, override_chain, parse_chain, read_chain
from criptofolio_desktop.llm.entry import Entry, Field, Price, problems_of
from criptofolio_desktop.llm.providers import (
    CUSTOM,
    OLLAMA,
    OPENAI,
    PROVIDERS,
    find_provider,
    model_class,
)

LOCAL = {"providerId": "ollama", "modelId": "qwen3:8b", "contextWindow": 8192}
METERED = {"providerId": "openai", "modelId": "m"}
SERVER = {"providerId": "custom", "modelId": "m", "baseUrl": "http://localhost:1234/v1"}
BUILTIN = {"providerId": "builtin", "modelId": "builtin"}


def test_the_set_of_providers_and_the_keys_that_they_need():
    hosted = ["openai", "anthropic", "google", "opencode", "groq", "ollama-cloud"]
    others = {"ollama": "none", "custom": "optional", "builtin": "none"}
    assert {p.id: p.key for p in PROVIDERS} == dict.fromkeys(hosted, "required") | others
    assert all(find_provider(name).keys_url.startswith("https://") for name in hosted)
    assert [find_provider(a).id for a in ("gemini", "mock", "test")] == ["google", *["builtin"] * 2]


@pytest.mark.parametrize(
    ("provider", "model", "expected"),
    [
        ("ollama", "qwen3:8b", "local"),
        ("ollama", "cloud-atlas:8b", "local"),
        ("ollama", "big:cloud", "metered"),
        ("ollama", "big:120b-cloud", "metered"),
        ("ollama", " big:CLOUD ", "metered"),
        ("ollama-cloud", "big", "metered"),
        ("custom", "qwen3:8b", "metered"),
        ("openai", "m", "metered"),
        ("builtin", "builtin", "local"),
    ],
)
def test_the_class_is_derived(provider, model, expected):
    assert model_class(find_provider(provider), model) == expected


def test_every_form_of_entry_is_stored_as_it_was_written():
    written = [
        LOCAL,
        METERED,
        SERVER,
        {"providerId": "custom", "modelId": "m"},
        {"providerId": "ollama", "modelId": "big:cloud"},
        {"providerId": "ollama", "modelId": "mine:8b", "forwarded": True},
        {"providerId": "opencode", "modelId": "m", "dialect": "messages"},
        SERVER | {"contextSize": 4096, "ownServer": "http://localhost:1234/v1"},
        METERED | {"price": {"input": "0.15", "output": "0"}},
        BUILTIN,
    ]
    stored = dump_chain(parse_chain(json.dumps(written)))
    assert json.loads(stored) == written
    assert read_chain(stored) == parse_chain(stored)


def test_unset_is_the_builtin_engine_and_empty_is_empty():
    assert json.loads(dump_chain(read_chain(None))) == [BUILTIN]
    assert read_chain("[]") == ()


def test_aliases_are_read_as_their_provider():
    written = [{"providerId": "gemini", "modelId": "m"}, {"providerId": "mock", "modelId": "x"}]
    stored = json.loads(dump_chain(parse_chain(json.dumps(written))))
    assert stored == [{"providerId": "google", "modelId": "m"}, BUILTIN]


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("{", "JSON list"),
        ("[" * 9999, "JSON list"),
        ("", "JSON list"),
        (METERED, "JSON list"),
        ([3], "JSON list"),
        ([{"providerId": "nobody", "modelId": "m"}], "providerId must be one of"),
        ([{"providerId": "openai"}], "Choose a model"),
        ([METERED | {"modelId": " "}], "Choose a model"),
        ([METERED | {"modelId": "a\nb"}], "one line"),
        ([METERED, {"providerId": "ollama", "modelId": "m"}], "Entry 2: Enter the context window"),
        *(
            ([LOCAL | {"contextWindow": w}], "positive whole")
            for w in (0, -1, 1.5, "8", True, None, 2**40)
        ),
        ([METERED | {"contextWindow": 8192}], "Only a local"),
        ([SERVER | {"contextWindow": 8192}], "Only a local"),
        ([METERED | {"baseUrl": "http://host/v1"}], "does not take “baseUrl”"),
        ([METERED | {"ownServer": "https://api.openai.com/v1"}], "does not take"),
        ([SERVER | {"baseUrl": "http://me:secret@host/v1"}], "no password"),
        *(([METERED | {"price": {"input": p, "output": 1}}], "prices") for p in (-1, "NaN", None)),
        ([{"providerId": "opencode", "modelId": "m", "dialect": "ollama"}], "dialect must be"),
        ([BUILTIN, METERED], "only be the last"),
        ([METERED] * 21, "at most 20"),
    ],
)
def test_a_bad_chain_is_refused_on_saving_and_not_configured_on_reading(written, complaint):
    text = written if isinstance(written, str) else json.dumps(written)
    with pytest.raises(UserError, match=complaint):
        parse_chain(text)
    assert read_chain(text) is None


@pytest.mark.parametrize(
    ("extra", "model"), [({"contextWindow": 8192}, "big:cloud"), ({"later": 1}, "big:cloud")]
)
def test_reading_forgives_what_saving_does_not(extra, model):
    text = json.dumps([{"providerId": "ollama", "modelId": model} | extra])
    assert read_chain(text) == (Entry(OLLAMA, model),)
    with pytest.raises(UserError):
        parse_chain(text)


_VALUES = st.none() | st.integers() | st.text() | st.lists(st.none()) | st.just({"input": []})


@given(st.sampled_from([LOCAL, METERED, SERVER]), st.dictionaries(st.sampled_from(Field), _VALUES))
def test_whatever_is_read_can_be_saved_again(entry, damage):
    chain = read_chain(json.dumps([entry | damage]))
    assert chain is None or read_chain(dump_chain(chain)) == chain


def test_each_problem_is_reported_beside_its_field_and_stops_the_save():
    entry = Entry(CUSTOM, "", base_url="localhost", price=Price(Decimal(-1), Decimal(1)))
    assert problems_of(entry).keys() == {Field.MODEL, Field.BASE_URL, Field.PRICE}
    with pytest.raises(UserError):
        dump_chain([entry])


def test_the_environment_replaces_the_chain_with_one_entry():
    assert override_chain(None, None) is None
    assert override_chain("OpenAI", "m") == (Entry(OPENAI, "m"),)
    assert override_chain("mock", None) == read_chain(None)
    assert override_chain("ollama", "m")[0].context_window == 8192
    assert override_chain("ollama", "m:cloud")[0].context_window is None


@pytest.mark.parametrize("names", [("nobody", "m"), ("openai", None), (None, "m")])
def test_a_bad_override_names_the_variable(names):
    with pytest.raises(UserError, match="LLM_PROVIDER"):
        override_chain(*names)
