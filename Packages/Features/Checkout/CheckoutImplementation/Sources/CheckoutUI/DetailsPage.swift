import AuthInterface
import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import OrdersInterface
import PricingInterface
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
    let market: MarketSummary? = try await visit.recall(GetShop()).markets.first { $0.id == cart.market }
    let last: Order? =
      customer == nil || earlier != nil
      ? nil : try await visit.send(ListOwnOrders(limit: 5)).items.first { $0.shippingAddress != nil }
    let known: Address? = earlier?.shippingAddress ?? customer?.addresses.first ?? last?.shippingAddress
    cart.lines = try await visit.send(GetVariantTitles(of: cart.lines)).applied(to: cart.lines)
    let place: Locality? = earlier?.taxPlace ?? known?.locality ?? visit.locality
    let field: String = cart.requiresShipping == false ? "taxPlace.country" : "shippingAddress.country"
    var view = DetailsView(
      forms: visit.forms, cart: cart, countries: market?.countries, email: earlier?.email ?? customer?.email,
      offersSignIn: customer == nil, taxesByPlace: market?.taxesByPlace == true)
    (view.billingAddress, view.note) = (earlier?.billingAddress ?? last?.billingAddress, earlier?.note)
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

  func start(_ screen: CheckoutDetailsScreen, _ visit: Visit) async throws -> ScreenReply {
    var fixed: JSON = ["language": .string(RenderContext.current.language.code)]
    if visit.posted["hasBillingAddress"] != "true" { fixed["billingAddress"] = .null }
    var request: StartCheckout = try visit.posted.message(StartCheckout.self, fixed: fixed)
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
      return .show(CheckoutPaymentScreen(checkoutId: checkout.id))
    } catch let problem as Problem where problem.code == .undeliverable {
      if let weight = problem.errors?.first, weight.field == "lines" {
        throw Problem(.undeliverable, say("These goods \(retell(weight.detail))."))
      }
      throw Problem(
        .undeliverable, field: "\(field).country", say("or postcode is one that we cannot send this order to"))
    } catch let problem as Problem where problem.code == .outOfStock {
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
