import CatalogInterface
import CheckoutInterface
import Models
import PricingInterface
import UIScreens

/// The price lists, with the form for a new one.
struct PriceListsScreen: Screen {
  static let path: String = "/admin/price-lists"

  var cursor: String?
}

/// One price list. `query` finds products to add to it.
struct PriceListScreen: Screen {
  static let path: String = "/admin/price-lists/{priceListId}"

  var priceListId: PriceListID
  var query: String?
  var cursor: String?
}

/// Turns the price lists' forms into their messages.
struct PriceListPages {
  func list(_ screen: PriceListsScreen, _ visit: Visit) async throws -> ScreenReply {
    visit.lockForms(unlessMay: PutPriceList.self)
    let currencies: [Currency] = try await visit.recall(GetShop()).currencies
    let page: Page<PriceList> = try await visit.send(ListPriceLists(cursor: screen.cursor))
    return .page(
      title: say("Sales and tiers"),
      try await views(for: visit).list(page, currencies: currencies))
  }

  func show(_ screen: PriceListScreen, _ visit: Visit) async throws -> ScreenReply {
    let list: PriceList = try await visit.send(GetPriceList(priceListId: screen.priceListId))
    visit.lockForms(unlessMay: PutPriceList.self)
    let prices = try await visit.send(ListListedPrices(priceListId: list.id, cursor: screen.cursor, limit: 100))
    let query: String? = screen.query.flatMap { $0.trimmed.isEmpty ? nil : $0 }
    let found: [AdminProduct]? =
      if let query { try await visit.send(ListAllProducts(query: query, limit: 20)).items } else { nil }
    return .page(
      title: list.title,
      try await views(for: visit).editor(list, on: screen, prices: prices, found: found))
  }

  func create(_ screen: PriceListsScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(PutPriceList.self)
    let name: String = try visit.posted.name()
    let id: String = try await name.id { id in
      guard let other = try await visit.find(GetPriceList(priceListId: PriceListID(rawValue: id))) else { return false }
      // An empty one of that name is the first half of a double click.
      guard other.name == name else { return true }
      if other.prices.isEmpty { return false }
      throw Problem(.conflict, field: "name", say("is taken"))
    }
    let list: PriceList = try await visit.submit(PutPriceList.self, fixed: ["priceListId": .string(id), "prices": []])
    return visit.done(
      say("The price list is made. Now find its products."), show: PriceListScreen(priceListId: list.id))
  }

  func saveDetails(_ screen: PriceListScreen, _ visit: Visit) async throws -> ScreenReply {
    try await edit(screen, visit) { put in
      let typed: PutPriceList = try visit.posted.message(
        PutPriceList.self,
        fixed: [
          "priceListId": .string(put.priceListId.rawValue), "currency": .string(put.currency.rawValue), "prices": [],
        ])
      (put.name, put.startsAt, put.endsAt, put.group) = (typed.name, typed.startsAt, typed.endsAt, typed.group)
    }
    return visit.done(say("The price list is saved."), show: screen)
  }

  /// A row is named by its variant and the quantity that it had, or 0 if it is new. A blank price removes it.
  func savePrices(_ screen: PriceListScreen, _ visit: Visit) async throws -> ScreenReply {
    let posted: PostedForm = visit.posted
    try await edit(screen, visit) { put in
      var (typed, order): ([String: PriceList.Price], [String]) = ([:], [])
      let rows: [String] = posted.keys(under: "rows")
      for row in rows {
        guard let amount = try posted.amount(in: "rows.\(row).amount", as: put.currency) else { continue }
        guard let quantity = Int(posted["rows.\(row).minQuantity"]?.trimmed ?? "1"),
          (1...Limits.lineQuantity).contains(quantity)
        else {
          throw Problem(.invalid, field: "rows.\(row).minQuantity", say("must be a whole number from 1"))
        }
        let price = PriceList.Price(
          variant: VariantReference(rawValue: String(row.prefix { $0 != "-" })), amount: amount, minQuantity: quantity)
        guard typed.updateValue(price, forKey: price.row) == nil else {
          throw Problem(.invalid, field: "rows.\(row).minQuantity", say("is that of another price for this variant"))
        }
        order.append(price.row)
      }
      let shown: Set<String> = Set(rows)
      let kept: [PriceList.Price] = put.prices.compactMap {
        typed.removeValue(forKey: $0.row) ?? (shown.contains($0.row) ? nil : $0)
      }
      put.prices = kept + order.compactMap { typed[$0] }
    }
    return visit.done(say("The prices are saved."), show: screen)
  }

  func delete(_ screen: PriceListScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(DeletePriceList(priceListId: screen.priceListId))
    return visit.done(say("The price list is deleted."), show: PriceListsScreen())
  }

  private func views(for visit: Visit) async throws -> PriceListViews {
    PriceListViews(forms: visit.forms, now: visit.now, groups: try await visit.send(ListGroups()).items)
  }

  private func edit(_ screen: PriceListScreen, _ visit: Visit, _ change: (inout PutPriceList) throws -> Void)
    async throws
  {
    try visit.require(PutPriceList.self)
    let old: PriceList = try await visit.send(GetPriceList(priceListId: screen.priceListId))
    var put = PutPriceList(
      priceListId: old.id, currency: old.currency, startsAt: old.startsAt, endsAt: old.endsAt, prices: old.prices,
      name: old.name, group: old.group)
    try change(&put)
    do { try await visit.send(put) } catch let problem as Problem {
      throw problem.renamingFields { field in
        let index: Int? = Problem.FieldError(field: field, detail: "").index(in: "prices")
        return index.flatMap { put.prices.dropFirst($0).first }.map { "rows.\($0.row).amount" } ?? field
      }
    }
  }
}

extension PriceList {
  var title: String { name ?? id.rawValue }
}

extension PriceList.Price {
  fileprivate var row: String { "\(variant)-\(minQuantity ?? 1)" }
}
