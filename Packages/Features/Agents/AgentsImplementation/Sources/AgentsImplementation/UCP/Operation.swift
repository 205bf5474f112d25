import Models

/// What an agent can ask for. Each is a route of the REST binding, and a tool of the MCP one.
enum Operation: String, CaseIterable, Sendable {
  case searchCatalog = "search_catalog"
  case lookupCatalog = "lookup_catalog"
  case getProduct = "get_product"
  case createCart = "create_cart"
  case getCart = "get_cart"
  case updateCart = "update_cart"
  case cancelCart = "cancel_cart"
  case createCheckout = "create_checkout"
  case getCheckout = "get_checkout"
  case updateCheckout = "update_checkout"
  case completeCheckout = "complete_checkout"
  case cancelCheckout = "cancel_checkout"
  case getOrder = "get_order"

  var route: Route { facts.route }
  var capability: Capability { facts.capability }
  var summary: String { facts.summary }

  /// The argument of its tool that stands for the body, if it has one.
  var bodyName: String? {
    guard route.method != .get, self != .cancelCart, self != .cancelCheckout else { return nil }
    return String(capability.rawValue.prefix { $0 != "." })
  }

  var writes: Bool { route.method != .get && [.cart, .checkout].contains(capability) }

  private var facts: (route: Route, capability: Capability, summary: String) {
    switch self {
    case .searchCatalog:
      (
        Route(.post, "/catalog/search"), .search,
        "Finds products by catalog.query, and by catalog.filters of price or categories."
      )
    case .lookupCatalog:
      (Route(.post, "/catalog/lookup"), .lookup, "Finds the products of catalog.ids: product ids, variant ids or SKUs.")
    case .getProduct:
      (
        Route(.post, "/catalog/product"), .lookup,
        "Shows the product catalog.id, with the variants that fit catalog.selected."
      )
    case .createCart:
      (Route(.post, "/carts", status: 201), .cart, "Starts a cart with cart.line_items, each {item: {id}, quantity}.")
    case .getCart: (Route(.get, "/carts/{id}"), .cart, "Shows a cart.")
    case .updateCart: (Route(.put, "/carts/{id}"), .cart, "Replaces all of a cart.")
    case .cancelCart: (Route(.post, "/carts/{id}/cancel"), .cart, "Ends a cart.")
    case .createCheckout:
      (
        Route(.post, "/checkout-sessions", status: 201), .checkout,
        "Starts a checkout with line_items, buyer.email, fulfillment.methods[0].destinations and discounts.codes. The buyer pays at its continue_url."
      )
    case .getCheckout:
      (Route(.get, "/checkout-sessions/{id}"), .checkout, "Shows a checkout, and its order once the buyer has paid.")
    case .updateCheckout: (Route(.put, "/checkout-sessions/{id}"), .checkout, "Replaces all of a checkout.")
    case .completeCheckout:
      (
        Route(.post, "/checkout-sessions/{id}/complete"), .checkout,
        "Places the order, if the shop has a payment handler."
      )
    case .cancelCheckout:
      (Route(.post, "/checkout-sessions/{id}/cancel"), .checkout, "Ends a checkout that has not been paid for.")
    case .getOrder: (Route(.get, "/orders/{id}"), .order, "Shows an order, with its shipments and refunds.")
    }
  }
}

/// One operation as it was asked for, by either binding.
struct AgentRequest: Sendable {
  let operation: Operation
  let profileURL: String?
  let idempotencyKey: String?
  let id: String
  let body: JSON
}
