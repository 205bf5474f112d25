/// Every built-in feature, each after those whose use cases it takes. `Scripts/new-feature` adds a line here.
let builtInModules: [any ShopModule] = [
  CatalogModule(),
  InventoryModule(),
  PricingModule(),
  CartModule(),
  PaymentsModule(),
  GiftCardsModule(),
  OrdersModule(),
  CheckoutModule(),
  StoreModule(),
  AuthModule(),
  InvoicesModule(),
  NotificationsModule(),
  HealthModule(),
  MovingModule(),
  AgentsModule(),
]
