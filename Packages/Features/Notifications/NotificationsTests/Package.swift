// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "NotificationsTests",
  platforms: [.macOS(.v15)],
  products: [.library(name: "NotificationsMocks", targets: ["NotificationsMocks"])],
  dependencies: [
    .package(path: "../../../CoreServices/CoreServicesImplementation"),
    .package(path: "../../../CoreServices/CoreServicesInterface"),
    .package(path: "../../../CoreServices/CoreServicesTests"),
    .package(path: "../../Auth/AuthInterface"),
    .package(path: "../../Checkout/CheckoutInterface"),
    .package(path: "../../Health/HealthInterface"),
    .package(path: "../NotificationsImplementation"),
    .package(path: "../NotificationsInterface"),
    .package(path: "../../Orders/OrdersInterface"),
    .package(path: "../../../Models"),
  ],
  targets: [
    .target(
      name: "NotificationsMocks",
      dependencies: [
        "CoreServicesInterface", .product(name: "CoreServicesMocks", package: "CoreServicesTests"), "Models",
      ]),
    .testTarget(
      name: "NotificationsTests",
      dependencies: [
        "AuthInterface", .product(name: "BusDriver", package: "CoreServicesImplementation"), "CheckoutInterface",
        "CoreServicesInterface", .product(name: "CoreServicesMocks", package: "CoreServicesTests"),
        .product(name: "CurlDriver", package: "CoreServicesImplementation"), "HealthInterface",
        "Models", "NotificationsImplementation", "NotificationsInterface", "NotificationsMocks", "OrdersInterface",
        .product(name: "SodiumDriver", package: "CoreServicesImplementation"),
      ]),
  ]
)

for target in package.targets {
  target.swiftSettings = [.treatAllWarnings(as: .error), .enableUpcomingFeature("ExistentialAny")]
  if !target.isTest { target.swiftSettings?.append(.enableUpcomingFeature("MemberImportVisibility")) }
}
