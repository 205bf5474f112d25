// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "GiftCardsTests",
  platforms: [.macOS(.v15)],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesImplementation"),
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreServices/CoreServicesTests"),
    .package(path: "../../../Models"),
    .package(path: "../GiftCardsImplementation"),
    .package(path: "../GiftCardsInterface"),
  ],
  targets: [
    .testTarget(
      name: "GiftCardsTests",
      dependencies: [
        "CoreServicesInterface", .product(name: "CoreServicesMocks", package: "CoreServicesTests"), "Models",
        "GiftCardsImplementation", "GiftCardsInterface",
        .product(name: "SodiumDriver", package: "CoreServicesImplementation"),
      ])
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
