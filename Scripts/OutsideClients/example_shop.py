"""Uses all that the modules of Executables/ExampleShop add.

It prints the URL of a stand-in for Acme Pay, then reads the URL of a daemon that was started with it.
"""

import os
import re
import sys
import time
from collections.abc import Callable
from html import unescape
from typing import Any
from urllib.parse import urlencode, urlsplit

from standardwebhooks.webhooks import Webhook

from acme import Acme
from receivers import WebhookReceiver
from wire import Client

PATIENCE = 90
PRODUCT = "/products/tea"
REVIEWS = "/v1/products/tea/reviews"
WORDS = "<i>Grassy</i> & 'sweet' 煎茶"


def wait_until(is_so: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def page(client: Client, path: str, cookie: str = "") -> str:
    reply = client.send("GET", path, headers={"Cookie": cookie})
    assert reply.status == 200, (path, reply.status)
    return reply.body.decode()


def submit(client: Client, path: str, cookie: str, button: str, **typed: str) -> int:
    """Posts the page's form that has this button, as a browser would, and returns the status."""
    [form] = [form for form in re.findall("<form.*?</form>", page(client, path, cookie), re.S) if f">{button}<" in form]
    assert all(f'name="{name}"' in form for name in typed), form
    hidden = {name: unescape(value) for name, value in re.findall('type="hidden" name="(.*?)" value="(.*?)"', form)}
    headers = {"Cookie": cookie, "Content-Type": "application/x-www-form-urlencoded", "Sec-Fetch-Site": "same-origin"}
    return client.send("POST", path, urlencode(hidden | typed).encode(), headers).status


def register(guest: Client, email: str) -> Any:
    return guest.send("POST", "/v1/auth/register", {"email": email, "password": "a long password"}).json()


def check_reviews(admin: Client, guest: Client) -> None:
    receiver = WebhookReceiver()
    hook = admin.send("PUT", "/v1/admin/webhooks/feed", {"url": receiver.url, "events": ["review.published"]}).json()
    rights = {"name": "Moderator", "scopes": [], "permissions": ["catalog.reviews:write"]}
    key = admin.send("POST", "/v1/admin/keys", rights).json()["key"]
    moderator, moderators_cookie = Client(guest.port, guest.address, key), f"shop_admin={key}"
    session = register(guest, "author@example.com")
    author = Client(guest.port, guest.address, session["token"])

    assert "Sign in to review it" in page(guest, PRODUCT)
    assert submit(guest, PRODUCT, f"shop_session={author.key}", "Send", stars="4", text=WORDS) == 303
    again = author.send("POST", REVIEWS, {"stars": 5})
    assert again.status == 409 and b'"already_reviewed"' in again.body, again
    assert "Grassy" not in page(guest, PRODUCT)

    assert author.send("GET", "/v1/admin/reviews").status == 403
    assert moderator.send("GET", "/v1/admin/products").status == 403
    assert re.search('<nav.*href="/admin/reviews".*</nav>', page(guest, "/admin/keys", f"shop_admin={admin.key}"), re.S)
    assert submit(guest, "/admin/reviews", moderators_cookie, "Publish") == 303
    for path in [PRODUCT, f"{PRODUCT}/reviews"]:
        html = page(guest, path)
        assert WORDS in unescape(html) and "<i>Grassy" not in html, html

    [review] = guest.send("GET", REVIEWS).json()["items"]
    post = receiver.accepted.get(timeout=PATIENCE)
    assert Webhook(hook["secret"]).verify(post.body, post.headers)["data"] == review and review["text"] == WORDS

    # Someone else's review, from another address, must outlast the erasure.
    other = Client(guest.port, "127.0.0.3", register(guest, "other@example.com")["token"])
    kept = other.send("POST", REVIEWS, {"stars": 2, "text": "Still here"}).json()
    moderator.send("POST", f"/v1/admin/reviews/{kept['id']}/moderate", {"publish": True}).json()
    assert [other.send("POST", REVIEWS, {"stars": 2}).status for _ in range(5)] == [409] * 4 + [429]
    first = guest.send("GET", f"{REVIEWS}?limit=1").json()
    assert guest.send("GET", f"{REVIEWS}?cursor={first['nextCursor']}").json()["items"] == [review]

    customer = f"/v1/admin/customers/{session['customerId']}"
    assert admin.send("GET", f"{customer}/export").json()["features"]["Reviews"] == [review]
    admin.send("DELETE", customer).json()
    assert [item["id"] for item in guest.send("GET", REVIEWS).json()["items"]] == [kept["id"]]


def check_purchase(admin: Client, guest: Client, acme: Acme) -> None:
    path = f"/v1/checkouts/{guest.start_checkout('TEA', 2).json()['id']}"
    totals = guest.send("PATCH", path, {"shippingMethod": "bike:today"}).json()["totals"]
    assert (totals["shipping"], totals["total"]) == (600, 3100), totals

    def pay() -> Any:
        method = {"provider": "acme", "returnUrl": f"http://127.0.0.1:{guest.port}/back"}
        fields = {"expectedTotal": 3100, "payment": method}
        url = guest.send("POST", f"{path}/complete", fields).json()["nextAction"]["url"]
        return acme.payments[url.removeprefix(f"{acme.url}/pay/")]

    def tell(event: tuple[bytes, dict[str, str]]) -> int:
        return guest.send("POST", "/v1/payments/acme/events", *event).status

    abandoned = pay()
    guest.send("POST", f"{path}/cancel-payment", {}).json()
    assert abandoned["status"] == "canceled"
    payment = pay()
    assert (payment["amount"], payment["currency"]) == (3100, "USD"), payment
    assert tell(acme.event(payment["id"], secret=b"another")) == 400
    assert tell(acme.event(payment["id"])) == 200
    assert guest.send("GET", path).json()["status"] == "requiresAction"

    payment["status"] = "paid"
    assert [tell(acme.event(payment["id"])) for _ in range(2)] == [200, 200]
    wait_until(lambda: guest.send("GET", path).json()["status"] == "completed")
    [order] = admin.send("GET", "/v1/admin/orders").json()["items"]
    assert order["paymentStatus"] == "paid", order

    def refunds() -> list[str]:
        return [refund["status"] for refund in guest.send("GET", f"/v1/orders/{order['id']}").json()["refunds"]]

    admin.send("POST", f"/v1/admin/orders/{order['id']}/refunds", {"amount": 500}).json()
    wait_until(lambda: refunds() == ["succeeded"])
    assert list(acme.refunds.values()) == [500] and acme.refund_calls > 1, acme.refunds


def main() -> None:
    acme = Acme()
    print(acme.url, flush=True)
    port = urlsplit(input()).port
    assert port
    admin, guest = Client(port, "127.0.0.1", os.environ["SHOP_ADMIN_KEY"]), Client(port, "127.0.0.2")
    variant = {"sku": "TEA", "prices": {"USD": 1250}, "weightGrams": 600}
    admin.send("PUT", "/v1/admin/products/tea", {"title": "Sencha", "variants": [variant]}).json()

    check_reviews(admin, guest)
    check_purchase(admin, guest, acme)
    print("The example's reviews, gateway and rater work.", file=sys.stderr)


if __name__ == "__main__":
    main()
