"""Drives Chromium, with JavaScript on, as a merchant who dresses the demo shop and a shopper who then browses it.

Usage: storefront.py SHOP_URL CHROMIUM
"""

import os
import re
import sys

from playwright.sync_api import FilePayload, Page, expect, sync_playwright

from browser import press

LOGO: FilePayload = {
    "name": "logo.svg",
    "mimeType": "image/svg+xml",
    "buffer": b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><path d="M0 0h40v10H0z"/></svg>',
}


def make_collections(admin: Page) -> None:
    admin.goto("/admin/collections")
    admin.get_by_label("Title").fill("Picnic")
    press(admin, "Create collection")
    for title in ["Enamel Mug", "Steel Flask"]:
        admin.get_by_label(title).check()
    press(admin, "Add the ticked ones")
    admin.get_by_label("Place of Steel Flask").fill("1")
    press(admin, "Save order")

    admin.goto("/admin/collections")
    admin.get_by_label("Title").fill("Under ten")
    admin.get_by_label("By rules").check()
    press(admin, "Create collection")
    admin.get_by_label("What").first.select_option("price")
    admin.get_by_label("Test", exact=True).first.select_option("below")
    admin.get_by_label("Value").first.fill("10,00")
    press(admin, "Save collection")
    expect(admin.locator(".named")).to_have_text(["Twelve Useful Knots"])


def write_page(admin: Page) -> None:
    admin.goto("/admin/storefront/pages")
    admin.get_by_label("Title").fill("Care")
    press(admin, "Create page")
    admin.get_by_role("textbox", name="Text", exact=True).click()
    admin.keyboard.type("Wash ")
    press(admin, "Bold")
    admin.keyboard.type("cold & <dry> flat")
    admin.get_by_label("Name in links").fill("washing")
    press(admin, "Save page")

    admin.goto("/admin/storefront/menus")
    menu = admin.locator("form", has=admin.locator("[name=menu][value=main]"))
    menu.get_by_label("Leads to").last.select_option(label="Collection: Picnic")
    menu.get_by_label("Place").last.fill("1")
    press(admin, "Save menu")


def arrange_home(admin: Page) -> None:
    admin.goto("/admin/storefront/home")
    press(admin, "Products that you pick")
    admin.get_by_role("textbox", name="Heading").fill("Just in")
    admin.get_by_role("textbox", name="Add a product").fill("LANTERN")
    admin.get_by_role("button", name="Save section").click()
    admin.get_by_role("button", name="Move up").last.click()


def change_theme(admin: Page, shopper: Page) -> None:
    admin.goto("/admin/storefront")
    press(admin, "Studio")
    admin.get_by_label("Logo").set_input_files(LOGO)
    press(admin, "Save draft")
    with admin.context.expect_page() as opened:
        admin.get_by_role("link", name="Preview").click()
    expect(opened.value.locator("body")).to_have_css("background-color", "rgb(14, 16, 24)")
    shopper.goto("/")
    expect(shopper.locator("body")).to_have_css("background-color", "rgb(250, 249, 246)")
    press(admin, "Publish")
    shopper.reload()
    expect(shopper.locator("body")).to_have_css("background-color", "rgb(14, 16, 24)")
    expect(shopper.get_by_role("img", name="Harbour Goods")).to_be_visible()


def reword_and_close(admin: Page, shopper: Page) -> None:
    admin.goto("/admin/storefront/languages/de?query=Add+to+cart")
    admin.get_by_label("Add to cart").fill("Einpacken")
    press(admin, "Save wording")
    admin.goto("/admin/shop")
    admin.get_by_label("Password for visitors").fill("ahoy")
    press(admin, "Close the shop")
    shopper.goto("/pages/care")
    shopper.get_by_label("Password").fill("ahoy")
    press(shopper, "Enter")
    expect(shopper).to_have_url(re.compile("/pages/washing$"))
    expect(shopper.locator(".prose b")).to_have_text("cold & <dry> flat")


def browse(shopper: Page) -> None:
    shopper.goto("/")
    expect(shopper.locator(".shelf", has_text="Just in")).to_contain_text("Storm Lantern")
    shopper.get_by_role("navigation", name="Main").get_by_role("link").first.click()
    expect(shopper.locator(".products strong")).to_have_text(["Steel Flask", "Enamel Mug"])
    shopper.get_by_label("Sort by").select_option("priceLow")
    expect(shopper.locator(".products strong")).to_have_text(["Enamel Mug", "Steel Flask"])

    shopper.goto("/collections/all")
    shopper.locator("summary", has_text="Colour").click()
    shopper.get_by_label("Moss (1)").check()
    press(shopper, "Apply")
    shopper.get_by_role("link", name="Wool Beanie").click()
    moss = shopper.locator(".gallery img").first.get_attribute("src") or ""
    shopper.get_by_role("link", name="Rust (Sold out)").click()
    expect(shopper.get_by_role("button", name="Sold out")).to_be_disabled()
    expect(shopper.locator(".gallery img").last).to_have_attribute("src", moss)
    shopper.locator(".gallery a").first.click()
    expect(shopper.get_by_role("dialog")).to_be_visible()
    press(shopper, "Close")
    shopper.get_by_role("link", name="Moss").click()
    expect(shopper.get_by_role("button", name="Add to cart")).to_be_enabled()

    shopper.get_by_role("link", name="Deutsch").click()
    press(shopper, "Einpacken")
    expect(shopper).to_have_url(re.compile("/de/cart$"))
    expect(shopper.locator(".lines")).to_contain_text(re.compile(r"Wollmütze.*Farbe: Moos.*24,00\s\$", re.DOTALL))


def main(url: str, chromium: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        admin, shopper = (browser.new_context(base_url=url).new_page() for _ in range(2))
        faults: list[str] = []
        for page in (admin, shopper):
            page.set_default_timeout(60_000)
            page.on("pageerror", lambda error: faults.append(error.message))
            page.on("console", lambda line: faults.append(line.text) if line.type == "error" else None)
        admin.goto("/admin")
        admin.get_by_label("Admin key").fill(os.environ["SHOP_ADMIN_KEY"])
        press(admin, "Sign in with the key")

        make_collections(admin)
        write_page(admin)
        arrange_home(admin)
        change_theme(admin, shopper)
        reword_and_close(admin, shopper)
        browse(shopper)
        assert not faults, faults
    print("Chromium dressed the shop, and browsed it.")


if __name__ == "__main__":
    main(*sys.argv[1:])
