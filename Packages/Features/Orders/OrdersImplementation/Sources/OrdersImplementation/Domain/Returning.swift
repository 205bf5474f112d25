import Models
import OrdersInterface

/// One return of an order. What it was settled with is in the order's edits and refunds, which name it.
struct ReturnRecord: PlainCodable, Equatable {
  struct Line: PlainCodable, Equatable {
    let lineId: LineID
    var quantity: Int
    var reason: String?
  }

  let id: ReturnID
  var status: Return.Status = .requested
  var lines: [Line]
  var note: String?
  var message: String?
  var restocked: Bool = false
  var fee: Money?
  /// What the buyer owed once it was settled.
  var due: Money?
  let createdAt: Timestamp
  var updatedAt: Timestamp
  /// One bears no fee unless the merchant names it.
  var isWithdrawal: Bool?

  var quantities: [LineID: Int] { lines.reduce(into: [:]) { $0[$1.lineId, default: 0] += $1.quantity } }

  mutating func forgetWords() {
    (note, message) = (nil, nil)
    for index in lines.indices { lines[index].reason = nil }
  }
}

extension PlacedOrder {
  /// Each one mails the merchant, so a buyer cannot ask and withdraw for ever.
  private static let returnLimit: Int = 20

  func isClaimed(_ item: ReturnRecord) -> Bool { history.refunds.contains { $0.returnID == item.id && $0.claimsGoods } }

  /// The units that can go back. With a window, only as many as were sent within it.
  func returnable(withinDays days: Int?, at now: Timestamp) -> (units: [LineID: Int], until: Timestamp?) {
    guard history.isPaid, !history.isCanceled else { return ([:], nil) }
    func end(of shipment: History.Shipment) -> Timestamp? { days.map { shipment.at.adding(seconds: $0 * 86_400) } }
    let parcels: [History.Shipment] = history.shipments.filter {
      $0.giftCards == nil && end(of: $0).map { now < $0 } ?? true
    }
    let sent: [LineID: Int] = parcels.reduce(into: [:]) { $0.merge($1.quantities, uniquingKeysWith: +) }
    let units: [LineID: Int] = tallies.reduce(into: [:]) { $0[$1.key] = min(sent[$1.key] ?? 0, $1.value.withBuyer) }
    return (units, parcels.first { $0.quantities.keys.contains { units[$0] ?? 0 > 0 } }.flatMap(end))
  }

  mutating func requestReturn(_ request: RequestReturn, as id: ReturnID, withinDays days: Int?, at now: Timestamp)
    throws
  {
    try Transition.return.require(of: self)
    let units: [Order.Units] = request.lines.map { Order.Units(lineId: $0.lineId, quantity: $0.quantity) }
    let quantities: [LineID: Int] = try Self.sum(
      units, within: returnable(withinDays: nil, at: now).units, say("that can be returned"))
    if let days {
      let open: [LineID: Int] = returnable(withinDays: days, at: now).units
      guard days > 0, returns.count < Self.returnLimit else {
        throw Problem(.invalidState, say("Please contact the shop about this return."))
      }
      guard quantities.allSatisfy({ $0.value <= open[$0.key] ?? 0 }) else {
        throw Problem(
          .invalidState,
          say(
            "The \(days) days for a return have passed. Please contact the shop.",
            one: "The day for a return has passed. Please contact the shop."))
      }
    }
    let lines = request.lines.map {
      ReturnRecord.Line(lineId: $0.lineId, quantity: $0.quantity, reason: $0.reason?.unlessBlank)
    }
    history.returns =
      returns + [ReturnRecord(id: id, lines: lines, note: request.note?.unlessBlank, createdAt: now, updatedAt: now)]
    note(.returned(id, .requested), say("A return was asked for."), at: now)
  }

  /// Takes a return one step on, if it is at one of the steps before.
  mutating func move(
    _ id: ReturnID, from earlier: [Return.Status], to status: Return.Status, at now: Timestamp,
    _ edit: (inout ReturnRecord) throws -> Void = { _ in }
  ) throws {
    var item: ReturnRecord = try require(id, toBeAt: earlier)
    try edit(&item)
    store(item, as: status, at: now)
  }

  mutating func receiveReturn(_ request: ReceiveReturn, at now: Timestamp) throws {
    try move(request.returnId, from: [.approved], to: .received, at: now) { item in
      item.restocked = request.restock ?? false
      guard var arrived = try request.lines.map({ try Self.sum($0, within: item.quantities, say("in this return")) })
      else { return }
      for index in item.lines.indices {
        item.lines[index].quantity = min(item.lines[index].quantity, arrived[item.lines[index].lineId] ?? 0)
        arrived[item.lines[index].lineId]? -= item.lines[index].quantity
      }
      item.lines.removeAll { $0.quantity == 0 }
    }
  }

  /// The exchange joins the order first, so the goods' value goes towards it and only the rest is paid out.
  mutating func refundReturn(_ request: RefundReturn, exchange: Amendment?, usualFee: Money, on occasion: Occasion)
    throws -> RefundID
  {
    var item: ReturnRecord = try require(request.returnId, toBeAt: [.received])
    try requireNoPaymentUnderWay()
    let owedBefore: Money = collectible
    if let exchange {
      guard !edits.contains(where: { $0.returnID == item.id }) else {
        throw OrdersError.invalid(field: "exchange", reason: say("has been added to the order already"))
      }
      try amend(exchange, notifying: false)
    }
    let includesShipping: Bool = request.shipping ?? false
    if includesShipping { try requireShippingUnrefunded() }
    let lines: [Credit.Line] = shares(of: item.quantities, wereSent: true)
    let whole: Money = credit(for: lines, shipping: includesShipping).value
    // Refunds of plain amounts may have left less than the goods were sold for, and the exchange is none of that.
    let worth: Money = min(whole, max(0, goodsLeft - (exchange.map { $0.change - $0.added.giftValue } ?? 0)))
    let fee: Money = request.fee ?? (exchange == nil && item.isWithdrawal != true ? min(usualFee, worth) : 0)
    guard fee <= worth else {
      throw OrdersError.invalid(field: "fee", reason: say("is more than the \(format(worth)) that the goods are worth"))
    }
    let credit: Credit = credit(for: lines, shipping: includesShipping, keeping: whole - worth + fee)
    let money: Money = max(0, credit.value - collectible)
    try require(money, within: refundable, field: "returnId")
    let refund = RefundOrder(orderId: id, shipping: includesShipping, to: request.to, reason: request.reason)
    let first: RefundID = payOut(money, for: credit, as: refund, of: item.id, on: occasion)
    if request.waiveDifference == true, case let difference = min(waivable, collectible - owedBefore), difference > 0 {
      waive(difference, reason: request.reason, on: occasion)
    }
    (item.fee, item.due) = (fee, collectible)
    history.returns = returns.map { $0.id == item.id ? item : $0 }
    return first
  }

  /// Ends the returns whose refund has gone through, or whose order is cancelled.
  mutating func closeReturns(at now: Timestamp) {
    for item in returns where item.status.isOpen {
      if history.refunds.contains(where: { $0.returnID == item.id && $0.hasTakenGoods }) {
        store(item, as: .refunded, at: now)
      } else if history.isCanceled, !isClaimed(item) {
        store(item, as: item.status == .received ? .refunded : .canceled, at: now)
      }
    }
  }

  func require(_ id: ReturnID, toBeAt steps: [Return.Status]) throws(Problem) -> ReturnRecord {
    guard let item = returns.first(where: { $0.id == id }) else { throw .noSuchReturn }
    guard steps.contains(item.status) else {
      throw Problem(.invalidState, say("That cannot be done to a return that is \(item.status)."))
    }
    guard !isClaimed(item) else { throw Problem(.invalidState, say("This return's refund is under way.")) }
    return item
  }

  private mutating func store(_ item: ReturnRecord, as status: Return.Status, at now: Timestamp) {
    var item: ReturnRecord = item
    (item.status, item.updatedAt) = (status, now)
    history.returns = returns.map { $0.id == item.id ? item : $0 }
    let detail: String =
      switch status {
      case .approved: say("A return was approved.")
      case .declined: say("A return was declined.")
      case .received: item.restocked ? say("A return arrived, and went back in stock.") : say("A return arrived.")
      case .refunded: say("A return was settled.")
      default: say("A return was withdrawn.")
      }
    note(.returned(item.id, status), detail, at: now)
  }
}

extension Problem {
  static var noSuchReturn: Problem { Problem(.notFound, say("There is no such return.")) }
}
