"""What one client, or one dead peer, can do to a shop. Each checks its own result, and holds on until it is resumed."""

import random
import socket
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event
from typing import Any

from wire import Client

Nuisance = Callable[[Client, Client], Iterator[None]]
MARKS = "a" + "\u0301\u0323" * 250_000


def at_once(count: int, work: Callable[[int], int]) -> list[int]:
    with ThreadPoolExecutor(min(count, 16)) as pool:
        return list(pool.map(work, range(count)))


def status_on(connection: socket.socket) -> int:
    return int(connection.recv(12).split()[1])


def large_cart(guest: Client, admin: Client) -> Any:
    variants = [
        {"sku": f"V{number}", "options": [{"name": "No", "value": str(number)}], "prices": {"USD": 100}}
        for number in range(500)
    ]
    admin.send("PUT", "/v1/admin/products/many", {"title": "Many", "variants": variants}).json()
    return guest.send("POST", "/v1/carts", {"items": [{"variant": each["sku"]} for each in variants]}).json()


def combining_marks(guest: Client, admin: Client) -> Iterator[None]:
    requests = [
        ("/v1/carts", f'{{"{MARKS}": 1}}'),
        ("/v1/carts", f'{{"market": "{MARKS}"}}'),
        ("/v1/auth/login", f'{{"email": "{MARKS}@example.com", "password": "a"}}'),
        ("/cart", f"{MARKS}=1"),
        ("/cart", f"_form={MARKS}"),
    ]
    statuses = at_once(40, lambda n: guest.send("POST", requests[n % 5][0], requests[n % 5][1].encode()).status)
    assert set(statuses) <= {400, 422, 503}, statuses
    yield


def pictures_that_nobody_reads(guest: Client, admin: Client) -> Iterator[None]:
    content = b"<svg/>" + random.Random(1).randbytes(10_000_000)
    picture = admin.send("POST", "/v1/admin/pictures", content).json()
    with ExitStack() as connections:
        for path in [picture["url"], f"/v1/pictures/{picture['id']}"] * 100:
            assert status_on(connections.enter_context(guest.stall(f"GET {path}"))) in {200, 503}
        assert admin.send("GET", picture["url"]).body == content
        yield


def mail_for_a_silent_server(guest: Client, admin: Client) -> Iterator[None]:
    def register(number: int) -> int:
        fields = {"email": f"c{number}@example.com", "password": "correct horse battery"}
        return Client(guest.port, f"127.0.1.{number + 1}").send("POST", "/v1/auth/register", fields).status

    assert {register(number) for number in range(150)} == {201}
    yield


def repeats_under_new_keys(guest: Client, admin: Client) -> Iterator[None]:
    path = f"/v1/carts/{large_cart(guest, admin)['id']}"
    statuses = at_once(1000, lambda n: guest.send("PATCH", path, {}, {"Idempotency-Key": f"key-{n}"}).status)
    assert set(statuses) == {200, 429}, set(statuses)
    yield


def unpaid_orders_for_all_the_stock(guest: Client, admin: Client) -> Iterator[None]:
    admin.send("PUT", "/v1/admin/products/rare", {"title": "Rare", "variants": [{"sku": "R", "prices": {"USD": 1}}]})
    admin.send("PUT", "/v1/admin/stock/R", {"onHand": 500}).json()
    assert guest.buy("R", {"provider": "manual"}, quantity=400).status == 422
    statuses = [guest.buy("R", {"provider": "manual"}).status for _ in range(12)]
    assert statuses == [200] * 10 + [429] * 2, statuses
    yield


def watches_on_a_changing_cart(guest: Client, admin: Client) -> Iterator[None]:
    path = f"/v1/carts/{large_cart(guest, admin)['id']}"
    with ExitStack() as connections:
        watches: list[socket.socket] = []
        for number in range(100):
            watches.append(connections.enter_context(guest.stall(f"GET {path}/events?{'&' * number}")))
            assert status_on(watches[-1]) == 200
        for oldest in watches[:80]:
            assert not oldest.makefile("rb").read().endswith(b"\r\n0\r\n\r\n")
        assert Client(guest.port, "127.0.2.2").send("GET", f"{path}/events").status == 429
        assert set(at_once(200, lambda n: guest.send("PUT", f"{path}/items/V0", {"quantity": n + 1}).status)) == {200}
        yield


def uploads_that_stall(guest: Client, admin: Client) -> Iterator[None]:
    with ExitStack() as connections:
        for _ in range(41):
            connections.enter_context(
                guest.stall("POST /v1/carts", b"Content-Length: 1000000\r\n\r\n" + b" " * 999_999)
            )
        product = {"title": "Long", "description": "word " * 2400, "variants": [{"sku": "L", "prices": {"USD": 1}}]}
        admin.send("PUT", "/v1/admin/products/long", product).json()
        event = Client(guest.port, "127.0.2.1").send("POST", "/v1/payments/none/events", b" " * 12_000)
        assert event.status < 500, event
        yield


def long_lists_without_end(guest: Client, admin: Client) -> Iterator[None]:
    body, stop = b'{"items":[' + b"0," * 520_000 + b"0]}", Event()

    def repeat() -> None:
        while not stop.is_set():
            reply = guest.send("POST", "/v1/carts", body)
            assert reply.status == 422 and b"items must have at most 500" in reply.body, reply

    with ThreadPoolExecutor(8) as pool:
        senders = [pool.submit(repeat) for _ in range(8)]
        try:
            yield
        finally:
            stop.set()
    for sender in senders:
        sender.result()


def wrong_keys(guest: Client, admin: Client) -> Iterator[None]:
    statuses = [Client(guest.port, guest.address, f"k{n}").send("GET", "/v1/admin/orders").status for n in range(100)]
    assert statuses == [401] * 20 + [429] * 80, statuses
    yield


def long_forms(guest: Client, admin: Client) -> Iterator[None]:
    reader = admin.send("POST", "/v1/admin/keys", {"name": "reader", "scopes": ["settings:read", "catalog:read"]})
    form = b"_form=save&name=x&price=1" + "".join(f"&weights.{n}.start=1" for n in range(3000)).encode()
    for key, status in [(reader.json()["key"], 403), (admin.key, 422)]:
        for _ in range(10):
            reply = guest.send("POST", "/admin/markets/default/shipping/method", form, {"Cookie": f"shop_admin={key}"})
            assert reply.status == status, reply.status
    yield


def huge_cells(guest: Client, admin: Client) -> Iterator[None]:
    for rows, size in [(1, 16 << 20), (50, 1_000_000)]:
        lines = b"".join(b'p%d,P,"%s",1.00\n' % (row, b"a," * (size // 2)) for row in range(rows))
        reply = admin.send("POST", "/v1/admin/imports", b"Handle,Title,Tags,Variant Price\n" + lines)
        assert reply.status == 422 or rows > 1, reply
    yield


def a_log_that_nobody_reads(guest: Client, admin: Client) -> Iterator[None]:
    while b"shopd_log_lines_dropped_total 0\n" in admin.send("GET", "/metrics").body:
        assert set(at_once(1000, lambda _: guest.send("GET", "/v1/shop").status)) == {200}
    yield


def checkouts_started_and_cancelled(guest: Client, admin: Client) -> Iterator[None]:
    for _ in range(62):
        guest.send("POST", f"/v1/checkouts/{guest.start_checkout('MUG').json()['id']}/cancel").json()
    yield


def odd_but_honest_requests(guest: Client, admin: Client) -> Iterator[None]:
    cart = guest.send("POST", "/v1/carts", {}).json()
    assert guest.send("GET", "/", headers={"Cookie": "; ".join(f"c{n}={'x' * 1000}" for n in range(12))}).status == 200
    assert guest.send("GET", "/?utm_source=caf%E9").status == 200
    assert 400 <= guest.send("GET", "/v1/products?" + "&".join(f"{n}.a.a.a.a.a.a.a" for n in range(1500))).status < 500
    with guest.stall(f"HEAD /v1/carts/{cart['id']}/events", b"Connection: close\r\n\r\n") as connection:
        head, _, rest = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 200") and rest == b"", (head, rest)
    yield


ALL: list[Nuisance] = [
    combining_marks,
    pictures_that_nobody_reads,
    mail_for_a_silent_server,
    repeats_under_new_keys,
    unpaid_orders_for_all_the_stock,
    watches_on_a_changing_cart,
    uploads_that_stall,
    long_lists_without_end,
    wrong_keys,
    long_forms,
    huge_cells,
    a_log_that_nobody_reads,
    checkouts_started_and_cancelled,
    odd_but_honest_requests,
]
