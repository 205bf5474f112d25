import CatalogInterface
import CoreServicesInterface
import Models
import PricingInterface

/// What admins do to promotions.
struct PromotionService {
  let catalog: any CatalogUseCase

  func put(_ request: PutPromotion, in transaction: any Transaction) throws -> Promotion {
    for (index, market) in (request.markets ?? []).enumerated()
    where try MarketTable(transaction).summary(of: market) == nil {
      throw PricingError.unknownMarket(market, field: "markets[\(index)]")
    }
    let variants = try catalog.resolve(list: request.variants ?? [], field: { "variants[\($0)]" }, in: transaction)
    var rule: PromotionRule = try PromotionRule(request, variants: variants)
    if let names = request.collections, !names.isEmpty {
      rule.collections = try collections(named: names, in: transaction)
    }
    try PromotionTable(transaction).save(rule)
    return try get(GetPromotion(promotionId: request.promotionId), in: transaction)
  }

  func get(_ request: GetPromotion, in transaction: any Transaction) throws -> Promotion {
    guard let promotion = try PromotionTable(transaction).promotion(request.promotionId) else {
      throw PricingError.notFound("promotion")
    }
    return try namingCollections(of: promotion, in: transaction)
  }

  func list(_ request: ListPromotions, in transaction: any Transaction) throws -> Page<Promotion> {
    var page: Page<Promotion> = try PromotionTable(transaction).page(
      Paging(cursor: request.cursor, limit: request.limit))
    page.items = try page.items.map { try namingCollections(of: $0, in: transaction) }
    return page
  }

  func delete(_ request: DeletePromotion, in transaction: any Transaction) throws -> Done {
    guard try PromotionTable(transaction).delete(request.promotionId) else { throw PricingError.notFound("promotion") }
    return Done()
  }

  /// A promotion keeps ids, so that it outlasts a change of handle.
  private func collections(named handles: [String], in transaction: any Transaction) throws -> [CollectionID] {
    let ids: [String: CollectionID] = try catalog.collections(in: transaction).reduce(into: [:]) {
      $0[$1.value] = $1.key
    }
    return try handles.enumerated().map { index, handle in
      guard let id = ids[handle] else {
        throw Problem(.invalid, field: "collections[\(index)]", say("\(handle.quoted) is no collection's handle"))
      }
      return id
    }
  }

  private func namingCollections(of promotion: Promotion, in transaction: any Transaction) throws -> Promotion {
    guard let ids = promotion.collections else { return promotion }
    let handles: [CollectionID: String] = try catalog.collections(in: transaction)
    var named: Promotion = promotion
    named.collections = ids.map { handles[CollectionID(rawValue: $0)] ?? $0 }
    return named
  }
}
