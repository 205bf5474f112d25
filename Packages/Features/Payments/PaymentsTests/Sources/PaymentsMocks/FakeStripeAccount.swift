import Models

/// The objects of a ``FakeStripe``, and what buyers, banks and the dashboard do to them.
public struct FakeStripeAccount: Sendable {
  static let cardError: FakeStripeError = FakeStripeError(
    402, "Your card was declined.", type: "card_error", code: "card_declined")

  /// The status that a new refund has.
  public var newRefundStatus: String = "succeeded"
  /// Whether sessions use Managed Payments unless they say not to, as on some new accounts.
  public var managesPaymentsByDefault: Bool = false
  /// Whether events only name their object.
  public var sendsThinEvents: Bool = false
  /// The mode that the objects are in, if it is not that of the shop's key: `test` or `live`.
  public var otherMode: String?
  /// Whether the shop's key is that of another account, which knows none of the objects.
  public var isOutOfReach: Bool = false
  /// The body of each event that nobody has yet taken.
  public private(set) var events: [JSON] = []
  private var objects: [JSON] = []

  public var intents: [JSON] { all("payment_intent") }
  public var sessions: [JSON] { all("checkout.session") }
  public var refunds: [JSON] { all("refund") }

  /// The amount of each payment that went through.
  public var charged: [Int] { intents.filter { $0["status"] == "succeeded" }.compactMap { $0["amount"]?.integer } }

  /// The amount of each refund that has not failed.
  public var refunded: [Int] { refunds.filter { $0["status"] != "failed" }.compactMap { $0["amount"]?.integer } }

  /// The object with this id, or null. Setting it makes no event.
  public subscript(id: String) -> JSON {
    get { objects.first { $0["id"]?.string == id } ?? .null }
    set { if let index = objects.firstIndex(where: { $0["id"]?.string == id }) { objects[index] = newValue } }
  }

  /// Hands over the events so far, for the test to deliver or lose.
  public mutating func takeEvents() -> [JSON] {
    defer { events = [] }
    return events
  }

  /// Ends a challenge or a bank debit, of an intent or of a session's intent. A cancelled one stays cancelled.
  public mutating func finish(_ reference: String, succeeds: Bool = true) {
    let id = intentID(reference)
    guard self[id]["status"] != "canceled", self[id]["status"] != "succeeded" else { return }
    if succeeds {
      let paid: JSON = ["status": "succeeded", "amount_received": self[id]["amount"] ?? 0, "last_payment_error": .null]
      update(id, paid, event: "payment_intent.succeeded")
    } else {
      let failed: JSON = ["status": "requires_payment_method", "last_payment_error": Self.cardError.json]
      update(id, failed, event: "payment_intent.payment_failed")
    }
    guard id != reference, self[reference]["status"] == "complete" else { return }
    update(
      reference, ["payment_status": succeeds ? "paid" : "unpaid"],
      event: "checkout.session.async_payment_\(succeeds ? "succeeded" : "failed")")
  }

  /// The buyer pays on the hosted page, if it is still open. A voucher, like a debit, is paid days later.
  public mutating func paySession(_ id: String, byDebit: Bool = false, byVoucher: Bool = false) {
    let isPaid = !byDebit && !byVoucher
    let session = self[id]
    guard session["status"] == "open" else { return }
    let intent = add(
      "payment_intent", prefix: "pi",
      [
        "status": byVoucher ? "requires_action" : "processing", "amount": session["amount_total"] ?? 0,
        "currency": session["currency"] ?? .null,
        "metadata": session["intent_metadata"] ?? [:], "is_hosted": true,
      ])
    if isPaid { finish(intent) }
    let changes: JSON = [
      "status": "complete", "payment_status": isPaid ? "paid" : "unpaid", "payment_intent": .string(intent),
      "url": .null,
    ]
    update(id, changes, event: "checkout.session.completed")
  }

  /// Refunds with no checks, and by default with no metadata, as the dashboard leaves none.
  @discardableResult
  public mutating func refund(_ amount: Int, of reference: String, metadata: JSON = [:]) -> String {
    let id = add("refund", prefix: "re", against: reference, amount: amount)
    update(id, ["status": .string(newRefundStatus), "metadata": metadata], event: "refund.created")
    return id
  }

  /// The bank takes a refund, or sends it back.
  public mutating func finishRefund(_ id: String, succeeds: Bool) {
    let failure: JSON = ["status": "failed", "failure_reason": "expired_or_canceled_card"]
    update(id, succeeds ? ["status": "succeeded"] : failure, event: succeeds ? "refund.updated" : "refund.failed")
  }

  /// The buyer's bank contests a payment.
  @discardableResult
  public mutating func dispute(_ amount: Int, of reference: String) -> String {
    let id = add("dispute", prefix: "du", against: reference, amount: amount)
    update(id, ["status": "needs_response", "reason": "fraudulent"], event: "charge.dispute.created")
    return id
  }

  /// Changes some of an object's members, and makes the event.
  public mutating func update(_ id: String, _ changes: JSON, event type: String) {
    for member in changes.members ?? [] { self[id][member.key] = member.value }
    let kind = self[id]["object"]?.string ?? ""
    let related: JSON = [
      "id": .string(id), "type": .string(kind), "url": "/v1/\(kind.replacing(".", with: "/"))s/\(id)",
    ]
    events.append(
      sendsThinEvents
        ? ["object": "v2.core.event", "type": "v1.\(type)", "related_object": related]
        : ["object": "event", "type": .string(type), "data": ["object": self[id]]])
  }

  func all(_ kind: String) -> [JSON] { objects.filter { $0["object"]?.string == kind } }

  mutating func add(_ kind: String, prefix: String, _ members: JSON) -> String {
    let id = "\(prefix)_fake\(objects.count)"
    objects.append(.object([.init("id", .string(id)), .init("object", .string(kind))] + (members.members ?? [])))
    return id
  }

  private func intentID(_ reference: String) -> String { self[reference]["payment_intent"]?.string ?? reference }

  private mutating func add(_ kind: String, prefix: String, against reference: String, amount: Int) -> String {
    let intent = intentID(reference)
    return add(
      kind, prefix: prefix,
      ["payment_intent": .string(intent), "amount": .integer(amount), "currency": self[intent]["currency"] ?? .null])
  }
}
