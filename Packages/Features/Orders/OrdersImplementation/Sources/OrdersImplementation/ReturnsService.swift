import CoreServicesInterface
import Models
import OrdersInterface

/// A return's steps, from the buyer's request to its settlement.
struct ReturnsService {
  let desk: OrderDesk
  let pricer: AdditionPricer

  func options(_ request: GetReturnOptions, in transaction: any Transaction) throws -> ReturnOptions {
    let order: PlacedOrder = try OrderTable(transaction).get(request.orderId)
    guard transaction.caller.mayReach(ownedBy: order.customerID, toChange: false) else { throw OrdersError.notFound }
    let (policy, currency): (ReturnPolicy, Currency) = (
      try ReturnTable(transaction.database).policy(), order.sale.basket.currency
    )
    let (units, until) = order.returnable(withinDays: window(of: policy, for: transaction.caller), at: transaction.now)
    let lines: [Order.Units] = order.soldLines.map { Order.Units(lineId: $0.id, quantity: units[$0.id] ?? 0) }
    return ReturnOptions(
      lines: lines.filter { $0.quantity > 0 }, until: until, reasons: policy.reasons, currency: currency,
      fee: policy.fees[currency] ?? 0)
  }

  func request(_ request: RequestReturn, in transaction: any Transaction) throws -> Return {
    let (order, id): (PlacedOrder, ReturnID) = (try desk.reach(request.orderId, in: transaction), transaction.newID())
    let days: Int? = try window(of: ReturnTable(transaction.database).policy(), for: transaction.caller)
    try transaction.spend(storedBytes: JSON.serialize(request).count)
    return try desk.change(order, in: transaction) {
      try $0.requestReturn(request, as: id, withinDays: days, at: transaction.now)
    }.reply(forReturn: id)
  }

  func get(_ request: GetReturn, in transaction: any Transaction) throws -> Return {
    let order: PlacedOrder = try OrderTable(transaction).get(
      ReturnTable(transaction.database).order(of: request.returnId))
    guard transaction.caller.mayReach(ownedBy: order.customerID, toChange: false) else { throw Problem.noSuchReturn }
    return try order.reply(forReturn: request.returnId)
  }

  func list(_ request: ListReturns, in transaction: any Transaction) throws -> Page<Return> {
    let paging = try Paging<Int>(cursor: request.cursor, limit: request.limit)
    let rows = try ReturnTable(transaction.database).rows(status: request.status, paging)
    let orders: [OrderID: PlacedOrder] = try OrderTable(transaction).all(rows.map(\.order))
    return try paging.page(of: rows, key: \.sequence) { row in
      guard let order = orders[row.order] else { throw Problem.noSuchReturn }
      return try order.reply(forReturn: row.id)
    }
  }

  func cancel(_ request: CancelReturn, in transaction: any Transaction) throws -> Return {
    try change(request.returnId, in: transaction) {
      guard transaction.caller.mayReach(ownedBy: $0.customerID, toChange: true) else { throw Problem.noSuchReturn }
      try $0.move(request.returnId, from: [.requested, .approved], to: .canceled, at: transaction.now)
    }
  }

  func approve(_ request: ApproveReturn, in transaction: any Transaction) throws -> Return {
    let message: String? = try (request.message ?? ReturnTable(transaction.database).policy().instructions)?.unlessBlank
    return try change(request.returnId, in: transaction) {
      try $0.move(request.returnId, from: [.requested], to: .approved, at: transaction.now) { $0.message = message }
    }
  }

  func decline(_ request: DeclineReturn, in transaction: any Transaction) throws -> Return {
    try change(request.returnId, in: transaction) {
      try $0.move(request.returnId, from: [.requested, .approved, .received], to: .declined, at: transaction.now) {
        guard !$0.restocked else {
          throw Problem(
            .invalidState,
            say("The goods are back in stock, so the return must be settled. Its fee can be all that they are worth."))
        }
        $0.message = request.message?.unlessBlank
      }
    }
  }

  func receive(_ request: ReceiveReturn, in transaction: any Transaction) throws -> Return {
    try change(request.returnId, in: transaction) { try $0.receiveReturn(request, at: transaction.now) }
  }

  func refund(_ request: RefundReturn, in workflow: any WorkflowContext) async throws -> Return {
    let orderID: OrderID = try await workflow.read { try ReturnTable($0.database).order(of: request.returnId) }
    let run = RefundRun(desk: desk, order: orderID, version: request.version, isPreview: request.preview == true)
    let (order, id): (PlacedOrder, RefundID?) = try await run.perform(in: workflow) { order, occasion, transaction in
      _ = try order.require(request.returnId, toBeAt: [.received])
      let added: [PricedBasket.Line] = try pricer.price(
        pricer.resolve(request.exchange ?? [], in: "exchange", transaction), for: order, in: transaction)
      let exchange = Amendment(
        id: transaction.newID(), added: added, returnID: request.returnId, reason: request.reason?.unlessBlank,
        at: transaction.now)
      let fee: Money = try ReturnTable(transaction.database).policy().fees[order.sale.basket.currency] ?? 0
      return try order.refundReturn(request, exchange: added.isEmpty ? nil : exchange, usualFee: fee, on: occasion)
    }
    try order.requireNotRefused(id)
    return try order.reply(forReturn: request.returnId)
  }

  func updatePolicy(_ request: UpdateReturnPolicy, in transaction: any Transaction) throws -> ReturnPolicy {
    try transaction.database.lock("orders.returnPolicy")
    var policy: ReturnPolicy = try ReturnTable(transaction.database).policy()
    if let patch = request.windowDays { policy.windowDays = patch.value ?? ReturnPolicy.usual.windowDays }
    if let patch = request.reasons { policy.reasons = patch.value ?? ReturnPolicy.usual.reasons }
    if let patch = request.fees { policy.fees = patch.value ?? [:] }
    if let patch = request.instructions { policy.instructions = patch.value?.unlessBlank }
    try ReturnTable(transaction.database).save(policy)
    return policy
  }

  private func window(of policy: ReturnPolicy, for caller: Caller) -> Int? {
    (try? caller.authorize(ApproveReturn.self)) == nil ? policy.windowDays : nil
  }

  private func change(_ id: ReturnID, in transaction: any Transaction, _ edit: (inout PlacedOrder) throws -> Void)
    throws -> Return
  {
    try desk.change(desk.lock(ReturnTable(transaction.database).order(of: id), in: transaction), in: transaction, edit)
      .reply(forReturn: id)
  }
}
