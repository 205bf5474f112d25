import Models

extension Visit {
  /// Where the shopper last said that they are, so that the cart and the checkout need not ask again.
  public var locality: Locality? {
    get {
      guard let text = self[stored: Self.localityCookie], let json = try? JSON(parsing: text),
        (try? Schema(of: Locality.self).validate(json)) != nil
      else { return nil }
      return try? json.decoded()
    }
    set { self[stored: Self.localityCookie] = newValue.flatMap { try? JSON(encoding: $0).description } }
  }

  private static let localityCookie: StoredCookie = StoredCookie(name: "shop_place", seconds: 86_400, isForAdmin: false)

  /// The country to draw an address form for: the one that it was sent with, else `usual`, else the first on offer.
  public func country(in field: String, usual: Country?, among countries: [Country]?) -> Country? {
    let wishes: [Country] = [posted[field].map(Country.init(rawValue:)), usual, locality?.country].compactMap(\.self)
    return wishes.first(where: (countries ?? Country.known).contains) ?? countries?.first
  }
}

extension Problem {
  /// The same problem, as an error of the field `code` if it is the refusal of one.
  public var besideCode: Problem {
    guard code == .codeRejected || code == .codeExhausted else { return self }
    return Problem(code, field: "code", say("not applied. \(retell(detail ?? ""))"))
  }

  /// The same problem, with each field's path changed.
  public func renamingFields(_ rename: (String) -> String) -> Problem {
    errors.map { Problem(code, errors: $0.map { FieldError(field: rename($0.field), detail: $0.detail) }) } ?? self
  }
}
