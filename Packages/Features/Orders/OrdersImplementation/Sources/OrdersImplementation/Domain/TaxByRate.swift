import Models

/// Amounts of tax, one for each name and percentage, in the order in which they were first met.
extension [Tax] {
  var sum: Money { reduce(0) { $0 + $1.amount } }
  var negated: [Tax] { map { Tax(name: $0.name, percent: $0.percent, amount: 0 - $0.amount) } }

  func adding(_ others: [Tax]) -> [Tax] {
    (self + others).reduce(into: []) { sums, tax in
      if let index = sums.firstIndex(where: tax.isSameRate) {
        sums[index].amount += tax.amount
      } else {
        sums.append(tax)
      }
    }
  }

  /// No rate goes below 0.
  func less(_ others: [Tax]) -> [Tax] {
    adding([]).map {
      Tax(name: $0.name, percent: $0.percent, amount: Swift.max(0, $0.amount - others.filter($0.isSameRate).sum))
    }
  }

  /// Each rate's share of an amount. Taking shares of what is left, part after part, ends at 0 for every rate.
  func shares(of amount: Money) -> [Tax] {
    var (wanted, whole): (Money, Money) = (Swift.min(amount, sum), sum)
    return map { tax in
      let share: Money =
        whole > 0 ? Money(Int(Int128(wanted.minorUnits) * Int128(tax.amount.minorUnits) / Int128(whole.minorUnits))) : 0
      (wanted, whole) = (wanted - share, whole - tax.amount)
      return Tax(name: tax.name, percent: tax.percent, amount: share)
    }
  }
}

extension Tax {
  fileprivate func isSameRate(as other: Tax) -> Bool { name == other.name && percent == other.percent }
}
