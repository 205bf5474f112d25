// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "TextReading",
  platforms: [.macOS(.v15)],
  products: [.library(name: "TextReading", targets: ["TextReading"])],
  dependencies: [.package(path: "../Models")],
  targets: [
    .target(
      name: "TextReading", dependencies: ["CGumbo", "Models"],
      linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS]))]),
    .systemLibrary(name: "CGumbo", pkgConfig: "gumbo", providers: [.apt(["libgumbo-dev"]), .brew(["gumbo-parser"])]),
  ]
)

for target in package.targets where target.type != .system {
  target.swiftSettings = [
    .treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny"),
    .enableUpcomingFeature("MemberImportVisibility"),
  ]
}
