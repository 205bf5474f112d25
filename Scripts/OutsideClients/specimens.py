"""Real things in the shop under test, so that generated requests get past 401 and 404."""

import itertools
import time
from functools import cached_property
from typing import Any

from shop import Shop

PASSWORD = "a password for specimens"
ADDRESS = {"name": "Ada", "line1": "1 Main St", "city": "Portland", "country": "US"}
FILES = {
    "catalog.import": b"Handle,Title,Variant Price\nimported,Specimen,19.99\n",
    "taxTable.import": b"State,ZIP,Rate\nTX,79703,8.25\n",
}
PICTURE = b"<svg xmlns='http://www.w3.org/2000/svg'/>"
numbers = itertools.count(1)


class Specimens:
    """The things for one operation. Each is made when it is first needed."""

    def __init__(self, shop: Shop, operation: str, webhook_url: str) -> None:
        self.shop = shop
        self.operation = operation
        self.webhook_url = webhook_url
        self.name = f"specimen-{next(numbers)}"
        self.email = f"{self.name}@example.com"

    def value(self, field: str) -> Any:
        """What a field of this name could really hold, or None."""
        match field:
            case "handle" if self.operation.startswith("page."):
                return self.page["handle"]
            case "handle" if self.operation.startswith("collection."):
                return self.collection["handle"]
            case "collection":
                return self.collection["handle"]
            case "from" if self.operation.startswith("redirect."):
                return self.redirect["from"]
            case "handle":
                return self.product["handle"]
            case "variant" | "variantId":
                return self.product["variants"][0]["id"]
            case "cartId":
                return self.cart["id"]
            case "checkoutId":
                return self.checkout["id"]
            case "expectedTotal":
                return self.checkout["totals"]["total"]
            case "orderId":
                return self.order["id"]
            case "lineId":
                return self.order["lines"][0]["id"]
            case "customerId":
                return self.session["customerId"]
            case "email" if self.operation in ("auth.login", "auth.requestReset"):
                return self.session and self.email
            case "password":
                return PASSWORD
            case "token":
                return self.link_token if self.operation.startswith("auth.") else "ok"
            case "provider":
                return "test"
            case "shippingMethod":
                return "standard"
            case "code" if self.operation.startswith("cart."):
                return "WELCOME10"
            case "market":
                return self.market if self.operation.startswith("market.") else "default"
            case "currency":
                return "USD"
            case "webhookId":
                return self.webhook
            case "deliveryId":
                return self.delivery
            case "mailId":
                return self.order and self.first("/v1/admin/mail")["delivery"]["id"]
            case "promotionId":
                return self.promotion["id"]
            case "priceListId":
                return self.price_list["id"]
            case "keyId":
                return self.key["id"]
            case "importId":
                return self.catalog_import["id"]
            case "pictureId":
                return self.picture["id"]
        return None

    @cached_property
    def product(self) -> Any:
        variants = [{"sku": self.name, "prices": {"USD": 1999, "EUR": 1899}}]
        product = self.shop.call("PUT", f"/v1/admin/products/{self.name}", title="Specimen", variants=variants)
        self.shop.call("PUT", f"/v1/admin/stock/{self.name}", onHand=1000)
        return product

    @cached_property
    def collection(self) -> Any:
        products = [self.product["handle"]]
        return self.shop.call("PUT", f"/v1/admin/collections/{self.name}", title="Specimen", products=products)

    @cached_property
    def page(self) -> Any:
        return self.shop.call("PUT", f"/v1/admin/pages/{self.name}", title="Specimen")

    @cached_property
    def redirect(self) -> Any:
        return self.shop.call("PUT", "/v1/admin/redirects", **{"from": f"/{self.name}", "to": "/"})

    @cached_property
    def cart(self) -> Any:
        return self.shop.call("POST", "/v1/carts", items=[{"variant": self.value("variant"), "quantity": 2}])

    @cached_property
    def checkout(self) -> Any:
        return self.shop.call(
            "POST", "/v1/checkouts", cartId=self.cart["id"], email=self.email, shippingAddress=ADDRESS
        )

    @cached_property
    def order(self) -> Any:
        payment = {"provider": "test", "token": "ok"}
        if self.operation == "order.markPaid":
            self.shop.call("PATCH", "/v1/admin/payment-providers/manual", enabled=True)
            payment = {"provider": "manual"}
        path = f"/v1/checkouts/{self.checkout['id']}/complete"
        paid = self.shop.call("POST", path, expectedTotal=self.value("expectedTotal"), payment=payment)
        return self.shop.call("GET", f"/v1/orders/{paid['orderId']}")

    @cached_property
    def session(self) -> Any:
        fields = {"email": self.email, "password": PASSWORD, "cartId": self.cart["id"]}
        session = self.shop.call("POST", "/v1/auth/register", **fields)
        del self.cart  # It is now the customer's.
        return session

    @cached_property
    def link_token(self) -> str:
        purpose = "verify" if self.operation == "auth.verifyEmail" else "reset"
        link = self.shop.call("POST", f"/v1/admin/customers/{self.session['customerId']}/links", purpose=purpose)
        return str(link["token"])

    @cached_property
    def market(self) -> str:
        methods = [{"id": "post", "name": "Post", "price": 500}]
        self.shop.call("PUT", f"/v1/admin/markets/{self.name}", currency="USD", shippingMethods=methods)
        return self.name

    @cached_property
    def webhook(self) -> str:
        self.shop.call("PUT", "/v1/admin/webhooks/specimen", url=self.webhook_url, events=["order.placed"])
        return "specimen"

    @cached_property
    def delivery(self) -> Any:
        return self.webhook and self.order and self.first(f"/v1/admin/webhooks/{self.webhook}/deliveries")["id"]

    @cached_property
    def promotion(self) -> Any:
        return self.shop.call("PUT", f"/v1/admin/promotions/{self.name}", kind="percent", percent="5", code=self.name)

    @cached_property
    def price_list(self) -> Any:
        prices = [{"variant": self.value("variant"), "amount": 999}]
        return self.shop.call("PUT", f"/v1/admin/price-lists/{self.name}", currency="USD", prices=prices)

    @cached_property
    def key(self) -> Any:
        return self.shop.call("POST", "/v1/admin/keys", name=self.name, scopes=["catalog:read"])

    @cached_property
    def catalog_import(self) -> Any:
        return self.shop.send("POST", "/v1/admin/imports", FILES["catalog.import"])

    @cached_property
    def picture(self) -> Any:
        return self.shop.send("POST", "/v1/admin/pictures", PICTURE)

    def first(self, path: str) -> Any:
        """A list's first item, which a job is about to add."""
        for _ in range(600):
            if items := self.shop.call("GET", path)["items"]:
                return items[0]
            time.sleep(0.1)
        raise AssertionError(f"{path} stays empty")
