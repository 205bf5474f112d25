import Models
import OrdersInterface

/// Parcels, and the mailing of gift cards.
extension PlacedOrder {
  /// A line for each gift card that is paid for and not yet made.
  var giftCardsDue: [PricedBasket.Line] {
    let lines: [PricedBasket.Line] = soldLines.filter { $0.isGiftCard == true }
    guard !lines.isEmpty, history.isPaid, !history.isCanceled, balance <= 0 else { return [] }
    let tallies: [LineID: Tally] = tallies
    return lines.flatMap { repeatElement($0, count: tallies[$0.id]?.toSend ?? 0) }
  }

  mutating func fulfill(_ request: FulfillOrder, as id: FulfillmentID, at now: Timestamp) throws(OrdersError) {
    try Transition.fulfill.require(of: self)
    var left = tallies.mapValues(\.toSend)
    for line in soldLines where line.isGiftCard == true { left[line.id] = 0 }
    let quantities =
      if let lines = request.lines { try Self.sum(lines, within: left, say("left to fulfil")) } else {
        left.filter { $0.value > 0 }
      }
    guard !quantities.isEmpty else {
      throw .notAllowed(action: Transition.fulfill.done, reason: say("nothing is left to send"))
    }
    var shipment = History.Shipment(id: id, quantities: quantities, at: now)
    shipment.track(by: request.tracking)
    history.shipments.append(shipment)
    let units = quantities.values.reduce(0, +)
    let sent: String = units == 1 ? say("1 item was sent.") : say("\(units) items were sent.")
    let fetched: String = units == 1 ? say("1 item was picked up.") : say("\(units) items were picked up.")
    note(.fulfilled(id), sale.basket.pickup == nil || request.tracking != nil ? sent : fetched, at: now)
  }

  mutating func deliver(_ cards: [History.SoldCard], as id: FulfillmentID, at now: Timestamp) {
    history.shipments.append(
      History.Shipment(
        id: id, quantities: cards.reduce(into: [:]) { $0[$1.line, default: 0] += 1 }, at: now, giftCards: cards))
    note(.fulfilled(id), say("\(cards.count) gift cards were issued.", one: "1 gift card was issued."), at: now)
  }

  mutating func retrack(_ request: UpdateFulfillment, at now: Timestamp) throws {
    let index: Int = try parcel(request.fulfillmentId)
    let before: History.Shipment = history.shipments[index]
    if let patch = request.tracking { history.shipments[index].track(by: patch.value) }
    guard history.shipments[index] != before else { return }
    note(
      .trackingChanged(before.id, notifying: request.notify ?? true), say("A shipment's tracking was changed."), at: now
    )
  }

  mutating func undoShipment(_ id: FulfillmentID, at now: Timestamp) throws {
    try Transition.edit.require(of: self)
    let (index, tallies): (Int, [LineID: Tally]) = (try parcel(id), tallies)
    guard history.shipments[index].quantities.allSatisfy({ $0.value <= tallies[$0.key]?.withBuyer ?? 0 }) else {
      throw Problem(
        .invalidState, say("The shipment cannot be undone, because some of it has been refunded or is being returned."))
    }
    history.shipments.remove(at: index)
    // Sending ended the wait for its payment, whose deadline may be long past.
    sale.paymentDueAt = nil
    note(.shipmentUndone, say("A shipment was undone."), at: now)
  }

  private func parcel(_ id: FulfillmentID) throws(Problem) -> Int {
    guard let index = history.shipments.firstIndex(where: { $0.id == id }) else {
      throw Problem(.notFound, say("The order has no such shipment."))
    }
    guard history.shipments[index].giftCards == nil else {
      throw Problem(.invalidState, say("Gift cards are no parcel. To take them back, refund them."))
    }
    return index
  }
}

extension History.Shipment {
  var tracking: Order.Tracking? {
    let tracking = Order.Tracking(carrier: carrier, number: trackingNumber, url: trackingURL ?? carriersLink)
    return tracking == Order.Tracking() ? nil : tracking
  }

  /// A link that only repeats the carrier's own is not kept, so that it follows a corrected number.
  fileprivate mutating func track(by tracking: Order.Tracking?) {
    trackingURL = tracking?.url == carriersLink ? nil : tracking?.url
    (carrier, trackingNumber) = (tracking?.carrier, tracking?.number)
  }

  private var carriersLink: String? {
    carrier.flatMap { name in trackingNumber.flatMap { Carriers.link(to: $0, with: name) } }
  }
}
