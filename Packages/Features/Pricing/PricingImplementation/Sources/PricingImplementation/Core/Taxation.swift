import Models

/// A tax rate that applies at the basket's address.
struct Levy: Equatable {
  var percent: Percent
  var taxClass: String
  var onShipping: Bool
  var exemptBelow: Int = 0
  var name: String = ""

  func isOn(_ goods: Goods) -> Bool { goods.taxClass == taxClass && goods.unitPrice >= exemptBelow }
}

/// Works out the tax on each line and on shipping, and from that the totals.
struct Taxation {
  struct Basis: Equatable {
    var pricesIncludeTax: Bool
    var roundsEachLine: Bool
    /// Whether shipping is shared out over the shipped lines, and each share taxed as its line is.
    var splitsShipping: Bool = false
  }

  let lineTaxes: [Int]
  let shippingTax: Int
  /// One for each levy; `nil` where nothing in the basket bears it.
  let levyTotals: [Int?]
  let lineTotals: [Int]
  /// For each line, and last for shipping: what it bears of each levy that is on it.
  let parts: [[(levy: Int, tax: Int)]]
  let totals: Totals

  /// Fails if the tax or the total would be beyond the largest amount.
  init?(_ goods: [Goods], bases: [Int], shipping: Int, levies: [Levy], basis: Basis) {
    // The lines are followed by shipping, whole or in its shares.
    let carried: [Int] = basis.splitsShipping && shipping > 0 ? goods.indices.filter { goods[$0].ships } : []
    let amounts: [Int] = bases + (carried.isEmpty ? [shipping] : Self.shares(of: shipping, on: carried, goods, bases))
    let bearers: [[Int]] = levies.map { levy in
      let lines: [Int] = goods.indices.filter { levy.isOn(goods[$0]) }
      guard levy.onShipping, shipping > 0 else { return lines }
      let shares: [Int] = carried.isEmpty ? [0] : carried.indices.filter { levy.isOn(goods[carried[$0]]) }
      return lines + shares.map { goods.count + $0 }
    }
    var divisors = amounts.map { _ in Int128(Percent.whole) }
    if basis.pricesIncludeTax {
      for (levy, lines) in zip(levies, bearers) {
        for line in lines { divisors[line] += Int128(levy.percent.millionths) }
      }
    }
    var shares: [[(line: Int, tax: Int)]] = levies.map { _ in [] }
    for pool in Self.pools(of: levies) {
      let borne: [(levy: Int, line: Int)] = pool.flatMap { levy in bearers[levy].map { (levy, $0) } }
      let exact: [(numerator: Int128, divisor: Int128)] = borne.map {
        (Int128(amounts[$0.line]) * Int128(levies[$0.levy].percent.millionths), divisors[$0.line])
      }
      let taxes: [Int] =
        basis.roundsEachLine ? exact.map { Exact.rounded($0.numerator, over: $0.divisor) } : Self.roundedOnce(exact)
      for (part, tax) in zip(borne, taxes) { shares[part.levy].append((min(part.line, goods.count), tax)) }
    }
    self.init(goods, bases: bases, shipping: shipping, shares: shares, pricesIncludeTax: basis.pricesIncludeTax)
  }

  /// Adds up each levy's shares, none of which is more than the amount that it is on. Shipping is the last line.
  init?(_ goods: [Goods], bases: [Int], shipping: Int, shares: [[(line: Int, tax: Int)]], pricesIncludeTax: Bool) {
    let amounts = bases + [shipping]
    var taxes = amounts.map { _ in 0 }
    var tax = 0
    var parts: [[(levy: Int, tax: Int)]] = amounts.map { _ in [] }
    for (levy, borne) in shares.enumerated() {
      for (line, share) in borne {
        let earlier: Int = parts[line].last?.levy == levy ? parts[line].removeLast().tax : 0
        parts[line].append((levy, earlier + share))
        taxes[line] += share
        tax += share
        guard tax <= Limits.amount else { return nil }
      }
    }
    self.parts = parts
    levyTotals = shares.map { $0.isEmpty ? nil : $0.map(\.tax).reduce(0, +) }
    let subtotal = goods.map(\.subtotal).reduce(0, +)
    let total = amounts.reduce(0, +) + (pricesIncludeTax ? 0 : tax)
    guard total <= Limits.amount else { return nil }
    (lineTaxes, shippingTax) = (taxes.dropLast(), taxes[goods.count])
    lineTotals = pricesIncludeTax ? bases : zip(bases, taxes).map(+)
    totals = Totals(
      subtotal: Money(subtotal), discount: Money(subtotal - bases.reduce(0, +)), shipping: Money(shipping),
      tax: Money(tax), total: Money(total))
  }

  /// To a buyer, a rate that several classes have is one rate, so it is rounded as one. A class's twins stay apart.
  private static func pools(of levies: [Levy]) -> [[Int]] {
    var twins: [String: Int] = [:]
    let pools: [String: [Int]] = Dictionary(grouping: levies.indices) { index in
      let rate: String = "\(levies[index].percent.millionths)\n\(levies[index].name)"
      twins["\(levies[index].taxClass)\n\(rate)", default: 0] += 1
      return "\(twins["\(levies[index].taxClass)\n\(rate)", default: 0])\n\(rate)"
    }
    return Array(pools.values)
  }

  /// By what is left of each line or, if discounts have left nothing, by units.
  private static func shares(of shipping: Int, on lines: [Int], _ goods: [Goods], _ bases: [Int]) -> [Int] {
    let left: [Int] = lines.map { bases[$0] }
    return Exact.settle(shipping, inProportionTo: left.contains { $0 > 0 } ? left : lines.map { goods[$0].quantity })
  }

  /// A rate nearly always meets one or two divisors, whose product is a small common one. With more, each share is
  /// taken to 2^-40 of a minor unit, which is finer than any divisor.
  private static func roundedOnce(_ exact: [(numerator: Int128, divisor: Int128)]) -> [Int] {
    let divisors: Set<Int128> = Set(exact.map(\.divisor))
    let common: Int128 = divisors.count > 2 ? 1 << 40 : divisors.reduce(1, *)
    let numerators: [Int128] = exact.map {
      divisors.count > 2 ? ($0.numerator * common + $0.divisor - 1) / $0.divisor : $0.numerator * (common / $0.divisor)
    }
    return Exact.settle(Exact.rounded(numerators.reduce(0, +), over: common), over: numerators, denominator: common)
  }
}
