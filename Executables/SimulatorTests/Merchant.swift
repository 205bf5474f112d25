import CoreServicesMocks
import InventoryInterface
import Models
import OrdersInterface

/// The admins. They repeat each request until it is answered, so the model knows exactly what they have done.
@SimulationActor
struct Merchant {
  let shop: SimulatedShop
  let model: ShopModel
  let random: SeededRandom

  func changeShop() async throws {
    if random.oneIn(4) {
      _ = try await send(Assortment.product(random.pick(Assortment.tracked), price: random.int(in: 1...5000)))
      return
    }
    if model.locations.count > 1, random.oneIn(3) {
      let (from, sku) = (random.int(in: 0...1), VariantReference(rawValue: random.pick(Assortment.tracked)))
      _ = try await send(
        TransferStock(
          from: model.locations[from], to: model.locations[1 - from],
          items: [.init(variant: sku, quantity: random.int(in: 1...3))]))
      return
    }
    // Deliveries wait until a shelf is nearly bare, so that the last unit is often fought over.
    let bare = Assortment.tracked.filter { model.onHand($0) - model.promised($0) <= 1 }
    let isLoss = bare.isEmpty || random.oneIn(8)
    let sku = isLoss ? Assortment.fragile : random.pick(bare)
    let change = isLoss ? -1 : random.int(in: 1...Assortment.openingStock[sku, default: 1])
    model.expectDelivery(of: change, sku)
    if case .success = try await send(
      AdjustStock(variant: VariantReference(rawValue: sku), by: change, location: random.pick(model.locations)))
    {
      model.adjust(sku, by: change)
    }
  }

  /// Only for when nothing else is under way: the model could not tell what came before the count.
  func recount() async throws {
    let (sku, count) = (Assortment.fragile, random.int(in: 0...8))
    let elsewhere = try await shop.inspect(GetStock(variant: VariantReference(rawValue: sku))).locations?.first {
      $0.location != .default
    }
    let change = count + (elsewhere?.onHand ?? 0) - model.onHand(sku)
    model.expectDelivery(of: change, sku)
    if case .success = try await send(SetStock(variant: VariantReference(rawValue: sku), onHand: count)) {
      model.adjust(sku, by: change)
    }
  }

  /// It goes mostly for the latest orders, so that requests meet on one, and pays no heed to what an order allows.
  func handleOrder() async throws {
    guard !model.orders.isEmpty else { return try await changeShop() }
    let record = random.pick(model.orders.suffix(random.pick([2, 4, 40])))
    let order = record.order
    shop.watch(order.id)
    defer { shop.unwatch(order.id) }
    let destination: RefundDestination? = random.pick([nil, nil, nil, .payments, .storeCredit])
    let line = random.pick(order.lines)
    let units = [Order.Units(lineId: line.id, quantity: random.int(in: 1...line.quantity))]
    switch random.int(in: 1...10) {
    case 1...3:
      var request = FulfillOrder(orderId: order.id, lines: random.oneIn(3) ? nil : units)
      request.location = random.oneIn(3) ? random.pick(model.locations) : nil
      if case .success = try await send(request) { record.told.fulfillments += 1 }
    case 4, 5:
      try await refund(
        record,
        RefundOrder(
          orderId: order.id, lines: units, shipping: random.oneIn(4), restock: random.oneIn(2),
          writeOff: line.sku == Assortment.fragile && random.oneIn(2), to: destination))
    case 6, 7:
      let amount = random.int(in: 1...order.totals.total.minorUnits / random.pick([1, 4]) + 1)
      try await refund(record, RefundOrder(orderId: order.id, amount: Money(amount), to: destination))
    case 8 where order.paymentProvider == "manual", 9 where order.paymentProvider == "manual":
      if case .success = try await send(MarkOrderPaid(orderId: order.id)) { record.told.payments += 1 }
    case 8: try await refund(record, RefundOrder(orderId: order.id, shipping: true))
    default:
      if case .success = try await send(CancelOrder(orderId: order.id)) { record.told.cancellations += 1 }
    }
  }

  private func refund(_ record: OrderModel, _ request: RefundOrder) async throws {
    guard let result = try await send(request) else { return }
    // One that the provider refuses stays on the order too.
    if result.problemCode == nil || result.problemCode == .paymentDeclined { record.told.refunds.append(request) }
  }

  private func send<R: Request>(_ request: R) async throws -> Result<R.Reply, Problem>? {
    try await shop.insist(on: request, as: .testAdmin)
  }
}
