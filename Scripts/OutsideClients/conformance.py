"""Runs spck-conformance against a demo shop of its own, for each version, wholly on loopback.

The checker names a profile on the internet, and completes checkouts with no buyer and only a country. A proxy makes up
for both, so that the shop needs nothing that is only for a checker.

Usage: conformance.py SHOPD
"""

import contextlib
import importlib
import io
import json
import os
import subprocess
import sys
import tempfile
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from agent_host import VERSIONS, AgentHost, QuietHandler, serve
from shop import Shop

CHECKERS_PROFILE = "https://spck.dev/agent"
ADDRESS = {
    "last_name": "Quill",
    "street_address": "1 Main St",
    "address_locality": "Salem",
    "address_region": "OR",
    "postal_code": "97301",
}
# How many checks run, and how many pass. docs/agents.md gives the reason for each that does not.
EXPECTED = {"2026-08-25": (47, 46), "2026-04-08": (82, 81)}
DEVIATIONS = {"catalog.pagination_cursor_walk"}
host = AgentHost()
current = {"version": "", "shop": ""}


def completed(checkout: Any) -> Any:
    with contextlib.suppress(AttributeError, KeyError, TypeError):
        for method in checkout["fulfillment"]["methods"]:
            method["destinations"] = [ADDRESS | destination for destination in method["destinations"]]
            checkout["buyer"] = {"email": "checker@example.com"} | checkout.get("buyer", {})
    return checkout


class Proxy(QuietHandler):
    def forward(self) -> None:
        profile = f"{host.url}/{current['version']}"
        headers = {
            name: value.replace(CHECKERS_PROFILE, profile)
            for name, value in self.headers.items()
            if name.lower() != "content-length"
        }
        body = self.content().replace(CHECKERS_PROFILE.encode(), profile.encode())
        with contextlib.suppress(ValueError):
            body = json.dumps(completed(json.loads(body))).encode()
        # The shop would fetch any other profile.
        named = [value for name, value in headers.items() if name.lower() == "ucp-agent" and "https://" in value]
        if named or b'"profile": "https://' in body:
            return self.answer(502, b"{}", {})
        connection = HTTPConnection(current["shop"], timeout=60)
        connection.request(self.command, self.path, body or None, headers)
        reply = connection.getresponse()
        self.answer(
            reply.status, reply.read(), {name: value for name, value in reply.getheaders() if name != "Content-Length"}
        )

    do_GET = do_POST = do_PUT = do_DELETE = forward


def stay_on_loopback(event: str, arguments: tuple[Any, ...]) -> None:
    address = {"socket.getaddrinfo": arguments, "socket.connect": arguments[-1:] and arguments[-1]}.get(event)
    if address is not None and address[0] != "127.0.0.1":
        raise PermissionError(f"{address} is not on loopback")


def configuration(shop: Shop) -> Any:
    variants = {}
    for handle, stock in [("plenty", 1_000_000), ("gone", 0)]:
        options = [
            {"sku": f"{handle}-{size}", "options": [{"name": "Size", "value": size}], "prices": {"USD": 1000}}
            for size in "SM"
        ]
        variants[handle] = shop.call("PUT", f"/v1/admin/products/{handle}", title=handle, variants=options)["variants"][
            0
        ]["id"]
        shop.call("PUT", f"/v1/admin/stock/{variants[handle]}", onHand=stock)
    for number in range(12):
        shop.call("PUT", f"/v1/admin/products/page-{number}", title="Paged", variants=[{"prices": {"USD": 100}}])
    shop.call("PUT", "/v1/admin/promotions/two", kind="fixed", code="TWO", amounts={"USD": 200})

    def payment(token: str) -> Any:
        instrument = {
            "id": "card",
            "handler_id": "test",
            "type": "card",
            "credential": {"type": "token", "token": token},
        }
        return {"payment": {"instruments": [instrument]}}

    return {
        "product_id": variants["plenty"],
        "out_of_stock_id": variants["gone"],
        "currency": "USD",
        "fulfillment_option_id": "standard",
        "complete_payment": payment("ok"),
        "fail_payment": payment("declined"),
        "discount": {
            "valid_code": "WELCOME10",
            "second_valid_code": "TWO",
            "invalid_code": "NOPE",
            "rejected_messages": True,
            "case_insensitive": True,
        },
        "cart": {"second_product_id": shop.call("GET", "/v1/products/plenty")["variants"][1]["id"]},
        "catalog": {
            "variant_id": variants["plenty"],
            "configurable_product_id": "plenty",
            "max_batch": 50,
            "paginated_query": "paged",
            "paginated_total": 12,
        },
    }


def run_checker(url: str, config: Path) -> Any:
    sys.argv = ["spck-conformance", "--server", url, "--config", str(config), "--json"]
    with contextlib.redirect_stdout(io.StringIO()) as output:
        importlib.import_module("spck_conformance.cli").main()
    return json.loads(output.getvalue())


def main(shopd: str, folder: Path) -> None:
    proxy, key = serve(Proxy), "conformance-admin-key"
    options = [
        "--demo",
        "--rate-limit",
        "off",
        "--allow-private-webhooks",
        "--public-url",
        proxy,
        "--log-level",
        "error",
    ]
    command = [shopd, "serve", "--listen", "127.0.0.1:0", "--database", str(folder / "shop.db"), *options]
    os.environ |= {"SHOP_ADMIN_KEY": key, "no_proxy": "*"}
    daemon = subprocess.Popen(command, env={"SHOP_ADMIN_KEY": key}, stdout=subprocess.PIPE, text=True)
    try:
        shop = Shop(next(line.split()[-1] for line in daemon.stdout or [] if "listening" in line))
        current["shop"] = shop.address
        (folder / "config.json").write_text(json.dumps(configuration(shop)))
        sys.addaudithook(stay_on_loopback)
        for version in VERSIONS:
            current["version"] = version
            report = run_checker(proxy if version == VERSIONS[0] else f"{proxy}/ucp/{version}", folder / "config.json")
            summary = report["checks_summary"]
            deviations = {check["id"] for check in report["checks"] if check["status"] == "deviation"}
            assert (summary["run"], summary["clean"], deviations) == (*EXPECTED[version], DEVIATIONS), (
                summary,
                deviations,
            )
            print(f"UCP {version}: {summary['clean']} of {summary['run']} checks passed.")
    finally:
        daemon.terminate()
        daemon.wait()


with tempfile.TemporaryDirectory() as scratch:
    main(sys.argv[1], Path(scratch))
