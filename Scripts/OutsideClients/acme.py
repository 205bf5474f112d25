"""A stand-in on loopback for Acme Pay, the made-up provider of Executables/ExampleShop."""

import hmac
import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from typing import Any


class Acme:
    """It loses its answer to the first refund, so that the shop must ask again."""

    def __init__(self) -> None:
        self.payments: dict[str, dict[str, Any]] = {}
        self.refunds: dict[str, int] = {}
        self.refund_calls = 0
        acme = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self) -> None:
                body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
                is_known = self.headers["Authorization"] == "Bearer acme-key"
                status, reply = acme.answer(self.command, self.path, body) if is_known else (401, {})
                self.send_response(status)
                self.end_headers()
                self.wfile.write(json.dumps(reply).encode())

            do_GET = do_POST = do_PUT = answer

            def log_message(self, format: str, *args: Any) -> None:
                pass

        server = HTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, daemon=True).start()

    def answer(self, method: str, path: str, body: Any) -> tuple[int, Any]:
        name, *rest = path.removeprefix("/payments/").split("/")
        if method == "PUT" and not rest:
            self.payments.setdefault(name, body | {"id": name, "status": "draft"})
        if (payment := self.payments.get(name)) is None:
            return 404, {}
        match method, rest, payment["status"]:
            case "POST", ["open"], "draft":
                payment.update(body, status="open", payUrl=f"{self.url}/pay/{name}")
            case "POST", ["cancel"], "draft" | "open":
                payment["status"] = "canceled"
            case "PUT", ["refunds", refund], "paid":
                self.refunds.setdefault(refund, body["amount"])
                self.refund_calls += 1
                return (503, {}) if self.refund_calls == 1 else (200, {"id": refund, "status": "refunded"})
        return 200, payment

    @staticmethod
    def event(payment: str, secret: bytes = b"acme-secret") -> tuple[bytes, dict[str, str]]:
        """Returns its body and its headers."""
        body = json.dumps({"payment": payment}).encode()
        return body, {"Acme-Signature": hmac.new(secret, body, "sha256").hexdigest()}
