import Models

/// What an edit or a refund takes off a sale.
struct Credit: PlainCodable, Equatable {
  struct Line: PlainCodable, Equatable {
    let id: LineID
    let quantity: Int
    /// How many of them had not been sent.
    let unsent: Int
    let amount: Money
    let tax: Money
    var taxes: [Tax]?
  }

  /// With its tax.
  var value: Money
  /// The part of that which is for gift cards, and so was no sale of goods.
  var giftValue: Money = 0
  var tax: Money = 0
  /// Only an order that knows its lines' rates has these.
  var taxes: [Tax]?
  /// Whether some of that was shared among the rates, since it belongs to no line.
  var isApportioned: Bool?
  var lines: [Line] = []
  /// What comes off each card that the order sold.
  var voids: [GiftCardID: Money]?

  var goodsValue: Money { value - giftValue }

  /// Splits off the first `value` of it, with its share of the tax. The lines and cards go with the first part.
  mutating func take(_ wanted: Money) -> Credit {
    var part: Credit = self
    part.value = min(wanted, value)
    part.giftValue = min(part.value, giftValue)
    if part.goodsValue < goodsValue { part.tax = tax.share(part.goodsValue.minorUnits, of: goodsValue.minorUnits) }
    part.taxes = taxes?.shares(of: part.tax)
    self = Credit(
      value: value - part.value, giftValue: giftValue - part.giftValue, tax: tax - part.tax,
      taxes: taxes?.less(part.taxes ?? []), isApportioned: isApportioned)
    return part
  }
}

/// How much is still on each card that an order has sold.
typealias Unspent = [GiftCardID: Money]

/// Credits use the amounts that are stored on the order, never a new calculation.
extension PlacedOrder {
  var soldCards: [History.SoldCard] { history.shipments.flatMap { $0.giftCards ?? [] } }

  var giftValueLeft: Money { soldLines.giftValue - credits.total(of: \.giftValue) }
  var goodsLeft: Money { max(0, valueLeft - giftValueLeft) }

  /// What has been taken off each sold card.
  var voided: [GiftCardID: Money] {
    history.refunds.filter(\.claimsGoods).reduce(into: [:]) { $0.merge($1.voids ?? [:], uniquingKeysWith: +) }
  }

  /// What the buyer has spent of the cards that it sold. That can never be refunded.
  func spent(given unspent: Unspent) -> Money {
    soldCards.total(of: \.amount) - voided.values.total { $0 } - voidable(given: unspent).total(of: \.amount)
  }

  private var credits: [Credit] { edits.map(\.removed) + standingRefunds.map(\.credit) }

  private var taxLeft: Money {
    max(0, sale.basket.totals.tax + edits.flatMap(\.added).total(of: \.tax) - credits.total(of: \.tax))
  }

  /// `nil` for an order from 0.1.0, which kept only the sum for each line.
  private var taxesLeft: [Tax]? {
    guard sale.basket.shippingTaxes != nil else { return nil }
    return (sale.basket.taxes + edits.flatMap(\.addedTaxes)).less(credits.flatMap { $0.taxes ?? [] })
  }

  /// Each credit takes a line up to its share for all the units taken so far, so the parts add up to the whole.
  /// Unsent units go first, unless these `wereSent`.
  func shares(of quantities: [LineID: Int], wereSent: Bool = false) -> [Credit.Line] {
    let tallies: [LineID: Tally] = tallies
    return soldLines.compactMap { line in
      guard let quantity = quantities[line.id], let tally = tallies[line.id] else { return nil }
      func part(of whole: Money, less taken: Money) -> Money {
        max(0, whole.share(tally.takenUnits + quantity, of: line.quantity) - taken)
      }
      let tax: Money = part(of: line.tax, less: tally.takenTax)
      return Credit.Line(
        id: line.id, quantity: quantity, unsent: wereSent ? 0 : min(quantity, tally.unsent),
        amount: part(of: line.total, less: tally.takenAmount),
        tax: tax, taxes: line.taxes?.less(tally.takenTaxes).shares(of: tax))
    }
  }

  /// For lines and shipping. What the shop `keeps` of them keeps its share of their tax.
  func credit(for lines: [Credit.Line], shipping: Bool = false, keeping kept: Money = 0, unspent: Unspent = [:])
    -> Credit
  {
    let basket: PricedBasket = sale.basket
    var credit = Credit(value: 0, lines: lines)
    var goods: Money = shipping ? basket.totals.shipping + (basket.pricesIncludeTax ? 0 : basket.shippingTax) : 0
    let giftLines: [LineID: Money] = soldLines.filter { $0.isGiftCard == true }.reduce(into: [:]) {
      $0[$1.id] = $1.unitPrice
    }
    for line in lines {
      guard let price = giftLines[line.id] else {
        goods += line.amount
        continue
      }
      let cards = voidable(given: unspent).filter { $0.line == line.id }.prefix(line.quantity - line.unsent)
      credit.giftValue += price.share(line.unsent, of: 1) + cards.total(of: \.amount)
      for card in cards { credit.voids = (credit.voids ?? [:]).merging([card.id: card.amount], uniquingKeysWith: +) }
    }
    credit.value = credit.giftValue + goods - kept

    let borne: [Tax] = lines.flatMap { $0.taxes ?? [] } + (shipping ? basket.shippingTaxes ?? [] : [])
    // Plain amounts take tax from no line in particular. After one, a rate may have less left than its lines bore.
    var own: [Tax]? = taxesLeft.map { borne.less(borne.less($0)) }
    var tax: Money = own?.sum ?? lines.total(of: \.tax) + (shipping ? basket.shippingTax : 0)
    if kept > 0 {
      tax = min(
        tax,
        (lines.total(of: \.tax) + (shipping ? basket.shippingTax : 0)).share(
          (goods - kept).minorUnits, of: goods.minorUnits))
      own = own?.shares(of: tax)
    }
    // And the tax left must still fit in the money left.
    credit.tax = min(taxLeft, max(tax, taxLeft - max(0, goodsLeft - credit.goodsValue)))
    give(&credit, startingWith: own ?? [])
    // A line that an edit added to an order from 0.1.0 does know its rates.
    if own == nil, !borne.isEmpty, borne.sum == credit.tax { credit.taxes = borne.adding([]) }
    return credit
  }

  /// For no line in particular: goods first, and then what is left of the gift cards that were sold. Its tax is its
  /// share of the tax that is left, so the last credit takes the last of the tax.
  func credit(of value: Money, ofGoodsAtMost goods: Money? = nil, unspent: Unspent) -> Credit {
    // A refund that failed after it was accepted has voided its cards already.
    let prepaid: Money = min(value, max(0, voided.values.total { $0 } - liveRefunds.total(of: \.credit.giftValue)))
    var credit = Credit(value: value, giftValue: min(giftValueLeft, max(prepaid, value - (goods ?? goodsLeft))))
    var wanted: Money = credit.giftValue - prepaid
    for card in voidable(given: unspent) where wanted > 0 {
      credit.voids = (credit.voids ?? [:]).merging([card.id: min(wanted, card.amount)], uniquingKeysWith: +)
      wanted -= card.amount
    }
    credit.tax =
      credit.goodsValue >= goodsLeft ? taxLeft : taxLeft.share(credit.goodsValue.minorUnits, of: goodsLeft.minorUnits)
    give(&credit, startingWith: [])
    return credit
  }

  /// Each sold card with what can still be taken off it, the most first.
  private func voidable(given unspent: Unspent) -> [History.SoldCard] {
    let voided: [GiftCardID: Money] = voided
    return soldCards.map {
      History.SoldCard(id: $0.id, amount: min(unspent[$0.id] ?? 0, $0.amount - (voided[$0.id] ?? 0)), line: $0.line)
    }
    .filter { $0.amount > 0 }.sorted { $0.amount > $1.amount }
  }

  /// Gives a credit its tax by rate: that of its own lines, and for the rest a share of what each rate has left.
  private func give(_ credit: inout Credit, startingWith own: [Tax]) {
    guard let left = taxesLeft?.less(own).filter({ $0.amount > 0 }) else { return }
    let rest: Money = credit.tax - own.sum
    credit.taxes = own.adding(rest > 0 ? left.shares(of: rest) : [])
    credit.isApportioned = left.count > 1 && rest > 0 && rest < left.sum ? true : nil
  }
}

extension [PricedBasket.Line] {
  var giftValue: Money { total { $0.isGiftCard == true ? $0.total : 0 } }
}

extension Money {
  /// Rounded down.
  func share(_ part: Int, of whole: Int) -> Money {
    whole == 0 ? 0 : Money(Int(Int128(minorUnits) * Int128(part) / Int128(whole)))
  }
}
