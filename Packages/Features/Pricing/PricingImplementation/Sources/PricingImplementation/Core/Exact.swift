/// Exact arithmetic on fractions of minor units. Amounts are below 2^54 and factors below 2^54, so 128 bits hold them.
enum Exact {
  /// A fraction that is not negative, rounded with halves going up.
  static func rounded(_ numerator: Int128, over denominator: Int128) -> Int {
    Int((2 * numerator + denominator) / (2 * denominator))
  }

  /// Shares a whole amount out over exact shares. Each gets its floor, and the units left over go to the largest
  /// fractions, the earlier share first.
  static func settle(_ amount: Int, over numerators: [Int128], denominator: Int128) -> [Int] {
    let parts = numerators.map { $0.quotientAndRemainder(dividingBy: denominator) }
    var shares = parts.map { Int($0.quotient) }
    let byFraction = parts.indices.sorted { (parts[$1].remainder, $0) < (parts[$0].remainder, $1) }
    for index in byFraction.prefix(amount - shares.reduce(0, +)) { shares[index] += 1 }
    return shares
  }

  /// Settles an amount in proportion to weights, which are not all 0 unless it is.
  static func settle(_ amount: Int, inProportionTo weights: [Int]) -> [Int] {
    guard amount > 0 else { return weights.map { _ in 0 } }
    return settle(amount, over: weights.map { Int128($0) * Int128(amount) }, denominator: Int128(weights.reduce(0, +)))
  }
}
