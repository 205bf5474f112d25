"""An apparel shop goes from `shopd setup` through its first week. After that command, it has only a browser.

Usage: first_week.py SHOPD CHROMIUM
"""

import sys
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Page, expect, sync_playwright

from installed import installed_shop
from opening import PASSWORD, STRIPE_KEY, open_shop
from receivers import MailServer
from walking import fill, findings, follow, look, pages_read, press

ADDRESS = {"Country": "US", "Full name": "Ada Byron", "Street and number": "1 Main St", "City": "Oakland"}


def buy_on_a_phone(buyer: Page) -> None:
    buyer.goto("/")
    look(buyer)
    buyer.locator(".products a", has_text="Wool Coat").first.click()
    follow(buyer, "L")
    expect(buyer.get_by_role("group", name="Size").locator("strong")).to_have_text("L")
    follow(buyer, "Blue")
    expect(buyer.get_by_role("group", name="Colour").locator("strong")).to_have_text("Blue")
    press(buyer, "Add to cart")
    follow(buyer, "Check out")
    fill(buyer, {"E-mail": "ada@example.com"} | ADDRESS | {"State": "CA", "ZIP code": "94607"})
    press(buyer, "Continue to payment")
    fill(buyer, {"Discount code": "welcome10"})
    press(buyer, "Apply")
    buyer.get_by_label("Bank transfer").check()
    # 200.00 less a tenth, 7.25% tax on that, and 6.00 for shipping.
    press(buyer, "$199.05")


def open_order(staff: Page) -> None:
    follow(staff, "Orders", "#1002")


def amend(owner: Page) -> None:
    open_order(owner)
    press(owner, "Mark $199.05 as paid")
    follow(owner, "Change details")
    fill(owner, {"Street and number": "2 Main St"})
    press(owner, "Save the details")
    follow(owner, "Edit items")
    fill(owner, {"Search the products": "coat"})
    press(owner, "Find")
    picker = owner.get_by_label("Product", exact=True).first
    picker.select_option(picker.locator("option", has_text="M / Blue").get_attribute("value"))
    owner.get_by_label("Quantity of").fill("0")
    press(owner, "Review the changes")
    press(owner, "Change the order")
    expect(owner.get_by_text("The buyer owes")).to_have_count(0)
    expect(owner.locator("main")).to_contain_text("2 Main St")


def hire_and_send(owner: Page, packer: Page) -> None:
    follow(owner, "Staff")
    invitation = owner.locator("form", has=owner.get_by_role("button", name="Invite"))
    fill(invitation, {"Name": "Packer", "E-mail": "packer@example.com", "Role": "packer"})
    press(owner, "Invite")
    owner.locator("section", has_text="packer@example.com").get_by_role("button", name="Make a link").last.click()
    packer.goto(owner.locator("main code").inner_text())
    fill(packer, {"New password": PASSWORD})
    press(packer, "Save")
    follow(packer, "Products", "Wool Coat")
    expect(packer.get_by_label("Title", exact=True)).to_be_disabled()
    open_order(packer)
    expect(packer.get_by_role("heading", name="Refund")).to_have_count(0)
    follow(packer, "Packing slip")
    expect(packer.locator("main")).to_contain_text("M / Blue")
    packer.go_back()
    fill(packer, {"Carrier": "UPS", "Tracking number": "1Z999"})
    press(packer, "Mark as sent")
    expect(packer.get_by_text("By Packer")).to_be_visible()


def take_back_for_credit(owner: Page, buyer: Page) -> None:
    buyer.reload()
    expect(buyer.get_by_role("link", name="Track the parcel")).to_be_visible()
    follow(buyer, "Return items")
    buyer.get_by_label("Quantity of").fill("1")
    buyer.get_by_label("Why").select_option("Too small")
    press(buyer, "Ask for the return")
    follow(owner, "Returns")
    owner.get_by_role("link", name="1 ×").first.click()
    press(owner, "Approve the return")
    press(owner, "Mark as arrived")
    owner.get_by_label("Refund to").select_option(index=1)
    press(owner, "Review the settlement")
    press(owner, "Give $193.05 of store credit")
    follow(owner, "Gift cards")
    expect(owner.locator("main")).to_contain_text("$193.05")


def take_a_phone_order(owner: Page) -> None:
    follow(owner, "Draft orders")
    press(owner, "New draft order")
    fill(owner, {"Search the products": "tee"})
    press(owner, "Find")
    owner.get_by_label("Product", exact=True).first.select_option(index=1)
    press(owner, "Add to the draft")
    fill(owner, {"Your own price": "15"})
    press(owner, "Save quantities and prices")
    owner.get_by_label("It is picked up").check()
    fill(owner, {"Postcode": "94607"})
    press(owner, "Save buyer and delivery")
    press(owner, "Mark $16.09 as paid")


def keep_the_books(owner: Page) -> None:
    owner.get_by_role("searchbox", name="Find anything").fill("byro")
    owner.keyboard.press("Enter")
    expect(owner.get_by_role("row", name="ada@example.com").first).to_be_visible()
    look(owner)
    follow(owner, "Products", "Change prices")
    for price in owner.get_by_label("Price (USD)").all():
        price.fill("49")
    press(owner, "Save the prices")
    expect(owner.get_by_label("Price (USD)").last).to_have_value("49.00")
    follow(owner, "Stock")
    owner.get_by_label("Linen Tee").first.fill("12")
    press(owner, "Save the counts")
    expect(owner.get_by_label("Linen Tee").first).to_have_value("12")
    follow(owner, "Reports", "Best sellers")
    expect(owner.get_by_role("row", name="Linen Tee")).to_contain_text("$15.00")
    with owner.expect_download() as download:
        follow(owner, "Line items")
    assert "94607" in Path(download.value.path()).read_text(encoding="utf-8")
    follow(owner, "Health")
    press(owner, "Back up now")
    with owner.expect_download() as download:
        follow(owner, "Download")
    backup = Path(download.value.path()).read_bytes()
    assert b"ada@example.com" in backup and STRIPE_KEY.encode() not in backup


def main(shopd: str, chromium: str) -> None:
    mail = MailServer()
    with installed_shop(shopd) as link, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        site = f"https://{urlsplit(link).netloc}"
        # The set-up has checked the certificate against Caddy's own authority, which Chromium does not know.
        owner, packer, buyer = (browser.new_page(base_url=site, ignore_https_errors=True) for _ in range(3))
        buyer.set_viewport_size({"width": 375, "height": 667})
        open_shop(owner, buyer, link, mail)
        buy_on_a_phone(buyer)
        amend(owner)
        hire_and_send(owner, packer)
        take_back_for_credit(owner, buyer)
        take_a_phone_order(owner)
        keep_the_books(owner)
        assert all(cookie["secure"] for cookie in owner.context.cookies())
        while "ada@example.com" not in mail.accepted.get(timeout=60).rcpt_tos:
            pass
    assert not findings, "\n".join(sorted(findings))
    print(f"A shop was set up and run for a week, and axe found nothing on {len(pages_read)} pages.")


if __name__ == "__main__":
    main(*sys.argv[1:])
