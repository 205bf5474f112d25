"""An owner opens a counter and hires a packer, who hands an order over there. Then the owner reads the day's figures.

Usage: daily_work.py URL CHROMIUM, with the demo shop's admin key in SHOP_ADMIN_KEY.
"""

import os
import sys
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.click()


def follow(page: Page, name: str) -> None:
    page.get_by_role("link", name=name, exact=True).first.click()


def open_counter(owner: Page) -> None:
    follow(owner, "Stock")
    follow(owner, "Locations")
    owner.get_by_text("Add a location").click()
    form = owner.locator("details[open]")
    texts = {"Name": "Quay", "Street and number": "2 Quay St", "City": "Portland"}
    for label, text in texts.items():
        form.get_by_label(label, exact=True).fill(text)
    form.get_by_label("Country").select_option("US")
    form.get_by_label("Buyers can pick").check()
    press(owner, "Add the location")
    owner.get_by_label("SKU").first.fill("TOTE")
    owner.get_by_label("Quantity").first.fill("3")
    press(owner, "Move stock")
    follow(owner, "Stock")
    expect(owner.get_by_label("Canvas Tote, Quay")).to_have_value("3")
    owner.get_by_label("Steel Flask, Quay").fill("4")
    press(owner, "Save the counts")
    follow(owner, "Products")
    follow(owner, "Change prices")
    owner.get_by_label("Price (USD), Canvas Tote").fill("30,50")
    press(owner, "Save the prices")


def hire(owner: Page, packer: Page) -> None:
    follow(owner, "Staff")
    owner.get_by_label("Name").fill("Packer")
    owner.get_by_label("E-mail").fill("packer@example.com")
    owner.get_by_label("Role").select_option("packer")
    press(owner, "Invite")
    press(owner, "Make a link")
    packer.goto(owner.locator("main code").inner_text())
    packer.get_by_label("New password").fill("correct horse battery")
    press(packer, "Save")
    expect(packer.get_by_role("link", name="Reports")).to_have_count(0)


def order_pickup(buyer: Page, url: str) -> None:
    buyer.goto(f"{url}/products/canvas-tote")
    press(buyer, "Add to cart")
    follow(buyer, "Check out")
    expect(buyer.get_by_label("Ship it to me")).to_be_checked()
    expect(buyer.get_by_label("Your name")).to_be_hidden()
    buyer.get_by_label("E-mail").fill("collector@example.com")
    buyer.get_by_label("Pick it up at Quay").check()
    expect(buyer.get_by_label("City").first).to_be_hidden()
    buyer.get_by_label("Your name").fill("Robin Collector")
    press(buyer, "Continue to payment")
    buyer.get_by_label("Test card that pays").check()
    press(buyer, "Order and pay $30.50")


def hand_over(packer: Page, buyer: Page) -> None:
    follow(packer, "Orders")
    packer.locator("td [type=checkbox]").first.check()
    press(packer, "Print packing slips")
    expect(packer.get_by_role("cell", name="Quay: 1")).to_be_visible()
    packer.go_back()
    packer.locator("td a").first.click()
    expect(packer.get_by_role("heading", name="Refund")).to_have_count(0)
    press(packer, "Tell the buyer that it is ready")
    buyer.reload()
    expect(buyer.get_by_text("It is ready to be picked up.")).to_be_visible()
    press(packer, "Mark as picked up")
    expect(packer.get_by_text("By Packer")).to_have_count(2)


def look_back(owner: Page) -> None:
    owner.get_by_role("searchbox", name="Find anything").fill("llect")
    owner.keyboard.press("Enter")
    expect(owner.get_by_role("row", name="collector@example.com")).to_contain_text("$30.50")
    follow(owner, "Reports")
    press(owner, "Show")
    follow(owner, "Best sellers")
    expect(owner.get_by_role("row", name="Canvas Tote")).to_contain_text("$30.50")
    with owner.expect_download() as download:
        follow(owner, "Line items")
    assert ",TOTE,Canvas Tote,1,30.50,0.00,30.50" in Path(download.value.path()).read_text(encoding="utf-8")


def main(url: str, chromium: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        owner, packer, buyer = (browser.new_context().new_page() for _ in range(3))
        owner.goto(f"{url}/admin")
        owner.get_by_label("Admin key").fill(os.environ["SHOP_ADMIN_KEY"])
        press(owner, "Sign in with the key")
        open_counter(owner)
        hire(owner, packer)
        order_pickup(buyer, url)
        hand_over(packer, buyer)
        look_back(owner)
    print("A packer handed an order over at a second location, and the reports have it.")


if __name__ == "__main__":
    main(*sys.argv[1:])
