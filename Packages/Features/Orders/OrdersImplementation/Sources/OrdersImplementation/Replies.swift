import CoreServicesInterface
import Models
import OrdersInterface

extension PlacedOrder {
  /// With the merchant's own words only for those who look after orders.
  func reply(for caller: Caller) -> Order { (try? caller.authorize(ListOrders.self)) == nil ? buyersReply : reply }

  var buyersReply: Order {
    var shown: PlacedOrder = self
    shown.dropPrivateWords()
    return shown.reply
  }

  var reply: Order {
    let (basket, tallies) = (basket, tallies)
    let titles: [LineID: String] = history.edits == nil && history.returns == nil ? [:] : titles
    let lines = basket.lines.map { line in
      Order.Line(
        id: line.id, variantId: line.variantId, sku: line.sku, title: line.title, options: line.options,
        source: line.source,
        quantity: line.quantity, unitPrice: line.unitPrice, subtotal: line.subtotal, discount: line.discount,
        discounts: line.discounts, tax: line.tax, total: line.total, fulfilledQuantity: tallies[line.id]?.sent ?? 0,
        refundedQuantity: tallies[line.id]?.refunded ?? 0, unfulfilledQuantity: tallies[line.id]?.toSend ?? 0,
        taxes: line.taxes, giftCard: line.isGiftCard, custom: line.isCustom,
        returningQuantity: tallies[line.id]?.returning)
    }
    return Order(
      id: id, number: number, status: status, paymentStatus: paymentStatus, fulfillmentStatus: fulfillmentStatus,
      placedAt: placedAt,
      customerId: customerID, email: sale.email, shippingAddress: sale.shippingAddress,
      billingAddress: sale.billingAddress,
      shippingMethod: basket.shippingMethod,
      shippingMethodName: basket.shippingOptions.first { $0.id == basket.shippingMethod }?.name,
      market: basket.market, currency: basket.currency, pricesIncludeTax: basket.pricesIncludeTax, lines: lines,
      promotions: basket.promotions, taxes: basket.taxes, totals: basket.totals, paid: paid, refunded: refunded,
      paymentId: paymentID,
      paymentProvider: sale.paymentProvider,
      paymentInstructions: paymentStatus == .pending ? sale.paymentInstructions : nil,
      paymentDueAt: isWaitingForPayment ? sale.paymentDueAt : nil, fulfillments: history.shipments.map(fulfillment),
      refunds: history.refunds.map(refund), disputes: history.disputes,
      timeline: history.timeline.map {
        Order.TimelineEntry(type: $0.type, detail: $0.detail, createdAt: $0.at, reason: $0.reason, by: $0.by)
      },
      metadata: sale.metadata, customerNote: sale.customerNote, language: sale.language, version: version,
      updatedAt: history.updatedAt ?? history.timeline.last?.at ?? placedAt, tenders: tenders.map(withRefunds),
      balance: balance.minorUnits,
      edits: edits.map { edit($0, titles) }, returns: returns.map { `return`($0, titles) }, note: history.note,
      privateMetadata: history.privateMetadata, pickup: basket.pickup, readyAt: history.readyAt,
      business: basket.business, paymentWay: sale.paymentWay)
  }

  /// The events for what has happened since the order was read.
  var events: [any OrderEvent] {
    guard !news.isEmpty else { return [] }
    let order = reply
    return news.compactMap { item -> (any OrderEvent)? in
      switch item {
      case .placed: OrderPlaced(order: order)
      // A buyer who is told of the last part needs no second receipt.
      case .paid:
        OrderPaid(
          order: order,
          wasAwaited: !news.contains {
            $0 == .placed || $0.name == OrderPaymentReceived.name || $0.name == OrderEdited.name
          })
      case .fulfilled(let id):
        order.fulfillments.first { $0.id == id }.map { OrderFulfilled(order: order, fulfillment: $0) }
      case .refunded(let id): order.refunds.first { $0.id == id }.map { OrderRefunded(order: order, refund: $0) }
      case .refundFailed(let id):
        history.refunds.first { $0.id == id }.map {
          OrderRefundFailed(order: order, refund: refund($0), wasAccepted: $0.wasAccepted)
        }
      case .disputed: OrderDisputed(order: order)
      case .canceled: OrderCanceled(order: order)
      case .updated: OrderUpdated(order: order)
      case .edited(let id, let notifying):
        order.edits?.first { $0.id == id }.map { OrderEdited(order: order, edit: $0, notifiesBuyer: notifying) }
      case .trackingChanged(let id, let notifying):
        order.fulfillments.first { $0.id == id }.map {
          OrderTrackingChanged(order: order, fulfillment: $0, notifiesBuyer: notifying)
        }
      case .ready: OrderReadyForPickup(order: order)
      case .shipmentUndone: OrderFulfillmentCanceled(order: order)
      case .paymentRequested: OrderPaymentRequested(order: order)
      case .paymentReceived(let amount): OrderPaymentReceived(order: order, amount: amount)
      case .returned(let id, _): order.returns?.first { $0.id == id }.map { Self.event(about: $0, of: order) }
      }
    }
  }

  func reply(forReturn id: ReturnID) throws(Problem) -> Return {
    guard let item = returns.first(where: { $0.id == id }) else { throw .noSuchReturn }
    return `return`(item, titles)
  }

  private static func event(about item: Return, of order: Order) -> any OrderEvent {
    switch item.status {
    case .requested: ReturnRequested(order: order, return: item)
    case .approved: ReturnApproved(order: order, return: item)
    case .declined: ReturnDeclined(order: order, return: item)
    case .received: ReturnReceived(order: order, return: item)
    case .refunded: ReturnRefunded(order: order, return: item)
    default: ReturnCanceled(order: order, return: item)
    }
  }

  private func withRefunds(_ tender: Order.Tender) -> Order.Tender {
    var tender: Order.Tender = tender
    tender.refunded = history.refunds.filter { $0.status.isAccepted && self.tender(of: $0) == tender.id }.total(
      of: \.amount)
    return tender
  }

  private var titles: [LineID: String] { soldLines.reduce(into: [:]) { $0[$1.id] = $1.options.label(after: $1.title) } }

  private func edit(_ edit: Amendment, _ titles: [LineID: String]) -> Order.Edit {
    Order.Edit(
      id: edit.id,
      added: edit.added.map {
        .init(lineId: $0.id, title: titles[$0.id] ?? "", quantity: $0.quantity, total: $0.total)
      },
      removed: edit.removed.lines.map {
        .init(lineId: $0.id, title: titles[$0.id] ?? "", quantity: $0.quantity, total: $0.amount)
      }, returnId: edit.returnID, reason: edit.reason, createdAt: edit.at)
  }

  private func `return`(_ item: ReturnRecord, _ titles: [LineID: String]) -> Return {
    let refunds: [RefundRecord] = history.refunds.filter { $0.returnID == item.id && $0.claimsGoods }
    let (value, money, fee): (Money, Money, Money) = (
      refunds.total(of: \.credit.value), refunds.total(of: \.amount), item.fee ?? 0
    )
    let settlement: Return.Settlement? =
      refunds.isEmpty
      ? nil
      : Return.Settlement(
        value: value + fee, fee: fee,
        exchange: edits.filter { $0.returnID == item.id }.flatMap { edit($0, titles).added },
        offset: value - money, refunded: money,
        storeCredit: refunds.contains { $0.isStoreCredit == true }, due: item.due ?? 0,
        shipping: refunds.contains(where: \.includesShipping),
        toGiftCards: refunds.total { goesOnCard($0) && $0.tender != nil ? $0.amount : 0 })
    return Return(
      id: item.id, orderId: id, orderNumber: number, orderVersion: version, status: item.status,
      currency: sale.basket.currency,
      lines: item.lines.map {
        .init(lineId: $0.lineId, title: titles[$0.lineId] ?? "", quantity: $0.quantity, reason: $0.reason)
      }, note: item.note, message: item.message,
      restocked: item.restocked, settlement: settlement, createdAt: item.createdAt, updatedAt: item.updatedAt)
  }

  private func fulfillment(_ shipment: History.Shipment) -> Order.Fulfillment {
    let lines = soldLines.compactMap { line in
      shipment.quantities[line.id].map { Order.Units(lineId: line.id, quantity: $0) }
    }
    return Order.Fulfillment(
      id: shipment.id, lines: lines, tracking: shipment.tracking, createdAt: shipment.at,
      giftCards: shipment.giftCards.map { _ in true })
  }

  private func refund(_ record: RefundRecord) -> Order.Refund {
    Order.Refund(
      id: record.id, status: record.status, amount: record.amount, tax: record.tax,
      lines: record.lines.map { Order.Units(lineId: $0.id, quantity: $0.quantity) },
      shipping: record.includesShipping, restock: record.restocks, failureReason: record.failureReason,
      createdAt: record.at, taxes: record.taxes, tenderId: tender(of: record), storeCredit: record.isStoreCredit,
      offset: record.amount == 0 ? record.value : nil,
      writeOff: record.writesOff, returnId: record.returnID, reason: record.reason, splitId: record.group)
  }
}
