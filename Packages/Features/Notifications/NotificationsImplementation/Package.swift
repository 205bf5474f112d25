// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "NotificationsImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "NotificationsImplementation", targets: ["NotificationsImplementation"]),
    .library(name: "NotificationsUI", targets: ["NotificationsUI"]),
  ],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../../Auth/AuthInterface"),
    .package(path: "../../Catalog/CatalogInterface"),
    .package(path: "../../Checkout/CheckoutInterface"),
    .package(path: "../../GiftCards/GiftCardsInterface"),
    .package(path: "../../Invoices/InvoicesInterface"),
    .package(path: "../../Payments/PaymentsInterface"),
    .package(path: "../../Health/HealthInterface"),
    .package(path: "../NotificationsInterface"),
    .package(path: "../../Orders/OrdersInterface"),
    .package(path: "../../Store/StoreInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(
      name: "NotificationsImplementation",
      dependencies: [
        "AuthInterface", "CatalogInterface", "CheckoutInterface", "CoreServicesInterface", "GiftCardsInterface",
        "HealthInterface", "InvoicesInterface", "Models", "NotificationsInterface", "OrdersInterface",
        "PaymentsInterface", "StoreInterface", .product(name: "UIMarkup", package: "CoreUI"),
      ]),
    .target(
      name: "NotificationsUI",
      dependencies: [
        "Models", "NotificationsInterface", .product(name: "UIComponents", package: "CoreUI"),
        .product(name: "UIMarkup", package: "CoreUI"), .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
