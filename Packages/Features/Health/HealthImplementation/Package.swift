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
    .package(path: "../HealthInterface"),
    .package(path: "../../Store/StoreInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(name: "HealthImplementation", dependencies: ["CoreServicesInterface", "HealthInterface", "Models"]),
    .target(
      name: "HealthUI",
      dependencies: [
        "CoreServicesInterface", "HealthInterface", "Models", "StoreInterface",
        .product(name: "UIComponents", package: "CoreUI"), .product(name: "UIMarkup", package: "CoreUI"),
        .product(name: "UIScreens", package: "CoreUI"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
