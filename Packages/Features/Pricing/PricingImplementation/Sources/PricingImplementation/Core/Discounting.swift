import Models

/// Some units at one price. A basket's subtotals add up to no more than the largest amount.
struct Goods: Equatable {
  var unitPrice: Int
  var quantity: Int
  var taxClass: String
  var ships: Bool = false
  /// A gift card only prepays goods, so it counts towards no minimum.
  var isGiftCard: Bool = false

  var subtotal: Int { unitPrice * quantity }
}

/// A promotion as it bears on one basket, in that basket's currency.
struct Offer: Equatable {
  enum Benefit: Equatable {
    case percent(Percent)
    case fixed(Int)
    case buyXGetY(buy: Int, get: Int)
    case freeShipping
  }

  var benefit: Benefit
  /// Indexes of the lines that it covers, rising.
  var eligible: [Int]
  var minSubtotal: Int = 0
  var isExclusive: Bool = false
  var hasUseLeft: Bool = true
}

/// Runs offers over goods in order. Each works on what those before it left.
struct Discounting {
  enum Outcome: Equatable {
    /// What it took off each of its eligible lines.
    case applied([Int])
    case noEligibleLine
    case belowMinimum
    case notCombinable
    /// It would have applied.
    case usedUp
  }

  /// One for each offer.
  private(set) var outcomes: [Outcome] = []
  /// What is left of each line.
  private(set) var bases: [Int]
  /// The index of the first offer that made shipping free.
  private(set) var freeShippingOffer: Int?

  private let prepaid: Int

  /// What is left of all but gift cards.
  var goodsLeft: Int { bases.reduce(-prepaid, +) }

  init(_ goods: [Goods], offers: [Offer]) {
    bases = goods.map(\.subtotal)
    prepaid = goods.reduce(0) { $0 + ($1.isGiftCard ? $1.subtotal : 0) }
    let subtotal = bases.reduce(-prepaid, +)
    var (hasAny, hasExclusive) = (false, false)
    for (index, offer) in offers.enumerated() {
      if offer.eligible.isEmpty {
        outcomes.append(.noEligibleLine)
      } else if subtotal < offer.minSubtotal {
        outcomes.append(.belowMinimum)
      } else if hasExclusive || (offer.isExclusive && hasAny) {
        outcomes.append(.notCombinable)
      } else if !offer.hasUseLeft {
        outcomes.append(.usedUp)
      } else {
        (hasAny, hasExclusive) = (true, offer.isExclusive)
        if offer.benefit == .freeShipping { freeShippingOffer = freeShippingOffer ?? index }
        let cuts = Self.cuts(
          of: offer.benefit, from: offer.eligible.map { goods[$0] }, left: offer.eligible.map { bases[$0] })
        for (line, cut) in zip(offer.eligible, cuts) { bases[line] -= cut }
        outcomes.append(.applied(cuts))
      }
    }
  }

  /// What a shipping method costs before any promotion: nothing once the discounted goods reach `freeFrom`.
  func listedShipping(price: Int, freeFrom: Int?) -> Int { goodsLeft >= freeFrom ?? .max ? 0 : price }

  func shipping(price: Int, freeFrom: Int?) -> Int {
    freeShippingOffer == nil ? listedShipping(price: price, freeFrom: freeFrom) : 0
  }

  private static func cuts(of benefit: Offer.Benefit, from goods: [Goods], left: [Int]) -> [Int] {
    let sum = left.reduce(0, +)
    switch benefit {
    case .percent(let percent):
      return Exact.settle(
        Exact.rounded(Int128(sum) * Int128(percent.millionths), over: Int128(Percent.whole)), inProportionTo: left)
    case .fixed(let amount): return Exact.settle(min(amount, sum), inProportionTo: left)
    case .freeShipping: return left.map { _ in 0 }
    case .buyXGetY(let buy, let get):
      var free = goods.map(\.quantity).reduce(0, +) / (buy + get) * get
      var cuts = left.map { _ in 0 }
      for index in goods.indices.sorted(by: { (goods[$0].unitPrice, $0) < (goods[$1].unitPrice, $1) }) {
        let units = min(free, goods[index].quantity)
        cuts[index] = min(units * goods[index].unitPrice, left[index])
        free -= units
      }
      return cuts
    }
  }
}
