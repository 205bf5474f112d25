"""An agent's own server on loopback: its profiles, and the receiver of its webhooks."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Thread
from typing import Any

VERSIONS = ["2026-08-25", "2026-04-08"]
CAPABILITIES = ["checkout", "cart", "order", "fulfillment", "discount", "catalog.search", "catalog.lookup"]


class QuietHandler(BaseHTTPRequestHandler):
    def log_message(self, format: str, *arguments: Any) -> None:
        pass

    def content(self) -> bytes:
        return self.rfile.read(int(self.headers.get("Content-Length", 0)))

    def answer(self, status: int, body: bytes, headers: dict[str, str]) -> None:
        self.send_response_only(status)
        for name, value in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


def serve(handler: type[QuietHandler]) -> str:
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


class AgentHost:
    """The profile of each version is at that version's path."""

    def __init__(self) -> None:
        self.webhooks: Queue[tuple[str, dict[str, str], bytes]] = Queue()
        host = self

        class Handler(QuietHandler):
            def do_GET(self) -> None:
                self.answer(200, json.dumps(host.profile(self.path[1:])).encode(), {})

            def do_POST(self) -> None:
                host.webhooks.put((host.url + self.path, dict(self.headers), self.content()))
                self.answer(200, b"{}", {})

        self.url = serve(Handler)

    def profile(self, version: str) -> Any:
        capabilities: Any = {f"dev.ucp.shopping.{name}": [{"version": version}] for name in CAPABILITIES}
        capabilities["dev.ucp.shopping.order"][0]["config"] = {"webhook_url": f"{self.url}/orders?from=shop"}
        return {"ucp": {"version": version, "services": {}, "capabilities": capabilities, "payment_handlers": {}}}
