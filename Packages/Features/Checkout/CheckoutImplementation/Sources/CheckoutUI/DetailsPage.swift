import AuthInterface
import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import InventoryInterface
import Models
import OrdersInterface
import PricingInterface
import UIComponents
import UIScreens

/// The first step of a checkout: who is buying, and where it goes.
struct DetailsPage {
  func show(_ screen: CheckoutDetailsScreen, _ visit: Visit) async throws -> ScreenReply {
    guard let id = visit[.cart], var cart = try await visit.recallIfFound(GetCart(cartId: CartID(rawValue: id))),
      !cart.lines.isEmpty
    else { return .show(CartScreen()) }
    // A finished checkout may be that of whoever used this browser before.
    let earlier: Checkout? = try await visit.rememberedCheckout().flatMap {
      $0.cartId == cart.id && $0.orderId == nil ? $0 : nil
    }
    let customer: Customer? = visit.caller.customerID == nil ? nil : try await visit.send(GetOwnCustomer())
    let last: Order? =
      customer == nil || earlier != nil
      ? nil : try await visit.send(ListOwnOrders(limit: 5)).items.first { $0.shippingAddress != nil }
    let known: Address? = earlier?.shippingAddress ?? customer?.addresses.first ?? last?.shippingAddress
    cart.lines = try await visit.send(GetVariantTitles(of: cart.lines)).applied(to: cart.lines)
    let place: Locality? = earlier?.taxPlace ?? known?.locality ?? visit.locality
    let places: [PickupPlace] = try await visit.send(ListPickupPlaces())
    var view = DetailsView(
      forms: visit.forms, purchase: Purchase(cart, offersPickup: !places.isEmpty),
      email: earlier?.email ?? customer?.email,
      offersSignIn: customer == nil)
    (view.billingAddress, view.note) = (earlier?.billingAddress ?? last?.billingAddress, earlier?.note)
    view.business = earlier?.business ?? last?.business
    (view.places, view.pickup, view.collector) = (
      places, earlier?.pickup?.id, earlier?.pickup?.collector ?? known?.name
    )
    return try await page(view, at: known, in: place, asksForTax: true, visit)
  }

  /// Only its button holds stock, since a link in a mail may be opened by a scanner.
  func showDraft(_ screen: DraftPaymentScreen, _ visit: Visit) async throws -> ScreenReply {
    guard let draft = try await visit.find(GetDraftOrder(draftId: screen.draftId)) else {
      throw visit.caller.customerID == nil
        ? Problem(.unauthorized, say("Sign in to see this order.")) : Problem(.notFound, say("There is no such order."))
    }
    if let order = draft.orderId { return .show(OrderScreen(orderId: order)) }
    guard draft.status.isLive, !draft.lines.isEmpty else {
      let title: String = say("This link no longer works")
      return .page(
        title: title, Element.empty(title, say("The shop has withdrawn this order. Nothing was charged."), isPage: true)
      )
    }
    let earlier: Checkout? = try await visit.rememberedCheckout().flatMap {
      $0.cartId == draft.cartId && $0.status != .canceled ? $0 : nil
    }
    let known: Address? = earlier?.shippingAddress ?? draft.shippingAddress
    var view = DetailsView(
      forms: visit.forms, purchase: Purchase(draft), email: earlier?.email ?? draft.email, offersSignIn: false)
    (view.billingAddress, view.note) = (earlier?.billingAddress ?? draft.billingAddress, earlier?.note)
    return try await page(view, at: known, in: known?.locality ?? draft.taxPlace, asksForTax: !draft.pickup, visit)
  }

  private func page(_ blank: DetailsView, at known: Address?, in place: Locality?, asksForTax: Bool, _ visit: Visit)
    async throws -> ScreenReply
  {
    var view: DetailsView = blank
    let market: MarketSummary? = try await visit.recall(GetShop()).markets.first { $0.id == view.purchase.market }
    (view.countries, view.taxesByPlace) = (market?.countries, asksForTax && market?.taxesByPlace == true)
    let field: String = view.purchase.requiresShipping ? "shippingAddress.country" : "taxPlace.country"
    if let country = visit.country(in: field, usual: place?.country, among: market?.countries) {
      view.format = try await visit.send(GetAddressFormat(country: country))
    }
    if let place, place.country == view.format?.country {
      view.address =
        known
        ?? Address(
          name: "", line1: "", city: "", region: place.region, postcode: place.postcode, country: place.country)
    }
    return .page(title: say("Checkout"), view.html)
  }

  func start(_ screen: some Screen, _ visit: Visit) async throws -> ScreenReply {
    var fixed: JSON = ["language": .string(RenderContext.current.language.code)]
    if visit.posted["hasBillingAddress"] != "true" { fixed["billingAddress"] = .null }
    if visit.posted["pickupLocation"] != nil { fixed["shippingAddress"] = .null }
    var request: StartCheckout = try visit.posted.message(StartCheckout.self, fixed: fixed)
    if request.pickupLocation != nil, request.pickupName == nil {
      throw Problem(.invalid, field: "pickupName", say("is required"))
    }
    if request.pickupLocation != nil, request.billingAddress == nil, visit.posted["isBusiness"] == "true" {
      throw Problem(.invalid, say("A company's invoice needs a billing address."))
    }
    let field: String = request.shippingAddress == nil ? "taxPlace" : "shippingAddress"
    if let typed = request.shippingAddress?.locality ?? request.taxPlace.flatMap({ $0.postcode == nil ? nil : $0 }) {
      let place: Locality
      do { place = try await visit.send(CheckAddress(typed)) } catch let problem as Problem {
        throw problem.renamingFields { "\(field).\($0)" }
      }
      request.taxPlace = request.shippingAddress == nil ? place : nil
      request.shippingAddress?.region = place.region
      request.shippingAddress?.postcode = place.postcode
    }
    do {
      let checkout: Checkout = try await visit.send(request)
      visit[.checkout] = checkout.id.rawValue
      if visit.posted["isBusiness"] == "true" {
        try await visit.submit(SetBusiness.self, fixed: ["checkoutId": .string(checkout.id.rawValue)])
      } else if checkout.business != nil {
        try await visit.send(SetBusiness(checkoutId: checkout.id))
      }
      return .show(CheckoutPaymentScreen(checkoutId: checkout.id))
    } catch let problem as Problem where problem.code == .undeliverable {
      if let weight = problem.errors?.first, weight.field == "lines" {
        throw Problem(.undeliverable, say("These goods \(retell(weight.detail))."))
      }
      throw Problem(
        .undeliverable, field: "\(field).country", say("or postcode is one that we cannot send this order to"))
    } catch let problem as Problem where problem.code == .outOfStock && screen is CheckoutDetailsScreen {
      return .show(CartScreen())
    } catch let problem as Problem
      where problem.errors?.first?.field == "taxPlace.region" && request.taxPlace?.postcode == nil
    {
      throw problem.renamingFields { _ in "taxPlace.postcode" }
    }
  }
}

extension Visit {
  func rememberedCheckout() async throws -> Checkout? {
    guard let id = self[.checkout] else { return nil }
    return try await find(GetCheckout(checkoutId: CheckoutID(rawValue: id)))
  }
}
