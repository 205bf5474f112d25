import Models
import UIComponents

extension PostedForm {
  /// Makes a message by its schema. A blank field is absent, or cleared in a PATCH; a list of texts is typed with
  /// commas;
  /// a row of a list that is wholly blank is left out. `fixed` fields take the place of the form's.
  ///
  /// - Throws: A problem that names the fields at fault.
  public func message<R: Request>(_ type: R.Type, fixed: JSON = [:], currency: Currency? = nil) throws -> R {
    var json = try fields(of: R.schema, currency: currency)
    for member in fixed.members ?? [] { json[member.key] = member.value }
    return try R(validating: json)
  }

  /// The fields that a schema has, as JSON, for a screen that must adjust them before it makes its message.
  public func fields(of schema: Schema, currency: Currency? = nil) throws(Problem) -> JSON {
    try value(of: schema, at: "", currency: currency) ?? [:]
  }

  /// What a form's card of translations holds.
  public var translations: [String: Translation] {
    keys(under: "translations").reduce(into: [:]) { all, code in
      let prefix: String = "translations.\(code)."
      all[code] = Translation(
        title: self[prefix + "title"], description: self[prefix + "description"], seoTitle: self[prefix + "seoTitle"],
        seoDescription: self[prefix + "seoDescription"])
    }
  }

  /// An optional address among the form's ``fields(of:currency:)``. One with only a country is `null`, since a menu
  /// of countries always sends one.
  public func address(at field: String, among fields: JSON) -> JSON {
    fields[field].flatMap { $0.members?.contains { $0.key != "country" } == true ? $0 : nil } ?? .null
  }

  /// What a form's ways to pay have sent: a provider, and for `test` a colon and its token.
  public func paymentMethod(returningTo url: String) -> PaymentMethod? {
    guard let choice = self["method"]?.split(separator: ":").map(String.init), let provider = choice.first else {
      return nil
    }
    return PaymentMethod(provider: ProviderID(rawValue: provider), token: choice.dropFirst().first, returnUrl: url)
  }

  /// What a form's rows of variants hold, each with its `variant` and `quantity`.
  public func variants(in list: String) -> [JSON] {
    rows(of: list).compactMap { row in
      guard let text = self["\(list).\(row).variant"]?.trimmed else { return nil }
      let variant: String = text.hasPrefix(VariantID.prefix + "_") ? String(text.prefix { $0 != " " }) : text
      return [
        "variant": .string(variant),
        "quantity": Int.schema.value(fromText: self["\(list).\(row).quantity"]?.trimmed ?? "1"),
      ]
    }
  }

  /// What was typed in a form's `cell` and what it held before, unless they are the same.
  public func change(in field: String) -> (typed: String?, held: String?)? {
    let (typed, held): (String?, String?) = (self[field]?.trimmed, self[Forms.heldPrefix + field])
    return typed == held ? nil : (typed, held)
  }

  /// What was sent by the ticked ones among a list's boxes, in their order.
  public func ticked(_ list: String) -> [String] { rows(of: list).compactMap { self["\(list).\($0)"] } }

  /// A problem with the errors in a list moved to the form's own rows, of which the blank ones were left out.
  public func locating(_ problem: Problem, inRowsOf list: String) -> Problem {
    let filled = rows(of: list).filter { isFilled("\(list).\($0)") }
    var problem = problem
    problem.errors = problem.errors?.map { error in
      guard let index = error.index(in: list), filled.indices.contains(index) else { return error }
      return Problem.FieldError(
        field: error.field.replacing("[\(index)]", with: "[\(filled[index])]", maxReplacements: 1), detail: error.detail
      )
    }
    return problem
  }

  private func value(of schema: Schema, at path: String, currency: Currency?) throws(Problem) -> JSON? {
    switch schema {
    case .object(_, let properties):
      var members: [JSON.Member] = []
      for property in properties {
        let field = path.isEmpty ? property.name : "\(path).\(property.name)"
        let value = try value(of: property.schema, at: field, currency: currency)
        if let value = value ?? (property.isClearable && values[field] != nil ? .null : nil) {
          members.append(JSON.Member(property.name, value))
        }
      }
      // A box, ticked or not, says nothing about whether its row was filled in.
      return path.isEmpty || members.contains { $0.value.bool == nil } ? .object(members) : nil
    case .list(let element, _):
      if let texts = lists[path] { return .array(texts.map(element.value(fromText:))) }
      if let text = self[path] {
        return .array(
          text.split(separator: ",", maxSplits: Self.fieldLimit).map { String($0).trimmed }.filter { !$0.isEmpty }.map(
            element.value(fromText:)))
      }
      let rows = try rows(of: path).map { index throws(Problem) in
        try value(of: element, at: "\(path).\(index)", currency: currency)
      }
      return rows.allSatisfy { $0 == nil } ? nil : .array(rows.compactMap(\.self))
    case .map(_, let element, _):
      var members: [JSON.Member] = []
      for key in keys(under: path) {
        if let value = try value(of: element, at: "\(path).\(key)", currency: Currency(rawValue: key)) {
          members.append(JSON.Member(key, value))
        }
      }
      return members.isEmpty ? nil : .object(members)
    case .document: return self[path].map(JSON.string)
    case .upload: return files[path].map(JSON.bytes)
    case .money:
      guard let text = self[path] else { return nil }
      guard let currency else { return schema.value(fromText: text) }
      guard let amount = currency.amount(fromTypedText: text) else {
        throw Problem(.invalid, field: path, say("must be an amount such as \(currency.typedText(1999))"))
      }
      return .integer(amount.minorUnits)
    case .text(let rule) where rule.format?.name == "date-time":
      // A browser's date field has no seconds and no zone.
      return self[path].map { .string(RenderContext.current.zone.time(atWallClock: $0)?.description ?? $0) }
    case .text(let rule) where rule.format?.name == "percent":
      return self[path].map { .string($0.replacing("%", with: "").replacing(",", with: ".").trimmed) }
    case .text(let rule) where rule.format == nil: return self[path].map(JSON.string)
    default: return self[path].map { schema.value(fromText: $0.trimmed) }
    }
  }

  /// The numbers of a list's rows. `01` and `+1` are none, or the one row could be read any number of times.
  public func rows(of list: String) -> [Int] {
    keys(under: list).compactMap { key in Int(key).flatMap { String($0) == key ? $0 : nil } }.sorted()
  }

  private func isFilled(_ path: String) -> Bool {
    self[path].map { Bool($0) == nil } == true || keys(under: path).contains { isFilled("\(path).\($0)") }
  }
}

extension Currency {
  /// Reads an amount from a form. A comma may stand before its decimals, unless it could be grouping thousands.
  /// Where there are both marks, the last is the decimal one.
  public func amount(fromTypedText text: String) -> Money? {
    let marks: [Character] = text.filter { $0 == "." || $0 == "," }
    if let decimal = marks.last, marks.count > 1, !marks.dropLast().contains(decimal) {
      let groups: [Substring] = text.trimmed.prefix { $0 != decimal }.split(
        separator: marks[0], omittingEmptySubsequences: false)
      guard groups.dropFirst().allSatisfy({ $0.count == 3 }) else { return nil }
      return amount(fromPlainText: text.filter { $0 != marks[0] }.replacing(",", with: "."))
    }
    let hasThreeDecimals: Bool = decimals == 3 && typedText(0).contains(",")
    let isDecimalComma: Bool = hasThreeDecimals || text.trimmed.utf8.suffix(3).contains(UInt8(ascii: ","))
    return amount(fromPlainText: isDecimalComma ? text.replacing(",", with: ".") : text)
  }
}

extension Problem {
  /// With each error in a list moved to the field from which its item came.
  public func placing(_ list: String, at fields: [String]) -> Problem {
    var placed: Problem = self
    placed.errors = errors?.map { error in
      guard let index = error.index(in: list), fields.indices.contains(index) else { return error }
      return FieldError(field: fields[index], detail: error.detail)
    }
    return placed
  }
}

extension Problem.FieldError {
  /// The 3 of `variants[3].sku`, if that is the list in which the error is.
  public func index(in list: String) -> Int? {
    field.hasPrefix(list + "[") ? Int(field.dropFirst(list.count + 1).prefix { $0 != "]" }) : nil
  }
}
