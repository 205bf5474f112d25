import Models
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// Edits the menus, the announcement and redirects.
struct LinkPages {
  func showMenus(_ screen: AdminMenusScreen, _ visit: Visit) async throws -> ScreenReply {
    let store: Store = try await visit.storeToEdit()
    return .page(
      title: say("Menus"), LinkViews(forms: visit.forms).menus(of: store, to: try await visit.destinations()))
  }

  func saveMenu(_ screen: AdminMenusScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(UpdateStore.self)
    let (posted, destinations): (PostedForm, Destinations) = (visit.posted, try await visit.destinations())
    var rows: [(row: Int, place: Int, item: MenuItem)] = []
    for row in posted.rows(of: "items") where posted["items.\(row).isRemoved"] != "true" {
      let (prefix, url): (String, String?) = ("items.\(row).", posted.link(in: "items.\(row).url"))
      let title: String? = posted[prefix + "title"]?.trimmed ?? url.flatMap(destinations.title)
      if title == nil, url == nil { continue }
      guard let title, let url else {
        throw Problem(.invalid, field: prefix + (url == nil ? "url_picked" : "title"), say("is required"))
      }
      let place: Int = posted[prefix + "place"].flatMap { Int($0) } ?? row + 1
      rows.append((row, place, MenuItem(title: title, url: url, isNested: posted[prefix + "isNested"] == "true")))
    }
    // One that was moved to another's place pushes that one toward where it came from.
    rows.sort { ($0.place, -$0.row) < ($1.place, -$1.row) }
    let menu: Patch<[MenuItem]> = .set(rows.map(\.item))
    do {
      try await visit.send(posted["menu"] == "footer" ? UpdateStore(footerMenu: menu) : UpdateStore(mainMenu: menu))
    } catch let problem as Problem {
      throw problem.renamingFields { field in
        let parts: [Substring] = field.split { "[].".contains($0) }
        guard parts.count == 3, let index = Int(parts[1]), rows.indices.contains(index) else { return field }
        return "items.\(rows[index].row).\(parts[2])"
      }
    }
    return visit.done(say("The menu is saved."), show: screen)
  }

  func announce(_ screen: AdminMenusScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(
      UpdateStore.self, fixed: ["announcementUrl": visit.posted.link(in: "announcementUrl").map(JSON.string) ?? .null])
    return visit.done(say("The announcement is saved."), show: screen)
  }

  func listRedirects(_ screen: AdminRedirectsScreen, _ visit: Visit) async throws -> ScreenReply {
    let page: Page<Redirect> = try await visit.send(ListRedirects(cursor: screen.cursor))
    return .page(
      title: say("Redirects"), LinkViews(forms: visit.forms).redirects(page, to: try await visit.destinations()))
  }

  func redirect(_ screen: AdminRedirectsScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(PutRedirect.self, fixed: ["to": visit.posted.link(in: "to").map(JSON.string) ?? .null])
    return visit.done(say("The redirect is saved."), show: screen)
  }

  func removeRedirect(_ screen: AdminRedirectsScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(DeleteRedirect.self)
    return visit.done(say("The redirect is removed."), show: screen)
  }
}

/// Draws the menus, the announcement and redirects for the admin.
struct LinkViews {
  let forms: Forms

  @HTMLBuilder func menus(of store: Store, to destinations: Destinations) -> HTML {
    Tabs.heading(at: AdminMenusScreen())
    Element.card(say("Announcement")) {
      forms("announce") { form in
        form.input("announcement", say("A line above every page"), value: store.announcement)
        Element.row { destinations.fields("announcementUrl", value: store.announcementUrl, in: form) }
        form.button(say("Save announcement"))
      }
    }
    Element.card(say("Main menu"), menu(store.mainMenu, named: "main", to: destinations))
    Element.card(say("Footer"), menu(store.footerMenu, named: "footer", to: destinations))
  }

  @HTMLBuilder func redirects(_ page: Page<Redirect>, to destinations: Destinations) -> HTML {
    Tabs.heading(at: AdminRedirectsScreen())
    Element.card(say("New redirect")) {
      Element.hint(say("Whoever asks for a page that is not there is sent on. What you rename gets one by itself."))
      forms("redirect") { form in
        Element.row {
          form.input("from", say("Old address"), attributes: #"required placeholder="/products/old-name""#)
          destinations.fields("to", value: nil, in: form)
        }
        form.button(say("Save redirect"))
      }
    }
    let rows: [[HTML]] = page.items.enumerated().map { index, redirect in
      [
        "\(redirect.from)", "\(redirect.to)",
        forms.button("remove", id: String(index), say("Remove"), style: "link small", sending: ["from": redirect.from]),
      ]
    }
    if !rows.isEmpty { Element.table([say("Old address"), say("Leads to"), say("Remove")], rows: rows) }
    Element.more(page.nextCursor.map { AdminRedirectsScreen(cursor: $0) })
  }

  private func menu(_ items: [MenuItem], named name: String, to destinations: Destinations) -> HTML {
    forms("menu", id: name) { form in
      form.hidden("menu", name)
      for (index, item) in items.enumerated() { row(item, at: index, to: destinations, in: form) }
      for index in items.count..<items.count + 3 { row(nil, at: index, to: destinations, in: form) }
      Element.hint(say("A link with no words takes its page's title. Saving makes room for more."))
      form.button(say("Save menu"))
    }
  }

  private func row(_ item: MenuItem?, at index: Int, to destinations: Destinations, in form: Form) -> HTML {
    let prefix: String = "items.\(index)."
    return Element.box("entry") {
      form.number(prefix + "place", say("Place"), value: index + 1)
      form.input(prefix + "title", say("Words"), value: item?.title)
      destinations.fields(prefix + "url", value: item?.url, in: form)
      Element.box {
        form.checkbox(prefix + "isNested", say("In a submenu"), isOn: item?.isNested == true)
        if item != nil { form.checkbox(prefix + "isRemoved", say("Remove")) }
      }
    }
  }
}
