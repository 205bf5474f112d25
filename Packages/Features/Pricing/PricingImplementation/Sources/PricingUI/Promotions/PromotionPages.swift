import CatalogInterface
import CheckoutInterface
import Models
import PricingInterface
import UIScreens

/// Turns the promotions' forms into their messages.
struct PromotionPages {
  func list(_ screen: AdminPromotionsScreen, _ visit: Visit) async throws -> ScreenReply {
    visit.lockForms(unlessMay: PutPromotion.self)
    return .page(
      title: say("Promotions"), try await views(for: visit).list(visit.send(ListPromotions(cursor: screen.cursor))))
  }

  func show(_ screen: AdminPromotionScreen, _ visit: Visit) async throws -> ScreenReply {
    let promotion: Promotion = try await visit.send(GetPromotion(promotionId: screen.promotionId))
    visit.lockForms(unlessMay: PutPromotion.self)
    return .page(title: promotion.title, try await views(for: visit).editor(promotion))
  }

  /// A put would replace one of the same name without a word.
  func create(_ screen: AdminPromotionsScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(PutPromotion.self)
    let name: String = try visit.posted["promotionId"] ?? visit.posted.name()
    let id: String = try await name.id { id in
      guard let other = try await visit.find(GetPromotion(promotionId: PromotionID(rawValue: id))) else { return false }
      guard other.title != name else { throw Problem(.conflict, field: "name", say("is taken")) }
      return true
    }
    try await visit.submit(PutPromotion.self, fixed: ["promotionId": .string(id)])
    return visit.done(say("The promotion is made."), show: AdminPromotionsScreen())
  }

  func save(_ screen: AdminPromotionScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(PutPromotion.self, fixed: ["promotionId": .string(screen.promotionId.rawValue)])
    return visit.done(say("The promotion is saved."), show: screen)
  }

  func delete(_ screen: AdminPromotionScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(DeletePromotion(promotionId: screen.promotionId))
    return visit.done(say("The promotion is deleted."), show: AdminPromotionsScreen())
  }

  private func views(for visit: Visit) async throws -> PromotionViews {
    PromotionViews(
      forms: visit.forms, currencies: Set(try await visit.recall(GetShop()).markets.map(\.currency)),
      collections: try await visit.send(ListCollections(limit: Limits.pageSize)).items)
  }
}

extension Promotion {
  var title: String { name ?? id.rawValue }
}
