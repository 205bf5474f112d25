import Models
import OrdersInterface

/// One edit: lines that joined at the price of its day, and the share of earlier ones that left.
struct Amendment: PlainCodable, Equatable {
  let id: EditID
  let added: [PricedBasket.Line]
  var removed: Credit = Credit(value: 0)
  var returnID: ReturnID?
  var reason: String?
  let at: Timestamp
  /// How the order's own changed, for the journal.
  var subtotal: Money = 0
  var discount: Money = 0

  var change: Money { added.total(of: \.total) - removed.value }
  var addedTaxes: [Tax] { added.flatMap { $0.taxes ?? [] } }
}

extension PlacedOrder {
  /// The sale's basket, as the edits have left it.
  var basket: PricedBasket {
    guard !edits.isEmpty else { return sale.basket }
    var basket: PricedBasket = sale.basket
    let removed: [Credit.Line] = edits.flatMap(\.removed.lines)
    let parts: [LineID: [Credit.Line]] = Dictionary(grouping: removed, by: \.id)
    let sold: [PricedBasket.Line] = soldLines
    let lines: [PricedBasket.Line] = sold.map { line in parts[line.id].map { rest(of: line, without: $0) } ?? line }
    basket.lines = lines.filter { $0.quantity > 0 }
    basket.totals = Totals(
      subtotal: lines.total(of: \.subtotal), discount: lines.total(of: \.discount), shipping: basket.totals.shipping,
      tax: lines.total(of: \.tax) + basket.shippingTax, total: basket.totals.total + edits.total(of: \.change))

    let unrated: Money = removed.total { $0.taxes == nil ? $0.tax : 0 }
    basket.taxes = (basket.taxes.less(basket.taxes.shares(of: unrated)) + edits.flatMap(\.addedTaxes)).less(
      removed.flatMap { $0.taxes ?? [] })
    for index in basket.promotions.indices {
      let id: PromotionID = basket.promotions[index].promotionId
      func share(of lines: [PricedBasket.Line]) -> Money {
        lines.flatMap(\.discounts).total { $0.promotionId == id ? $0.amount : 0 }
      }
      basket.promotions[index].amount -= share(of: sale.basket.lines) - share(of: lines)
    }
    return basket
  }

  /// What leaves each line, and what more is wanted of it.
  func differences(to wanted: [EditOrder.Quantity]) throws(OrdersError) -> (
    fewer: [LineID: Int], more: [(index: Int, line: PricedBasket.Line, quantity: Int)]
  ) {
    let (tallies, lines): ([LineID: Tally], [PricedBasket.Line]) = (tallies, soldLines)
    var (fewer, more): ([LineID: Int], [(Int, PricedBasket.Line, Int)]) = ([:], [])
    var seen: Set<LineID> = []
    for (index, change) in wanted.enumerated() {
      guard let tally = tallies[change.lineId], let line = lines.first(where: { $0.id == change.lineId }) else {
        throw .invalid(field: "lines[\(index)].lineId", reason: say("is not a line of this order"))
      }
      guard seen.insert(line.id).inserted else {
        throw .invalid(field: "lines[\(index)].lineId", reason: say("is named twice"))
      }
      guard change.quantity >= tally.ordered - tally.unsent else {
        throw .invalid(
          field: "lines[\(index)].quantity",
          reason: say("must be at least the \(tally.ordered - tally.unsent) that are sent or refunded"))
      }
      guard change.quantity <= tally.ordered || line.isCustom != true else {
        throw .invalid(
          field: "lines[\(index)].quantity", reason: say("cannot rise, since a custom item has no price of today"))
      }
      if change.quantity < tally.ordered { fewer[line.id] = tally.ordered - change.quantity }
      if change.quantity > tally.ordered { more.append((index, line, change.quantity - tally.ordered)) }
    }
    return (fewer, more)
  }

  /// Units that replace others of the same product, price and rates take over what those were sold for.
  func passingDiscounts(of fewer: [LineID: Int], to added: [PricedBasket.Line], products: [VariantID: ProductID])
    -> [PricedBasket.Line]
  {
    let sold: [LineID: PricedBasket.Line] = soldLines.reduce(into: [:]) { $0[$1.id] = $1 }
    var leaving: [PricedBasket.Line] = shares(of: fewer).compactMap { share in
      guard let old = sold[share.id], old.discount > 0 else { return nil }
      var line: PricedBasket.Line = rest(
        of: old,
        without: [
          Credit.Line(
            id: old.id, quantity: old.quantity - share.quantity, unsent: 0, amount: old.total - share.amount,
            tax: old.tax - share.tax)
        ])
      line.taxes = share.taxes ?? sale.basket.taxes.shares(of: share.tax)
      return line
    }
    return added.map { line in
      var (fresh, taken): (PricedBasket.Line, [PricedBasket.Line]) = (line, [])
      for (index, old) in leaving.enumerated()
      where old.unitPrice == line.unitPrice && products[old.variantId] == products[line.variantId]
        && (sold[old.id]?.taxes == nil || old.taxes?.map(\.percent) == line.taxes?.map(\.percent))
      {
        let count: Int = min(fresh.quantity, old.quantity)
        guard count > 0 else { continue }
        let parts: (taken: PricedBasket.Line, left: PricedBasket.Line) = split(old, at: count)
        (leaving[index], fresh) = (parts.left, split(fresh, at: count).left)
        taken.append(parts.taken)
      }
      var joined: PricedBasket.Line = line
      (joined.total, joined.tax) = ((taken + [fresh]).total(of: \.total), (taken + [fresh]).total(of: \.tax))
      (joined.discount, joined.discounts) = (taken.total(of: \.discount), taken.flatMap(\.discounts))
      joined.taxes = taken.reduce(fresh.taxes ?? []) { $0.adding($1.taxes ?? []) }
      return taken.isEmpty ? line : joined
    }
  }

  private func split(_ line: PricedBasket.Line, at count: Int) -> (taken: PricedBasket.Line, left: PricedBasket.Line) {
    let (total, tax): (Money, Money) = (
      line.total.share(count, of: line.quantity), line.tax.share(count, of: line.quantity)
    )
    let first: Credit.Line = Credit.Line(
      id: line.id, quantity: count, unsent: 0, amount: total, tax: tax, taxes: line.taxes?.shares(of: tax))
    let left: PricedBasket.Line = rest(of: line, without: [first])
    let others: Credit.Line = Credit.Line(
      id: line.id, quantity: left.quantity, unsent: 0, amount: left.total, tax: left.tax, taxes: left.taxes)
    return (rest(of: line, without: [others]), left)
  }

  mutating func amend(_ edit: Amendment, removing fewer: [LineID: Int] = [:], notifying: Bool) throws {
    try Transition.edit.require(of: self)
    try requireNoPaymentUnderWay()
    guard !edit.added.isEmpty || !fewer.isEmpty else { throw Problem(.invalid, say("The edit changes nothing.")) }
    let before: Totals = basket.totals
    // The new lines join first, so that a swap is possible after a refund of a plain amount.
    let earlier: [Amendment] = edits
    history.edits = earlier + [edit]
    let credit: Credit = credit(for: shares(of: fewer))
    guard credit.goodsValue <= goodsLeft, credit.value <= valueLeft else {
      throw OrdersError.invalid(
        field: "lines",
        reason: say("would take off \(format(credit.value)), but refunds have left only \(format(goodsLeft))"))
    }
    history.edits?[earlier.count].removed = credit

    let basket: PricedBasket = basket
    guard !basket.lines.isEmpty else {
      throw OrdersError.invalid(field: "lines", reason: say("would leave nothing; cancel the order instead"))
    }
    guard basket.lines.count <= Limits.cartLines, basket.giftCardCount <= Limits.giftCards,
      soldLines.total(of: \.total) <= Money(Limits.amount)
    else {
      throw Problem(
        .invalid,
        say(
          "An order can have \(Limits.cartLines) lines and \(Limits.giftCards) gift cards, for at most \(format(Money(Limits.amount)))."
        ))
    }
    history.edits?[earlier.count].subtotal = basket.totals.subtotal - before.subtotal
    history.edits?[earlier.count].discount = basket.totals.discount - before.discount
    fitPromise()
    note(
      .edited(edit.id, notifying: notifying),
      say("It was edited, from \(format(before.total)) to \(format(basket.totals.total))."), reason: edit.reason,
      at: edit.at)
  }

  mutating func update(_ request: UpdateOrder, at now: Timestamp) throws {
    let before: PlacedOrder = self
    if let patch = request.email { sale.email = patch.value ?? "" }
    if let patch = request.shippingAddress { sale.shippingAddress = patch.value }
    if let patch = request.billingAddress { sale.billingAddress = patch.value }
    if let patch = request.pickupName { sale.basket.pickup?.collector = patch.value?.unlessBlank }
    if request.company != nil || request.vatId != nil { try updateBusiness(request) }
    if let patch = request.note { history.note = patch.value?.unlessBlank }
    if let patch = request.privateMetadata { history.privateMetadata = patch.value.flatMap { $0.isEmpty ? nil : $0 } }
    guard sale == before.sale || !before.isAnonymized else {
      throw OrdersError.notAllowed(action: "changed", reason: say("its buyer has been erased"))
    }
    guard !sale.email.isEmpty || before.sale.email.isEmpty else {
      throw OrdersError.invalid(field: "email", reason: say("can be changed, but not removed"))
    }
    guard sale.shippingAddress != nil || before.sale.shippingAddress == nil else {
      throw OrdersError.invalid(field: "shippingAddress", reason: say("can be changed, but not removed"))
    }
    let changes: [String?] = [
      sale.email == before.sale.email ? nil : say("The e-mail address was changed."),
      sale.shippingAddress == before.sale.shippingAddress ? nil : say("The shipping address was changed."),
      sale.billingAddress == before.sale.billingAddress ? nil : say("The billing address was changed."),
    ]
    // The buyer can read the timeline, so it says nothing of notes.
    history.timeline += changes.compactMap { $0.map { History.Entry(type: OrderUpdated.name, detail: $0, at: now) } }
    if self != before { news.append(.updated) }
  }

  /// No amount changes, so an exempt order keeps an ID.
  private mutating func updateBusiness(_ request: UpdateOrder) throws(OrdersError) {
    let old: Business? = sale.basket.business
    let company: String? = request.company.map(\.value?.unlessBlank) ?? old?.company
    let id: String? = request.vatId.map { $0.value.map(VATID.normalized)?.unlessBlank } ?? old?.vatId
    guard id.map({ VATID.country(of: $0) != nil }) ?? (old?.isExempt != true) else {
      throw .invalid(field: "vatId", reason: VATID.expectation)
    }
    guard company != nil || id == nil else { throw .invalid(field: "company", reason: say("is needed too")) }
    sale.basket.business = company.map {
      Business(
        company: $0, vatId: id, vatCheck: id == old?.vatId ? old?.vatCheck : nil, isExempt: old?.isExempt ?? false)
    }
  }

  private func rest(of sold: PricedBasket.Line, without parts: [Credit.Line]) -> PricedBasket.Line {
    var line: PricedBasket.Line = sold
    line.quantity -= parts.map(\.quantity).reduce(0, +)
    line.subtotal = line.unitPrice.share(line.quantity, of: 1)
    line.total -= parts.total(of: \.amount)
    line.tax -= parts.total(of: \.tax)
    line.taxes = line.taxes?.less(parts.flatMap { $0.taxes ?? [] })
    line.discount = max(0, line.subtotal + (sale.basket.pricesIncludeTax ? 0 : line.tax) - line.total)
    var (wanted, whole): (Money, Money) = (line.discount, sold.discounts.total(of: \.amount))
    for index in line.discounts.indices {
      line.discounts[index].amount = wanted.share(sold.discounts[index].amount.minorUnits, of: whole.minorUnits)
      (wanted, whole) = (wanted - line.discounts[index].amount, whole - sold.discounts[index].amount)
    }
    line.discounts.removeAll { $0.amount == 0 }
    return line
  }
}
