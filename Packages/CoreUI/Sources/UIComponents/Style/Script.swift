/// The one script. Every page works without it.
package enum Script {
  /// The path that serves it.
  package static let path: String = "/assets/shop.js"
  package static let text: String = [popups, forms, productPage, editor].joined(separator: "\n")

  static let url: String = "\(path)?v=\(text.utf8.reduce(UInt32(0)) { $0 &* 31 &+ UInt32($1) })"

  private static let popups: String = """
    "use strict";
    const all = (selector) => [...document.querySelectorAll(selector)];
    const on = (type, selector, act) => addEventListener(type, (event) => {
      const target = event.target.closest?.(selector);
      if (target) act(target, event);
    });
    const isPlainClick = (event) => !(event.ctrlKey || event.metaKey || event.shiftKey);
    addEventListener("click", (event) => {
      for (const popup of all("[data-popup][open]")) popup.open = popup.contains(event.target);
    });
    on("keydown", "[data-popup][open]", (popup, event) => {
      if (event.key !== "Escape") return;
      popup.open = false;
      popup.firstElementChild.focus();
    });
    """

  private static let forms: String = """
    for (const button of all(".sorting .button, [name=_redraw][value='1']")) button.hidden = true;
    on("click", "[data-print]", () => print());
    // A page that waits for work is loaded again only once that is over, so that it holds still for its reader.
    const poll = async () => {
      const page = await fetch(location).then((reply) => reply.text(), () => "<noscript data-waiting");
      if (page.includes("<noscript data-waiting")) setTimeout(poll, 1000);
      else location.reload();
    };
    if (all("noscript[data-waiting]").length) setTimeout(poll, 500);
    for (const box of all("[data-tick-all]")) box.closest("label").hidden = false;
    on("change", "[data-tick-all]", (box) => {
      for (const other of box.form.querySelectorAll("td [type=checkbox]")) other.checked = box.checked;
    });
    const edited = new Set();
    on("input", ".admin form[method=post]:not(.choosing)", (form) => edited.add(form));
    on("submit", "form", (form) => edited.delete(form));
    addEventListener("beforeunload", (event) => edited.size && event.preventDefault());
    on("change", ".sorting select", (menu) => menu.form.requestSubmit());
    on("change", ".inline:has([name=_redraw][value='1']) select", (menu) => {
      menu.closest(".inline").querySelector("[name=_redraw][value='1']").click();
    });
    """

  private static let productPage: String = """
    let latestPick;
    on("click", ".picker a", async (link, event) => {
      if (!isPlainClick(event)) return;
      event.preventDefault();
      latestPick = link;
      const place = all(".picker a").indexOf(link);
      // Until the new form is here, the old one would buy the variant that is no longer picked.
      for (const button of all(".buy button")) button.disabled = true;
      try {
        const page = new DOMParser().parseFromString(await (await fetch(link.href)).text(), "text/html");
        if (latestPick !== link) return;
        const [old, fresh] = [document, page].map((part) => part.querySelector(".product"));
        const [typed, quantity] = [old, fresh].map((part) => part.querySelector("[name=quantity]"));
        if (typed && quantity) quantity.value = typed.value;
        old.replaceWith(fresh);
        history.replaceState(null, "", link.href);
        all(".picker a")[place].focus({ preventScroll: true });
      } catch {
        location = link.href;
      }
    });
    on("click", ".gallery a", (link, event) => {
      if (!isPlainClick(event)) return;
      event.preventDefault();
      const zoom = document.querySelector(".zoom");
      const image = Object.assign(new Image(), { src: link.href, alt: link.firstElementChild.alt });
      image.onload = () => zoom.scrollTo((zoom.scrollWidth - zoom.clientWidth) / 2, 0);
      zoom.replaceChildren(zoom.firstElementChild, image);
      zoom.showModal();
    });
    on("click", ".zoom", (zoom) => zoom.close());
    """

  private static let editor: String = """
    for (const box of all(".rich:not(:disabled *)")) {
      const [source, label] = [box.querySelector("textarea"), box.querySelector("label")];
      const [toolbar, page] = box.querySelector("template").content.children;
      Object.assign(page, { contentEditable: true, role: "textbox", ariaMultiLine: true });
      page.ariaLabel = label.textContent;
      source.before(toolbar, page);
      source.hidden = true;
      label.onclick = () => page.focus();
      // A text that nobody edits is sent back as it came.
      page.oninput = () => { source.value = page.textContent.trim() ? page.innerHTML : ""; };
      const run = (command, value) => document.execCommand(command, false, value);
      page.onfocus = () => run("defaultParagraphSeparator", "p");
      const row = (cell) => `<tr>${`<${cell}><br></${cell}>`.repeat(4)}</tr>`;
      const commands = {
        heading: () => run("formatBlock", document.queryCommandValue("formatBlock") === "h2" ? "p" : "h2"),
        link() {
          const address = prompt(box.dataset.ask, "https://");
          if (address !== null) run(address ? "createLink" : "unlink", address);
        },
        table() {
          const line = getSelection().anchorNode?.parentElement.closest("tr");
          if (line) line.insertAdjacentHTML("afterend", `<tr>${"<td><br></td>".repeat(line.cells.length)}</tr>`);
          else run("insertHTML", `<table>${row("th")}${row("td").repeat(3)}</table><p><br></p>`);
          page.oninput();
        },
        source() {
          for (const button of toolbar.children) button.hidden = true;
          [page.hidden, source.hidden] = [true, false];
        },
      };
      toolbar.onmousedown = (event) => event.preventDefault();
      toolbar.onclick = ({ target }) => {
        if (!target.value) return;
        page.focus();
        (commands[target.value] ?? run)(target.value);
      };
    }
    """
}
