import CommandOptions
import Models

/// `help` and `help MESSAGE`, from the declarations.
struct Help {
  let messages: Messages

  func lines(about topic: String?) throws -> [Line] {
    guard let topic else { return list(messages.all) + [Line()] + Self.syntax }
    if topic == "import" {
      return try [
        Line(ImportArguments.usage, .bold),
        Line("  Tells by its header what a CSV file holds, imports it and shows the report. For products it sends:"),
        Line(),
      ] + lines(about: "catalog.import")
    }
    if topic == "export" {
      return [
        Line(ExportArguments.usage, .bold),
        Line("  Writes the catalog as Shopify's product CSV, to a new file or to standard output."),
        Line("  --sheet writes inventory, customers, orders, pastOrders, discounts, giftCards or redirects instead."),
        Line("  With --orders it writes sales and refunds. Dates are like 2030-01-31, in UTC, and both days count."),
      ]
    }
    if topic == "help" || topic == "exit" || topic == "next" { return Self.syntax }
    let family = messages.all.filter { $0.name.hasPrefix(topic + ".") }
    guard family.isEmpty else { return list(family) }
    let related: [any Request.Type] = messages[topic] == nil ? messages.all(about: topic) : []
    return related.isEmpty ? try details(of: messages.named(topic)) : list(related)
  }

  private static let syntax: [Line] = Table(
    rows: [
      ("MESSAGE field=value …", "Sends it. The last cart, checkout, order and total are filled in."),
      ("name=\"Ada Lovelace\"", "Quotes keep spaces."),
      ("prices.USD=1999", "Dots reach inside. Amounts are in minor units: this is $19.99."),
      ("items.0.variant=X tags=a,b", "Lists, by number or with commas. JSON works too."),
      ("billingAddress=null", "Clears a field."),
      ("help MESSAGE", "Explains its fields."),
      ("next", "Shows the next page of the last list."),
      ("watch", "Follows the cart until Ctrl-C."),
      ("import FILE", "Imports a CSV file of products, customers, orders and more; see help import."),
      ("export FILE", "Exports the shop's data as CSV; see help export."),
      ("exit", "Leaves, as does Ctrl-D."),
    ].map { [Line($0, .accent), Line($1)] }
  ).lines

  private func list(_ types: [any Request.Type]) -> [Line] {
    let groups = [
      ("For everyone", types.filter { $0.access == .anyone }),
      ("Once signed in (auth.login)", types.filter { $0.access == .customer }),
      ("With a key (SHOP_ADMIN_KEY)", types.filter { $0.access != .anyone && $0.access != .customer }),
    ]
    let width = types.map { $0.name.count }.max() ?? 0
    let sections = groups.filter { !$1.isEmpty }.map { title, types in
      [Line(title, .bold)]
        + types.map { Line($0.name, .accent) + .spaces(width - $0.name.count + 2) + Line($0.summary) }.indented
    }
    return Array(sections.joined(separator: [Line()]))
  }

  private func details(of type: any Request.Type) throws -> [Line] {
    var route = type.route.map { "\($0.method.rawValue) \($0.template)" } ?? ""
    if case .admin(let area) = type.access {
      route += "; needs an admin key (\(type.permission?.name ?? area.rawValue))"
    }
    let rows = try type.schema.fieldPaths.map { path, property in
      let isNested = path != property.name
      let need =
        !property.isRequired ? "" : isNested ? "needed" : Memory.advice[path] == nil ? "required" : "remembered"
      let notes = [property.summary, property.schema.choicesNote, property.isClearable ? "null clears it." : ""]
      return [
        Line(isNested ? "  \(path)" : path, .accent), Line(property.schema.kind, .dim),
        Line(need, need == "required" ? .warning : .dim),
        Line(notes.filter { !$0.isEmpty }.joined(separator: " ")),
      ]
    }
    let fields = rows.isEmpty ? [Line("It has no fields.")] : Table(rows: rows).lines
    return [Line(type.name, .bold) + Line("  \(type.summary)")] + ([Line(route, .dim), Line()] + fields).indented
  }
}

extension Messages {
  /// The message of this name, or an error with a suggestion.
  func named(_ name: String) throws(UsageError) -> any Request.Type {
    if let type = self[name] { return type }
    let related: [String] = all(about: name).prefix(3).map { $0.name }
    let advice: String = related.isEmpty ? "help lists them all." : "Did you mean \(related.joined(separator: " or "))?"
    throw UsageError(unknown: "message", name, among: names + Session.builtIns, otherwise: advice)
  }
}

extension Schema {
  fileprivate var kind: String {
    switch self {
    case .boolean: "true|false"
    case .integer(let range): range.upperBound <= 1_000_000 ? "\(range.lowerBound)…\(range.upperBound)" : "integer"
    case .money: "minor units"
    case .text(let rule): rule.choices.isEmpty ? rule.format?.name ?? "text" : "choice"
    case .list(let element, _): element.isScalar ? "\(element.kind),…" : "list"
    case .map(let keys, let values, _): ".\(keys.format?.name.uppercased() ?? "KEY")=\(values.kind)"
    case .object: "object"
    case .upload: "file"
    case .document: "JSON"
    }
  }

  fileprivate var choicesNote: String {
    switch self {
    case .text(let rule) where !rule.choices.isEmpty: "One of \(rule.choices.joined(separator: ", "))."
    case .list(let element, _): element.choicesNote
    default: ""
    }
  }
}
