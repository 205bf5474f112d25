// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "AgentsInterface",
  platforms: [.macOS(.v15)],
  products: [.library(name: "AgentsInterface", targets: ["AgentsInterface"])],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [.target(name: "AgentsInterface", dependencies: ["CoreServicesInterface", "Models"])]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
