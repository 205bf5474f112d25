// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "MovingTests",
  platforms: [.macOS(.v15)],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesImplementation"),
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreServices/CoreServicesTests"),
    .package(path: "../../../Models"),
    .package(path: "../MovingImplementation"),
    .package(path: "../MovingInterface"),
    .package(path: "../../Pricing/PricingInterface"),
  ],
  targets: [
    .testTarget(
      name: "MovingTests",
      dependencies: [
        "CoreServicesInterface", .product(name: "CoreServicesMocks", package: "CoreServicesTests"), "Models",
        "MovingImplementation", "MovingInterface", "PricingInterface",
        .product(name: "SodiumDriver", package: "CoreServicesImplementation"),
      ])
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
