"""Shops in the demo through the official MCP client, and checks each reply against ucp-sdk's models.

Usage: agents.py SHOP_URL CHROMIUM
"""

import asyncio
import base64
import hashlib
import json
import os
import sys
import uuid
from typing import Any

import httpx2
import jwt
import requests
from http_message_signatures import algorithms
from http_message_signatures.resolvers import HTTPSignatureKeyResolver
from http_message_signatures.signatures import HTTPMessageVerifier
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from playwright.async_api import async_playwright, expect
from pydantic import BaseModel
from ucp_sdk.models.schemas.common.types.error_response import ErrorResponse  # type: ignore[import-untyped]
from ucp_sdk.models.schemas.profile import BusinessSchema  # type: ignore[import-untyped]
from ucp_sdk.models.schemas.shopping import catalog_lookup, catalog_search, discount, fulfillment, order  # type: ignore[import-untyped]

from agent_host import VERSIONS, AgentHost
from shop import Shop

ADDRESS = {
    "first_name": "Ada",
    "last_name": "Quill",
    "street_address": "1 Main St",
    "address_locality": "Sacramento",
    "address_region": "CA",
    "postal_code": "95814",
    "address_country": "US",
}
CHECKOUT = [discount.Checkout, fulfillment.Checkout]
shop, host = Shop(sys.argv[1]), AgentHost()
profile = shop.call("GET", "/.well-known/ucp")
checked: list[type[BaseModel]] = []


def check(reply: Any, *models: type[BaseModel]) -> Any:
    for model in models:
        model.model_validate(reply)
        checked.append(model)
    return reply


class ShopKeys(HTTPSignatureKeyResolver):
    def resolve_public_key(self, key_id: str) -> Any:
        return next(jwt.PyJWK(key).key for key in profile["keys"] if key["kid"] == key_id)


async def next_webhook() -> Any:
    url, headers, body = await asyncio.to_thread(host.webhooks.get, timeout=60)
    request = requests.Request("POST", url, headers=headers, data=body).prepare()
    verifier = HTTPMessageVerifier(signature_algorithm=algorithms.ECDSA_P256_SHA256, key_resolver=ShopKeys())
    assert '"content-digest"' in verifier.verify(request)[0].covered_components
    assert request.headers["Content-Digest"] == f"sha-256=:{base64.b64encode(hashlib.sha256(body).digest()).decode()}:"
    return check(json.loads(body), order.Order)


async def pay(link: str, total: int) -> None:
    async with async_playwright() as playwright:
        page = await (await playwright.chromium.launch(executable_path=sys.argv[2])).new_page()
        await page.goto(link)
        await expect(page.get_by_role("main")).to_contain_text(f"${total / 100:.2f}")
        await page.get_by_role("button", name="Order and pay").click()
        await page.wait_for_url("**/orders/*")


async def buy(client: Client) -> Any:
    async def call(tool: str, *models: type[BaseModel], **arguments: Any) -> Any:
        meta = {"ucp-agent": {"profile": f"{host.url}/{VERSIONS[0]}"}, "idempotency-key": str(uuid.uuid4())}
        return check((await client.call_tool(tool, {"meta": meta} | arguments)).structured_content, *models)

    assert len((await client.list_tools()).tools) == 13
    found = await call("search_catalog", catalog_search.SearchResponse, catalog={"query": "enamel mug"})
    product, variant = found["products"][0], found["products"][0]["variants"][0]
    await call("lookup_catalog", catalog_lookup.LookupResponse, catalog={"ids": [product["id"], variant["id"], "none"]})
    await call("get_product", catalog_lookup.GetProductResponse, catalog={"id": product["id"]})
    await call("get_cart", ErrorResponse, id="none")

    lines = [{"item": {"id": variant["id"], "price": 1}, "quantity": 2}]
    cart = await call("create_cart", discount.Cart, cart={"line_items": lines})
    checkout = await call("create_checkout", *CHECKOUT, checkout={"cart_id": cart["id"]})
    assert (
        checkout["status"] == "incomplete" and checkout["line_items"][0]["item"]["price"] == variant["price"]["amount"]
    )
    method = {"type": "shipping", "destinations": [ADDRESS], "groups": [{"selected_option_id": "express"}]}
    wishes = {
        "buyer": {"email": "ada@example.com"},
        "discounts": {"codes": ["welcome10"]},
        "fulfillment": {"methods": [method]},
    }
    checkout = await call("update_checkout", *CHECKOUT, id=checkout["id"], checkout=wishes | {"line_items": lines})
    totals = {entry["type"]: entry["amount"] for entry in checkout["totals"]}
    assert (
        totals["fulfillment"] == 1499
        and totals["items_discount"] == -round(totals["subtotal"] / 10)
        and totals["tax"] > 0
    )

    await pay(checkout["continue_url"], totals["total"])
    placed = await next_webhook()
    assert placed["checkout_id"] == checkout["id"] and placed["totals"] == checkout["totals"], placed
    assert (await call("get_checkout", *CHECKOUT, id=checkout["id"]))["order"]["id"] == placed["id"]
    return await call("get_order", order.Order, id=placed["id"])


def assistant(key: str) -> Client:
    http = httpx2.AsyncClient(headers={"Authorization": f"Bearer {key}"})
    return Client(streamable_http_client(f"{sys.argv[1]}/mcp", http_client=http))


async def main() -> None:
    check(profile, BusinessSchema)
    endpoint = next(
        way["endpoint"] for way in profile["ucp"]["services"]["dev.ucp.shopping"] if way["transport"] == "mcp"
    )
    async with Client(endpoint) as client:
        bought = await buy(client)

    reader = shop.call("POST", "/v1/admin/keys", name="Assistant", scopes=["orders:read"])["key"]
    async with assistant(reader) as client:
        assert all(tool.annotations and tool.annotations.read_only_hint for tool in (await client.list_tools()).tools)
        listed: Any = (await client.call_tool("agent_listOrders", {})).structured_content
        assert [(item["orderId"], item["agent"]) for item in listed["items"]] == [
            (bought["id"], f"{host.url}/{VERSIONS[0]}")
        ]
    async with assistant(os.environ["SHOP_ADMIN_KEY"]) as client:
        tracking = {"carrier": "UPS", "number": "1Z999"}
        assert not (await client.call_tool("order_fulfill", {"orderId": bought["id"], "tracking": tracking})).is_error
    shipped = await next_webhook()
    assert [event["tracking_number"] for event in shipped["fulfillment"]["events"]] == ["1Z999"]
    assert shipped["line_items"][0]["status"] == "fulfilled"
    assert len(checked) == 15, len(checked)
    print(f"An agent bought, and heard of the shipment. {len(checked)} checks against ucp-sdk passed.")


asyncio.run(main())
