import CartInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import StoreInterface

/// The life of an agent's carts, or of its checkouts.
struct SessionAdapter {
  let guest: Guest
  let isCheckout: Bool

  private var noun: String { isCheckout ? "checkout" : "cart" }

  func create(_ request: JSON) async throws -> JSON {
    guard isCheckout, let cartID = try request.text("cart_id") else {
      return try await show(open(CartFiller.items(in: request), wishes: wishes(in: request)))
    }
    // The cart's own contents count, and it has one checkout at a time.
    var source: Session = try await SessionAdapter(guest: guest, isCheckout: false).find(cartID)
    if let id = source.nextID, let earlier = try? await find(id), earlier.orderID == nil, !earlier.isOver(at: guest.now)
    {
      var view: SessionView = try await view(of: earlier)
      view.notes = [.existing]
      return view.json
    }
    var wishes: Wishes = try wishes(in: request)
    wishes.buyer.merge(source.wishes.buyer) { $1 }
    wishes.context.merge(source.wishes.context) { $1 }
    wishes.codes =
      source.wishes.codes
      + wishes.codes.filter { !source.wishes.codes.map(\.normalizedCode).contains($0.normalizedCode) }
    let items: [CartFiller.Item] = try await cart(of: source).lines.map {
      CartFiller.Item(
        reference: $0.variantId.rawValue, quantity: $0.quantity, lineID: source.wishes.lineIDs[$0.variantId.rawValue])
    }
    let session: Session = try await open(items, wishes: wishes)
    source.nextID = session.id
    try await save(source)
    return try await show(session)
  }

  func get(_ id: String) async throws -> JSON { try await show(find(id)) }

  func update(_ id: String, _ request: JSON) async throws -> JSON {
    var session: Session = try await changeable(id)
    let items: [CartFiller.Item] = try CartFiller.items(in: request)
    let wishes: Wishes = try wishes(in: request)
    guard wishes.selectedDestination == nil || wishes.destination != nil else {
      var view: SessionView = try await view(of: session)
      view.notes = [
        UCPMessage(
          code: "invalid", content: "No destination has that id, so nothing has changed.",
          path: "$.fulfillment.methods[0].selected_destination_id")
      ]
      return view.json
    }
    try await endOwnCheckout(of: &session)
    session.wishes = wishes
    session.lastCart = try await CartFiller(guest: guest).fill(&session, from: cart(of: session), with: items)
    try await save(session)
    return try await show(session)
  }

  func cancel(_ id: String) async throws -> JSON {
    var session: Session = try await changeable(id)
    try await endOwnCheckout(of: &session)
    session.expiresAt = guest.now
    try await save(session)
    return try await show(session)
  }

  /// Only a shop with test payments has a handler. Elsewhere this answers that the buyer must take over.
  func complete(_ id: String, _ request: JSON) async throws -> JSON {
    var session: Session = try await changeable(id)
    var view: SessionView = try await view(of: session)
    guard view.status == "ready_for_complete",
      let start = session.checkoutRequest(shippingMethod: view.estimate?.shippingMethod)
    else { return view.json }
    let instruments: [JSON] = try request["payment"]?.list("instruments", upTo: 10) ?? []
    guard instruments.count == 1, instruments[0]["handler_id"]?.string == BusinessProfile.testHandlerID,
      let token = try instruments[0]["credential"]?.text("token")
    else {
      view.notes = [
        UCPMessage(
          code: "payment_failed", content: "Give one instrument of the handler test, with a credential.token.",
          path: "$.payment")
      ]
      return view.json
    }
    var result: Result<Checkout, Problem> = try await guest.attempt(start)
    if case .success(let own) = result {
      session.nextID = own.id.rawValue
      try await save(session)
      result = try await guest.attempt(
        CompleteCheckout(
          checkoutId: own.id, expectedTotal: view.totals.total, payment: PaymentMethod(provider: "test", token: token)))
    }
    view = try await self.view(of: find(id))
    if case .failure(let problem) = result {
      // Why a total differs is not told, since it may be what this buyer has bought before.
      let content: String =
        problem.code == .paymentDeclined
        ? problem.detail ?? problem.title : "The buyer must look this over at continue_url."
      view.notes = [
        UCPMessage(
          code: "payment_failed", content: content,
          severity: problem.code == .paymentDeclined ? "recoverable" : "requires_buyer_review")
      ]
    }
    return view.json
  }

  /// A page that the buyer has open must not pay for new items with the old address.
  private func endOwnCheckout(of session: inout Session) async throws {
    guard isCheckout, let own = session.nextID.take() else { return }
    _ = try await guest.attempt(CancelCheckout(checkoutId: CheckoutID(rawValue: own)))
  }

  private func wishes(in request: JSON) throws -> Wishes {
    var request: JSON = request
    if !guest.agent.capabilities.contains(.fulfillment) { request["fulfillment"] = nil }
    if !guest.agent.capabilities.contains(.discount) { request["discounts"] = nil }
    return try Wishes(request)
  }

  private func open(_ items: [CartFiller.Item], wishes: Wishes) async throws -> Session {
    guard !isCheckout || !items.isEmpty else { throw UCPFailure.invalid("line_items must not be empty.") }
    let empty: Cart = try await guest.send(CreateCart(market: guest.market(for: wishes)))
    let id: String = try await guest.call.workflow.read { [noun] in "\(noun)_\($0.random.bytes(16).hex)" }
    var session: Session = Session(
      id: "ucp_" + id, cartID: empty.id, isCheckout: isCheckout, agent: guest.agent,
      expiresAt: guest.now.adding(seconds: Session.lifeSeconds),
      wishes: wishes, lastCart: empty)
    session.lastCart = try await CartFiller(guest: guest).fill(&session, from: empty, with: items)
    guard !session.lastCart.lines.isEmpty || items.isEmpty
    else {
      throw NothingToShow(session.refusals.filter(\.isRecoverable).map { .unrecoverable($0.code, $0.content) })
    }
    try await save(session)
    return session
  }

  /// Another agent's is as if there were none. So is a cart that has ended.
  private func find(_ id: String) async throws -> Session {
    let session: Session? = id.isPlainID ? try await guest.call.workflow.read { try SessionTable($0).find(id) } : nil
    guard let session, session.isCheckout == isCheckout, session.agent.url == guest.agent.url,
      isCheckout || session.orderID == nil && !session.isOver(at: guest.now)
    else { throw NothingToShow(notFound: noun) }
    return session
  }

  private func changeable(_ id: String) async throws -> Session {
    let session: Session = try await find(id)
    let isBeingPaidFor: Bool = try await guest.call.workflow.read {
      try $0.send(IsCartBeingPaidFor(cartId: session.cartID))
    }
    guard session.orderID == nil, !session.isOver(at: guest.now), !isBeingPaidFor else {
      throw UCPFailure(
        status: 409, code: "invalid_state",
        content: "This \(noun) has ended or is being paid for, and cannot be changed.")
    }
    return session
  }

  private func save(_ session: Session) async throws {
    try await guest.call.workflow.write { try SessionTable($0).save(session) }
  }

  /// A buyer who signs in takes the cart out of any guest's reach.
  private func cart(of session: Session) async throws -> Cart {
    guard case .success(let cart) = try await guest.attempt(GetCart(cartId: session.cartID)) else {
      throw NothingToShow(notFound: noun)
    }
    return cart
  }

  private func show(_ session: Session) async throws -> JSON { try await view(of: session).json }

  private func view(of session: Session) async throws -> SessionView {
    let store: Store = try await guest.send(GetStore())
    if let order = try await guest.order(of: session) { return SessionView(session, of: order, guest, store) }
    let live: Cart? =
      session.isOver(at: guest.now) ? nil : try? await guest.attempt(GetCart(cartId: session.cartID)).get()
    var view: SessionView = SessionView(session, of: live ?? session.lastCart, guest, store)
    guard live != nil else {
      view.isOutOfReach = true
      return view
    }
    if let request = session.estimateRequest, !view.lines.isEmpty {
      switch try await guest.attempt(request) {
      case .success(let estimate): view.take(estimate)
      case .failure(let problem): view.hindrance = problem.detail
      }
    }
    view.isBeingPaidFor = try await guest.call.workflow.read { try $0.send(IsCartBeingPaidFor(cartId: session.cartID)) }
    return view
  }
}
