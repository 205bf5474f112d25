import Models

extension Contract {
  /// Pricing's messages.
  public static let pricing: Contract = Contract(
    feature: "Pricing",
    requests: [
      PutMarket.self, GetMarket.self, ListMarkets.self, DeleteMarket.self, PutGroup.self, ListGroups.self,
      DeleteGroup.self, GetCustomerTerms.self, PutCustomerTerms.self, GetGroupPrices.self, ExportCustomerTerms.self,
      AddEUVAT.self, ListMarketWarnings.self, TryAddress.self, ImportTaxRates.self, ListTaxTables.self,
      DeleteTaxTables.self, ListTaxClasses.self, GetAddressFormat.self, CheckAddress.self, GetQuantityPrices.self,
      ListListedPrices.self, PutPriceList.self, GetPriceList.self, ListPriceLists.self, DeletePriceList.self,
      PutPromotion.self, GetPromotion.self, ListPromotions.self, DeletePromotion.self,
      GetMarketSummary.self, GetSalePrices.self, CreateDefaultMarket.self, ListPromotionUses.self, AuditPricing.self,
      AnnouncePriceList.self,
    ], events: [SalePricesChanged.self])
}

extension Field {
  static let startsAt: Field = Field("startsAt", "When it comes into force; at once if absent.")
  static let endsAt: Field = Field("endsAt", "The first moment at which it is no longer in force; never if absent.")
}
