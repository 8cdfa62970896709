import httpx
import pytest

from criptofolio_desktop.network import Network, is_loopback, is_nearby
from tests.fake_servers import Fail, FakeServer


@pytest.fixture
async def network():
    network = Network()
    yield network
    await network.aclose()


@pytest.fixture
def proxy(monkeypatch):
    for name in ("NO_PROXY", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.lower(), raising=False)
    with FakeServer() as server:
        monkeypatch.setenv("ALL_PROXY", server.url)
        yield server


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:1", "127.0.0.1", "127.9.9.9:1", "[::1]"])
def test_loopback(host):
    assert is_loopback(f"http://{host}/v1")


@pytest.mark.parametrize("host", ["192.168.1.2", "localhost.example", "127.0.0.1.example", ""])
def test_not_loopback(host):
    assert not is_loopback(f"http://{host}/localhost")


@pytest.mark.parametrize(
    "host", ["localhost", "[::1]", "192.168.1.2:11434", "100.64.0.7", "gpu-box", "GPU.local"]
)
def test_ones_own_machines_are_nearby(host):
    assert is_nearby(f"http://{host}/v1")


@pytest.mark.parametrize("host", ["8.8.8.8", "[2001:4860::1]", "api.example.com", "local.example"])
def test_the_internet_is_not_nearby(host):
    assert not is_nearby(f"https://{host}/v1")


async def test_only_the_client_for_other_hosts_uses_the_system_proxy(network, proxy):
    with FakeServer() as server:
        await (await network.client(server.url)).get(server.url)
        assert (server.connections, proxy.connections) == (1, 0)

        await (await network.client("http://elsewhere.example")).get(server.url)
        assert (server.connections, proxy.connections) == (1, 1)


async def test_a_proxy_setting_that_cannot_be_used_is_a_transport_error(
    network, proxy, monkeypatch
):
    monkeypatch.setenv("ALL_PROXY", proxy.url.replace("http", "gopher"))
    with pytest.raises(httpx.TransportError):
        await network.client("http://elsewhere.example")


async def test_redirects_are_not_followed_and_cookies_are_not_kept(network):
    reply = Fail(302, headers={"location": "/other", "set-cookie": "who=me"})
    with FakeServer(lambda _: reply) as server:
        client = await network.client(server.url)
        for _ in range(2):
            await client.get(server.url)

    assert [(r.path, r.headers.get("cookie")) for r in server.requests] == [("/", None)] * 2


async def test_certificates_are_loaded_once_and_only_for_https(network, monkeypatch):
    create, created = httpx.create_ssl_context, []
    monkeypatch.setattr(httpx, "create_ssl_context", lambda: created.append(1) or create())

    await network.client("http://localhost")
    assert created == []
    first = await network.client("https://a.example")
    await network.client("https://localhost")
    assert (created, await network.client("https://b.example")) == ([1], first)

    await network.aclose()
    assert first.is_closed
