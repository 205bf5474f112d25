"""A German roaster opens an empty shop, and sells to a consumer and to a café, all in German.

Usage: roaster.py URL CHROMIUM, with the admin key of an empty shop in euros in SHOP_ADMIN_KEY.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import Page, expect, sync_playwright

from shop import Shop
from storefront import LOGO
from walking import fill, findings, follow, look, pages_read, press

IBAN = "DE89370400440532013000"


def set_up(owner: Page) -> None:
    owner.goto("/admin")
    fill(owner, {"Admin key": os.environ["SHOP_ADMIN_KEY"]})
    press(owner, "Sign in with the key")
    follow(owner, "Storefront", "Languages")
    owner.get_by_role("combobox").first.select_option("de")
    press(owner, "Save")
    follow(owner, "Shop-Einstellungen")
    fill(owner, {"Name": "Rösterei am Kai", "Land": "DE", "Zeitzone": "Europe/Berlin"})
    press(owner, "Shop speichern")
    fill(owner, {"IBAN": IBAN, "Kontoinhaber": "Rösterei am Kai GmbH"})
    owner.get_by_label("Nachnahme anbieten").check()
    press(owner, "Zahlungseinstellungen speichern")
    fill(owner, {"Lieferzeit, neben jedem Preis": "2–4 Werktage"})
    owner.get_by_label("Die EU-Mitteilung").set_input_files(LOGO)
    press(owner, "Diese Regeln speichern")
    for title in ["AGB", "Datenschutz", "Widerrufsbelehrung", "Impressum"]:
        follow(owner, "Übersicht", "Rechtstexte veröffentlichen")
        press(owner, title)
        owner.get_by_role("textbox", name="Text", exact=True).click()
        owner.keyboard.type(f"Unser Text: {title}")
        owner.get_by_role("checkbox").first.check()
        press(owner, "Seite speichern")
    follow(owner, "Übersicht", "Rechnungen einschalten")
    owner.get_by_label("Rechnung ausstellen").check()
    fill(owner, {"Firmenname": "Rösterei am Kai GmbH", "Straße und Hausnummer": "Kai 2", "Postleitzahl": "20457"})
    fill(owner, {"Ort": "Hamburg", "Land": "DE", "USt-IdNr.": "DE123456789", "Nummern beginnen mit": "RE-"})
    fill(owner, {"In der Fußzeile": f"Amtsgericht Hamburg, HRB 1\nIBAN {IBAN}"})
    press(owner, "Speichern")


def price(owner: Page) -> None:
    follow(owner, "Übersicht", "Währung und Länder wählen")
    fill(owner, {"Verkauft nach": "DE, EU"})
    owner.get_by_label("Preise enthalten").check()
    press(owner, "Markt speichern")
    follow(owner, "Steuer")
    press(owner, "EU")
    follow(owner, "Versand", "Standard")
    fill(owner, {"Preis (EUR)": "4,90", "Über (kg)": "2", "Kosten (EUR)": "8,90"})
    press(owner, "Versandart speichern")
    follow(owner, "Produkte", "Neues Produkt")
    fill(
        owner,
        {"Titel": "Espresso", "Optionen": "Menge: 250 g, 1 kg", "Preis (EUR)": "12,90", "Steuerklasse": "reduced"},
    )
    press(owner, "Produkt erstellen")
    fill(owner, {"Hersteller": "Rösterei am Kai GmbH, Kai 2, Hamburg"})
    press(owner, "Produkt speichern")
    follow(owner, "Bestand", "Standorte")
    owner.get_by_text("Standort hinzufügen").first.click()
    form = owner.locator("details[open]")
    fill(form, {"Name": "Rösterei", "Straße und Hausnummer": "Kai 2", "Ort": "Hamburg"})
    fill(form, {"Land": "DE", "Postleitzahl": "20457"})
    form.get_by_role("checkbox").first.check()
    form.get_by_role("button").click()


def check_out(buyer: Page, email: str, address: dict[str, str]) -> None:
    press(buyer, "In den Warenkorb")
    follow(buyer, "Zur Kasse")
    fill(buyer, {"Land": address["Land"]})
    look(buyer)
    fill(buyer, {"E-Mail": email, "Vor- und Nachname": "Ada Müller", "Straße und Hausnummer": "Tal 1"} | address)


def sell_to_a_consumer(owner: Page, buyer: Page) -> None:
    buyer.goto("/products/espresso")
    for text in ["12,90\xa0€", "51,60\xa0€/kg", "inkl. MwSt., zzgl. Versand", "Lieferzeit: 2–4 Werktage", "Hersteller"]:
        expect(buyer.locator("main")).to_contain_text(text)
    look(buyer)
    check_out(buyer, "ada@example.com", {"Land": "DE", "Postleitzahl": "80331", "Ort": "München"})
    press(buyer, "Weiter zur Zahlung")
    expect(buyer.locator("main")).to_contain_text("80331 München")
    expect(buyer.get_by_label("Nachnahme")).to_be_visible()
    expect(buyer.locator("main").get_by_role("link", name="Widerrufsbelehrung")).to_be_visible()
    buyer.get_by_label("Überweisung").check()
    buyer.get_by_role("button", name="Zahlungspflichtig bestellen", exact=True).click()
    look(buyer)
    picture = buyer.get_by_role("img", name="Banking-App").screenshot()
    code = subprocess.run(
        ["zbarimg", "-q", "--nodbus", "--raw", "-Sbinary", "-"], input=picture, capture_output=True, check=True
    )
    assert code.stdout.decode() == f"BCD\n002\n1\nSCT\n\nRösterei am Kai GmbH\n{IBAN}\nEUR17.80\n\n\n1001", code.stdout

    follow(owner, "Bestellungen", "#1001")
    press(owner, "als bezahlt")
    press(owner, "versendet")
    follow(buyer, "Vertrag widerrufen")
    press(buyer, "Widerruf bestätigen")
    expect(buyer.get_by_role("heading", name="Wir haben Ihren Widerruf erhalten")).to_be_visible()
    follow(owner, "Rückgabe")
    expect(owner.locator("main")).to_contain_text("Espresso")


def sell_to_a_cafe(owner: Page, cafe: Page) -> None:
    cafe.goto("/account/register")
    fill(cafe, {"E-Mail": "cafe@example.com", "Passwort": "correct horse battery"})
    press(cafe, "Konto erstellen")
    follow(owner, "Großhandel")
    fill(owner, {"Name": "Cafés", "Mindestmenge je Artikel": "6", "Zahlungsziel in Tagen": "30"})
    press(owner, "Gruppe speichern")
    owner.locator("main a[href='/admin/price-lists']").click()
    fill(owner, {"Name": "Gastro", "Für": "cafes"})
    press(owner, "Preisliste")
    owner.locator("main").get_by_role("searchbox").fill("espresso")
    owner.keyboard.press("Enter")
    owner.locator("input[name$='.amount']").first.fill("9,50")
    press(owner, "Preise hinzufügen")
    owner.goto("/admin/customers?email=cafe@example.com")
    follow(owner, "cafe@example.com")
    fill(owner, {"Gruppe": "cafes", "Eine USt-IdNr., die Sie geprüft haben": "ATU12345678"})
    press(owner, "Konditionen speichern")

    cafe.goto("/products/espresso")
    expect(cafe.locator("main")).to_contain_text(re.compile(r"9,50\s€.*zzgl. MwSt.", re.DOTALL))
    check_out(cafe, "cafe@example.com", {"Land": "AT", "Postleitzahl": "1010", "Ort": "Wien"})
    cafe.get_by_label("Ich kaufe für eine Firma").check()
    fill(cafe, {"Firma": "Café Graben GmbH", "USt-IdNr. (optional)": "ATU12345678"})
    press(cafe, "Weiter zur Zahlung")
    expect(cafe.get_by_text("keine Umsatzsteuer berechnet")).to_be_visible()
    expect(cafe.get_by_label("Auf Rechnung")).to_be_checked()
    press(cafe, "Zahlungspflichtig bestellen")


def file_the_invoices(owner: Page, cafe: Page, shop: Shop) -> None:
    for _ in range(100):
        if cafe.get_by_role("link", name="Rechnung RE-2").count():
            break
        cafe.wait_for_timeout(200)
        cafe.reload()
    with cafe.expect_download() as download:
        follow(cafe, "Rechnung RE-2")
    text = subprocess.run(["pdftotext", download.value.path(), "-"], capture_output=True, check=True, text=True).stdout
    assert all(part in text for part in ["Café Graben GmbH", "innergemeinschaftliche Lieferung", "61,12"]), text
    follow(owner, "Rechnungen")
    with owner.expect_download() as download:
        press(owner, "Alle herunterladen")
    with ZipFile(Path(download.value.path())) as archive:
        assert archive.namelist() == ["RE-1.pdf", "RE-1.xml", "RE-2.pdf", "RE-2.xml"] and archive.testzip() is None
    letters = "\n".join(mail["letter"]["text"] for mail in shop.call("GET", "/v1/admin/mail")["items"])
    assert all(part in letters for part in ["Unser Text: Widerrufsbelehrung", "Nr. 1001 widerrufen", IBAN]), letters


def main(url: str, chromium: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        owner, buyer, cafe = (browser.new_page(base_url=url) for _ in range(3))
        buyer.set_viewport_size({"width": 375, "height": 667})
        set_up(owner)
        price(owner)
        sell_to_a_consumer(owner, buyer)
        sell_to_a_cafe(owner, cafe)
        file_the_invoices(owner, cafe, Shop(url))
    assert not findings, "\n".join(sorted(findings))
    print(f"A roaster sold to a consumer and to a café, and axe found nothing on {len(pages_read)} pages.")


if __name__ == "__main__":
    main(*sys.argv[1:])
