import Models

/// A tax rate that applies at the basket's address.
struct Levy: Equatable {
  var percent: Percent
  var taxClass: String
  var onShipping: Bool
}

/// Works out the tax on each line and on shipping, and from that the totals.
struct Taxation {
  struct Basis: Equatable {
    var pricesIncludeTax: Bool
    var roundsEachLine: Bool
  }

  let lineTaxes: [Int]
  let shippingTax: Int
  /// One for each levy; `nil` where nothing in the basket bears it.
  let levyTotals: [Int?]
  let lineTotals: [Int]
  let totals: Totals

  /// Fails if the tax or the total would be beyond the largest amount.
  init?(_ goods: [Goods], bases: [Int], shipping: Int, levies: [Levy], basis: Basis) {
    // Shipping is one more line, the last.
    let amounts = bases + [shipping]
    let bearers = levies.map { levy in
      goods.indices.filter { goods[$0].taxClass == levy.taxClass }
        + (levy.onShipping && shipping > 0 ? [goods.count] : [])
    }
    var divisors = amounts.map { _ in Int128(Percent.whole) }
    if basis.pricesIncludeTax {
      for (levy, lines) in zip(levies, bearers) {
        for line in lines { divisors[line] += Int128(levy.percent.millionths) }
      }
    }
    let shares: [[(line: Int, tax: Int)]] = zip(levies, bearers).map { levy, lines in
      let exact = lines.map {
        (numerator: Int128(amounts[$0]) * Int128(levy.percent.millionths), divisor: divisors[$0])
      }
      let shares =
        basis.roundsEachLine ? exact.map { Exact.rounded($0.numerator, over: $0.divisor) } : Self.roundedOnce(exact)
      return zip(lines, shares).map { (line: $0, tax: $1) }
    }
    self.init(goods, bases: bases, shipping: shipping, shares: shares, pricesIncludeTax: basis.pricesIncludeTax)
  }

  /// Adds up each levy's shares, none of which is more than the amount that it is on. Shipping is the last line.
  init?(_ goods: [Goods], bases: [Int], shipping: Int, shares: [[(line: Int, tax: Int)]], pricesIncludeTax: Bool) {
    let amounts = bases + [shipping]
    var taxes = amounts.map { _ in 0 }
    var tax = 0
    for (line, share) in shares.joined() {
      taxes[line] += share
      tax += share
      guard tax <= Limits.amount else { return nil }
    }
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

  /// One rate meets at most two divisors, its class's and shipping's, so their product is a small common one.
  private static func roundedOnce(_ exact: [(numerator: Int128, divisor: Int128)]) -> [Int] {
    let common = Set(exact.map(\.divisor)).reduce(1, *)
    let numerators = exact.map { $0.numerator * (common / $0.divisor) }
    return Exact.settle(Exact.rounded(numerators.reduce(0, +), over: common), over: numerators, denominator: common)
  }
}
