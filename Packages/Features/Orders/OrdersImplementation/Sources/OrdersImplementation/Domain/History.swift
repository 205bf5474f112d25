import Models
import OrdersInterface

/// What has happened to an order. Every status and count is worked out from this, so none can disagree with it.
struct History: PlainCodable, Equatable {
  struct Shipment: PlainCodable, Equatable {
    let id: FulfillmentID
    let quantities: [LineID: Int]
    var carrier: String?
    var trackingNumber: String?
    var trackingURL: String?
    let at: Timestamp
    /// Only the mailing of gift cards has these.
    var giftCards: [SoldCard]?
  }

  struct SoldCard: PlainCodable, Equatable {
    let id: GiftCardID
    let amount: Money
    let line: LineID
  }

  struct Entry: PlainCodable, Equatable {
    /// The one type that has no event.
    static let paidLate: String = "order.paidLate"
    let type: String
    let detail: String
    let at: Timestamp
    var reason: String?
    var by: String?
  }

  /// Whether the checkout's own payment has come.
  var isPaid: Bool = false
  var isCanceled: Bool = false
  var shipments: [Shipment] = []
  var refunds: [RefundRecord] = []
  /// What a failed refund was for, less the refunds that have been accepted since.
  var owed: Money?
  var disputes: [Dispute] = []
  var timeline: [Entry] = []

  /// Every tender but the checkout's own payment: gift cards, and payments of a balance.
  var tenders: [Order.Tender]?
  /// What the checkout's payment is for, if that was changed while it was awaited.
  var paymentAmount: Money?
  /// Set while money has come, but never yet all of it.
  var isShort: Bool?
  var edits: [Amendment]?
  var returns: [ReturnRecord]?
  var note: String?
  var privateMetadata: [String: String]?
  var readyAt: Timestamp?
  /// When each payment of a balance came, by its id.
  var arrivals: [String: Timestamp]?
  var version: Int?
  var updatedAt: Timestamp?
}
