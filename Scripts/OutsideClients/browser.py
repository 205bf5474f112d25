"""Drives Chromium, with JavaScript off, through a purchase and an admin's day in the demo shop.

Usage: browser.py SHOP_URL CHROMIUM
"""

import os
import re
import sys

from playwright.sync_api import Page, expect, sync_playwright

from shop import Shop

CATALOG = b"""Handle,Title,Body (HTML),Variant SKU,Variant Price,Variant Inventory Tracker,Variant Inventory Qty
oar,Ash Oar,"<b>Light</b><script>document.title='ran'</script>",OAR,45.00,shopify,7
"""


def press(page: Page, button: str) -> None:
    page.get_by_role("button", name=button).first.click()


def press_twice(page: Page, button: str) -> None:
    """Sends the button's form once unseen and once by a click, as the two halves of a double click do."""
    target = page.get_by_role("button", name=button).first
    form = target.locator("xpath=ancestor::form")
    fields: dict[str, str | float | bool] = {}
    for control in form.locator("input:not([type=radio]), input:checked").all():
        fields[control.get_attribute("name") or ""] = control.input_value()
    assert page.request.post(page.url, form=fields, max_redirects=0).status == 303
    target.click()


def fill_cart(page: Page) -> None:
    page.goto("/")
    page.get_by_role("searchbox").fill("enam")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Enamel Mug").click()
    page.get_by_label("Quantity").fill("2")
    press_twice(page, "Add to cart")
    expect(page.get_by_label("Quantity")).to_have_value("2")

    page.get_by_label("Discount code").fill("NOPE")
    press(page, "Apply")
    expect(page.get_by_label("Discount code")).to_have_value("NOPE")
    expect(page.get_by_label("Discount code")).to_have_accessible_description(re.compile("no such code"))
    page.get_by_label("Discount code").fill(" welcome10 ")
    page.keyboard.press("Enter")
    expect(page.locator(".total")).to_contain_text("$22.50")


def check_out(page: Page) -> None:
    page.get_by_role("link", name="Check out").click()
    details = {"E-mail": "ada@example", "Full name": "Ada", "Street and number": "1 Main St", "City": "Oakland"}
    more = {"State or region": "California", "Postcode": "94607", "Phone": "555 0100", "Note for the shop": "Ring me"}
    for label, text in (details | more).items():
        page.get_by_label(label).first.fill(text)
    page.get_by_label("Country").first.select_option("US")
    press(page, "Continue to payment")
    expect(page.get_by_label("E-mail")).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_label("City").first).to_have_value("Oakland")
    page.get_by_label("E-mail").fill("ada@example.com")
    press(page, "Continue to payment")

    # 22.50 of goods, 7.25% tax on them, and 14.99 for shipping.
    press(page, "Express")
    page.get_by_label("Test card that is declined").check()
    press(page, "Order and pay $39.12")
    expect(page.get_by_role("alert")).to_contain_text("declined")
    expect(page.get_by_label("Test card that is declined")).to_be_checked()
    page.get_by_label("Test card that pays").check()
    press_twice(page, "Order and pay $39.12")
    expect(page).to_have_url(re.compile("/orders/ord_"))


def go_back_and_reload(page: Page) -> None:

    order_url = page.url
    page.reload()
    page.go_back()
    page.reload()
    expect(page).to_have_url(order_url)


def import_catalog(page: Page) -> None:
    page.goto("/admin")
    page.get_by_label("Admin key").fill(os.environ["SHOP_ADMIN_KEY"])
    press(page, "Sign in with the key")
    page.goto("/admin/imports")
    page.get_by_label("CSV file").set_input_files({"name": "oars.csv", "mimeType": "text/csv", "buffer": CATALOG})
    page.get_by_label("Dry run").uncheck()
    press(page, "Import")
    for _ in range(100):
        if page.get_by_role("link", name="See products").count():
            break
        page.wait_for_timeout(200)
        page.reload()
    page.goto("/products/oar")
    expect(page.locator("main b")).to_have_text("Light")
    expect(page.locator("main script")).to_have_count(0)
    expect(page.locator("main")).to_contain_text("$45.00")


def fulfil_and_refund(page: Page) -> None:
    page.goto("/admin")
    page.get_by_role("link", name=re.compile("1001")).first.click()
    page.get_by_label("Tracking number").fill("1Z999")
    press(page, "Mark as sent")
    page.get_by_text("A plain amount").click()
    page.get_by_label("Amount").fill("50.00")
    press(page, "Review the amount")
    expect(page.get_by_label("Amount")).to_have_accessible_description(re.compile(r"only \$39.12 is left"))
    page.get_by_label("Amount").fill("5.00")
    press(page, "Review the amount")
    press_twice(page, "Refund $5.00")


def main(url: str, chromium: str) -> None:
    shop = Shop(url)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        context = browser.new_context(base_url=url, java_script_enabled=False)
        context.set_default_timeout(60_000)
        elsewhere: list[str] = []
        context.on("request", lambda request: None if request.url.startswith(url) else elsewhere.append(request.url))
        page = context.new_page()

        fill_cart(page)
        check_out(page)
        order_url = page.url
        go_back_and_reload(page)
        import_catalog(page)
        fulfil_and_refund(page)
        page.goto(order_url)
        expect(page.locator("main")).to_contain_text("1Z999")

        assert all(cookie["httpOnly"] and cookie["sameSite"] != "None" for cookie in context.cookies())
        assert not elsewhere, elsewhere

    [order] = shop.call("GET", "/v1/admin/orders")["items"]
    assert (order["paid"], order["refunded"], order["fulfillmentStatus"]) == (3912, 500, "fulfilled"), order
    assert (order["shippingAddress"]["phone"], order["customerNote"]) == ("555 0100", "Ring me"), order
    statuses = [payment["status"] for payment in shop.call("GET", "/v1/admin/payments")["items"]]
    assert statuses == ["succeeded", "declined"], statuses
    print("Chromium bought once, imported, fulfilled and refunded.")


if __name__ == "__main__":
    main(*sys.argv[1:])
