import InventoryInterface
import Models
import OrdersInterface
import StoreInterface
import UIComponents
import UIMarkup

/// Draws what is to be fetched, and a page for each parcel. Neither has prices, since a parcel may be a gift.
struct PackingView {
  let store: Store
  let orders: [Order]
  var reservations: [ListReservations.Reservation] = []
  var locations: [Location] = []

  @HTMLBuilder var html: HTML {
    Element.box("unprinted") {
      Element.heading(
        say("Packing slips"), beside: #"<button class="button primary" data-print>\#(say("Print"))</button>"#)
    }
    if orders.count > 1 || locations.count > 1 { pickList }
    orders.map(slip)
  }

  private var pickList: HTML {
    let lines: [Order.Line] = orders.filter(\.hasUnitsToSend).flatMap(\.linesToSend)
    let groups: [[Order.Line]] = Dictionary(grouping: lines, by: \.variantId).values.sorted {
      ($0[0].sku ?? "", $0[0].label) < ($1[0].sku ?? "", $1[0].label)
    }
    let rows: [[HTML]] = groups.map { same in
      let cells: [HTML] = ["\(same.map(\.unfulfilledQuantity).reduce(0, +))", "\(same[0].sku)", "\(same[0].label)"]
      return cells + (locations.count > 1 ? ["\(places(of: same[0].variantId))"] : [])
    }
    return Element.tag("section", "card stack slip") {
      "<h2>\(say("Pick list"))</h2>"
      Element.table(
        [say("Quantity"), say("SKU"), say("Product")] + (locations.count > 1 ? [say("Location")] : []), rows: rows)
    }
  }

  private func places(of variant: VariantID) -> String {
    locations.compactMap { place in
      let count: Int = reservations.filter { $0.variantId == variant && $0.location == place.id }.map(\.quantity)
        .reduce(0, +)
      return count > 0 ? "\(place.name): \(count)" : nil
    }.joined(separator: ", ")
  }

  private func slip(for order: Order) -> HTML {
    // One that has been sent lists what was in it.
    let rows: [[HTML]] =
      order.hasUnitsToSend
      ? order.linesToSend.map { ["\($0.unfulfilledQuantity)", "\($0.sku)", "\($0.label)"] }
      : order.lines.filter { $0.fulfilledQuantity > 0 }.map { ["\($0.fulfilledQuantity)", "\($0.sku)", "\($0.label)"] }
    return Element.tag("section", "card stack slip") {
      "<h2>\(store.name) · \(order.name)</h2>"
      Element.hint(order.placedAt.shownDay)
      if !order.hasUnitsToSend { Element.box("unprinted") { Notice.info(say("Nothing is waiting to be sent.")) } }
      order.withdrawalWarning
      order.business.map { Element.text($0.company) }
      order.shippingAddress?.html
      order.pickup.map {
        Element.text("\(say("Pickup")): \($0.name), \($0.collector ?? order.buyerName ?? order.email)")
      }
      order.shippingMethodName.map { Element.text(say("Shipping method: \($0)")) }
      Element.table([say("Quantity"), say("SKU"), say("Product")], rows: rows)
      order.customerNote.map(Notice.info)
      Element.hint([store.address, store.email, store.phone].compactMap(\.self).joined(separator: " · "))
    }
  }
}

extension Order {
  fileprivate var linesToSend: [Line] { lines.filter { $0.unfulfilledQuantity > 0 && $0.giftCard != true } }
}
