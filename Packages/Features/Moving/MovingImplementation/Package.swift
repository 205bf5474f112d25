// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "MovingImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "MovingImplementation", targets: ["MovingImplementation"]),
    .library(name: "MovingUI", targets: ["MovingUI"]),
  ],
  dependencies: [
    .package(path: "../../Auth/AuthInterface"),
    .package(path: "../../Catalog/CatalogInterface"),
    .package(path: "../../Checkout/CheckoutInterface"),
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../../GiftCards/GiftCardsInterface"),
    .package(path: "../../Inventory/InventoryInterface"),
    .package(path: "../../../Models"),
    .package(path: "../MovingInterface"),
    .package(path: "../../Notifications/NotificationsInterface"),
    .package(path: "../../Orders/OrdersInterface"),
    .package(path: "../../Pricing/PricingInterface"),
    .package(path: "../../Store/StoreInterface"),
    .package(path: "../../../TextReading"),
  ],
  targets: [
    .target(
      name: "MovingImplementation",
      dependencies: [
        "AuthInterface", "CatalogInterface", "CoreServicesInterface", "GiftCardsInterface", "InventoryInterface",
        "Models", "MovingInterface", "NotificationsInterface", "OrdersInterface", "PricingInterface", "StoreInterface",
        "TextReading",
      ]),
    .target(
      name: "MovingUI",
      dependencies: [
        "AuthInterface", "CatalogInterface", "CheckoutInterface", "Models", "MovingInterface", "OrdersInterface",
        "StoreInterface", .product(name: "UIComponents", package: "CoreUI"),
        .product(name: "UIMarkup", package: "CoreUI"), .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
