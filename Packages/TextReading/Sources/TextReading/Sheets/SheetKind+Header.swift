import Models

extension SheetKind {
  /// What a file's header says that it holds. Any sheet that is nothing else is taken for products.
  public init(ofFile bytes: [UInt8]) {
    let start: [UInt8] = Array(bytes.prefix(64 << 10))
    var kind: SheetKind?
    _ = CSVReader.findHeader(in: TextEncoding(of: start).decode(start)) { names in
      kind = Self(header: names)
      return kind != nil
    }
    self = kind ?? .products
  }

  /// The kind, other than products, that a row is the header of.
  public init?(header names: [String]) {
    let keys: Set<String> = Set(names.map(CSVReader.key(ofHeader:)))
    func has(_ any: String...) -> Bool { !keys.isDisjoint(with: any) }
    if has("name"), has("lineitemname", "lineitemquantity") {
      self = .orders
    } else if has("currentbalance"), has("lastcharacters", "initialbalance") {
      self = .giftCards
    } else if has("email"), has("firstname", "lastname") {
      self = .customers
    } else if has("name"), has("valuetype") {
      self = .discounts
    } else if has("redirectfrom", "path"), has("redirectto", "target") {
      self = .redirects
    } else if has("handle", "urlhandle", "sku", "id") {
      guard has("hscode", "coo") || has("location") && has("onhandcurrent", "onhandnew", "onhand", "available"),
        !has("price", "variantprice", "regularprice", "bodyhtml", "description")
      else { return nil }
      self = .inventory
    } else {
      let places: [String] = ["country", "state", "zip", "post", "province", "region"]
      guard keys.contains(where: { $0.hasSuffix("rate") || $0 == "salestax" }),
        keys.contains(where: { places.contains(where: $0.hasPrefix) })
      else { return nil }
      self = .taxRates
    }
  }
}
