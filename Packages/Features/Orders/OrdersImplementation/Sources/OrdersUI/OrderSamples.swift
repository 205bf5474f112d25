import Models
import OrdersInterface
import UIComponents
import UIMarkup
import UIScreens

/// The states of Orders' screens.
enum OrderSamples {
  private static let noon: Timestamp = Timestamp(milliseconds: 1_780_315_200_000)

  static var all: [Sample] {
    let page = Page(items: [paid, unpaid, partlySent, canceled], nextCursor: "next")
    let none = Page<Order>(items: [])
    let refused = Submission(
      form: "amount", values: ["amount": "99"],
      problem: Problem(.invalid, field: "amount", "would refund $99.00, but only $64.97 is left"))
    let states = [
      ("paid", paid), ("awaiting payment", unpaid), ("partly sent and refunded", partlySent), ("cancelled", canceled),
      ("exchanged, with a balance", exchanged),
    ]
    let others = [
      Sample("Admin order: refund refused", isAdmin: true, admin(paid, refused: refused)),
      Sample("Admin order: edit", isAdmin: true, EditViews(order: paid, forms: Forms()).items(choices: choices)),
      Sample("Admin order: details", isAdmin: true, EditViews(order: paid, forms: Forms()).details),
      Sample(
        "Admin return: arrived", isAdmin: true,
        AdminReturnView(item: arrived, order: partlySent, policy: policy, forms: Forms(), choices: choices).html),
      Sample(
        "Admin returns", isAdmin: true,
        ReturnListView(
          screen: AdminReturnsScreen(), page: Page(items: [arrived]), policy: policy, currencies: ["USD"],
          forms: Forms()
        ).html),
      Sample("Order history: empty", OrderView.history(none)),
      Sample("Order history: full", OrderView.history(page)),
      Sample("Admin orders: empty", isAdmin: true, OrderListView(screen: AdminOrdersScreen(), page: none).html),
      Sample(
        "Admin orders: no match", isAdmin: true, OrderListView(screen: AdminOrdersScreen(query: "7"), page: none).html),
      Sample("Admin orders: full", isAdmin: true, OrderListView(screen: AdminOrdersScreen(), page: page).html),
      Sample("Card: no sales", isAdmin: true, SalesView(report: SalesReport(days: report.days, sales: [])).html),
      Sample("Card: sales", isAdmin: true, SalesView(report: report).html),
      Sample("Card: nothing to fulfil", isAdmin: true, OrderListView.toFulfill([])),
      Sample("Card: orders to fulfil", isAdmin: true, OrderListView.toFulfill([paid, unpaid, partlySent])),
      Sample("Card: a customer's orders", isAdmin: true, OrderListView.card(page, of: "cus_1")),
    ]
    return states.flatMap { name, order in
      [
        Sample(
          "Order: \(name)",
          OrderView(order: order, isNew: order.fulfillments.isEmpty, providers: [PaymentProvider(id: "stripe")]).html),
        Sample("Admin order: \(name)", isAdmin: true, admin(order)),
      ]
    } + others
  }

  private static func admin(_ order: Order, refused: Submission? = nil) -> HTML {
    AdminOrderView(order: order, actions: OrderForms(order: order, forms: Forms(refused: refused)))
      .html
  }

  private static let choices: [(value: String, label: String)] = [("var_2", "Harbour Tee / L")]
  private static let policy: ReturnPolicy = ReturnPolicy(windowDays: 30, reasons: ["Too small"], fees: ["USD": 300])
  private static let arrived: Return = Return(
    id: "ret_1", orderId: "ord_1", orderNumber: 1002, orderVersion: 5, status: .received, currency: "USD",
    lines: [Return.Line(lineId: "line_1", title: "Harbour Tee / M", quantity: 1, reason: "Too small")],
    note: "A size up, please.", restocked: true, createdAt: noon, updatedAt: noon)

  private static var exchanged: Order {
    var (order, item): (Order, Return) = (partlySent, arrived)
    let added = Order.Edit.Line(lineId: "line_2", title: "Harbour Tee / L", quantity: 1, total: 2199)
    (item.status, item.settlement) = (
      .refunded,
      Return.Settlement(value: 1999, fee: 0, exchange: [added], offset: 1999, refunded: 0, storeCredit: false, due: 200)
    )
    (order.paymentStatus, order.balance, order.refunds, order.refunded, order.returns) = (
      .partiallyPaid, 200, [], 0, [item]
    )
    order.edits = [Order.Edit(id: "edit_1", added: [added], removed: [], createdAt: noon)]
    return order
  }

  private static var report: SalesReport {
    let days = (-29...0).map { noon.adding(seconds: $0 * 86_400 - 43_200) }
    let sales = days.enumerated().map { index, day in
      let orders: Int = 1 + index * 7 % 5 + index / 6
      return DailySales(
        day: day, currency: "USD", orders: orders, refunded: index % 9 == 0 ? 1999 : 0, net: Money(orders * 4150))
    }
    return SalesReport(days: days, sales: sales)
  }

  private static var paid: Order {
    let line = Order.Line(
      id: "line_1", variantId: "var_1", sku: "TEE-M", title: "Harbour Tee",
      options: [VariantOption(name: "Size", value: "M")],
      quantity: 3, unitPrice: 1999, subtotal: 5997, discount: 0, discounts: [], tax: 0, total: 5997,
      unfulfilledQuantity: 3)
    return Order(
      id: "ord_1", number: 1004, status: .open, paymentStatus: .paid, fulfillmentStatus: .unfulfilled, placedAt: noon,
      email: "ada@example.com",
      shippingAddress: Address(
        name: "Ada Byron", line1: "12 Quay Street", city: "Portland", region: "OR", postcode: "97201", country: "US"),
      shippingMethod: "standard", shippingMethodName: "Standard", market: .default, currency: "USD",
      pricesIncludeTax: false, lines: [line],
      promotions: [], taxes: [],
      totals: Totals(subtotal: 5997, shipping: 500, total: 6497), paid: 6497, paymentProvider: "stripe",
      timeline: [Order.TimelineEntry(type: OrderPlaced.name, detail: "Placed for $64.97.", createdAt: noon)],
      metadata: [:])
  }

  private static var unpaid: Order {
    var order = paid
    (order.number, order.paymentStatus, order.paid, order.paymentProvider) = (1003, .pending, 0, "manual")
    order.paymentInstructions = "Transfer the total to Harbour Goods.\nAccount 12345678"
    (order.balance, order.tenders) = (
      6497, [Order.Tender(id: "pay_1", kind: .payment, status: .pending, amount: 6497, provider: "manual")]
    )
    order.paymentDueAt = noon.adding(seconds: 7 * 86_400)
    return order
  }

  private static var partlySent: Order {
    var order = paid
    let one = [Order.Units(lineId: "line_1", quantity: 1)]
    (order.number, order.paymentStatus, order.fulfillmentStatus, order.refunded) = (
      1002, .partiallyRefunded, .partial, 1999
    )
    (order.lines[0].fulfilledQuantity, order.lines[0].refundedQuantity, order.lines[0].unfulfilledQuantity) = (1, 1, 1)
    let tracking = Order.Tracking(carrier: "UPS", number: "1Z999AA1", url: "https://example.com/track")
    order.fulfillments = [Order.Fulfillment(id: "ful_1", lines: one, tracking: tracking, createdAt: noon)]
    order.refunds = [
      Order.Refund(
        id: "ref_1", status: .succeeded, amount: 1999, tax: 0, lines: one, shipping: false, restock: false,
        createdAt: noon),
      Order.Refund(
        id: "ref_2", status: .failed, amount: 500, tax: 0, lines: [], shipping: true, restock: false,
        failureReason: "The card has been closed.", createdAt: noon),
    ]
    return order
  }

  private static var canceled: Order {
    var order = paid
    (order.number, order.status, order.paymentStatus, order.paid) = (1001, .canceled, .failed, 0)
    order.lines[0].unfulfilledQuantity = 0
    return order
  }
}
