// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "ExampleApp",
  platforms: [.macOS(.v15)],
  dependencies: [
    .package(path: "../../Packages/Features/Cart/CartInterface"),
    .package(path: "../../Packages/Features/Catalog/CatalogInterface"),
    .package(path: "../../Packages/Features/Checkout/CheckoutInterface"),
    .package(path: "../../Packages/Features/Orders/OrdersInterface"),
    .package(path: "../../Packages/Models"),
    .package(path: "../../Packages/ShopClient"),
  ],
  targets: [
    .executableTarget(
      name: "ExampleApp",
      dependencies: [
        "CartInterface", "CatalogInterface", "CheckoutInterface", "Models", "OrdersInterface", "ShopClient",
      ])
  ]
)

for target in package.targets {
  target.swiftSettings = [
    .treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny"),
    .enableUpcomingFeature("MemberImportVisibility"),
  ]
}
