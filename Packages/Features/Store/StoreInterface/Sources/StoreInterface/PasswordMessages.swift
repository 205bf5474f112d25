import Models

/// Closes the shop behind a password, or opens it.
public struct SetStorePassword: Command {
  public static let declaration: Declaration<Store> = .init(
    "store.setPassword", "Closes the shop to those who lack a password, or with none, opens it.",
    permission: .shop, route: Route(.put, "/v1/admin/store/password"), carriesSecret: true)
  public static let fields: [Field] = [
    Field("password", "What visitors must give. It ends every pass.", .length(1...100))
  ]

  public var password: String?

  public init(password: String? = nil) { self.password = password }
}

/// Gets into a closed shop.
public struct EnterStore: Command {
  public static let declaration: Declaration<StorePass> = .init(
    "store.enter", "Trades a closed shop's password for a pass, to send as the header Shop-Pass.", access: .anyone,
    route: Route(.post, "/v1/store/enter"), carriesSecret: true, rateLimit: .signIn)
  public static let fields: [Field] = [Field("password", "The shop's password.", .length(1...100))]

  public var password: String

  public init(password: String) { self.password = password }
}

/// What lets a visitor into a closed shop, until its password changes.
public struct StorePass: Codable, Equatable, Sendable {
  public var pass: String

  public init(pass: String) { self.pass = pass }
}

extension ProblemCode {
  /// The shop is behind a password, and the request has no pass.
  public static let shopClosed: Self = Self("shop_closed", status: 403)
}
