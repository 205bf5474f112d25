import ShopServer

/// One list, so that the daemon and its prompt know the same messages.
public let exampleModules: [any ShopModule] = [Reviews(), AcmePay(), BikeCourier()]
