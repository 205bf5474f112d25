import CheckoutInterface
import Models
import OrdersInterface

/// What the shop's books should say, worked out with none of its code. Limits are checked at each change to an order.
@SimulationActor
final class ShopModel {
  private(set) var orders: [OrderModel] = []
  /// The orders that shoppers were told of.
  private(set) var acknowledged: [CheckoutID: OrderID] = [:]
  /// The totals that each checkout's shopper has offered to pay.
  private(set) var agreedTotals: [CheckoutID: Set<Money>] = [:]
  /// And what they saw that their gift cards would leave.
  private(set) var agreedPayments: [CheckoutID: Set<Money>] = [:]
  var draftLinks: [CartID] = []
  var cards = CardModel()
  var invoices = InvoiceModel()
  var locations: [LocationID] = [.default]
  /// On PostgreSQL an order may commit before one with a lower number.
  var expectsOrdersInSequence = true
  private let journal: Journal
  /// The opening stock, with every acknowledged adjustment.
  private var counted = Assortment.openingStock
  /// The most that can have come in: deliveries count from when they are asked for, and losses not at all.
  private var supplied = Assortment.openingStock

  init(journal: Journal) { self.journal = journal }

  func expectDelivery(of change: Int, _ sku: String) { supplied[sku, default: 0] += max(0, change) }
  func adjust(_ sku: String, by change: Int) { counted[sku, default: 0] += change }
  func agree(to checkout: Checkout) {
    agreedTotals[checkout.id, default: []].insert(checkout.totals.total)
    agreedPayments[checkout.id, default: []].insert(checkout.amountDue ?? 0)
  }

  func onHand(_ sku: String) -> Int { counted[sku, default: 0] - sent(sku) }
  func promised(_ sku: String) -> Int {
    orders.reduce(0) { $0 + ($1.isCanceled ? 0 : $1.count(sku, in: .waiting, .claimed)) }
  }
  func order(_ id: OrderID) -> OrderModel? { orders.last { $0.order.id == id } }

  func users(of code: Assortment.Code) -> [String] {
    orders.filter { !$0.isCanceled && $0.order.promotions.contains { $0.promotionId == code.id } }.map(\.order.email)
  }

  func acknowledge(_ checkout: Checkout, to customer: CustomerID?) {
    guard let id = checkout.orderId else { return }
    if customer != nil, order(id)?.placed.customerId == customer { journal.note("a customer's order") }
    journal.require(
      order(id)?.placed.customerId ?? customer == customer, "\(checkout.id) was shown to someone who does not own it")
    let earlier = acknowledged.updateValue(id, forKey: checkout.id)
    journal.require(earlier ?? id == id, "\(checkout.id) was answered with two orders")
    journal.require(order(id)?.placed.totals == checkout.totals, "\(checkout.id) names an order that it did not make")
  }

  func hear(_ name: String, of id: OrderID, as event: String) {
    guard let record = order(id) else { return journal.report("\(name) was announced for \(id), which does not exist") }
    journal.note(record.heard[name, default: []].insert(event).inserted ? name : "announced again", event)
  }

  func observe(_ order: Order) {
    defer {
      for (sku, supply) in supplied.sorted(by: <) {
        let sold = sent(sku) + promised(sku)
        journal.require(sold <= supply, "order \(order.number) oversells \(sku): \(sold) sold of \(supply)")
      }
      for card in cards.overspent(by: orders.map(\.order)) {
        journal.report("order \(order.number) spends \(card) twice")
      }
    }
    if let known = self.order(order.id) { return known.update(to: order) }
    journal.require(
      order.number > orders.last?.order.number ?? 0 || !expectsOrdersInSequence,
      "order \(order.number) is out of sequence")
    let record = OrderModel(order, journal: journal)
    record.update(to: order)
    orders.append(record)
    journal.note("order", "\(order.number) \(order.id) for \(order.totals.total)")
    for code in Assortment.codes {
      let users = users(of: code)
      journal.require(users.count <= code.limit, "the code \(code.id) has \(users.count) uses of \(code.limit)")
      journal.require(
        users.count { $0 == order.email } <= code.limitPerBuyer ?? .max, "\(order.email) used \(code.id) too often")
    }
  }

  private func sent(_ sku: String) -> Int { orders.reduce(0) { $0 + $1.count(sku, in: .sent, .writtenOff) } }
}
