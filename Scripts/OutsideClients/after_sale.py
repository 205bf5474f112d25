"""A merchant and a buyer go through gift cards, a draft, an edit and an exchange, with no JavaScript.

Usage: after_sale.py URL CHROMIUM, with the demo shop's admin key in SHOP_ADMIN_KEY.
"""

import os
import sys

from playwright.sync_api import Page, expect, sync_playwright


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.click()


def choose(page: Page, title: str) -> None:
    page.get_by_label("Search the products").fill(title)
    press(page, "Find")
    page.get_by_label("Product", exact=True).first.select_option(index=1)


def issue_card(admin: Page) -> str:
    admin.get_by_role("link", name="Gift cards").click()
    admin.get_by_role("link", name="Issue a gift card").click()
    admin.get_by_label("Amount").fill("5")
    press(admin, "Review the gift card")
    press(admin, "Issue $5.00")
    return admin.locator("main code").inner_text()


def make_draft(admin: Page) -> str:
    admin.get_by_role("link", name="Draft orders").click()
    press(admin, "New draft order")
    choose(admin, "mug")
    admin.get_by_label("Quantity").first.fill("2")
    press(admin, "Add to the draft")
    admin.get_by_label("Your own price", exact=True).fill("10")
    press(admin, "Save quantities and prices")
    admin.get_by_label("E-mail").fill("phone@example.com")
    press(admin, "Save buyer and delivery")
    admin.get_by_label("Your own price for shipping").fill("0")
    admin.get_by_role("button", name="Save", exact=True).click()
    return admin.locator("main code").inner_text()


def pay_draft(buyer: Page, link: str, code: str) -> None:
    buyer.goto(link)
    address = {"Full name": "Bo", "Street and number": "1 Main St", "City": "Portland", "Postcode": "97201"}
    for label, text in address.items():
        buyer.get_by_label(label).first.fill(text)
    buyer.get_by_label("Country").first.select_option("US")
    press(buyer, "Continue to payment")
    buyer.get_by_text("Pay with a gift card").click()
    buyer.get_by_label("Gift card code").fill(code.lower())
    press(buyer, "Redeem")
    buyer.get_by_label("Test card that pays").check()
    press(buyer, "Order and pay $15.00")
    expect(buyer.get_by_role("heading", name="Thank you for your order")).to_be_visible()


def edit_and_send(admin: Page) -> None:
    admin.reload()
    admin.get_by_role("link", name="See the order").click()
    admin.get_by_role("link", name="Edit items").click()
    admin.get_by_label("Quantity of").fill("1")
    press(admin, "Review the changes")
    expect(admin.get_by_text("You will owe the buyer")).to_be_visible()
    press(admin, "Change the order")
    for _ in range(2):
        press(admin, "Refund $10.00")
    admin.get_by_label("Carrier").fill("UPS")
    admin.get_by_label("Tracking number").fill("1Z1")
    press(admin, "Mark as sent")


def exchange(admin: Page, buyer: Page) -> None:
    buyer.reload()
    expect(buyer.get_by_role("link", name="Track the parcel")).to_be_visible()
    buyer.get_by_role("link", name="Return items").click()
    buyer.get_by_label("Quantity of").fill("1")
    buyer.get_by_label("Why").select_option("Too small")
    press(buyer, "Ask for the return")

    admin.get_by_role("link", name="Returns").click()
    admin.get_by_role("link", name="1 ×").first.click()
    press(admin, "Approve the return")
    press(admin, "Mark as arrived")
    choose(admin, "tee")
    press(admin, "Review the settlement")
    press(admin, "Settle the return")

    buyer.reload()
    buyer.get_by_label("Test card with a further step").check()
    press(buyer, "Pay $")
    press(buyer, "Continue paying")
    expect(buyer.get_by_text("Partly paid")).to_have_count(0)
    admin.reload()
    expect(admin.get_by_text("The buyer owes", exact=True)).to_have_count(0)
    expect(admin.get_by_text("Paid by test")).to_have_count(2)


def main(url: str, chromium: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        admin, buyer = (browser.new_context(java_script_enabled=False).new_page() for _ in range(2))
        admin.goto(f"{url}/admin")
        admin.get_by_label("Admin key").fill(os.environ["SHOP_ADMIN_KEY"])
        press(admin, "Sign in with the key")
        code = issue_card(admin)
        pay_draft(buyer, make_draft(admin), code)
        edit_and_send(admin)
        exchange(admin, buyer)
    print("A draft was paid with a gift card, edited, and exchanged.")


if __name__ == "__main__":
    main(*sys.argv[1:])
