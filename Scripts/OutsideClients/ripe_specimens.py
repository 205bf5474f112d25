"""Specimens for the operations that work only on something in a certain state."""

from functools import cached_property
from typing import Any

from specimens import ADDRESS, PASSWORD, Specimens

BALANCES = {"order.recordPayment", "order.requestPayment", "order.waiveBalance"}
PAST_CUSTOMERS = b"First Name,Email\nAda,past@example.com"
PAST_ORDERS = b"Name,Total,Created at,Lineitem name\n#1,5.00,2024-05-01,Mug"
SELLER = {"name": "Specimen", "vatId": "DE123456789", "address": ADDRESS}
STEPS_BEFORE = {"return.receive": ["approve"], "return.refund": ["approve", "receive"]}


class RipeSpecimens(Specimens):
    def value(self, field: str) -> Any:
        match field:
            case "orderId" if self.operation in BALANCES:
                return self.order_with_balance["id"]
            case "orderId" if self.operation == "order.markReady":
                return self.pickup["orderId"]
            case "orderId" if self.operation == "return.request":
                return self.shipment and self.order["id"]
            case "fileId":
                return self.upload(PAST_ORDERS)["id"]
            case "pastOrderId":
                return self.imported(PAST_ORDERS, "/v1/admin/past-orders")["id"]
            case "customerId" if self.operation == "pastCustomer.get":
                return self.imported(PAST_CUSTOMERS, "/v1/admin/customers?email=past@example.com")["id"]
            case "fulfillmentId":
                return self.shipment["id"]
            case "returnId":
                return self.returned["id"]
            case "draftId":
                return self.draft["id"]
            case "giftCardId":
                return self.gift_card["id"]
            case "name" if self.operation == "backup.getPart":
                return self.shop.call("POST", "/v1/admin/backups")["items"][0]["name"]
            case "invoiceId":
                return self.invoice["id"]
            case "orderId" if self.operation.startswith("invoice."):
                return self.invoice["orderId"]
            case "groupId" | "group":
                return self.group["id"]
            case "staffId":
                return self.member["id"]
            case "checkoutId" if self.operation == "checkout.applyStoreCredit":
                return self.checkout_with_credit["id"]
        return super().value(field)

    def sound_fields(self) -> dict[str, Any] | None:
        """Fields that will be accepted, where generated ones seldom are."""
        match self.operation:
            case "inventory.transfer":
                items = [{"variant": self.value("variant"), "quantity": 1}]
                return {"from": "default", "to": self.counter["id"], "items": items}
            case "catalog.updateVariants":
                return {"items": [{"variant": self.value("variant"), "prices": {"USD": 1}, "onHand": 5}]}
            case "catalog.setTaxClass":
                return {"products": [self.value("handle")], "taxClass": "reduced"}
            case "import.start":
                return {}
            case "order.withdraw":
                return {"name": "Ada", "orderNumber": self.order["number"], "email": self.email}
            case "invoice.updateSettings":
                return {"enabled": True, "seller": SELLER}
            case "order.report":
                return {"from": "2020-01-01", "to": "2100-01-01"}
            case "return.request":
                return {"lines": [{"lineId": self.value("lineId"), "quantity": 1}]}
            case "staff.choosePassword":
                link = self.shop.call("POST", f"/v1/admin/staff/{self.member['id']}/links")
                return {"token": link["token"], "password": PASSWORD}
            case "staff.changePassword":
                return {"password": PASSWORD, "newPassword": PASSWORD}
            case "staff.setTwoSteps":
                return {"password": PASSWORD}
            case "draft.markPaid" | "order.recordPayment" | "order.waiveBalance" | "return.receive" | "return.refund":
                return {}
        return None

    def upload(self, file: bytes) -> Any:
        return self.shop.send("POST", "/v1/admin/import-files", file)

    def imported(self, file: bytes, listing: str) -> Any:
        report = self.shop.call("POST", f"/v1/admin/import-files/{self.upload(file)['id']}/imports")
        while report["status"] == "running":
            report = self.shop.call("GET", f"/v1/admin/import-reports/{report['id']}")
        return self.shop.call("GET", listing)["items"][0]

    @cached_property
    def order_with_balance(self) -> Any:
        added = [{"variant": self.value("variant")}]
        return self.shop.call("POST", f"/v1/admin/orders/{self.order['id']}/edits", add=added)

    @cached_property
    def counter(self) -> Any:
        return self.shop.call("PUT", "/v1/admin/locations/counter", name="Counter", pickup=True, address=ADDRESS)

    @cached_property
    def pickup(self) -> Any:
        place = self.counter["id"]
        self.shop.call("PUT", f"/v1/admin/stock/{self.value('variant')}", onHand=9, location=place)
        started = self.shop.call(
            "POST", "/v1/checkouts", cartId=self.cart["id"], email=self.email, pickupLocation=place
        )
        fields = {"expectedTotal": started["totals"]["total"], "payment": {"provider": "test", "token": "ok"}}
        return self.shop.call("POST", f"/v1/checkouts/{started['id']}/complete", **fields)

    @cached_property
    def shipment(self) -> Any:
        return self.shop.call("POST", f"/v1/admin/orders/{self.order['id']}/fulfillments")["fulfillments"][0]

    @cached_property
    def returned(self) -> Any:
        item = self.shop.call("POST", f"/v1/orders/{self.order['id']}/returns", lines=self.shipment["lines"])
        for step in STEPS_BEFORE.get(self.operation, []):
            self.shop.call("POST", f"/v1/admin/returns/{item['id']}/{step}")
        return item

    @cached_property
    def draft(self) -> Any:
        items = [{"variant": self.value("variant"), "quantity": 1}]
        return self.shop.call("POST", "/v1/admin/drafts", items=items, email=self.email, shippingAddress=ADDRESS)

    @cached_property
    def gift_card(self) -> Any:
        return self.shop.call("POST", "/v1/admin/gift-cards", currency="USD", amount=500, email=self.email)

    @cached_property
    def checkout_with_credit(self) -> Any:
        self.shop.call(
            "POST", "/v1/admin/gift-cards", currency="USD", amount=500, customerId=self.session["customerId"]
        )
        fields = {"cartId": self.session["cartId"], "email": self.email, "shippingAddress": ADDRESS}
        return self.shop.call("POST", "/v1/checkouts", **fields)

    @cached_property
    def member(self) -> Any:
        return self.shop.call(
            "POST", "/v1/admin/staff", email=self.email, name="Packer", role="packer", password=PASSWORD
        )

    @cached_property
    def staff_token(self) -> str:
        return str(self.shop.call("POST", "/v1/staff/login", email=self.member["email"], password=PASSWORD)["token"])

    @cached_property
    def invoice(self) -> Any:
        self.shop.call("PATCH", "/v1/admin/invoice-settings", enabled=True, seller=SELLER)
        return self.shop.call("POST", f"/v1/admin/orders/{self.order['id']}/invoices")

    @cached_property
    def group(self) -> Any:
        return self.shop.call("PUT", f"/v1/admin/groups/{self.name}", name="Specimen")
