import CatalogInterface
import Models
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// Lists, creates and edits the merchant's pages.
struct PagePages {
  func list(_ screen: AdminPagesScreen, _ visit: Visit) async throws -> ScreenReply {
    let pages: Page<StorePage> = try await visit.send(ListAllPages(cursor: screen.cursor, limit: Limits.pageSize))
    return .page(title: say("Pages"), PageViews(forms: visit.forms).list(pages, of: try await visit.send(GetStore())))
  }

  func edit(_ screen: AdminPageScreen, _ visit: Visit) async throws -> ScreenReply {
    let page: StorePage = try await visit.send(GetAnyPage(handle: screen.handle))
    return .page(title: page.title, PageViews(forms: visit.forms).editor(page))
  }

  func create(_ screen: AdminPagesScreen, _ visit: Visit) async throws -> ScreenReply {
    guard let title = visit.posted["title"]?.trimmed, let handle = visit.posted["handle"] ?? title.asHandle.unlessBlank
    else {
      throw Problem(.invalid, field: "title", say("is required"))
    }
    if let other = try await visit.find(GetAnyPage(handle: handle)) {
      guard other.title == title || visit.posted["handle"] != nil else {
        throw Problem.handleTaken(by: other.title, field: "title")
      }
      visit[.notice] = say("You have this one already.")
    } else {
      try await visit.send(PutPage(handle: handle, title: title, isPublished: false))
    }
    return .show(AdminPageScreen(handle: handle))
  }

  func save(_ screen: AdminPageScreen, _ visit: Visit) async throws -> ScreenReply {
    let newHandle: String? = try await visit.newHandle(for: screen.handle) {
      try await visit.find(GetAnyPage(handle: $0))?.title
    }
    var handle: String = try await visit.submit(PutPage.self, fixed: ["handle": .string(screen.handle)]).handle
    if let new = newHandle {
      handle = try await visit.send(RenamePage(handle: handle, newHandle: new)).handle
    }
    return visit.done(say("The page is saved."), show: AdminPageScreen(handle: handle))
  }

  func delete(_ screen: AdminPageScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(DeletePage(handle: screen.handle))
    return visit.done(say("The page is deleted."), show: AdminPagesScreen())
  }
}

/// Draws pages for the admin.
struct PageViews {
  let forms: Forms

  @HTMLBuilder func list(_ pages: Page<StorePage>, of store: Store? = nil) -> HTML {
    Tabs.heading(at: AdminPagesScreen())
    let rows: [[HTML]] = pages.items.map {
      [Element.link($0.title, to: AdminPageScreen(handle: $0.handle)), Self.badge(of: $0)]
    }
    if !rows.isEmpty { Element.table([say("Title"), say("Status")], rows: rows) }
    Element.more(pages.nextCursor.map { AdminPagesScreen(cursor: $0) })
    Element.card(say("New page")) {
      forms("create", style: "inline grow") { form in
        form.input("title", say("Title"), attributes: "required")
        form.button(say("Create page"))
      }
      Element.hint(say("The footer links to your legal pages by itself. Put other pages in a menu."))
      Element.inline {
        for (handle, title, _) in store?.policies ?? []
        where !pages.items.contains(where: { $0.handle == store?.policyPages[handle] }) {
          forms.button(
            "create", id: handle, say("Write \(title)"), style: "small", sending: ["title": title, "handle": handle])
        }
      }
    }
  }

  @HTMLBuilder func editor(_ page: StorePage) -> HTML {
    Element.heading(page.title) {
      Self.badge(of: page)
      if page.isPublished {
        Element.button(say("View in shop"), to: PageScreen(page: page.handle), style: "secondary small")
      }
    }
    forms("save") { form in
      Element.card {
        form.input("title", say("Title"), value: page.title, attributes: "required")
        form.richText("body", say("Text"), value: page.body, rows: 16)
        // A new page stays hidden only until it has been written.
        form.checkbox("isPublished", say("Shoppers can see it"), isOn: page.isPublished || page.body.isEmpty)
      }
      form.searchEngines(handle: page.handle, title: page.seoTitle, description: page.seoDescription)
      form.translations(page.translations ?? [:])
      form.button(say("Save page"))
    }
    forms.deletion(under: say(html: "Delete this page"))
  }

  private static func badge(of page: StorePage) -> HTML {
    page.isPublished ? Element.badge(say("Published"), .good) : Element.badge(say("Hidden"))
  }
}
