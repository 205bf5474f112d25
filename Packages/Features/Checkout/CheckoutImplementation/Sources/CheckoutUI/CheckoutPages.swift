import AuthInterface
import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import GiftCardsInterface
import Models
import OrdersInterface
import UIComponents
import UIScreens

/// Takes a visitor from their cart to their order. Whatever they click twice or go back to, a checkout has one order.
struct CheckoutPages {
  func showPayment(_ screen: CheckoutPaymentScreen, _ visit: Visit) async throws -> ScreenReply {
    var checkout: Checkout = try await visit.send(GetCheckout(checkoutId: screen.checkoutId))
    if let order = checkout.orderId { return .show(OrderScreen(orderId: order)) }
    guard checkout.status != .canceled, !checkout.lines.isEmpty else {
      return checkout.draftId.map { .show(DraftPaymentScreen(draftId: $0)) } ?? .show(CartScreen())
    }
    let credit: [GiftCardBalance] =
      visit.caller.customerID == nil ? [] : (try? await visit.send(ListOwnGiftCards())) ?? []
    let offersCredit: Bool = credit.contains { card in
      card.currency == checkout.currency
        && checkout.giftCards?.contains { $0.lastCharacters == card.lastCharacters } != true
    }
    checkout.lines = try await visit.send(GetVariantTitles(of: checkout.lines)).applied(to: checkout.lines)
    return .page(
      title: say("Payment"),
      PaymentView(
        forms: visit.forms, checkout: checkout, providers: try await visit.recall(GetShop()).paymentProviders,
        method: screen.method, offersCredit: offersCredit
      ).html)
  }

  func chooseShipping(_ screen: CheckoutPaymentScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(
      UpdateCheckout(checkoutId: screen.checkoutId, shippingMethod: visit.posted["shippingMethod"].map(Patch.set)))
    return .show(screen)
  }

  func applyCode(_ screen: CheckoutPaymentScreen, _ visit: Visit) async throws -> ScreenReply {
    do { try await visit.submit(ApplyCode.self) } catch let problem as Problem { throw problem.besideCode }
    return .show(screen)
  }

  func removeCode(_ screen: CheckoutPaymentScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(RemoveCode.self)
    return .show(screen)
  }

  func applyGiftCard(_ screen: CheckoutPaymentScreen, _ visit: Visit) async throws -> ScreenReply {
    do { try await visit.submit(ApplyGiftCard.self, fixed: screen.fixed) } catch let problem as Problem {
      throw problem.besideCode
    }
    return .show(screen)
  }

  func applyStoreCredit(_ screen: CheckoutPaymentScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(ApplyStoreCredit(checkoutId: screen.checkoutId))
    return .show(screen)
  }

  func removeGiftCard(_ screen: CheckoutPaymentScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(RemoveGiftCard.self, fixed: screen.fixed)
    return .show(screen)
  }
  func pay(_ screen: CheckoutPaymentScreen, _ visit: Visit) async throws -> ScreenReply {
    var request = try visit.posted.message(CompleteCheckout.self, fixed: screen.fixed)
    if visit.posted["method"] != nil {
      let key: String? = try await visit.send(GetCheckout(checkoutId: screen.checkoutId)).returnKey
      request.payment = visit.posted.paymentMethod(returningTo: visit.publicURL + CheckoutReturnScreen(key: key).url)
    }
    visit[.checkout] = screen.checkoutId.rawValue
    let screen: CheckoutPaymentScreen = CheckoutPaymentScreen(
      checkoutId: screen.checkoutId, method: visit.posted["method"] ?? screen.method)
    do {
      return try await visit.send(request).nextAction?.url.map { .leave(for: $0) } ?? .show(screen)
    } catch let problem as Problem where problem.code == .paymentDeclined {
      // The checkout keeps the reason. Redirecting leaves no payment in the history for Back to send again.
      return .show(screen)
    } catch let problem as Problem where problem.code == .totalChanged {
      throw Problem(
        .totalChanged,
        say("The total has changed since you last saw it, so nothing was charged. Please look it over and pay again."))
    } catch let problem as Problem where problem.code == .outOfStock {
      throw Problem(
        .outOfStock, say("Something in your cart has sold out, so nothing was charged. Please change your cart."))
    }
  }

  func stopPayment(_ screen: CheckoutPaymentScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(CancelCheckoutPayment(checkoutId: screen.checkoutId))
    return .show(screen)
  }

  /// A bank's app may open this in a browser with no cookies, so the key comes first.
  func comeBack(_ screen: CheckoutReturnScreen, _ visit: Visit) async throws -> ScreenReply {
    if let key = screen.key, let back = try await visit.find(ReturnToCheckout(returnKey: key)) {
      if let order = back.orderId { return .show(OrderScreen(orderId: order)) }
      if visit.caller.customerID == nil, try await visit.find(GetCheckout(checkoutId: back.checkoutId)) == nil {
        throw Problem(.unauthorized, say("Sign in to go on with this checkout."))
      }
      return .show(CheckoutPaymentScreen(checkoutId: back.checkoutId))
    }
    guard let checkout = try await visit.rememberedCheckout() else { return .show(CartScreen()) }
    // Completing with no payment can only ask how the one under way stands.
    if checkout.isBeingPaidFor {
      _ = try await visit.find(CompleteCheckout(checkoutId: checkout.id, expectedTotal: checkout.totals.total))
    }
    return .show(CheckoutPaymentScreen(checkoutId: checkout.id))
  }

  /// A shopper who goes back and changes something has given up the payment, unless it has gone through.
  func clearTheWay(_ visit: Visit) async throws -> ScreenReply? {
    guard let checkout = try await visit.rememberedCheckout(), checkout.isBeingPaidFor else { return nil }
    return try await visit.send(CancelCheckoutPayment(checkoutId: checkout.id)).orderId.map {
      .show(OrderScreen(orderId: $0))
    }
  }

}

extension Checkout {
  var isBeingPaidFor: Bool { status == .paying || status == .requiresAction }
}

extension CheckoutPaymentScreen {
  fileprivate var fixed: JSON { ["checkoutId": .string(checkoutId.rawValue)] }
}
