"""An owner follows the set-up link, and works through the checklist."""

from urllib.parse import unquote, urlsplit

from playwright.sync_api import FilePayload, Page, expect

from receivers import MailServer
from storefront import LOGO
from walking import fill, follow, look, press

PASSWORD = "correct horse battery"
STRIPE_KEY = "sk_test_typed_into_the_admin"
CATALOG: FilePayload = {
    "name": "products_export.csv",
    "mimeType": "text/csv",
    "buffer": b"""Handle,Title,Vendor,Option1 Name,Option1 Value,Variant SKU,Variant Price,\
Variant Inventory Tracker,Variant Inventory Qty
linen-tee,Linen Tee,Loom,Size,S,TEE-S,25.00,shopify,7
linen-tee,,,,M,TEE-M,25.00,shopify,7
""",
}


def begin(owner: Page, step: str) -> None:
    follow(owner, "Overview", step)


def name_the_shop(owner: Page) -> None:
    begin(owner, "Name the shop")
    fill(owner, {"Name": "Loom", "Address": "1 Mill St", "Time zone": "America/Los_Angeles"})
    press(owner, "Save shop")
    begin(owner, "Choose the currency and countries")
    fill(owner, {"Sells to": "United States"})
    press(owner, "Save market")


def add_products(owner: Page) -> None:
    begin(owner, "Add products")
    follow(owner, "Import a CSV file")
    owner.get_by_label("CSV file").set_input_files(CATALOG)
    owner.get_by_label("Dry run").uncheck()
    press(owner, "Import")
    follow(owner, "See products", "New product")
    fill(owner, {"Title": "Wool Coat", "Options": "Size: XS, S, M, L, XL; Colour: Red, Green, Blue"})
    fill(owner, {"Price (USD)": "200"})
    press(owner, "Create product")
    owner.get_by_label("Photos to add").set_input_files([LOGO, LOGO])
    press(owner, "Upload photo")
    expect(owner.get_by_label("Price (USD)")).to_have_count(16)


def set_prices(owner: Page) -> None:
    begin(owner, "Set what shipping costs")
    follow(owner, "Standard")
    fill(owner, {"Price (USD)": "6"})
    press(owner, "Save way to ship")
    begin(owner, "Set the tax")
    follow(owner, "Add a rate")
    fill(owner, {"Name": "Sales tax", "Percent": "7.25", "Country": "US", "Only in this state or region": "CA"})
    owner.get_by_label("Shipping bears it too").uncheck()
    press(owner, "Save rate")
    follow(owner, "Promotions")
    fill(owner, {"Name": "Welcome 10", "Code": "WELCOME10", "Percent": "10"})
    press(owner, "Save promotion")


def connect(owner: Page, mail: MailServer) -> None:
    begin(owner, "Take cards through Stripe")
    fill(owner, {"Secret key": STRIPE_KEY, "Signing secret": "whsec_typed"})
    press(owner, "Save Stripe's keys")
    expect(owner.get_by_text("The keys are for test mode")).to_be_visible()
    expect(owner.get_by_label("Offer bank transfer")).to_be_checked()
    begin(owner, "Send mail")
    server = urlsplit(mail.url)
    fill(owner, {"Server": "127.0.0.1", "Port": str(server.port), "User name": "shop"})
    fill(owner, {"Password": unquote(server.password or "")})
    press(owner, "Save mail server")


def dress(owner: Page) -> None:
    follow(owner, "Collections")
    fill(owner, {"Title": "Winter"})
    press(owner, "Create collection")
    owner.get_by_label("Wool Coat").check()
    press(owner, "Add the ticked ones")
    follow(owner, "Storefront")
    owner.get_by_label("Logo", exact=True).set_input_files(LOGO)
    fill(owner, {"Buttons and links": "#ffe600"})
    press(owner, "Save draft")
    press(owner, "Publish")
    follow(owner, "Pages")
    fill(owner, {"Title": "Size guide"})
    press(owner, "Create page")
    owner.get_by_role("textbox", name="Text", exact=True).click()
    owner.keyboard.type("Our coats run large.")
    press(owner, "Save page")
    follow(owner, "Storefront", "Menus")
    menu = owner.locator("form", has=owner.locator("[name=menu][value=main]"))
    menu.get_by_label("Leads to").last.select_option(label="Collection: Winter")
    press(owner, "Save menu")
    follow(owner, "Home page")
    press(owner, "Products that you pick")
    owner.get_by_role("textbox", name="Add a product").fill("wool-coat")
    press(owner, "Save section")


def place_a_test_order(owner: Page) -> None:
    begin(owner, "Place a test order")
    owner.goto("/products/linen-tee")
    press(owner, "Add to cart")
    follow(owner, "Check out")
    fill(owner, {"E-mail": "owner@example.com", "Full name": "Owner", "Street and number": "1 Mill St"})
    fill(owner, {"City": "Portland", "State": "OR", "ZIP code": "97201"})
    press(owner, "Continue to payment")
    owner.get_by_label("Bank transfer").check()
    press(owner, "$31.00")
    owner.goto("/admin")
    follow(owner, "Orders", "#1001")
    owner.get_by_text("Cancel this order").click()
    press(owner, "Review the cancellation")
    press(owner, "Cancel")


def open_shop(owner: Page, shopper: Page, link: str, mail: MailServer) -> None:
    owner.goto(link)
    look(owner)
    fill(owner, {"Your name": "Owner", "E-mail": "owner@example.com", "New password": PASSWORD})
    press(owner, "Make my account")
    name_the_shop(owner)
    add_products(owner)
    set_prices(owner)
    connect(owner, mail)
    dress(owner)
    place_a_test_order(owner)
    shopper.goto("/")
    expect(shopper.get_by_label("Password")).to_be_visible()
    follow(owner, "Overview")
    press(owner, "Open the shop")
    expect(owner.get_by_text("Set up your shop")).to_have_count(0)
