// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "OrdersImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "OrdersImplementation", targets: ["OrdersImplementation"]),
    .library(name: "OrdersUI", targets: ["OrdersUI"]),
  ],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../../Auth/AuthInterface"),
    .package(path: "../../Catalog/CatalogInterface"),
    .package(path: "../../Checkout/CheckoutInterface"),
    .package(path: "../../GiftCards/GiftCardsInterface"),
    .package(path: "../../Inventory/InventoryInterface"),
    .package(path: "../../Notifications/NotificationsInterface"),
    .package(path: "../OrdersInterface"),
    .package(path: "../../Payments/PaymentsInterface"),
    .package(path: "../../Pricing/PricingInterface"),
    .package(path: "../../Store/StoreInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(
      name: "OrdersImplementation",
      dependencies: [
        "AuthInterface", "CatalogInterface", "CoreServicesInterface", "GiftCardsInterface", "InventoryInterface",
        "Models", "OrdersInterface", "PaymentsInterface", "PricingInterface",
      ]),
    .target(
      name: "OrdersUI",
      dependencies: [
        "AuthInterface", "CatalogInterface", "CheckoutInterface", "CoreServicesInterface", "InventoryInterface",
        "Models", "NotificationsInterface", "OrdersInterface", "PaymentsInterface", "StoreInterface",
        .product(name: "UIComponents", package: "CoreUI"), .product(name: "UIMarkup", package: "CoreUI"),
        .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
