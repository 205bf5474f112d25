"""Steps through pages as a person does, and has axe read each page on the way."""

from importlib.resources import files

from playwright.sync_api import Locator, Page

AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async () => (await axe.run({preload: false})).violations
    .flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html.slice(0, 200)}`))"""

findings: set[str] = set()
pages_read: set[str] = set()


def look(page: Page) -> None:
    page.wait_for_load_state()
    if page.url not in pages_read:
        pages_read.add(page.url)
        page.evaluate(AXE)
        findings.update(f"{page.title()}: {violation}" for violation in page.evaluate(VIOLATIONS))


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.click()
    look(page)


def follow(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("link", name=name, exact=True).first.click()
        look(page)


def fill(place: Page | Locator, values: dict[str, str]) -> None:
    for label, value in values.items():
        control = place.get_by_label(label, exact=True).locator("visible=true").first
        if control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(value)
        else:
            control.fill(value)
