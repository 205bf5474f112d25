"""Plain HTTP from a chosen loopback address, so that the daemon can tell clients apart."""

import json
import socket
from dataclasses import dataclass
from http.client import HTTPConnection
from typing import Any


@dataclass
class Reply:
    status: int
    body: bytes

    def json(self) -> Any:
        assert self.status < 300, (self.status, self.body[:500])
        return json.loads(self.body)


@dataclass
class Client:
    port: int
    address: str
    key: str | None = None

    def send(self, method: str, path: str, body: Any = None, headers: dict[str, str] | None = None) -> Reply:
        """A body that is not bytes goes as JSON."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120, source_address=(self.address, 0))
        credential = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        try:
            connection.request(method, path, data, credential | (headers or {}))
            response = connection.getresponse()
            return Reply(response.status, response.read())
        finally:
            connection.close()

    def stall(self, line: str, rest: bytes = b"\r\n") -> socket.socket:
        """Sends a request's line and whatever follows its Host, and then neither sends nor reads."""
        connection = socket.socket()
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.settimeout(120)
        connection.bind((self.address, 0))
        connection.connect(("127.0.0.1", self.port))
        connection.sendall(f"{line} HTTP/1.1\r\nHost: shop\r\n".encode() + rest)
        return connection

    def start_checkout(self, sku: str, quantity: int = 1) -> Reply:
        cart = self.send("POST", "/v1/carts", {"items": [{"variant": sku, "quantity": quantity}]}).json()
        address = {"name": "Ada", "line1": "1 Main St", "city": "Portland", "region": "OR", "country": "US"}
        fields = {
            "cartId": cart["id"],
            "email": "ada@example.com",
            "shippingAddress": address | {"postcode": "97201"},
        }
        return self.send("POST", "/v1/checkouts", fields)

    def buy(self, sku: str, payment: dict[str, str], quantity: int = 1) -> Reply:
        checkout = self.start_checkout(sku, quantity).json()
        fields = {"expectedTotal": checkout["totals"]["total"], "payment": payment}
        path = f"/v1/checkouts/{checkout['id']}"
        return self.send("POST", f"{path}/complete", fields, {"Idempotency-Key": checkout["id"]})
