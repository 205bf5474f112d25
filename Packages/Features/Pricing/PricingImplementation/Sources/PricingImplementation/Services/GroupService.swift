import AuthInterface
import CatalogInterface
import CoreServicesInterface
import Models
import PricingInterface

/// What admins do to groups of customers, and what Catalog asks of them.
struct GroupService {
  private static let mostGroups: Int = 250

  let catalog: any CatalogUseCase

  func put(_ request: PutGroup, in transaction: any Transaction) throws -> CustomerGroup {
    let table: GroupTable = try GroupTable(locking: transaction)
    guard try table.all().count(where: { $0.id != request.groupId }) < Self.mostGroups else {
      throw Problem(.invalid, say("A shop can have up to \(Self.mostGroups) groups."))
    }
    let group: CustomerGroup = CustomerGroup(
      id: request.groupId, name: request.name, netPrices: request.netPrices ?? false, minQuantity: request.minQuantity,
      daysToPay: request.daysToPay)
    try table.save(group)
    return group
  }

  func list(_ request: ListGroups, in transaction: any Transaction) throws -> Page<CustomerGroup> {
    Page(items: try GroupTable(transaction).all())
  }

  func delete(_ request: DeleteGroup, in transaction: any Transaction) throws -> Done {
    try GroupTable(locking: transaction).delete(request.groupId)
    return Done()
  }

  func terms(_ request: GetCustomerTerms, in transaction: any Transaction) throws -> CustomerTerms {
    try GroupTable(transaction).terms(of: transaction.send(GetCustomer(customerId: request.customerId)).id)
  }

  func putTerms(_ request: PutCustomerTerms, in transaction: any Transaction) throws -> CustomerTerms {
    let table: GroupTable = try GroupTable(locking: transaction)
    let terms: CustomerTerms = CustomerTerms(
      group: request.group, checkedVatId: request.checkedVatId.map(VATID.normalized))
    if let group = terms.group { try table.require(group) }
    guard terms.checkedVatId.map({ VATID.country(of: $0) != nil }) ?? true else {
      throw Problem(.invalid, field: "checkedVatId", VATID.expectation)
    }
    try table.save(terms, of: transaction.send(GetCustomer(customerId: request.customerId)).id)
    return terms
  }

  func prices(_ request: GetGroupPrices, in transaction: any Transaction) throws -> GetGroupPrices.Outcome {
    guard let group = try GroupTable(transaction).group(of: request.customerId),
      let market = try MarketTable(transaction).rules(of: request.market)
    else { return GetGroupPrices.Outcome() }
    let (trade, currency): (Trade, Currency) = (
      try Trade(group: group, isExempt: false, in: market, transaction), market.summary.currency
    )
    let variants: [VariantID: CatalogVariant] = try catalog.variants(request.variants, in: transaction)
    let own: [VariantID: [PriceTier]] = try PriceListTable(transaction).tiers(
      of: request.variants, in: currency, for: group.id)
    let tiers: [VariantID: [PriceTier]] = try trade.tiers(of: variants, in: transaction)
    let offers: [VariantID: GroupPrices.Offer] = variants.compactMapValues { variant in
      guard trade.isNetted || own[variant.id] != nil, let base = trade.netted(variant).prices[currency] else {
        return nil
      }
      let all: [PriceTier] = (tiers[variant.id] ?? []).sorted {
        ($0.minQuantity, $0.amount) < ($1.minQuantity, $1.amount)
      }
      let fewest: Int = group.minQuantity ?? 1
      return GroupPrices.Offer(
        price: all.filter { $0.minQuantity <= fewest }.map(\.amount).reduce(base, min),
        tiers: all.filter { $0.minQuantity > fewest }.map {
          QuantityPrice(minQuantity: $0.minQuantity, price: $0.amount)
        })
    }
    return GetGroupPrices.Outcome(
      prices: GroupPrices(offers: offers, isNet: trade.isNetted, minQuantity: group.minQuantity))
  }

  func export(_ request: ExportCustomerTerms, in transaction: any Transaction) throws -> [Document] {
    let terms: CustomerTerms = try GroupTable(transaction).terms(of: request.customerId)
    return terms == CustomerTerms() ? [] : [try Document(showing: terms)]
  }

  func erase(_ event: CustomerErased, in transaction: any Transaction) throws {
    guard try GroupTable(transaction).terms(of: event.subject.customerId) != CustomerTerms() else { return }
    try GroupTable(transaction).save(CustomerTerms(), of: event.subject.customerId)
  }
}
