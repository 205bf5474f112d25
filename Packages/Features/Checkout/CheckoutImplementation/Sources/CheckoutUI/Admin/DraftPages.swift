import AuthInterface
import CatalogInterface
import CheckoutInterface
import Models
import OrdersInterface
import UIScreens

/// Turns the admin's forms about draft orders into messages.
struct DraftPages {
  func list(_ screen: AdminDraftsScreen, _ visit: Visit) async throws -> ScreenReply {
    let view = try await DraftListView(
      page: visit.send(ListDraftOrders(cursor: screen.cursor)),
      forms: visit.may(CreateDraftOrder.self) ? visit.forms : nil, markets: visit.recall(GetShop()).markets)
    return .page(title: say("Draft orders"), view.html)
  }

  func create(_ screen: AdminDraftsScreen, _ visit: Visit) async throws -> ScreenReply {
    .show(AdminDraftScreen(draftId: try await visit.submit(CreateDraftOrder.self).id))
  }

  func show(_ screen: AdminDraftScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(ListDraftOrders.self)
    let draft: DraftOrder = try await visit.send(GetDraftOrder(draftId: screen.draftId))
    let isOpen: Bool = draft.status.isLive && visit.may(UpdateDraftOrder.self)
    var view = DraftView(draft: draft, forms: isOpen ? visit.forms : nil, link: visit.publicURL + draft.paymentPath)
    if isOpen, visit.may(ListAllProducts.self) {
      view.choices = try await visit.send(ListAllProducts(query: visit.posted["find"], status: .active)).variantChoices
    }
    view.countries = try await visit.recall(GetShop()).markets.first { $0.id == draft.market }?.countries
    return .page(title: draft.name, view.html)
  }

  /// A quantity of 0 removes its item.
  func changeItems(_ screen: AdminDraftScreen, _ visit: Visit) async throws -> ScreenReply {
    try await update(screen, visit) { draft in
      let items: [JSON] = try draft.items.enumerated().compactMap { index, item in
        let (quantity, price): (String, String?) = (
          visit.posted["items.\(index).quantity"]?.trimmed ?? "0", visit.posted["items.\(index).unitPrice"]
        )
        var item: DraftOrder.Item = item
        item.unitPrice = price.flatMap(draft.currency.amount(fromTypedText:))
        guard price == nil || item.unitPrice != nil else {
          throw Problem(
            .invalid, field: "items[\(index)].unitPrice",
            say("must be an amount such as \(draft.currency.typedText(1999))"))
        }
        var fields: JSON = try JSON(encoding: item)
        fields["quantity"] = Int.schema.value(fromText: quantity)
        return quantity == "0" ? nil : fields
      }
      return ["items": .array(items), "version": Int.schema.value(fromText: visit.posted["version"] ?? "")]
    }
  }

  func addVariants(_ screen: AdminDraftScreen, _ visit: Visit) async throws -> ScreenReply {
    let added: [JSON] = visit.posted.variants(in: "add")
    guard !added.isEmpty else { throw Problem(.invalid, say("Choose a product.")) }
    return try await update(screen, visit) { try $0.adding(added) }
  }

  func addCustomItem(_ screen: AdminDraftScreen, _ visit: Visit) async throws -> ScreenReply {
    try await update(screen, visit) {
      try $0.adding([visit.posted.fields(of: Schema(of: DraftOrder.Item.self), currency: $0.currency)])
    }
  }

  func changeBuyer(_ screen: AdminDraftScreen, _ visit: Visit) async throws -> ScreenReply {
    var customer: CustomerID?
    if visit.posted["hasAccount"] == "true" {
      if let email = visit.posted["email"] {
        customer = try await visit.send(ListCustomers(email: email.trimmed)).items.first?.id
      }
      guard customer != nil else { throw Problem(.invalid, field: "email", say("is that of no customer's account")) }
    }
    return try await update(screen, visit) { draft in
      var fields: JSON = try visit.posted.fields(of: UpdateDraftOrder.schema, currency: draft.currency)
      fields["customerId"] = customer.map { .string($0.rawValue) } ?? .null
      fields["shippingAddress"] = visit.posted.address(at: "shippingAddress", among: fields)
      if visit.posted["pickup"] != "true" { fields["taxPlace"] = .null }
      return fields
    }
  }

  func changeTerms(_ screen: AdminDraftScreen, _ visit: Visit) async throws -> ScreenReply {
    try await update(screen, visit) { try visit.posted.fields(of: UpdateDraftOrder.schema, currency: $0.currency) }
  }

  func markPaid(_ screen: AdminDraftScreen, _ visit: Visit) async throws -> ScreenReply {
    let draft: DraftOrder
    do {
      draft = try await visit.submit(MarkDraftOrderPaid.self, fixed: ["draftId": .string(screen.draftId.rawValue)])
    } catch let problem as Problem where problem.errors?.contains(where: { $0.field.hasPrefix("taxPlace") }) == true {
      throw Problem(.invalid, say("Tax depends on where it is handed over. Enter that under Buyer and delivery."))
    }
    return draft.orderId.map { visit.done(say("The order is placed, and paid."), show: AdminOrderScreen(orderId: $0)) }
      ?? .show(screen)
  }

  func send(_ screen: AdminDraftScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(SendDraftOrder(draftId: screen.draftId))
    return visit.done(say("The link is on its way."), show: screen)
  }

  func cancel(_ screen: AdminDraftScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(CancelDraftOrder(draftId: screen.draftId))
    return visit.done(say("The draft order is cancelled."), show: screen)
  }

  private func update(_ screen: AdminDraftScreen, _ visit: Visit, fields: (DraftOrder) throws -> JSON) async throws
    -> ScreenReply
  {
    var fields: JSON = try fields(await visit.send(GetDraftOrder(draftId: screen.draftId)))
    fields["draftId"] = .string(screen.draftId.rawValue)
    try await visit.send(UpdateDraftOrder(validating: fields))
    return .show(screen)
  }
}

extension DraftOrder {
  fileprivate func adding(_ added: [JSON]) throws -> JSON {
    ["items": .array(try items.map { try JSON(encoding: $0) } + added), "version": .integer(version)]
  }
}
