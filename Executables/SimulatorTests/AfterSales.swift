import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import GiftCardsInterface
import Models
import OrdersInterface

/// Edits, balances, returns, drafts and gift cards' codes. Like the merchant, it pays little heed to what an order allows.
@SimulationActor
struct AfterSales {
  let shop: SimulatedShop
  let model: ShopModel
  let random: SeededRandom

  private var anyVariant: VariantReference {
    VariantReference(rawValue: random.pick(Assortment.tracked + ["COMMON", Assortment.download, Assortment.giftCard]))
  }

  func act() async throws {
    guard !model.orders.isEmpty, !random.oneIn(8) else { return try await draft() }
    if random.oneIn(12) { return try await passOnCode() }
    // Most go on with whatever is unfinished, or few would ever reach their last step.
    let busy = model.orders.filter {
      $0.order.paymentStatus == .partiallyPaid || $0.order.returns?.contains(where: \.status.isOpen) == true
    }
    let sent = model.orders.filter { !$0.order.fulfillments.isEmpty && !$0.isCanceled }
    let record = random.pick(random.pick([busy, busy, sent, model.orders.suffix(4)].filter { !$0.isEmpty }))
    let order = record.order
    shop.watch(order.id)
    defer { shop.unwatch(order.id) }

    if let item = order.returns?.first(where: \.status.isOpen), !random.oneIn(6) {
      return try await advance(item, of: record)
    }
    if order.paymentStatus == .partiallyPaid, !random.oneIn(4) { return try await collect(from: record) }
    let line = random.pick(order.lines)
    if line.fulfilledQuantity > 0, !random.oneIn(3) {
      let lines = [RequestReturn.Line(lineId: line.id, quantity: random.int(in: 1...line.fulfilledQuantity))]
      _ = try await shop.insist(on: RequestReturn(orderId: order.id, lines: lines), as: order.buyer)
    } else if let shipment = order.fulfillments.last, random.oneIn(2) {
      if case .success = try await send(CancelFulfillment(orderId: order.id, fulfillmentId: shipment.id)) {
        record.told.undone += 1
      }
    } else {
      let edit = EditOrder(
        orderId: order.id, lines: [.init(lineId: line.id, quantity: random.int(in: 0...line.quantity + 1))],
        add: random.oneIn(2) ? [.init(variant: anyVariant)] : nil)
      if case .success = try await send(edit) { record.told.edits += 1 }
    }
  }

  private func advance(_ item: Return, of record: OrderModel) async throws {
    if random.oneIn(12) {
      _ = try await random.oneIn(2) ? send(DeclineReturn(returnId: item.id)) : send(CancelReturn(returnId: item.id))
    } else if item.status == .requested {
      _ = try await send(ApproveReturn(returnId: item.id))
    } else if item.status == .approved {
      _ = try await send(ReceiveReturn(returnId: item.id, restock: random.oneIn(2)))
    } else {
      let request = RefundReturn(
        returnId: item.id, exchange: random.oneIn(2) ? [.init(variant: anyVariant)] : nil,
        fee: random.oneIn(3) ? 99 : nil, to: random.oneIn(3) ? .storeCredit : nil)
      // While its provider has not answered, a refund may yet be refused, and the return be settled anew.
      if case .success(let reply) = try await send(request), reply.status == .refunded {
        record.told.settledReturns.append(item.id)
      }
    }
  }

  private func collect(from record: OrderModel) async throws {
    let order = record.order
    switch random.int(in: 1...6) {
    case 1: _ = try await shop.insist(on: CancelOrderPayment(orderId: order.id), as: order.buyer)
    case 3 where random.oneIn(2):
      guard case .success(let waived) = try await send(WaiveOrderBalance(orderId: order.id)),
        let last = waived.refunds.last
      else { return }
      record.told.refunds.append(RefundOrder(orderId: order.id, amount: last.amount))
    case 2:
      let amount = Money(random.int(in: 1...max(1, order.balance ?? 1)))
      if case .success = try await send(RecordOrderPayment(orderId: order.id, amount: random.oneIn(2) ? amount : nil)) {
        record.told.payments += 1
      }
    default:
      let amount = Money(max(0, order.balance ?? 0))
      record.agreedBalances.insert(amount)
      _ = try await shop.insist(
        on: PayOrderBalance(orderId: order.id, expectedAmount: amount, payment: .any(by: random)), as: order.buyer,
        tries: random.pick([1, 3, 8]))
    }
  }

  /// Its link and the merchant may race for it.
  private func draft() async throws {
    let items = [
      DraftOrder.Item(variant: anyVariant, unitPrice: random.oneIn(2) ? 777 : nil),
      DraftOrder.Item(unitPrice: 250, title: "Wrapping"),
    ]
    guard
      case .success(let draft) = try await send(
        CreateDraftOrder(items: items, shippingAddress: .portland, percentOff: Percent("12.5")))
    else { return }
    if random.oneIn(2) { model.draftLinks.append(draft.cartId) }
    guard !random.oneIn(3),
      case .success(let paid) = try await send(MarkDraftOrderPaid(draftId: draft.id, expectedTotal: draft.totals.total)),
      let record = paid.orderId.flatMap(model.order)
    else { return }
    record.told.payments += 1
    record.wasPaidByHand = true
  }

  /// With no mail server, this is how a sold card or store credit comes to be spent.
  private func passOnCode() async throws {
    let card = random.pick(try await shop.inspect(ListGiftCards(limit: 3)).items)
    if case .success(let reset) = try await send(ResetGiftCardCode(giftCardId: card.id)) { model.cards.know(reset) }
  }

  private func send<R: Request>(_ request: R) async throws -> Result<R.Reply, Problem>? {
    try await shop.insist(on: request, as: .testAdmin)
  }
}

extension Order {
  fileprivate var buyer: Caller { customerId.map { .customer($0, session: "") } ?? .guest }
}
