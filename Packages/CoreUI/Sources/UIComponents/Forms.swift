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

/// Draws the forms of one page. The one that was refused comes back with what was typed, and each error beside its field.
public final class Forms: Sendable {
  /// The hidden field that names the form.
  public static let nameField: String = "_form"
  /// The hidden field that makes sending a form twice act once.
  public static let nonceField: String = "_nonce"

  private let url: String
  private let nonce: String
  private let refused: Submission?
  private let hasShownRefusal: Atomic<Bool> = Atomic(false)

  /// The defaults are for samples.
  public init(url: String = "#", nonce: String = "", refused: Submission? = nil) {
    self.url = url
    self.nonce = nonce
    self.refused = refused
  }

  /// A refusal whose form is no longer on the page, for the layout to show.
  public var unshownProblem: Problem? { hasShownRefusal.load(ordering: .relaxed) ? nil : refused?.problem }

  /// Content behind a summary. It comes back unfolded if the form of this action was refused, so that the reason shows.
  public func folded(_ action: String, id: String? = nil, under summary: HTML, _ content: HTML) -> HTML {
    let isOpen = refused?.form == Self.name(of: action, id: id)
    return "<details\(if: isOpen, " open")><summary>\(summary)</summary>\(content)</details>"
  }

  /// A button that deletes something for good, behind a summary so that it takes two clicks.
  public func deletion(under summary: HTML) -> HTML {
    folded("delete", under: summary, self("delete") { $0.button("Delete for good", style: "danger") })
  }

  private static func name(of action: String, id: String?) -> String { id.map { "\(action):\($0)" } ?? action }

  /// A form that posts an action to this page. `style` is its CSS class: `stack`, `inline` or `grid`.
  public func callAsFunction(
    _ action: String, id: String? = nil, style: String = "stack", hasFile: Bool = false, _ content: (Form) -> HTML
  ) -> HTML {
    let name = Self.name(of: action, id: id)
    let form = Form(name: name, refused: refused?.form == name ? refused : nil)
    if form.refused != nil { hasShownRefusal.store(true, ordering: .relaxed) }
    let fields = content(form)
    return """
      <form method="post" action="\(url)" class="\(style)"\(if: hasFile, #" enctype="multipart/form-data""#)>
      \(form.hidden(Self.nameField, name))\(form.hidden(Self.nonceField, nonce))
      \(with: form.unplacedError, { Notice.error($0) })\(fields)</form>
      """
  }
}

/// The fields of one form. A field's name is its path in the message, such as `shippingAddress.city` or `lines.0.quantity`.
public final class Form {
  private let name: String
  fileprivate let refused: Submission?
  private var errors: [(field: String, detail: String)]

  fileprivate init(name: String, refused: Submission?) {
    self.name = name
    self.refused = refused
    errors = (refused?.problem?.errors ?? []).map { error in
      (error.field.replacing("[", with: ".").replacing("]", with: ""), error.detail)
    }
  }

  /// What no field could show.
  fileprivate var unplacedError: String? {
    guard let problem = refused?.problem, problem.errors == nil || !errors.isEmpty else { return nil }
    return problem.detail ?? problem.title
  }

  /// A value that the form sends without showing it.
  public func hidden(_ field: String, _ value: String) -> HTML {
    #"<input type="hidden" name="\#(field)" value="\#(value)">"#
  }

  /// An `input`. A password is never sent back. `attributes` is for such as `required`, `min` and `autocomplete`.
  public func input(
    _ field: String, _ label: String, value: String? = nil, type: String = "text", hint: String? = nil,
    attributes: HTML = ""
  ) -> HTML {
    let value = type == "password" || type == "file" ? nil : typed(field, else: value)
    return labelled(field, label, hint: hint) { #"<input type="\#(type)" \#($0) value="\#(value)" \#(attributes)>"# }
  }

  /// An input of several lines.
  public func textArea(_ field: String, _ label: String, value: String? = nil, rows: Int = 5, hint: String? = nil)
    -> HTML
  {
    labelled(field, label, hint: hint) { "<textarea \($0) rows=\"\(rows)\">\n\(typed(field, else: value))</textarea>" }
  }

  /// One of several, from a menu.
  public func select(
    _ field: String, _ label: String, options: [(value: String, label: String)], value: String? = nil,
    attributes: HTML = ""
  ) -> HTML {
    let chosen = typed(field, else: value)
    let items: [HTML] = options.map {
      #"<option value="\#($0.value)"\#(if: $0.value == chosen, " selected")>\#($0.label)</option>"#
    }
    return labelled(field, label, hint: nil) { "<select \($0) \(attributes)>\(items)</select>" }
  }

  /// One of several, the first unless `value` says otherwise.
  public func radios(_ field: String, _ legend: String, options: [(value: String, label: String)], value: String? = nil)
    -> HTML
  {
    let chosen = typed(field, else: value) ?? options.first?.value
    let items: [HTML] = options.map {
      #"<label class="choice"><input type="radio" name="\#(field)" value="\#($0.value)"\#(if: $0.value == chosen, " checked")> \#($0.label)</label>"#
    }
    return #"<fieldset><legend>\#(legend)</legend><div class="choices">\#(items)</div></fieldset>"#
  }

  /// It sends `false` when it is not ticked.
  public func checkbox(_ field: String, _ label: String, isOn: Bool = false) -> HTML {
    let isOn = typed(field, else: String(isOn)) == "true"
    return """
      <div class="field">\(hidden(field, "false"))<label class="check">\
      <input type="checkbox" name="\(field)" value="true"\(if: isOn, " checked")> \(label)</label>\
      \(with: takeError(for: field), { #"<p class="error">\#(label) \#($0)</p>"# })</div>
      """
  }

  /// `style` is `primary`, `secondary`, `danger` or `link`, perhaps with `wide` or `small`.
  public func button(_ label: String, style: String = "primary", attributes: HTML = "") -> HTML {
    #"<button class="button \#(style)" \#(attributes)>\#(label)</button>"#
  }

  private func typed(_ field: String, else value: String?) -> String? {
    refused.map { $0.values[field] ?? value } ?? value
  }

  private func takeError(for field: String) -> String? {
    let isOwn: ((field: String, detail: String)) -> Bool = { $0.field == field || $0.field.hasPrefix(field + ".") }
    defer { errors.removeAll(where: isOwn) }
    return errors.first(where: isOwn)?.detail
  }

  private func labelled(_ field: String, _ label: String, hint: String?, control: (HTML) -> HTML) -> HTML {
    let id = "\(name)-\(field)".percentEncoded
    let error = takeError(for: field)
    let note: HTML? =
      error.map { #"<p class="error" id="\#(id)-note">\#(label) \#($0)</p>"# }
      ?? hint.map { #"<p class="hint" id="\#(id)-note">\#($0)</p>"# }
    let attributes: HTML = """
      id="\(id)" name="\(field)"\(if: error != nil, #" aria-invalid="true" autofocus"#)\
      \(if: note != nil, #" aria-describedby="\#(id)-note""#)
      """
    return #"<div class="field"><label for="\#(id)">\#(label)</label>\#(control(attributes))\#(note)</div>"#
  }
}
