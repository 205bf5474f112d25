// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "StoreImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "StoreImplementation", targets: ["StoreImplementation"]),
    .library(name: "StoreUI", targets: ["StoreUI"]),
  ],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../../Cart/CartInterface"),
    .package(path: "../../Catalog/CatalogInterface"),
    .package(path: "../../Checkout/CheckoutInterface"),
    .package(path: "../../Payments/PaymentsInterface"),
    .package(path: "../../Pricing/PricingInterface"),
    .package(path: "../StoreInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(
      name: "StoreImplementation",
      dependencies: [
        "CatalogInterface", "CheckoutInterface", "CoreServicesInterface", "Models", "PaymentsInterface",
        "PricingInterface",
        "StoreInterface",
      ]),
    .target(
      name: "StoreUI",
      dependencies: [
        "CartInterface", "CatalogInterface", "CheckoutInterface", "CoreServicesInterface", "Models", "PricingInterface",
        "StoreInterface",
        .product(name: "UIComponents", package: "CoreUI"), .product(name: "UIMarkup", package: "CoreUI"),
        .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
