import AuthInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import InventoryInterface
import Models
import OrdersInterface
import PricingInterface

/// Orders for the phone and the counter. However one is paid, it goes through an ordinary checkout.
struct DraftService {
  let completion: CompletionService
  let catalog: (any CatalogUseCase)?
  private var desk: CheckoutDesk { completion.desk }

  func create(_ request: CreateDraftOrder, in transaction: any Transaction) throws -> DraftOrder {
    var draft = DraftRecord(id: transaction.newID(), createdAt: transaction.now)
    var fields: JSON = try JSON(encoding: request)
    fields["draftId"] = .string(draft.id.rawValue)
    try apply(fields.decoded(), to: &draft, in: transaction)
    return try save(&draft, in: transaction)
  }

  func update(_ request: UpdateDraftOrder, in transaction: any Transaction) throws -> DraftOrder {
    var draft: DraftRecord = try take(request.draftId, in: transaction)
    guard request.version ?? draft.version == draft.version else {
      throw Problem(.conflict, say("The draft order has changed since you saw it. Look it over, and try again."))
    }
    try apply(request, to: &draft, in: transaction)
    return try save(&draft, in: transaction)
  }

  func get(_ request: GetDraftOrder, in transaction: any Transaction) throws -> DraftOrder {
    let draft: DraftRecord = try DraftTable(transaction).get(request.draftId)
    guard transaction.caller.mayReach(ownedBy: draft.customerID, toChange: false) else { throw Problem.noSuchDraft }
    return try reply(
      for: draft, isForAdmin: (try? transaction.caller.authorize(ListDraftOrders.self)) != nil, in: transaction)
  }

  func list(_ request: ListDraftOrders, in transaction: any Transaction) throws -> Page<DraftOrder> {
    let paging = try Paging<Int>(cursor: request.cursor, limit: request.limit)
    return try paging.page(of: DraftTable(transaction).drafts(status: request.status, paging), key: \.number) {
      try reply(for: $0, in: transaction)
    }
  }

  func send(_ request: SendDraftOrder, in transaction: any Transaction) throws -> DraftOrder {
    var draft: DraftRecord = try DraftTable(transaction).get(request.draftId, locking: true)
    try draft.requireLive()
    guard !draft.content.lines.isEmpty else { throw Self.empty }
    guard draft.content.email != nil else {
      throw Problem(
        .invalidState, say("The draft order has no e-mail address. Give it one, or pass its link on yourself."))
    }
    draft.status = .sent
    try transaction.publish(DraftOrderSent(draftId: draft.id))
    return try save(&draft, in: transaction)
  }

  func markPaid(_ request: MarkDraftOrderPaid, in transaction: any Transaction) throws -> DraftOrder {
    var draft: DraftRecord = try take(request.draftId, in: transaction)
    guard !draft.content.lines.isEmpty else { throw Self.empty }
    draft.content.note =
      [draft.content.note, request.reason?.unlessBlank].compactMap(\.self).joined(separator: "\n").unlessBlank
    try DraftTable(transaction).save(&draft)

    let delivery: BuyerDetails = draft.delivery
    let start = StartCheckout(
      cartId: draft.id.cart, email: delivery.email, shippingAddress: delivery.shippingAddress,
      billingAddress: delivery.billingAddress, language: draft.content.language)
    let checkout: Checkout = try DetailsService(desk: desk).start(start, in: transaction)
    guard !checkout.requiresShipping || delivery.shippingAddress != nil else {
      throw Problem(
        .invalidState,
        say("The draft order has goods to ship. Give it a shipping address, or say that they are picked up."))
    }
    try completion.completeByHand(
      checkout.id, expecting: request.expectedTotal ?? checkout.totals.total, in: transaction)
    draft = try DraftTable(transaction).get(draft.id)
    if request.fulfill == true, let order = draft.orderID,
      try transaction.send(GetOrder(orderId: order)).status == .open
    {
      _ = try transaction.send(FulfillOrder(orderId: order))
    }
    return try reply(for: draft, in: transaction)
  }

  func cancel(_ request: CancelDraftOrder, in transaction: any Transaction) throws -> DraftOrder {
    var draft: DraftRecord = try take(request.draftId, in: transaction)
    draft.status = .canceled
    return try save(&draft, in: transaction)
  }

  func export(_ request: ExportCustomerDrafts, in transaction: any Transaction) throws -> [Document] {
    try DraftTable(transaction).all(
      of: DataSubject(customerId: request.customerId, verifiedEmail: request.verifiedEmail)
    ).map {
      try Document(showing: reply(for: $0, isForAdmin: false, in: transaction))
    }
  }

  func erase(_ event: CustomerErased, in transaction: any Transaction) throws {
    for draft in try DraftTable(transaction).all(of: event.subject) {
      if draft.status.isLive { _ = try take(draft.id, in: transaction) }
      try DraftTable(transaction).delete(draft.id)
      try transaction.publish(DraftOrderErased(draftId: draft.id))
    }
  }

  private static var empty: Problem { Problem(.invalidState, say("The draft order has no items.")) }

  /// Locks a live draft, and ends the checkout that its buyer may have started.
  private func take(_ id: DraftID, in transaction: any Transaction) throws -> DraftRecord {
    let draft: DraftRecord = try DraftTable(transaction).get(id, locking: true)
    try draft.requireLive()
    guard var session = try CheckoutTable(transaction).live(for: id.cart) else { return draft }
    guard session.paymentUnderWay == nil else {
      throw Problem(
        .paymentInProgress,
        say("The buyer is paying for this draft order. Wait for that, or give the payment up under Payments."))
    }
    try desk.cancel(&session, of: draft.basket, in: transaction)
    return draft
  }

  private func apply(_ request: UpdateDraftOrder, to draft: inout DraftRecord, in transaction: any Transaction) throws {
    func set<Value>(_ place: WritableKeyPath<DraftRecord.Content, Value?>, _ patch: Patch<Value>?) {
      if let patch { draft.content[keyPath: place] = patch.value }
    }
    if let patch = request.customerId, let earlier = draft.customerID, patch.value != earlier {
      (draft.content.email, draft.content.shippingAddress, draft.content.billingAddress) = (nil, nil, nil)
    }
    set(\.email, request.email)
    set(\.shippingAddress, request.shippingAddress)
    set(\.billingAddress, request.billingAddress)
    set(\.taxPlace, request.taxPlace)
    set(\.shippingMethod, request.shippingMethod)
    set(\.terms.shippingPrice, request.shippingPrice)
    set(\.terms.percentOff, request.percentOff)
    set(\.terms.amountOff, request.amountOff)
    set(\.note, request.note)
    set(\.language, request.language)
    guard draft.content.terms.percentOff == nil || draft.content.terms.amountOff == nil else {
      throw Problem(.invalid, field: "amountOff", say("cannot be combined with a percentage"))
    }
    if let patch = request.pickup { draft.content.terms.isPickedUp = patch.value ?? false }
    if draft.content.terms.isPickedUp, draft.content.taxPlace == nil {
      draft.content.taxPlace = try transaction.send(GetLocation(locationId: .default)).address?.locality
    }
    if let patch = request.market {
      draft.content.market = try desk.pricing.market(patch.value ?? .default, in: transaction).id
    }
    if let patch = request.items { draft.content.lines = try lines(for: patch.value ?? [], in: transaction) }
    if let patch = request.customerId { draft.customerID = patch.value }
    guard let id = draft.customerID, request.customerId != nil || draft.content.email == nil else { return }
    let customer: Customer = try transaction.send(GetCustomer(customerId: id))
    draft.content.email = request.email?.value ?? customer.email
    if request.shippingAddress?.value == nil {
      draft.content.shippingAddress = draft.content.shippingAddress ?? customer.addresses.first
    }
  }

  private func lines(for items: [DraftOrder.Item], in transaction: any Transaction) throws -> [DraftRecord.Line] {
    guard let catalog else { throw Problem.unsupported("A draft order") }
    let named: [(index: Int, variant: VariantReference)] = items.enumerated().compactMap { index, item in
      item.variant.map { (index, $0) }
    }
    let ids: [VariantID] = try catalog.resolve(
      list: named.map(\.variant), field: { "items[\(named[$0].index)].variant" }, in: transaction)
    let variants: [Int: VariantID] = Dictionary(uniqueKeysWithValues: zip(named.map(\.index), ids))
    return try items.enumerated().map { index, item in
      let id: LineID = transaction.newID()
      if let variant = variants[index] {
        guard item.title == nil, item.taxClass == nil else {
          throw Problem(
            .invalid, field: "items[\(index)].variant", say("cannot be combined with a title or a tax class"))
        }
        return DraftRecord.Line(
          id: id, variantId: variant, quantity: item.quantity ?? 1, unitPrice: item.unitPrice, custom: nil)
      }
      guard let title = item.title?.unlessBlank, item.unitPrice != nil else {
        throw Problem(
          .invalid, field: "items[\(index)].\(item.title?.unlessBlank == nil ? "title" : "unitPrice")",
          say("is required for an item that is no variant"))
      }
      let custom = Basket.Custom(
        title: title, taxClass: item.taxClass ?? "standard", requiresShipping: item.requiresShipping ?? false)
      return DraftRecord.Line(
        id: id, variantId: VariantID(rawValue: "custom_\(id)"), quantity: item.quantity ?? 1, unitPrice: item.unitPrice,
        custom: custom)
    }
  }

  private func save(_ draft: inout DraftRecord, in transaction: any Transaction) throws -> DraftOrder {
    try DraftTable(transaction).save(&draft)
    return try reply(for: draft, in: transaction)
  }

  private func reply(for draft: DraftRecord, isForAdmin: Bool = true, in transaction: any Transaction) throws
    -> DraftOrder
  {
    let priced: PricedBasket =
      try draft.content.sold ?? desk.pricing.price(draft.basket, for: draft.delivery, in: transaction)
    var reply: DraftOrder = draft.reply(showing: priced)
    guard isForAdmin else { return reply }
    reply.note = draft.content.note
    guard draft.status.isLive else { return reply }
    let demand: [VariantID: Int] = priced.demand
    let available: [VariantID: Int] = try desk.inventory.availability(
      of: demand.keys.sorted(), to: draft.id.cart, in: transaction)
    reply.warnings = priced.lines.compactMap { line in
      guard line.obstacle == nil else { return say("\(line.label.quoted) cannot be sold in this market.") }
      return available[line.variantId].flatMap {
        $0 < demand[line.variantId] ?? 0 ? say("\(line.label.quoted) has only \($0) left.") : nil
      }
    }
    if priced.requiresShipping, draft.delivery.shippingAddress != nil, priced.shippingMethod == nil {
      reply.warnings.append(say("No shipping method goes to this address."))
    }
    if draft.content.terms.isPickedUp, draft.content.taxPlace == nil,
      try desk.pricing.markets(in: transaction).contains(where: { $0.id == priced.market && $0.taxesByPlace == true })
    {
      reply.warnings.append(say("Tax depends on where it is picked up, which the draft does not say."))
    } else if priced.missingForTax != nil, !priced.requiresShipping || draft.delivery.shippingAddress != nil {
      reply.warnings.append(say("Tax depends on a region or postcode that the draft does not have."))
    }
    return reply
  }
}
