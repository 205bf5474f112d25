// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "CheckoutImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "CheckoutImplementation", targets: ["CheckoutImplementation"]),
    .library(name: "CheckoutUI", targets: ["CheckoutUI"]),
  ],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../../Auth/AuthInterface"),
    .package(path: "../../Cart/CartInterface"),
    .package(path: "../../Catalog/CatalogInterface"),
    .package(path: "../CheckoutInterface"),
    .package(path: "../../GiftCards/GiftCardsInterface"),
    .package(path: "../../Inventory/InventoryInterface"),
    .package(path: "../../Notifications/NotificationsInterface"),
    .package(path: "../../Orders/OrdersInterface"),
    .package(path: "../../Payments/PaymentsInterface"),
    .package(path: "../../Pricing/PricingInterface"),
    .package(path: "../../Store/StoreInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(
      name: "CheckoutImplementation",
      dependencies: [
        "AuthInterface", "CartInterface", "CatalogInterface", "CheckoutInterface", "CoreServicesInterface",
        "GiftCardsInterface", "InventoryInterface", "Models", "OrdersInterface", "PaymentsInterface",
        "PricingInterface", "StoreInterface",
      ]),
    .target(
      name: "CheckoutUI",
      dependencies: [
        "AuthInterface", "CartInterface", "CatalogInterface", "CheckoutInterface", "CoreServicesInterface",
        "GiftCardsInterface", "InventoryInterface", "Models", "NotificationsInterface", "OrdersInterface",
        "PricingInterface", .product(name: "UIComponents", package: "CoreUI"),
        .product(name: "UIMarkup", package: "CoreUI"), .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
