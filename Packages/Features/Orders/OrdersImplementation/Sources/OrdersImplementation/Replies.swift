import Models
import OrdersInterface

extension PlacedOrder {
  var reply: Order {
    let (basket, tallies) = (sale.basket, tallies)
    let lines = basket.lines.map { line in
      Order.Line(
        id: line.id, variantId: line.variantId, sku: line.sku, title: line.title, options: line.options,
        source: line.source,
        quantity: line.quantity, unitPrice: line.unitPrice, subtotal: line.subtotal, discount: line.discount,
        discounts: line.discounts, tax: line.tax, total: line.total, fulfilledQuantity: tallies[line.id]?.sent ?? 0,
        refundedQuantity: tallies[line.id]?.refunded ?? 0, unfulfilledQuantity: tallies[line.id]?.toSend ?? 0,
        taxes: line.taxes)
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
      timeline: history.timeline.map { Order.TimelineEntry(type: $0.type, detail: $0.detail, createdAt: $0.at) },
      metadata: sale.metadata, customerNote: sale.customerNote, language: sale.language)
  }

  /// The events for what has happened since the order was read.
  var events: [any OrderEvent] {
    guard !news.isEmpty else { return [] }
    let order = reply
    return news.compactMap { item -> (any OrderEvent)? in
      switch item {
      case .placed: OrderPlaced(order: order)
      case .paid: OrderPaid(order: order, wasAwaited: !news.contains(.placed))
      case .fulfilled(let id):
        order.fulfillments.first { $0.id == id }.map { OrderFulfilled(order: order, fulfillment: $0) }
      case .refunded(let id): order.refunds.first { $0.id == id }.map { OrderRefunded(order: order, refund: $0) }
      case .refundFailed(let id):
        history.refunds.first { $0.id == id }.map {
          OrderRefundFailed(order: order, refund: refund($0), wasAccepted: $0.wasAccepted)
        }
      case .disputed: OrderDisputed(order: order)
      case .canceled: OrderCanceled(order: order)
      }
    }
  }

  private func fulfillment(_ shipment: History.Shipment) -> Order.Fulfillment {
    let tracking = Order.Tracking(carrier: shipment.carrier, number: shipment.trackingNumber, url: shipment.trackingURL)
    let lines = sale.basket.lines.compactMap { line in
      shipment.quantities[line.id].map { Order.Units(lineId: line.id, quantity: $0) }
    }
    return Order.Fulfillment(
      id: shipment.id, lines: lines, tracking: tracking == Order.Tracking() ? nil : tracking, createdAt: shipment.at)
  }

  private func refund(_ record: RefundRecord) -> Order.Refund {
    Order.Refund(
      id: record.id, status: record.status, amount: record.amount, tax: record.tax,
      lines: record.lines.map { Order.Units(lineId: $0.id, quantity: $0.quantity) },
      shipping: record.includesShipping, restock: record.restocks, failureReason: record.failureReason,
      createdAt: record.at, taxes: record.taxes)
  }
}
