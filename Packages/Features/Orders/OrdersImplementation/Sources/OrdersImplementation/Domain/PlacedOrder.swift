import Models
import OrdersInterface

/// What was agreed at checkout. No later price, rate or promotion touches its basket.
struct Sale: PlainCodable, Equatable {
  var email: String
  var shippingAddress: Address?
  var billingAddress: Address?
  var basket: PricedBasket
  var metadata: [String: String]
  var paymentProvider: ProviderID?
  var paymentInstructions: String?
  var paymentDueAt: Timestamp?
  var customerNote: String?
  var language: String?
  var paymentWay: ManualWay?

  /// The payer's comes first.
  var names: [String] {
    [billingAddress?.name, shippingAddress?.name, basket.pickup?.collector, basket.business?.company].compactMap(\.self)
  }
}

/// An order.
struct PlacedOrder: Equatable {
  let id: OrderID
  var number: Int = 0
  let checkoutID: CheckoutID
  let paymentID: PaymentID?
  let placedAt: Timestamp
  var sale: Sale
  var customerID: CustomerID?
  var history: History = History()
  /// What has happened since the order was read, for the service to publish.
  var news: [News] = []

  var version: Int { history.version ?? 1 }
  var edits: [Amendment] { history.edits ?? [] }
  var returns: [ReturnRecord] { history.returns ?? [] }
  /// Every line that it has ever had, each as it was sold.
  var soldLines: [PricedBasket.Line] {
    history.edits.map { sale.basket.lines + $0.flatMap(\.added) } ?? sale.basket.lines
  }

  var status: Order.Status {
    history.isCanceled
      ? .canceled : history.isPaid && balance == 0 && tallies.values.allSatisfy { $0.held == 0 } ? .completed : .open
  }

  var paymentStatus: Order.PaymentStatus {
    guard history.isPaid else { return history.isCanceled ? .failed : .pending }
    return balance > 0 ? .partiallyPaid : refunded == 0 ? .paid : refunded < paid ? .partiallyRefunded : .refunded
  }

  var fulfillmentStatus: Order.FulfillmentStatus {
    history.shipments.isEmpty
      ? .unfulfilled : tallies.values.allSatisfy { $0.ordered == $0.sent + $0.dropped } ? .fulfilled : .partial
  }

  /// Whether it cancels itself when its payment falls due.
  var isWaitingForPayment: Bool { paymentStatus == .pending && history.shipments.isEmpty }

  var taxPlace: Locality? {
    (sale.basket.pickup?.address ?? sale.shippingAddress)?.locality ?? sale.basket.taxPlace
      ?? sale.billingAddress?.locality
  }

  /// An order from the counter has no address either, but nor has it an owner.
  var isAnonymized: Bool { sale.email.isEmpty && customerID != nil }

  /// Leaves what the books need: the lines, the amounts and the tax. The order keeps its owner, so it stays closed to guests.
  mutating func anonymize(as customer: CustomerID) {
    (customerID, sale.email, sale.shippingAddress, sale.billingAddress, sale.metadata) = (customer, "", nil, nil, [:])
    (sale.basket.taxPlace, sale.customerNote, sale.basket.business) = (nil, nil, nil)
    sale.basket.pickup?.collector = nil
    for index in history.shipments.indices {
      (history.shipments[index].trackingNumber, history.shipments[index].trackingURL) = (nil, nil)
    }
    for index in returns.indices { history.returns?[index].forgetWords() }
    dropPrivateWords()
  }

  /// All that the merchant has written for themselves.
  mutating func dropPrivateWords() {
    (history.note, history.privateMetadata) = (nil, nil)
    for index in history.timeline.indices { (history.timeline[index].reason, history.timeline[index].by) = (nil, nil) }
    for index in history.refunds.indices { history.refunds[index].reason = nil }
    for index in edits.indices { history.edits?[index].reason = nil }
  }

  func require(version seen: Int?) throws(Problem) {
    guard seen ?? version == version else {
      throw Problem(.conflict, say("The order has changed since you saw it. Look it over, and try again."))
    }
  }

  func format(_ amount: Money) -> String { sale.basket.currency.format(amount) }
}
