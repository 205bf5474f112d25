// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "HealthImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "HealthImplementation", targets: ["HealthImplementation"]),
    .library(name: "HealthUI", targets: ["HealthUI"]),
  ],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../../Auth/AuthInterface"),
    .package(path: "../../Catalog/CatalogInterface"),
    .package(path: "../HealthInterface"),
    .package(path: "../../Invoices/InvoicesInterface"),
    .package(path: "../../Notifications/NotificationsInterface"),
    .package(path: "../../Orders/OrdersInterface"),
    .package(path: "../../Payments/PaymentsInterface"),
    .package(path: "../../Pricing/PricingInterface"),
    .package(path: "../../Store/StoreInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(
      name: "HealthImplementation",
      dependencies: [
        "AuthInterface", "CatalogInterface", "CoreServicesInterface", "HealthInterface", "InvoicesInterface", "Models",
        "NotificationsInterface", "OrdersInterface", "PaymentsInterface", "PricingInterface", "StoreInterface",
      ]),
    .target(
      name: "HealthUI",
      dependencies: [
        "AuthInterface", "CatalogInterface", "CoreServicesInterface", "HealthInterface", "InvoicesInterface", "Models",
        "NotificationsInterface", "PaymentsInterface", "PricingInterface", "StoreInterface",
        .product(name: "UIComponents", package: "CoreUI"), .product(name: "UIMarkup", package: "CoreUI"),
        .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
