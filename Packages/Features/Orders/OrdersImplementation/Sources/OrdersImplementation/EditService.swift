import CatalogInterface
import CoreServicesInterface
import Models
import OrdersInterface
import PaymentsInterface

/// Changes to what an order is for, and for whom.
struct EditService {
  let desk: OrderDesk
  let pricer: AdditionPricer

  func update(_ request: UpdateOrder, in transaction: any Transaction) throws -> Order {
    let before: PlacedOrder = try desk.lock(request.orderId, version: request.version, in: transaction)
    guard before.sale.basket.pickup == nil || request.shippingAddress?.value == nil else {
      throw Problem(.invalid, field: "shippingAddress", say("cannot be given to an order that is picked up"))
    }
    guard before.sale.basket.pickup != nil || request.pickupName?.value == nil else {
      throw Problem(.invalid, field: "pickupName", say("is only for an order that is picked up"))
    }
    let order: PlacedOrder = try desk.change(before, in: transaction) { try $0.update(request, at: transaction.now) }
    var reply: Order = order.reply
    var warnings: [String] = try pricer.warnings(aboutMoving: before, to: order, in: transaction)
    if order.sale.email != before.sale.email, !order.soldCards.isEmpty {
      warnings.append(say("Its gift cards were mailed to the old address. If that was wrong, give each a new code."))
    }
    reply.warnings = warnings.isEmpty ? nil : warnings
    return reply
  }

  func edit(_ request: EditOrder, in transaction: any Transaction) throws -> Order {
    let before: PlacedOrder = try desk.lock(request.orderId, version: request.version, in: transaction)
    try Transition.edit.require(of: before)
    let (fewer, more) = try before.differences(to: request.lines ?? [])
    let wanted: [AdditionPricer.Wanted] =
      try more.map { .init(variant: $0.line.variantId, quantity: $0.quantity, field: "lines[\($0.index)].quantity") }
      + pricer.resolve(request.add ?? [], in: "add", transaction)
    var added: [PricedBasket.Line] = try pricer.price(wanted, for: before, releasing: fewer, in: transaction)
    if request.keepDiscounts == true, let catalog = pricer.catalog {
      let variants: [VariantID: CatalogVariant] = try catalog.variants(
        (before.soldLines + added).map(\.variantId), in: transaction)
      added = before.passingDiscounts(of: fewer, to: added, products: variants.compactMapValues(\.productId))
    }
    let amendment = Amendment(
      id: transaction.newID(), added: added, reason: request.reason?.unlessBlank, at: transaction.now)
    func apply(to order: inout PlacedOrder) throws {
      try order.amend(amendment, removing: fewer, notifying: request.notify ?? true)
    }
    if request.preview == true { return try desk.preview(before, at: transaction.now, apply).reply }

    let order: PlacedOrder = try desk.change(before, in: transaction, apply)
    // Gift cards now cover all of it, so there is nothing left to wait for.
    guard let promise = order.promisedByHand, promise.amount == 0, let payment = promise.paymentID else {
      return order.reply
    }
    try desk.payments.markPaid(payment, in: transaction)
    return try OrderTable(transaction).get(order.id).reply
  }
}
