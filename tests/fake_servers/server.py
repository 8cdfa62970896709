"""An HTTP server on loopback that records what reaches it."""

import json
import select
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

from tests.fake_servers.replies import Fail, Stall, document


@dataclass
class Request:
    method: str
    path: str
    headers: dict  # with lower-case names
    body: object  # parsed JSON, or None


class FakeServer:
    """Answers each request with `answer(request)`: a `Raw`, a `Fail` or a `Stall`."""

    def __init__(self, answer=lambda request: Fail(500, b"<html>scripted failure</html>")):
        self.requests = []
        self._answer = answer
        self._sockets = []
        self._listener = _Listener(("127.0.0.1", 0), _Handler)
        self._listener.fake = self
        self.url = f"http://127.0.0.1:{self._listener.server_address[1]}"
        self._thread = threading.Thread(target=self._listener.serve_forever, args=(0.005,))
        self._thread.daemon = True
        self._thread.start()

    @property
    def connections(self):
        return len(self._sockets)

    def close(self):
        """Stop as a killed server does: open streams break, and new connections are refused."""
        self._listener.shutdown()
        for connection in self._sockets:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self._listener.server_close()
        self._thread.join()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def _reply_to(self, request):
        return self._answer(request)

    def _prepare(self, reply, request):
        return (
            document(reply.body, reply.status, reply.headers) if isinstance(reply, Fail) else reply
        )


class _Listener(ThreadingTCPServer):
    def verify_request(self, request, client_address):
        self.fake._sockets.append(request)
        return True


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):
            super().handle()

    def log_message(self, *_):
        pass

    def do_POST(self):
        fake = self.server.fake
        content = self.rfile.read(length := int(self.headers.get("content-length", 0)))
        if len(content) < length:
            raise ConnectionAbortedError
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.command, self.path, headers, json.loads(content or "null"))
        fake.requests.append(request)
        reply = fake._reply_to(request)
        while isinstance(reply, Stall):
            self._stall(reply)
            reply = reply.then
        if reply is None:
            raise ConnectionAbortedError
        self._send(fake._prepare(reply, request))

    do_GET = do_CONNECT = do_POST  # noqa: N815

    def _send(self, reply):
        self.send_response(reply.status)
        for name, value in {**reply.headers, "transfer-encoding": "chunked"}.items():
            self.send_header(name, value)
        self.end_headers()
        for chunk in reply.chunks:
            if isinstance(chunk, Stall):
                self._stall(chunk)
            elif chunk:
                self.wfile.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))
        if reply.drop:
            raise ConnectionAbortedError
        self.wfile.write(b"0\r\n\r\n")

    def _stall(self, stall):
        stall.reached.set()
        while not stall.released.wait(0.005):
            # The client has nothing more to say, so a readable socket is a closed one.
            if select.select([self.connection], [], [], 0)[0]:
                stall.hung_up.set()
                raise ConnectionAbortedError
