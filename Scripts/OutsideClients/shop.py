"""An admin's client for the shop under test."""

import json
import os
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit


class Shop:
    def __init__(self, url: str) -> None:
        self.address = urlsplit(url).netloc

    def call(self, method: str, path: str, **fields: Any) -> Any:
        """Returns the reply's JSON."""
        return self.send(method, path, None if method == "GET" else json.dumps(fields).encode())

    def send(self, method: str, path: str, body: bytes | None) -> Any:
        return json.loads(self.read(method, path, body))

    def read(self, method: str, path: str, body: bytes | None = None) -> bytes:
        """Any refusal fails the test."""
        connection = HTTPConnection(self.address, timeout=60)
        headers = {"Authorization": f"Bearer {os.environ['SHOP_ADMIN_KEY']}", "Content-Type": "application/json"}
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            reply = response.read()
        finally:
            connection.close()
        assert response.status < 300, (method, path, reply)
        return reply

    def buy(self, sku: str, email: str, name: str) -> Any:
        """Pays for two, and returns the order."""
        cart = self.call("POST", "/v1/carts", items=[{"variant": sku, "quantity": 2}])
        address = {"name": name, "line1": ".", "city": "Köln", "country": "DE"}
        checkout = self.call("POST", "/v1/checkouts", cartId=cart["id"], email=email, shippingAddress=address)
        paid = self.call(
            "POST",
            f"/v1/checkouts/{checkout['id']}/complete",
            expectedTotal=checkout["totals"]["total"],
            payment={"provider": "test", "token": "ok"},
        )
        return self.call("GET", f"/v1/orders/{paid['orderId']}")
