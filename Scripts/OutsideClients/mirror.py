"""Mirrors a changing shop from its feed alone, with a client that is generated from its OpenAPI document.

A second client, generated from the first release's document, does the buying.
"""

import importlib
import os
import random
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from shop import Shop

WRITERS, CHANGES, PRODUCTS = 6, 60, 12
ADDRESS = {"name": "Ada", "line1": "Weg 1", "city": "Köln", "country": "DE"}


class Generated:
    def __init__(self, package: str, document: bytes, url: str, folder: Path) -> None:
        (folder / "openapi.json").write_bytes(document)
        (folder / "config.yml").write_text("post_hooks: []")
        options = ["--path", "openapi.json", "--config", "config.yml", "--meta", "none", "--output-path", package]
        subprocess.run(["openapi-python-client", "generate", *options], cwd=folder, check=True, capture_output=True)
        importlib.invalidate_caches()
        self.package = package
        self.models: Any = importlib.import_module(f"{package}.models")
        self.client = importlib.import_module(package).AuthenticatedClient(
            url, token=os.environ["SHOP_ADMIN_KEY"], httpx_args={"trust_env": False}
        )

    def call(self, operation: str, *path: str, **fields: Any) -> Any:
        reply = importlib.import_module(f"{self.package}.api.{operation}").sync(*path, client=self.client, **fields)
        assert reply is not None and not isinstance(reply, self.models.Problem), (operation, reply)
        return reply

    def send(self, operation: str, *path: str, **fields: Any) -> Any:
        name = operation.split(".")[1].title().replace("_", "") + "Body"
        return self.call(operation, *path, body=getattr(self.models, name).from_dict(fields))

    def everything(self, operation: str) -> list[Any]:
        page = self.call(operation)
        items: list[Any] = page.items
        while page.next_cursor:
            page = self.call(operation, cursor=page.next_cursor)
            items += page.items
        return items


class Mirror:
    def __init__(self, api: Generated) -> None:
        self.api = api
        self.things: dict[str, Any] = {}
        self.seen: set[str] = set()
        self.position: dict[str, str] = {}

    def catch_up(self) -> None:
        models = self.api.models
        kinds = {
            "product": models.AdminProduct,
            "stock": models.StockLevel,
            "customer": models.Customer,
            "order": models.Order,
        }
        while True:
            page = self.api.call("notifications.event_list", limit=7, **self.position)
            for event in page.items:
                assert event.id not in self.seen, event
                self.seen.add(event.id)
                if event.data.get("erased"):
                    self.things.pop(event.subject_id, None)
                else:
                    self.things[event.subject_id] = kinds[event.type_.split(".")[0]].from_dict(event.data)
            self.position = {"cursor": page.next_cursor}
            if not page.has_more:
                return


def buy(old: Generated, new: Generated, sku: str, email: str) -> None:
    cart = old.send("cart.cart_create", items=[{"variant": sku}])
    checkout = old.send("checkout.checkout_start", cartId=cart.id, email=email, shippingAddress=ADDRESS)
    payment = {"provider": "test", "token": "ok"}
    paid = old.send("checkout.checkout_complete", checkout.id, expectedTotal=checkout.totals.total, payment=payment)
    # What a reply holds can go into a request as it is.
    address = new.call("orders.order_get", paid.order_id).shipping_address
    new.call("orders.order_update", paid.order_id, body=new.models.OrderUpdateBody(billing_address=address))
    new.send("orders.order_fulfill", paid.order_id)


def change(old: Generated, new: Generated, writer: int) -> None:
    dice = random.Random(writer)
    for step in range(CHANGES):
        sku, own = f"S{dice.randrange(PRODUCTS)}", f"w{writer}-{step}"
        match dice.randrange(6):
            case 0:
                new.send("catalog.catalog_update_product", sku, title=own)
            case 1:
                items = [
                    {"variant": sku, "prices": {"EUR": dice.randrange(1, 999)}, "onHand": dice.randrange(500, 999)}
                ]
                new.send("catalog.catalog_update_variants", items=items)
            case 2:
                # Nothing else changes this one, so no later event could make up for a missed one.
                new.send("catalog.catalog_put_product", own, title=own, variants=[{"sku": own, "prices": {"USD": 5}}])
                new.send("inventory.inventory_set", own, onHand=step)
            case 3:
                session = new.send("auth.auth_register", email=f"{own}@example.com", password="correct horse battery")
                if dice.random() < 0.3:
                    new.call("auth.customer_erase", session.customer_id)
            case _:
                buy(old, new, sku, f"{own}@example.com")


def main(url: str, released: Path, folder: Path) -> None:
    sys.path.insert(0, str(folder))
    new = Generated("new", Shop(url).read("GET", "/openapi.json"), url, folder)
    old = Generated("old", released.read_bytes(), url, folder)
    for sku in (f"S{number}" for number in range(PRODUCTS)):
        new.send("catalog.catalog_put_product", sku, title=sku, variants=[{"sku": sku, "prices": {"USD": 100}}])
        new.send("inventory.inventory_set", sku, onHand=500)
    mirror = Mirror(new)
    with ThreadPoolExecutor(WRITERS) as pool:
        writers = [pool.submit(change, old, new, writer) for writer in range(WRITERS)]
        while not all(writer.done() for writer in writers):
            mirror.catch_up()
        for writer in writers:
            writer.result()
    mirror.catch_up()

    lists = ["catalog.catalog_list_all_products", "auth.customer_list", "orders.order_list"]
    truth = {thing.id: thing for operation in lists for thing in new.everything(operation)}
    truth |= {row.level.variant_id: row.level for row in new.everything("inventory.inventory_list")}
    differing = [key for key in truth | mirror.things if truth.get(key) != mirror.things.get(key)]
    assert not differing, [(truth.get(key), mirror.things.get(key)) for key in differing[:2]]
    assert len(truth) > 200, len(truth)
    print(f"{len(mirror.seen)} events mirrored {len(truth)} products, stock levels, customers and orders.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(sys.argv[2]), Path(scratch))
