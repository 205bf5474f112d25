// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "InvoicesImplementation",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "InvoicesImplementation", targets: ["InvoicesImplementation"]),
    .library(name: "InvoicesUI", targets: ["InvoicesUI"]),
  ],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreUI"),
    .package(path: "../InvoicesInterface"),
    .package(path: "../../Orders/OrdersInterface"),
    .package(path: "../../Payments/PaymentsInterface"),
    .package(path: "../../Store/StoreInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(
      name: "InvoicesImplementation",
      dependencies: [
        "CoreServicesInterface", "InvoicesInterface", "Models", "OrdersInterface", "PaymentsInterface",
        "StoreInterface",
        .product(name: "UIMarkup", package: "CoreUI"),
      ]),
    .target(
      name: "InvoicesUI",
      dependencies: [
        "InvoicesInterface", "Models", "OrdersInterface", "StoreInterface",
        .product(name: "UIComponents", package: "CoreUI"), .product(name: "UIMarkup", package: "CoreUI"),
        .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
