import AuthInterface
import Models
import UIComponents
import UIMarkup

/// Draws admin keys, and what they have done.
enum KeyView {
  /// A key that may only read has no `forms`.
  static func list(_ page: Page<AdminKey>, forms: Forms?) -> HTML {
    let none = Element.empty(
      "No keys have been made", "Give each person and program its own, so that the log says who did what.")
    let cards = page.items.map { card(for: $0, forms: forms) }
    return """
      \(Element.heading("Keys", beside: Element.button("Log of changes", to: AdminChangesScreen())))<div class="split">
      <div class="stack">\(cards.isEmpty ? [Element.card(nil, none)] : cards)\(Element.more(page.nextCursor.map { AdminKeysScreen(cursor: $0) }))</div>
      \(forms.map(creation))</div>
      """
  }

  static func created(_ key: AdminKey) -> HTML {
    let content: HTML =
      "<p>Copy it now. It is not shown again.</p><p><code>\(key.key)</code></p>\(Element.button("Back to the keys", to: AdminKeysScreen()))"
    return "\(Element.heading("New key"))\(Element.card(key.name, content))"
  }

  static func changes(_ page: Page<AdminChange>) -> HTML {
    let rows = page.items.map { change -> [HTML] in
      [Element.time(change.createdAt), "\(change.keyName)", "<code>\(change.message)</code>", "\(change.target)"]
    }
    let none = Element.empty("No changes yet", "Whatever an admin key changes is listed here.")
    return """
      \(Element.heading("Log of changes"))\(rows.isEmpty ? none : Element.table(["Time", "Key", "Change", "Of"], rows: rows))
      \(Element.more(page.nextCursor.map { AdminChangesScreen(cursor: $0) }))
      """
  }

  private static func card(for key: AdminKey, forms: Forms?) -> HTML {
    let revoke = (key.revokedAt == nil ? forms : nil).map { forms -> HTML in
      let form = forms("revoke", id: key.id.rawValue) { form in
        """
        \(form.hidden("keyId", key.id.rawValue))<p>Whoever uses it loses access at once. This cannot be undone.</p>
        \(form.button("Yes, revoke it", style: "danger small"))
        """
      }
      return forms.folded("revoke", id: key.id.rawValue, under: "Revoke", form)
    }
    return Element.card(
      nil,
      """
      <div class="heading"><h2>\(key.name)</h2>\(key.revokedAt == nil ? Element.badge("Active", .good) : Element.badge("Revoked", .bad))</div>
      <div><p>\(key.scopes.map(\.rawValue).joined(separator: ", "))</p><p class="hint">Made \(Element.time(key.createdAt))</p></div>\(revoke)
      """)
  }

  private static func creation(_ forms: Forms) -> HTML {
    let form = forms("create") { form in
      let name = form.input("name", "Name", hint: "Who or what will use it.", attributes: "required")
      let areas = Access.Area.allCases.map { area in
        form.select(
          area.rawValue, area.rawValue.prefix(1).uppercased() + area.rawValue.dropFirst(),
          options: [
            ("", "No access"), (Scope(area, writes: false).rawValue, "Read"),
            (Scope(area, writes: true).rawValue, "Read and change"),
          ])
      }
      return "\(name)\(areas)\(form.button("Create key"))"
    }
    return Element.card("New key", form)
  }
}
