import CartInterface
import CatalogInterface
import CheckoutInterface
import Foundation
import GiftCardsInterface
import Models
import NotificationsInterface
import OrdersInterface
import PaymentsInterface
import PricingInterface
import ShopComposition
import Testing

/// Mugs for 10.00, tees for 20.00 and gift cards of 50.00; shipping for 5.00; 10% of tax on all that goes to Oregon;
/// and the code THIRD, for 33.3% off.
struct SellingShop {
  let base: AccountShop
  var admin: Visitor { base.admin }
  var guest: Visitor { base.guest }

  init(sendsMail: Bool = true) async throws {
    base = try await AccountShop(sendsMail: sendsMail)
    let tax = TaxRate(name: "Tax", country: "US", region: "OR", percent: try #require(Percent("10")), onShipping: true)
    try await admin.send(
      PutMarket(
        market: .default, currency: "USD", taxRates: [tax],
        shippingMethods: [ShippingMethod(id: "post", name: "Post", price: 500)]))
    try await admin.sell("MUG", stock: 10)
    try await admin.sell("TEE", price: 2000, stock: 2)
    try await admin.send(
      PutProduct(handle: "gift", title: "Gift", variants: [.init(sku: "GIFT", prices: ["USD": 5000])], giftCard: true))
    try await admin.send(PutPromotion(promotionId: "third", kind: .percent, code: "THIRD", percent: Percent("33.3")))
    try await admin.send(UpdateManualPayments(enabled: .set(true), instructions: .set("By transfer.")))
  }

  func checkOut(_ items: KeyValuePairs<VariantReference, Int>, code: String? = nil, cards: [GiftCard] = []) async throws
    -> Checkout
  {
    let cart = try await guest.cart(items)
    if let code { try await guest.send(ApplyCode(cartId: cart.id, code: code)) }
    var checkout = try await guest.checkOut(cart)
    for card in cards {
      checkout = try await guest.send(ApplyGiftCard(checkoutId: checkout.id, code: try #require(card.code)))
    }
    return checkout
  }

  func buy(
    _ items: KeyValuePairs<VariantReference, Int>, code: String? = nil, cards: [GiftCard] = [],
    by method: PaymentMethod? = .test("ok"), isSent: Bool = false
  ) async throws -> Order {
    let order = try await admin.order(of: guest.pay(checkOut(items, code: code, cards: cards), by: method))
    return isSent ? try await admin.send(FulfillOrder(orderId: order.id)) : order
  }

  func get(_ order: Order) async throws -> Order { try await admin.send(GetOrder(orderId: order.id)) }

  func issue(_ amount: Money) async throws -> GiftCard {
    try await admin.send(IssueGiftCard(currency: "USD", amount: amount))
  }

  func balance(of card: GiftCard) async throws -> Money {
    try await admin.send(GetGiftCard(giftCardId: card.id)).balance
  }

  /// Units of the first line, which have arrived.
  func takeBack(_ quantity: Int, of order: Order, restock: Bool = true) async throws -> Return {
    let item = try await guest.send(
      RequestReturn(orderId: order.id, lines: [.init(lineId: order.lines[0].id, quantity: quantity)]))
    try await admin.send(ApproveReturn(returnId: item.id))
    return try await admin.send(ReceiveReturn(returnId: item.id, restock: restock))
  }

  /// The cards whose codes have been mailed, each with its code.
  func mailedCards() async throws -> [GiftCard] {
    try await base.wait()
    let cards = try await admin.send(ListGiftCards()).items
    return base.mailServer.answer.calls.compactMap { mail in
      let text = String(decoding: mail.message, as: UTF8.self).replacingOccurrences(of: "=\r\n", with: "")
      guard let code = text.firstMatch(of: /(?:[0-9A-Z]{4}-){4}[0-9A-Z]{4}/)?.output,
        var card = cards.first(where: { code.hasSuffix($0.lastCharacters) })
      else { return nil }
      card.code = String(code)
      return card
    }
  }

  /// Oldest first, without the shop's name.
  func subjects() async throws -> [String] {
    try await base.wait()
    return try await admin.send(ListMail()).items.reversed().map {
      String($0.letter.subject.drop { $0 != ":" }.dropFirst(2))
    }
  }

  /// Some columns of each row of the export, with spaces between them.
  func exported(_ columns: String..., from: Timestamp? = nil) async throws -> [String] {
    let rows = try await admin.send(ExportSales(from: from)).csv.split(whereSeparator: \.isNewline).map {
      $0.split(separator: ",", omittingEmptySubsequences: false)
    }
    let places = try columns.map { try #require(rows[0].firstIndex(of: $0[...])) }
    return rows.dropFirst().map { row in places.map { row[$0].isEmpty ? "_" : row[$0] }.joined(separator: " ") }
  }

  func expectBooksToBalance(sourceLocation: SourceLocation = #_sourceLocation) async throws {
    #expect(try await base.system.audit() == [], sourceLocation: sourceLocation)
  }
}

extension Order {

  func edit(_ quantity: Int? = nil, add: VariantReference? = nil, preview: Bool? = nil) -> EditOrder {
    EditOrder(
      orderId: id, lines: quantity.map { [.init(lineId: lines[0].id, quantity: $0)] },
      add: add.map { [.init(variant: $0)] }, preview: preview)
  }
}
