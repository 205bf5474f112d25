import Models
import Synchronization
import UIMarkup

/// What a visitor sent with a form.
public struct Submission: Sendable {
  /// The form's action and, where a page has several alike, a colon and which one.
  public var form: String
  public var values: [String: String]
  /// Why it was refused, if it was.
  public var problem: Problem?

  public init(form: String, values: [String: String] = [:], problem: Problem? = nil) {
    self.form = form
    self.values = values
    self.problem = problem
  }
}

/// Draws the forms of one page. The one that was refused comes back with what was typed, and each error beside its
/// field.
public final class Forms: Sendable {
  /// The hidden field that names the form.
  public static let nameField: String = "_form"
  /// The hidden field that makes sending a form twice act once.
  public static let nonceField: String = "_nonce"

  /// A button of this name does not act: it has the form drawn again, with what was typed.
  public static let redrawField: String = "_redraw"

  /// The hidden field that says what a form held when it was drawn.
  package static let seenField: String = "_seen"

  /// Before a cell's name, it names what the cell held.
  package static let heldPrefix: String = "_held."

  private let url: String
  /// By form. Only the admin's are remembered.
  private let drawn: Mutex<[String: [String: String]]?> = Mutex(nil)
  private let nonce: String
  private let refused: Submission?
  private let hasShownRefusal: Atomic<Bool> = Atomic(false)
  private let hasDrawnAny: Atomic<Bool> = Atomic(false)
  private let isLocked: Atomic<Bool> = Atomic(false)

  /// The defaults are for samples.
  public init(url: String = "#", nonce: String = "", refused: Submission? = nil) {
    self.url = url
    self.nonce = nonce
    self.refused = refused
  }

  /// Has each form say what it held, so that one from an older tab can be told from one that is up to date.
  package func rememberValues() { drawn.withLock { $0 = [:] } }

  /// The forms that are drawn from now on show their values, and cannot be sent.
  package func lock() { isLocked.store(true, ordering: .relaxed) }

  /// What has changed in a form since a visitor was shown it, by field. A value that they typed themselves is no news.
  package func changes(under posted: Submission) -> [String: (value: String, wasTyped: Bool)] {
    let seen: [Substring: Substring] = (posted.values[Self.seenField] ?? "").split(separator: " ").reduce(into: [:]) {
      $0[$1.prefix(while: { $0 != "." })] = $1.drop(while: { $0 != "." }).dropFirst()
    }
    return (drawn.withLock { $0?[posted.form] } ?? [:]).reduce(into: [:]) { changes, field in
      let (now, typed): (Substring, Substring) = (
        Self.digest(field.value)[...], Self.digest(posted.values[field.key] ?? "")[...]
      )
      guard let then = seen[Self.digest(field.key)[...]], then != now, typed != now else { return }
      changes[field.key] = (field.value, typed != then)
    }
  }

  /// FNV-1a, without the carriage returns that a browser adds.
  private static func digest(_ text: String) -> String {
    String(text.utf8.reduce(UInt32(0x811C_9DC5)) { $1 == 13 ? $0 : ($0 ^ UInt32($1)) &* 0x0100_0193 }, radix: 36)
  }

  /// A refusal whose form is no longer on the page, for the layout to show.
  public var unshownProblem: Problem? { hasShownRefusal.load(ordering: .relaxed) ? nil : refused?.problem }

  /// A page, less what differs each time that its forms are drawn.
  package func withoutNonce(_ page: [UInt8]) -> [UInt8] {
    guard hasDrawnAny.load(ordering: .relaxed) else { return page }
    let (mark, quote): ([UInt8], UInt8) = (Array(nonce.utf8), UInt8(ascii: "\""))
    var lasting: [UInt8] = []
    for part in page.split(separator: quote, omittingEmptySubsequences: false) {
      if part.count != mark.count || !part.elementsEqual(mark) { lasting += part }
      lasting.append(quote)
    }
    return lasting.dropLast()
  }

  /// Content behind a summary. It comes back unfolded if the form of this action was refused, so that the reason shows.
  public func folded(_ action: String, id: String? = nil, under summary: HTML, _ content: HTML) -> HTML {
    let isOpen = refused?.form == Self.name(of: action, id: id)
    return "<details\(if: isOpen, " open")><summary>\(summary)</summary>\(content)</details>"
  }

  /// A button that deletes something for good, behind a summary so that it takes two clicks.
  public func deletion(under summary: HTML) -> HTML {
    folded("delete", under: summary, self("delete") { $0.button(say("Delete for good"), style: "danger") })
  }

  private static func name(of action: String, id: String?) -> String { id.map { "\(action):\($0)" } ?? action }

  /// A form that posts an action to this page. `style` is its CSS class: `stack`, `inline` or `grid`.
  public func callAsFunction(
    _ action: String, id: String? = nil, style: String = "stack", hasFile: Bool = false,
    @HTMLBuilder content: (Form) -> HTML
  ) -> HTML {
    form(action, id: id, style: style, hasFile: hasFile, content)
  }

  /// The same, from a plain closure.
  @_disfavoredOverload
  public func callAsFunction(
    _ action: String, id: String? = nil, style: String = "stack", hasFile: Bool = false, _ content: (Form) -> HTML
  ) -> HTML {
    form(action, id: id, style: style, hasFile: hasFile, content)
  }

  private func form(_ action: String, id: String?, style: String, hasFile: Bool, _ content: (Form) -> HTML) -> HTML {
    let name = Self.name(of: action, id: id)
    let form = Form(name: name, refused: refused?.form == name ? refused : nil)
    if form.refused != nil { hasShownRefusal.store(true, ordering: .relaxed) }
    hasDrawnAny.store(true, ordering: .relaxed)
    var fields = content(form)
    if isLocked.load(ordering: .relaxed) {
      return #"<fieldset class="\#(style) locked" disabled>\#(fields)</fieldset>"#
    }
    if !form.initialValues.isEmpty,
      drawn.withLock({ $0?.updateValue(form.initialValues, forKey: name) != nil || $0 != nil })
    {
      let seen: String = form.initialValues.sorted(by: <).map { "\(Self.digest($0)).\(Self.digest($1))" }.joined(
        separator: " ")
      fields = "\(form.hidden(Self.seenField, seen))\(fields)"
    }
    return """
      <form method="post" action="\(url)" class="\(style)"\(if: hasFile, #" enctype="multipart/form-data""#)>
        \(form.hidden(Self.nameField, name))\(form.hidden(Self.nonceField, nonce))
        \(form.unplacedError.map(Notice.error))\(fields)
      </form>
      """
  }

  /// A form that is only a button, and the values that it sends.
  public func button(
    _ action: String, id: String? = nil, _ label: String, style: String = "secondary",
    sending values: KeyValuePairs<String, String> = [:]
  ) -> HTML {
    self(action, id: id, style: "inline") { form in
      for (field, value) in values { form.hidden(field, value) }
      form.button(label, style: style)
    }
  }
}
