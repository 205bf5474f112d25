"""Puts real ids and credentials into most of the requests that Schemathesis generates."""

import os
import random
import socket
from contextlib import suppress
from typing import Any

import schemathesis

from ripe_specimens import RipeSpecimens
from shop import Shop
from specimens import FILES, PICTURE, Specimens

# What these have succeeded on is used up.
CONSUMING = {
    "auth.changePassword",
    "auth.logout",
    "auth.register",
    "auth.resetPassword",
    "auth.verifyEmail",
    "catalog.renameProduct",
    "checkout.cancel",
    "checkout.complete",
    "collection.rename",
    "import.start",
    "order.cancel",
    "order.fulfill",
    "order.markPaid",
    "page.rename",
    "staff.changePassword",
}

# Every webhook goes to this port, which is held so that nothing else can have it, and which refuses connections.
receiver = socket.socket()
receiver.bind(("127.0.0.1", 0))
WEBHOOK_URL = f"http://127.0.0.1:{receiver.getsockname()[1]}/"

shop = Shop(os.environ["SHOP_URL"])
dice = random.Random(1)
current: dict[str, RipeSpecimens] = {}


def specimens_for(case: Any) -> RipeSpecimens:
    operation = case.operation.definition.raw["operationId"]
    if operation not in current:
        current.clear()
        current[operation] = RipeSpecimens(shop, operation, WEBHOOK_URL)
    return current[operation]


def made_real(fields: Any, specimens: Specimens) -> Any:
    if isinstance(fields, list):
        return [made_real(item, specimens) for item in fields]
    if not isinstance(fields, dict):
        return fields
    result = {}
    for name, generated in fields.items():
        real = None
        # The operation may have spoiled a specimen that this one is made from. documents.py notices if that is usual.
        with suppress(AssertionError):
            real = specimens.value(name) if isinstance(generated, str | int) and dice.random() < 0.9 else None
        result[name] = made_real(generated, specimens) if real is None else real
    return result


@schemathesis.hook
def before_call(context: Any, case: Any, kwargs: Any) -> None:
    specimens = specimens_for(case)
    is_for_customers = case.operation.definition.raw["security"] == [{"customerToken": []}]
    credential = specimens.session["token"] if is_for_customers else os.environ["SHOP_ADMIN_KEY"]
    if case.path.startswith("/v1/staff/me"):
        credential = specimens.staff_token
    case.headers["Authorization"] = f"Bearer {credential}"
    # Generated keys repeat, and a repeat is refused before its handler runs.
    if "Idempotency-Key" in case.headers and dice.random() < 0.9:
        case.headers["Idempotency-Key"] = dice.randbytes(16).hex()
    case.path_parameters = made_real(case.path_parameters, specimens)
    case.query = made_real(case.query, specimens)
    case.body = made_real(case.body, specimens)
    if dice.random() < 0.4 and (sound := specimens.sound_fields()) is not None:
        setattr(case, "query" if case.method == "GET" else "body", sound)
    # A made-up cursor is always refused.
    if case.query and dice.random() < 0.7:
        case.query.pop("cursor", None)
    if specimens.operation == "checkout.complete" and isinstance(case.body, dict) and dice.random() < 0.5:
        case.body["payment"] = {"provider": "test", "token": dice.choice(["ok", "ok", "declined", "action"])}
    if case.media_type == "application/octet-stream" and dice.random() < 0.5:
        case.body = FILES.get(specimens.operation, PICTURE)
    if specimens.operation == "import.start" and isinstance(case.body, dict):
        case.body.pop("copyPictures", None)
    if specimens.operation == "webhook.put":
        case.path_parameters["webhookId"] = specimens.webhook
        fields = case.body if isinstance(case.body, dict) else {}
        case.body = fields | {"url": WEBHOOK_URL} | ({"events": ["order.placed"]} if dice.random() < 0.5 else {})


@schemathesis.hook
def after_call(context: Any, case: Any, response: Any) -> None:
    operation = specimens_for(case).operation
    if response.status_code >= 300:
        return
    if operation == "promotion.put":
        # It is priced once, and then removed so that later orders still have something to pay.
        shop.call("POST", "/v1/carts", items=[{"variant": specimens_for(case).value("variant"), "quantity": 3}])
        shop.call("DELETE", f"/v1/admin/promotions/{response.json()['id']}")
    if operation == "store.setPassword":
        shop.call("PUT", "/v1/admin/store/password")
    if operation in CONSUMING or case.method == "DELETE":
        current.clear()
