// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "CoreUI",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "UIComponents", targets: ["UIComponents"]),
    .library(name: "UIMarkup", targets: ["UIMarkup"]),
    .library(name: "UIScreens", targets: ["UIScreens"]),
  ],
  dependencies: [
    .package(path: "../CoreServices/CoreServicesInterface"),
    .package(path: "../Models"),
    .package(path: "../TextReading"),
  ],
  targets: [
    .target(name: "UIComponents", dependencies: ["Models", "UIMarkup"]),
    .target(name: "UIMarkup", dependencies: ["Models", "TextReading"]),
    .target(name: "UIScreens", dependencies: ["CoreServicesInterface", "Models", "UIComponents", "UIMarkup"]),
    .testTarget(name: "CoreUITests", dependencies: ["Models", "UIComponents", "UIMarkup", "UIScreens"]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
