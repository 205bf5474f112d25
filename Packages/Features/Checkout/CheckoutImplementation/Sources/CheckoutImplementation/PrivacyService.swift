import AuthInterface
import CheckoutInterface
import CoreServicesInterface
import Models

/// A customer's checkouts, for export and erasure.
struct PrivacyService {
  let desk: CheckoutDesk

  func export(_ request: ExportCustomerCheckouts, in transaction: any Transaction) throws -> [Document] {
    try CheckoutTable(transaction).ids(of: request.subject).map {
      var checkout: Checkout = try desk.reply(for: $0, in: transaction)
      checkout.nextAction = checkout.nextAction?.withoutSecrets
      return try Document(showing: checkout)
    }
  }

  func erase(_ event: CustomerErased, in transaction: any Transaction) throws {
    let table = CheckoutTable(transaction)
    for id in try table.ids(of: event.subject) {
      // Cart has cancelled those on the customer's own carts, which may be gone. Those still live are a guest's.
      if try table.live(for: table.cart(of: id))?.id == id {
        var (session, basket) = try desk.lock(id, in: transaction)
        try desk.cancel(&session, of: basket, in: transaction)
      }
      try table.delete(id)
    }
  }
}
