import CheckoutInterface
import Models
import PricingInterface
import UIScreens

/// Turns the promotions' forms into their messages.
struct PromotionPages {
  func list(_ screen: AdminPromotionsScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Promotions"), try await views(for: visit).list(visit.send(ListPromotions(cursor: screen.cursor))))
  }

  func show(_ screen: AdminPromotionScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(
      title: screen.promotionId.rawValue,
      try await views(for: visit).editor(visit.send(GetPromotion(promotionId: screen.promotionId))))
  }

  /// A put would replace one of the same name without a word.
  func create(_ screen: AdminPromotionsScreen, _ visit: Visit) async throws -> ScreenReply {
    let request = try visit.posted.message(PutPromotion.self)
    guard try await visit.find(GetPromotion(promotionId: request.promotionId)) == nil else {
      throw Problem(.conflict, field: "promotionId", say("is taken"))
    }
    try await visit.send(request)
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
    PromotionViews(forms: visit.forms, currencies: Set(try await visit.recall(GetShop()).markets.map(\.currency)))
  }
}
