import CheckoutInterface
import CoreServicesInterface
import Models
import OrdersInterface

/// An agent during one request. It reaches the shop as any guest does, whatever credential it has sent.
struct Guest: Sendable {
  let call: ProtocolCall
  let agent: AgentProfile
  let business: BusinessProfile
  let now: Timestamp

  func perform(_ request: AgentRequest) async throws -> JSON {
    let (catalog, sessions): (CatalogAdapter, SessionAdapter) = (
      CatalogAdapter(guest: self), SessionAdapter(guest: self, isCheckout: request.operation.capability == .checkout)
    )
    return switch request.operation {
    case .searchCatalog: try await catalog.search(request.body)
    case .lookupCatalog: try await catalog.lookUp(request.body)
    case .getProduct: try await catalog.product(request.body)
    case .createCart, .createCheckout: try await sessions.create(request.body)
    case .getCart, .getCheckout: try await sessions.get(request.id)
    case .updateCart, .updateCheckout: try await sessions.update(request.id, request.body)
    case .cancelCart, .cancelCheckout: try await sessions.cancel(request.id)
    case .completeCheckout: try await sessions.complete(request.id, request.body)
    case .getOrder: try await order(request.id)
    }
  }

  @discardableResult
  func send<R: Request>(_ request: R) async throws(Problem) -> R.Reply {
    try await call.bus.send(request, call.envelope)
  }

  /// The reply, or why the shop will not do it. A limit or a fault is thrown.
  func attempt<R: Request>(_ request: R) async throws(Problem) -> Result<R.Reply, Problem> {
    do { return .success(try await send(request)) } catch {
      guard [402, 404, 409, 422].contains(error.status) else { throw error }
      return .failure(error)
    }
  }

  /// The market that names the buyer's country, or has their currency. A market for everywhere comes last.
  func market(for wishes: Wishes) async throws -> MarketID {
    let all: [MarketSummary] = try await send(GetShop()).markets.filter { $0.sellsNothing != true }
    let markets: [MarketSummary] = all.filter { $0.id == .default } + all.filter { $0.id != .default }
    let serving: [MarketSummary] =
      wishes.place.map { place in
        markets.filter { $0.countries?.contains(place.country) == true } + markets.filter { $0.countries == nil }
      } ?? markets
    return (serving.first { $0.currency.rawValue == wishes.context["currency"] } ?? serving.first)?.id ?? .default
  }

  /// The order of a session. The buyer may have an account since, whose orders no guest can read; so it is looked up.
  func order(of session: Session) async throws -> Order? {
    guard let id = session.orderID?.rawValue else { return nil }
    return try await call.workflow.read { try $0.send(LookUpOrders(ids: [id]))[id] }
  }

  private func order(_ id: String) async throws -> JSON {
    let session: Session? =
      id.isPlainID ? try await call.workflow.read { try SessionTable($0).find(ofOrder: OrderID(rawValue: id)) } : nil
    guard let session, session.agent.url == agent.url, let order = try await order(of: session) else {
      throw NothingToShow(notFound: "order")
    }
    return OrderView(order: order, session: session, business: business).json
  }
}

extension String {
  /// Whether it could be one of our ids, and so can be asked of the database.
  var isPlainID: Bool {
    utf8.count <= 64 && utf8.allSatisfy { $0.isASCIILetter || $0.isASCIIDigit || $0 == UInt8(ascii: "_") }
  }
}
