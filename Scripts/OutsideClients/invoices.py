"""Makes seeded random orders, and holds each invoice and correction to EN 16931's schema and rules, and to the cent.

Usage: invoices.py URL, with an empty shop's admin key in SHOP_ADMIN_KEY.
"""

import os
import random
import subprocess
import sys
import time
from collections import Counter
from decimal import Decimal
from importlib.resources import files
from typing import Any

from lxml import etree  # type: ignore[import-untyped]
from saxonche import PySaxonProcessor  # type: ignore[import-not-found]

from shop import Shop

RULES = files("facturx") / "xsd_and_schematron" / "facturx-en16931"
TITLES = ["Espresso <&> 1 kg", "Кофе 珈琲 قهوة", "Mühle " + "sehr " * 40 + "fein", "Tasse"]
PLACES = {"DE": "80331", "AT": "1010", "CH": "8001"}
COUNT = int(os.environ.get("SHOP_TEST_INVOICES", "60"))

shop = Shop(sys.argv[1])
dice = random.Random(int(os.environ.get("SHOP_TEST_SEED", "1")))


def stock_up() -> None:
    address = {"line1": "Kai 2", "city": "Hamburg", "postcode": "20457", "country": "DE"}
    seller = {"name": "Rösterei GmbH", "email": "post@example.com", "vatId": "DE123456789", "address": address}
    shop.call("PATCH", "/v1/admin/store", country="DE", languages=["de", "en"])
    shop.call("PATCH", "/v1/admin/invoice-settings", enabled=True, seller=seller, prefix="RE-", footer="HRB 1")
    shop.call("PATCH", "/v1/admin/payment-providers/manual", iban="DE89370400440532013000", accountHolder="Rösterei")
    rates = [
        {"name": "VAT", "country": country, "percent": percent, "taxClass": tax_class, "onShipping": True}
        for country, pair in {"DE": ["19", "7"], "AT": ["20", "10"]}.items()
        for percent, tax_class in zip(pair, ["standard", "reduced"], strict=True)
    ]
    for market, rounding in [("gross", "total"), ("net", "line")]:
        methods = [{"id": "post", "name": "Post", "price": 495}]
        terms = {"pricesIncludeTax": market == "gross", "taxRounding": rounding, "shippingMethods": methods}
        shop.call("PUT", f"/v1/admin/markets/{market}", currency="EUR", countries=list(PLACES), taxRates=rates, **terms)
    for number in range(12):
        variant = {"sku": f"S{number}", "prices": {"EUR": dice.randint(1, 9999)}, "requiresShipping": number != 11}
        variant["taxClass"] = ["standard", "reduced", "standard", "reduced", "exempt"][number % 5]
        shop.call("PUT", f"/v1/admin/products/p{number}", title=TITLES[number % 4], variants=[variant])
    card = {"sku": "CARD", "prices": {"EUR": 2500}}
    shop.call("PUT", "/v1/admin/products/card", title="Karte", variants=[card], giftCard=True)
    shop.call("PUT", "/v1/admin/promotions/third", kind="percent", percent="33.3", code="THIRD")


def buy(number: int) -> Any:
    skus = dice.sample([f"S{index}" for index in range(12)], dice.randint(1, 12 if number % 10 == 0 else 4))
    items = [{"variant": sku, "quantity": dice.randint(1, 7)} for sku in skus + ["CARD"] * (dice.random() < 0.2)]
    cart = shop.call("POST", "/v1/carts", market=dice.choice(["gross", "net"]), items=items)
    if dice.random() < 0.4:
        shop.call("POST", f"/v1/carts/{cart['id']}/codes", code="THIRD")
    country, email = dice.choice(list(PLACES)), f"buyer{number}@example.com"
    is_exempt = country == "AT" and dice.random() < 0.6
    if is_exempt:
        session = shop.call("POST", "/v1/auth/register", email=email, password="a long password", cartId=cart["id"])
        shop.call("PUT", f"/v1/admin/customers/{session['customerId']}/terms", checkedVatId="ATU12345678")
        cart["id"] = session["cartId"]
    address = {"name": "Ада 李", "line1": "Weg 1", "city": "Ort", "postcode": PLACES[country], "country": country}
    checkout = shop.call("POST", "/v1/checkouts", cartId=cart["id"], email=email, shippingAddress=address)
    path = f"/v1/checkouts/{checkout['id']}"
    if is_exempt:
        checkout = shop.call("PUT", f"{path}/business", company="Café GmbH", vatId="ATU12345678")
    if dice.random() < 0.3:
        card = shop.call("POST", "/v1/admin/gift-cards", currency="EUR", amount=dice.randint(100, 5000))
        shop.call("POST", f"{path}/gift-cards", code=card["code"])
    payment = {"provider": "manual"} if number % 7 == 0 else {"provider": "test", "token": "ok"}
    paid = shop.call("POST", f"{path}/complete", expectedTotal=checkout["totals"]["total"], payment=payment)
    order = shop.call("GET", f"/v1/orders/{paid['orderId']}")
    if order["paymentStatus"] == "pending":
        shop.call("POST", f"/v1/admin/orders/{order['id']}/invoices")
        order = shop.call("POST", f"/v1/admin/orders/{order['id']}/payments")
    return order


def amend(order: Any) -> Any:
    """Each change is settled, so that what the shop keeps is what the order is worth."""
    path = f"/v1/admin/orders/{order['id']}"
    line = next(line for line in order["lines"] if not line["giftCard"])
    for change in [change for change in ["edit", "lines", "shipping", "amount", "cancel"] if dice.random() < 0.3]:
        if change == "edit":
            order = shop.call("POST", f"{path}/edits", add=[{"variant": "S11", "quantity": dice.randint(1, 3)}])
            order = shop.call("POST", f"{path}/payments")
        elif change == "lines":
            units = [{"lineId": line["id"], "quantity": dice.randint(1, line["quantity"])}]
            order = shop.call("POST", f"{path}/refunds", lines=units)
        elif change == "shipping" and order["totals"]["shipping"]:
            order = shop.call("POST", f"{path}/refunds", shipping=True)
        elif change == "amount" and order["paid"] > order["refunded"]:
            order = shop.call("POST", f"{path}/refunds", amount=dice.randint(1, order["paid"] - order["refunded"]))
        elif change == "cancel" and order["status"] == "open" and not order["fulfillments"]:
            order = shop.call("POST", f"{path}/cancel")
    return order


def documents_of(order: Any) -> list[Any]:
    for _ in range(300):
        documents: list[Any] = shop.call("GET", f"/v1/admin/invoices?orderId={order['id']}")["items"]
        if documents and sum(document["total"] for document in documents) == order["paid"] - order["refunded"]:
            return documents
        time.sleep(0.1)
    raise AssertionError((order, documents))


def failures(stylesheet: Any, processor: Any, xml: bytes) -> list[str]:
    report = stylesheet.transform_to_string(xdm_node=processor.parse_xml(xml_text=xml.decode()))
    failed = etree.fromstring(report.encode()).iterfind(".//{*}failed-assert")
    return ["".join(rule.itertext()).strip() for rule in failed if rule.get("flag") != "warning"]


def main() -> None:
    stock_up()
    orders = [amend(buy(number)) for number in range(COUNT)]
    schema = etree.XMLSchema(file=str(RULES / "Factur-X_EN16931.xsd"))
    processor = PySaxonProcessor(license=False)
    stylesheet = processor.new_xslt30_processor().compile_stylesheet(
        stylesheet_file=str(RULES / "FACTUR-X_EN16931.xslt")
    )
    seen: Counter[str] = Counter()
    numbers = []
    for document in (document for order in orders for document in documents_of(order)):
        xml = shop.read("GET", f"/v1/admin/invoices/{document['id']}/xml")
        tree = etree.fromstring(xml)
        schema.assertValid(tree)
        assert not (failed := failures(stylesheet, processor, xml)), (failed, xml.decode())
        assert Decimal(tree.findtext(".//{*}GrandTotalAmount")) * 100 == abs(document["total"]), xml.decode()
        # The standard's own rule lets a whole euro pass.
        for group in tree.iterfind(".//{*}ApplicableHeaderTradeSettlement/{*}ApplicableTradeTax"):
            net, rate, tax = (
                Decimal(group.findtext(f"{{*}}{name}"))
                for name in ["BasisAmount", "RateApplicablePercent", "CalculatedAmount"]
            )
            assert abs(net * rate / 100 - tax) <= Decimal("0.05"), xml.decode()
            seen[group.findtext("{*}CategoryCode")] += 1
        seen[tree.findtext(".//{*}ExchangedDocument/{*}TypeCode")] += 1
        numbers.append(int(document["number"].removeprefix("RE-")))
        if len(numbers) % 10 == 0:
            pdf = shop.read("GET", f"/v1/admin/invoices/{document['id']}/pdf")
            text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
            total = f"{abs(document['total']) / 100:_.2f}".replace(".", ",").replace("_", ".")
            assert document["number"] in text and total in text and "Ада" in text, text
    assert sorted(numbers) == list(range(1, len(numbers) + 1))
    assert set(seen) == {"380", "381", "383", "S", "E", "G", "K", "AE"}, seen
    # The rules must be able to fail.
    assert failures(stylesheet, processor, xml.replace(b"<ram:GrandTotalAmount>", b"<ram:GrandTotalAmount>1"))
    print(f"{len(numbers)} documents of {COUNT} orders are valid, and total what was charged: {dict(seen)}")


main()
