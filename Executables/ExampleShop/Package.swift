// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "ExampleShop",
  platforms: [.macOS(.v15)],
  dependencies: [
    // Without `name`, the package would be called whatever its folder is.
    .package(name: "shopd", path: "../.."),
    .package(path: "../../Packages/CoreServices/CoreServicesInterface"),
    .package(path: "../../Packages/CoreUI"),
    .package(path: "../../Packages/Features/Auth/AuthInterface"),
    .package(path: "../../Packages/Features/Catalog/CatalogInterface"),
    .package(path: "../../Packages/Features/Payments/PaymentsInterface"),
    .package(path: "../../Packages/Features/Pricing/PricingInterface"),
    .package(path: "../../Packages/Models"),
  ],
  targets: [
    .target(
      name: "ExampleModules",
      dependencies: [
        "AuthInterface", "CatalogInterface", "CoreServicesInterface", "Models", "PaymentsInterface", "PricingInterface",
        .product(name: "ShopServer", package: "shopd"), .product(name: "UIComponents", package: "CoreUI"),
        .product(name: "UIMarkup", package: "CoreUI"), .product(name: "UIScreens", package: "CoreUI"),
      ]),
    .executableTarget(
      name: "ExampleShop", dependencies: ["ExampleModules", .product(name: "ShopServer", package: "shopd")]),
    .executableTarget(
      name: "ExamplePrompt", dependencies: ["ExampleModules", .product(name: "ShopPrompt", package: "shopd")]),
  ]
)

for target in package.targets {
  target.swiftSettings = [
    .treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny"),
    .enableUpcomingFeature("MemberImportVisibility"),
  ]
}
