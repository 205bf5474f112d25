import Models
import OrdersInterface

/// What was agreed at checkout. It is stored once, and no later price, rate or promotion touches it.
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
}

/// What has happened to an order. Every status and count is worked out from this, so none can disagree with it.
struct History: PlainCodable, Equatable {
  struct Shipment: PlainCodable, Equatable {
    let id: FulfillmentID
    let quantities: [LineID: Int]
    let carrier: String?
    let trackingNumber: String?
    let trackingURL: String?
    let at: Timestamp
  }

  struct Entry: PlainCodable, Equatable {
    let type: String
    let detail: String
    let at: Timestamp
  }

  var isPaid: Bool = false
  var isCanceled: Bool = false
  var shipments: [Shipment] = []
  var refunds: [RefundRecord] = []
  /// What a failed refund was for, less the refunds that have been accepted since.
  var owed: Money?
  var disputes: [Dispute] = []
  var timeline: [Entry] = []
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

  var paid: Money { history.isPaid ? sale.basket.totals.total : 0 }
  var refunded: Money { history.refunds.filter(\.status.isAccepted).map(\.amount).reduce(0, +) }

  /// The tax inside what was paid and not refunded.
  var keptTax: Money {
    history.isPaid ? history.refunds.filter(\.status.isAccepted).map(\.tax).reduce(sale.basket.totals.tax, -) : 0
  }

  /// Each line's units, by what has become of them.
  var tallies: [LineID: Tally] {
    var tallies = sale.basket.lines.reduce(into: [LineID: Tally]()) {
      $0[$1.id] = Tally(ordered: $1.quantity, isCanceled: history.isCanceled)
    }
    for shipment in history.shipments {
      for (line, quantity) in shipment.quantities { tallies[line]?.sent += quantity }
    }
    for refund in history.refunds {
      for line in refund.lines { tallies[line.id]?.count(line, of: refund) }
    }
    return tallies
  }

  var status: Order.Status {
    history.isCanceled ? .canceled : history.isPaid && tallies.values.allSatisfy { $0.held == 0 } ? .completed : .open
  }

  var paymentStatus: Order.PaymentStatus {
    guard history.isPaid else { return history.isCanceled ? .failed : .pending }
    return refunded == 0 ? .paid : refunded < paid ? .partiallyRefunded : .refunded
  }

  var fulfillmentStatus: Order.FulfillmentStatus {
    history.shipments.isEmpty
      ? .unfulfilled : tallies.values.allSatisfy { $0.ordered == $0.sent + $0.dropped } ? .fulfilled : .partial
  }

  /// Leaves what the books need: the lines, the amounts and the tax. The order keeps its owner, so it stays closed to guests.
  mutating func anonymize(as customer: CustomerID) {
    (customerID, sale.email, sale.shippingAddress, sale.billingAddress, sale.metadata) = (customer, "", nil, nil, [:])
    (sale.basket.taxPlace, sale.customerNote) = (nil, nil)
    history.shipments = history.shipments.map {
      History.Shipment(
        id: $0.id, quantities: $0.quantities, carrier: $0.carrier, trackingNumber: nil, trackingURL: nil, at: $0.at)
    }
  }

  /// Whether it cancels itself when its payment falls due.
  var isWaitingForPayment: Bool { paymentStatus == .pending && history.shipments.isEmpty }
}

/// One line's units. A refund claims its units when it is asked for, and moves their stock once it is accepted.
struct Tally: Equatable {
  let ordered: Int
  let isCanceled: Bool
  var sent: Int = 0
  /// Refunded before they were sent.
  var dropped: Int = 0
  var restocked: Int = 0
  var claimed: Int = 0
  var claimedUnsent: Int = 0
  var claimedAmount: Money = 0
  var claimedTax: Money = 0
  var claimedTaxes: [Tax] = []
  var refunded: Int = 0

  /// Neither sent nor claimed by a refund.
  var unsent: Int { ordered - sent - claimedUnsent }
  var toSend: Int { isCanceled ? 0 : unsent }
  /// What Inventory keeps for it.
  var held: Int { isCanceled ? 0 : ordered - sent - dropped }

  mutating func count(_ line: RefundRecord.Line, of refund: RefundRecord) {
    guard refund.claimsGoods else { return }
    claimed += line.quantity
    claimedUnsent += line.unsent
    claimedAmount += line.amount
    claimedTax += line.tax
    claimedTaxes = claimedTaxes.adding(line.taxes ?? [])
    guard refund.wasAccepted else { return }
    refunded += line.quantity
    dropped += line.unsent
    if refund.restocks { restocked += line.quantity - line.unsent }
  }
}
