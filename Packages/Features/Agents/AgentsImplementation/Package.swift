// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "AgentsImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "AgentsImplementation", targets: ["AgentsImplementation"]),
    .library(name: "AgentsUI", targets: ["AgentsUI"]),
  ],
  dependencies: [
    .package(path: "../AgentsInterface"),
    .package(path: "../../Cart/CartInterface"),
    .package(path: "../../Catalog/CatalogInterface"),
    .package(path: "../../Checkout/CheckoutInterface"),
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../../../Models"),
    .package(path: "../../Orders/OrdersInterface"),
    .package(path: "../../Store/StoreInterface"),
  ],
  targets: [
    .target(
      name: "AgentsImplementation",
      dependencies: [
        "AgentsInterface", "CartInterface", "CatalogInterface", "CheckoutInterface", "CoreServicesInterface", "Models",
        "OrdersInterface", "StoreInterface", .product(name: "UIMarkup", package: "CoreUI"),
      ]),
    .target(
      name: "AgentsUI",
      dependencies: [
        "AgentsInterface", "CartInterface", "CheckoutInterface", "CoreServicesInterface", "Models", "OrdersInterface",
        .product(name: "UIComponents", package: "CoreUI"), .product(name: "UIMarkup", package: "CoreUI"),
        .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
