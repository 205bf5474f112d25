// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "MovingInterface",
  platforms: [.macOS(.v15)],
  products: [.library(name: "MovingInterface", targets: ["MovingInterface"])],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [.target(name: "MovingInterface", dependencies: ["CoreServicesInterface", "Models"])]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
