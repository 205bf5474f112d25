import Models
import UIMarkup

/// The fields of one form. A field's name is its path in the message, such as `shippingAddress.city` or
/// `lines.0.quantity`.
public final class Form {
  private let name: String
  let refused: Submission?
  private var errors: [(field: String, detail: String)]

  /// What each field held when the form was drawn.
  private(set) var initialValues: [String: String] = [:]

  init(name: String, refused: Submission?) {
    self.name = name
    self.refused = refused
    errors = (refused?.problem?.errors ?? []).map { error in
      (error.field.replacing("[", with: ".").replacing("]", with: ""), retell(error.detail))
    }
  }

  /// What no field could show.
  var unplacedError: String? {
    guard let problem = refused?.problem, problem.errors == nil || !errors.isEmpty else { return nil }
    return retell(problem.detail ?? problem.title)
  }

  /// Fields behind a summary. They come back unfolded if one whose name starts with `prefix` was refused.
  public func folded(_ prefix: String, under summary: String, @HTMLBuilder _ fields: () -> HTML) -> HTML {
    let isOpen: Bool = errors.contains { $0.field.hasPrefix(prefix) }
    return "<details\(if: isOpen, " open")><summary>\(summary)</summary>\(fields())</details>"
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

  /// An input among many, of which a handler acts only on those that were changed. It sends what it held beside what
  /// was typed, and the handler's message makes sure that this has not changed meanwhile.
  public func cell(_ field: String, _ label: String, value: String?, attributes: HTML = "") -> HTML {
    let (typed, seen): (String?, String?) = (refused?.values[field], refused?.values[Forms.heldPrefix + field])
    let isFaulted: Bool = errors.contains { $0.field == field }
    // One that was not touched shows the newer value, and one that clashed has now been told of it.
    let (shown, held): (String?, String?) = typed == seen ? (value, value) : (typed, isFaulted ? value : seen)
    let input: HTML = labelled(field, label, hint: nil) {
      #"<input type="text" \#($0) value="\#(shown)" \#(attributes)>"#
    }
    return "\(hidden(Forms.heldPrefix + field, held ?? ""))\(input)"
  }

  /// An input for a whole number.
  public func number(_ field: String, _ label: String, value: Int? = nil, hint: String? = nil, attributes: HTML = "")
    -> HTML
  {
    input(field, label, value: value.map { String($0) }, type: "number", hint: hint, attributes: attributes)
  }

  /// An input for a moment, in the shop's time zone.
  public func time(_ field: String, _ label: String, value: Timestamp?) -> HTML {
    let zone = RenderContext.current.zone
    return input(field, "\(label) (\(zone))", value: value.map(zone.wallClock), type: "datetime-local")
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
    let items = Self.options(options, typed(field, else: value))
    return labelled(field, label, hint: nil) { "<select \($0) \(attributes)>\(items)</select>" }
  }

  static func options(_ options: [(value: String, label: String)], _ chosen: String?) -> [HTML] {
    options.map { #"<option value="\#($0.value)"\#(if: $0.value == chosen, " selected")>\#($0.label)</option>"# }
  }

  /// One of several, the first unless `value` says otherwise.
  public func radios(_ field: String, _ legend: String, options: [(value: String, label: String)], value: String? = nil)
    -> HTML
  {
    let chosen = typed(field, else: value) ?? options.first?.value
    let items: [HTML] = options.map {
      let mark: HTML = $0.value == chosen ? " checked" : ""
      let input: HTML = #"<input type="radio" name="\#(field)" value="\#($0.value)"\#(mark)>"#
      return #"<label class="choice">\#(input) \#($0.label)</label>"#
    }
    return #"<fieldset><legend>\#(legend)</legend><div class="choices">\#(items)</div></fieldset>"#
  }

  /// It sends `false` when it is not ticked.
  public func checkbox(_ field: String, _ label: String, isOn: Bool = false) -> HTML {
    let isOn = typed(field, else: String(isOn)) == "true"
    let box: HTML = #"<input type="checkbox" name="\#(field)" value="true"\#(if: isOn, " checked")>"#
    return Element.box("field") {
      hidden(field, "false")
      #"<label class="check">\#(box) \#(label)</label>"#
      if let error = takeError(for: field) { Element.text("\(label) \(error)", style: "error") }
    }
  }

  /// `style` is `primary`, `secondary`, `danger` or `link`, perhaps with `wide` or `small`.
  public func button(_ label: String, style: String = "primary", attributes: HTML = "") -> HTML {
    #"<button class="button \#(style)" \#(attributes)>\#(label)</button>"#
  }

  func typed(_ field: String, else value: String?) -> String? {
    initialValues[field] = value ?? ""
    return refused.map { $0.values[field] ?? value } ?? value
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
