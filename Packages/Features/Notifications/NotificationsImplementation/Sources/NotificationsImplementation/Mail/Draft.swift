import InvoicesInterface
import Models
import NotificationsInterface

/// A letter in parts, from which both its text and its HTML are made.
struct Draft: Sendable {
  /// A paragraph, a table of amounts, or a link.
  struct Part: PlainCodable {
    struct Row: PlainCodable {
      let label: String
      let amount: String
      var isTotal: Bool?
    }

    var lines: [String]?
    var rows: [Row]?
    var url: String?
    /// What the link's button says.
    var button: String?
    /// Whether it only says in the text what the HTML's frame shows.
    var isSignature: Bool?

    static func paragraph(_ lines: String?...) -> Part { Part(lines: lines.compactMap(\.self)) }

    var text: String {
      ((rows ?? []).map { "\($0.label): \($0.amount)" } + (lines ?? []) + [url].compactMap(\.self)).joined(
        separator: "\n")
    }
  }

  let to: String
  let subject: String
  let parts: [Part]
  var language: String = RenderContext.current.language.code

  /// Whose files go with it.
  var invoice: InvoiceID?

  var letter: Letter {
    Letter(to: to, subject: subject, text: parts.map(\.text).filter { !$0.isEmpty }.joined(separator: "\n\n"))
  }
}

extension Draft {
  init(to: String, subject: String, text: String) { self.init(to: to, subject: subject, parts: [.paragraph(text)]) }
}

/// A file in a mail.
struct Attachment: Sendable {
  let file: Download
  let type: String
}
