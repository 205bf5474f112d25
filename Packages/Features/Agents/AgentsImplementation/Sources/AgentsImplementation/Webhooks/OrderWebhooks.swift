import CheckoutInterface
import CoreServicesInterface
import Models
import OrdersInterface

/// Posts the whole order to its agent whenever it changes.
struct OrderWebhooks: Sendable {
  private static let patienceSeconds: Int = 3 * 86_400

  let business: BusinessProfile
  let keys: SigningKeys
  let http: any HTTPClient
  let log: any Log
  let allowsPrivateAddresses: Bool

  func orderPlaced(_ event: CheckoutCompleted, in transaction: any Transaction) throws {
    try schedule(for: SessionTable(transaction).link(event.orderId, toCart: event.cartId), in: transaction)
  }

  /// One that is paid as it is placed is told of once.
  func orderPaid(_ event: OrderPaid, in transaction: any Transaction) throws {
    if event.wasAwaited == true { try orderChanged(event, in: transaction) }
  }

  func orderChanged(_ event: some OrderEvent, in transaction: any Transaction) throws {
    try schedule(for: SessionTable(transaction).find(ofOrder: event.order.id), in: transaction)
  }

  /// Throwing has the job tried again, with the order as it is by then.
  func send(_ job: TellAgent, in workflow: any WorkflowContext) async throws -> Done {
    let (session, order, now): (Session?, Order?, Timestamp) = try await workflow.read {
      (
        try SessionTable($0).find(ofOrder: job.orderId),
        try $0.send(LookUpOrders(ids: [job.orderId.rawValue])).values.first, $0.now
      )
    }
    guard let session, let order, let url = session.agent.webhookURL else { return Done() }
    var body: JSON = OrderView(order: order, session: session, business: business).json
    body["ucp"] = business.stamp(for: session.agent, about: .order)
    (body["event_id"], body["created_time"]) = (job.eventId.json, job.occurredAt.description.json)
    let headers: [String: String] = [
      "content-type": "application/json", "ucp-agent": "profile=\"\(business.profileURL(in: session.agent.version))\"",
      "webhook-id": job.eventId, "webhook-timestamp": String(job.occurredAt.milliseconds / 1000),
      "idempotency-key": job.eventId,
    ]
    var request: OutgoingRequest = OutgoingRequest(
      method: .post, url: url, headers: headers, body: body.serialized, allowsPrivateAddresses: allowsPrivateAddresses)
    request.longestAnswerBytes = 64 << 10
    try keys.sign(&request, with: await keys.current(in: workflow), at: now)
    let status: Int? = try? await http.send(request).status
    guard !(200..<300).contains(status ?? 0) else { return Done() }
    // A stranger's broken server is no fault of the shop's, so this is a new job and not a failed one.
    try await workflow.write { transaction in
      let waited: Int = (transaction.now.milliseconds - job.occurredAt.milliseconds) / 1000
      guard waited < Self.patienceSeconds, status != 410 else {
        return log.record(.warning, "Gave up on an agent's webhook", ["agent": session.agent.url])
      }
      try transaction.schedule(job, key: job.eventId, at: transaction.now.adding(seconds: max(2, waited)))
    }
    return Done()
  }

  private func schedule(for session: Session?, in transaction: any Transaction) throws {
    guard let session, let order = session.orderID, let url = session.agent.webhookURL,
      url.hasPrefix("https:") || allowsPrivateAddresses
    else { return }
    let job: TellAgent = TellAgent(
      orderId: order, eventId: "evt_" + transaction.random.bytes(16).hex, occurredAt: transaction.now)
    try transaction.schedule(job, key: job.eventId, at: transaction.now)
  }
}

/// Posts one event.
struct TellAgent: Workflow {
  static let declaration: Declaration<Done> = .init(internal: "agents.tell", "Posts an order to its agent.")

  let orderId: OrderID
  let eventId: String
  let occurredAt: Timestamp
}
