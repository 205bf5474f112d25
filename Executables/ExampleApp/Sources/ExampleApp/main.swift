import CartInterface
import CatalogInterface
import CheckoutInterface
import Foundation
import Models
import OrdersInterface
import ShopClient

func fail(_ message: String) -> Never {
  FileHandle.standardError.write(Data("\(message)\n".utf8))
  exit(1)
}

let arguments: [String] = CommandLine.arguments
guard arguments.count == 3 else { fail("Usage: ExampleApp URL SEARCH") }

do {
  let shop = try ShopClient(url: arguments[1])

  let found = try await shop.send(ListProducts(query: arguments[2], inStock: true))
  guard let variant = found.items.flatMap(\.variants).first(where: \.inStock) else {
    fail("Nothing in stock matches \(arguments[2]).")
  }

  let cart = try await shop.send(CreateCart(items: [.init(variant: VariantReference(variant.id))]))
  let address = Address(name: "Ada", line1: "1 Main St", city: "Portland", country: "US")
  let checkout = try await shop.send(StartCheckout(cartId: cart.id, email: "ada@example.com", shippingAddress: address))

  // If the total is no longer the one that the shopper saw, nothing is charged.
  let payment = PaymentMethod(provider: "test", token: "ok")
  let outcome = try await shop.send(
    CompleteCheckout(checkoutId: checkout.id, expectedTotal: checkout.totals.total, payment: payment))
  guard let orderID = outcome.orderId else { fail("There is no order yet: the checkout is \(outcome.status).") }

  let order = try await shop.send(GetOrder(orderId: orderID))
  let titles = order.lines.map(\.title).joined(separator: ", ")
  print("Order \(order.number) is \(order.paymentStatus): \(titles), \(order.currency.format(order.totals.total))")
} catch let problem as Problem {
  fail("The shop refused: \(problem)")
} catch {
  fail("\(error)")
}
