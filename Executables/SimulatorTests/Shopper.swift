import AuthInterface
import CartInterface
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import Models

/// A guest or a customer, who mostly takes the next step towards an order. Two of their steps can be under way at once, as in two tabs.
@SimulationActor
final class Shopper {
  private let shop: SimulatedShop
  private let model: ShopModel
  private let random: SeededRandom
  private var caller: Caller = .guest
  private var cart: CartID?
  /// As they last saw it, which may be long out of date.
  private var checkout: Checkout?

  init(shop: SimulatedShop, model: ShopModel, random: SeededRandom) {
    (self.shop, self.model, self.random) = (shop, model, random)
  }

  private var anyVariant: VariantReference {
    VariantReference(rawValue: random.pick(Assortment.tracked + ["COMMON", Assortment.download, Assortment.giftCard]))
  }
  private var anyCode: String { random.pick(Assortment.codes).id.rawValue }

  func act() async throws {
    if random.oneIn(25) { return try await signInOrOut() }
    if cart == nil, let link = model.draftLinks.popLast() { (cart, checkout) = (link, nil) }
    guard let cart, !random.oneIn(30) else {
      let item = CreateCart.Item(variant: anyVariant, quantity: random.pick([1, 1, 2, 3]))
      if case .success(let new) = try await send(CreateCart(items: [item])) { (cart, checkout) = (new.id, nil) }
      return
    }
    if random.oneIn(checkout == nil ? 2 : 10) { return try await change(cart) }
    guard let checkout else {
      let email = random.pick(Assortment.buyers)
      return try await follow(StartCheckout(cartId: cart, email: email, shippingAddress: .portland))
    }
    switch random.int(in: 1...16) {
    case 1: try await follow(CancelCheckout(checkoutId: checkout.id))
    case 2, 3: try await follow(CancelCheckoutPayment(checkoutId: checkout.id))
    case 4:
      try await follow(UpdateCheckout(checkoutId: checkout.id, shippingMethod: .set(random.pick(["post", "fast"]))))
    case 5: try await follow(GetCheckout(checkoutId: checkout.id))
    case 6 where caller != .guest: try await follow(ApplyStoreCredit(checkoutId: checkout.id))
    case 6...8: try await follow(ApplyGiftCard(checkoutId: checkout.id, code: random.pick(model.cards.codes)))
    default: try await pay(checkout)
    }
  }

  /// Signing in brings the cart along, whatever is being done with it. Other shoppers may use the same account.
  private func signInOrOut() async throws {
    guard caller == .guest else {
      _ = try await send(SignOut())
      (caller, cart, checkout) = (.guest, nil, nil)
      return
    }
    let request = SignIn(
      email: random.pick(Array(Assortment.buyers.prefix(2))), password: Assortment.password, cartId: cart)
    guard case .success(let session) = try await send(request) else { return }
    caller = .customer(session.customerId, session: "")
    if session.cartId != cart { (cart, checkout) = (session.cartId, nil) }
  }

  private func change(_ cart: CartID) async throws {
    switch random.int(in: 1...8) {
    case 1...3: _ = try await send(AddCartItem(cartId: cart, variant: anyVariant, quantity: random.int(in: 1...2)))
    case 4: _ = try await send(SetCartQuantity(cartId: cart, variant: anyVariant, quantity: random.int(in: 0...3)))
    case 5: _ = try await send(RemoveCode(cartId: cart, code: anyCode))
    default: _ = try await send(ApplyCode(cartId: cart, code: anyCode))
    }
  }

  private func pay(_ checkout: Checkout) async throws {
    model.agree(to: checkout)
    try await follow(
      CompleteCheckout(
        checkoutId: checkout.id, expectedTotal: checkout.totals.total, payment: .any(by: random),
        expectedAmountDue: checkout.amountDue))
  }

  private func follow<R: Request>(_ request: R) async throws where R.Reply == Checkout {
    let asker = caller.customerID
    switch try await send(request) {
    case .success(let reply):
      model.acknowledge(reply, to: asker)
      guard reply.cartId == cart else { return }
      checkout = reply.status == .completed || reply.status == .canceled ? nil : reply
      if reply.status == .completed { cart = nil }
    case .failure(let problem) where [.totalChanged, .invalidState].contains(problem.code): checkout = nil
    case .failure(let problem) where [.outOfStock, .codeExhausted, .invalid, .notFound].contains(problem.code):
      (cart, checkout) = (nil, nil)
    default: break
    }
  }

  /// Some clients have no idempotency key, and some give up.
  private func send<R: Request>(_ request: R) async throws -> Result<R.Reply, Problem>? {
    if random.oneIn(4) { return try await shop.send(request, as: caller) }
    return try await shop.insist(on: request, as: caller, tries: random.pick([1, 3, 8]))
  }
}

extension PaymentMethod {
  static func any(by random: SeededRandom) -> PaymentMethod {
    let card: SimulatedProvider.State = random.pick([
      .paid, .paid, .paid, .challenged, .challenged, .debiting, .declined,
    ])
    return random.oneIn(7) ? PaymentMethod(provider: "manual") : PaymentMethod(provider: "stripe", token: card.rawValue)
  }
}
