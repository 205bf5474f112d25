import AuthInterface
import Models
import UIComponents
import UIMarkup

/// Draws admin keys, and what they have done.
enum KeyView {
  /// A key that may only read has no `forms`.
  @HTMLBuilder static func list(_ page: Page<AdminKey>, forms: Forms?, permissions: [AdminPermission] = []) -> HTML {
    Element.heading(say("Keys"), beside: Element.button(say("Log of changes"), to: AdminChangesScreen()))
    Element.split {
      Element.stack {
        page.items.map { card(for: $0, forms: forms) }
        if page.items.isEmpty {
          let advice = say("Give each person and program its own, so that the log says who did what.")
          Element.card(nil, Element.empty(say("No keys have been made"), advice))
        }
        Element.more(page.nextCursor.map { AdminKeysScreen(cursor: $0) })
      }
      if let forms { Element.card(say("New key"), creation(forms, permissions)) }
    }
  }

  @HTMLBuilder static func created(_ key: AdminKey) -> HTML {
    Element.heading(say("New key"))
    Element.card(key.name) {
      Element.text(say("Copy it now. It is not shown again."))
      "<p><code>\(key.key)</code></p>"
      Element.button(say("Back to the keys"), to: AdminKeysScreen())
    }
  }

  @HTMLBuilder static func changes(_ page: Page<AdminChange>) -> HTML {
    let rows = page.items.map { change -> [HTML] in
      [Element.time(change.createdAt), "\(change.keyName)", "<code>\(change.message)</code>", "\(change.target)"]
    }
    Element.heading(say("Log of changes"))
    if rows.isEmpty {
      Element.empty(say("No changes yet"), say("Whatever an admin key changes is listed here."))
    } else {
      Element.table([say("Time"), say("Key"), say("Change"), say("Of")], rows: rows)
    }
    Element.more(page.nextCursor.map { AdminChangesScreen(cursor: $0) })
  }

  private static func card(for key: AdminKey, forms: Forms?) -> HTML {
    Element.card {
      Element.box("heading") {
        "<h2>\(key.name)</h2>"
        key.revokedAt == nil ? Element.badge(say("Active"), .good) : Element.badge(say("Revoked"), .bad)
      }
      Element.box {
        Element.text((key.scopes.map(\.rawValue) + (key.permissions ?? [])).joined(separator: ", "))
        Element.hint(html: say(html: "Made \(Element.time(key.createdAt))"))
      }
      if let forms, key.revokedAt == nil { revocation(of: key.id.rawValue, forms) }
    }
  }

  private static func revocation(of id: String, _ forms: Forms) -> HTML {
    let form = forms("revoke", id: id) { form in
      form.hidden("keyId", id)
      Element.text(say("Whoever uses it loses access at once. This cannot be undone."))
      form.button(say("Yes, revoke it"), style: "danger small")
    }
    return forms.folded("revoke", id: id, under: say(html: "Revoke"), form)
  }

  private static func creation(_ forms: Forms, _ permissions: [AdminPermission]) -> HTML {
    let areas: [(Access.Area, String)] = [
      (.catalog, say("Catalog")), (.orders, say("Orders")), (.settings, say("Settings")),
    ]
    return forms("create") { form in
      form.input("name", say("Name"), hint: say("Who or what will use it."), attributes: "required")
      for (area, title) in areas {
        rights(to: area.rawValue, title, in: form)
        for part in permissions where part.area == area.rawValue {
          rights(to: part.name, "\(title): \(retell(part.title))", in: form)
        }
      }
      form.button(say("Create key"))
    }
  }

  private static func rights(to name: String, _ title: String, in form: Form) -> HTML {
    let options = [("", say("No access")), ("\(name):read", say("Read")), ("\(name):write", say("Read and change"))]
    return form.select(name, title, options: options)
  }
}
