import CartInterface
import CatalogInterface
import CheckoutInterface
import CommandOptions
import GiftCardsInterface
import Models
import MovingInterface
import OrdersInterface

/// What the session has been shown, so that it need not be typed again.
struct Memory {
  /// The fields that are filled in, each with how to get a value for it.
  static let advice: [String: String] = [
    "cartId": "There is no cart yet. Start one with cart.addItem, or give cartId=ID.",
    "checkoutId": "There is no checkout yet. Start one with checkout.start, or give checkoutId=ID.",
    "orderId": "There is no order yet. Place one with checkout.complete, or give orderId=ID.",
    "returnId": "There is no return yet. Start one with return.request, or give returnId=ID.",
    "draftId": "There is no draft order yet. Start one with draft.create, or give draftId=ID.",
    "giftCardId": "There is no gift card yet. Make one with giftCard.issue, or give giftCardId=ID.",
    "importId": "There is no import yet. Start one with import FILE, or give importId=ID.",
    "expectedAmount": "This order's balance has not been shown. See it with order.get, or give expectedAmount=AMOUNT.",
    "expectedTotal":
      "This checkout's total has not been shown. See it with checkout.get, or give expectedTotal=AMOUNT.",
  ]
  private static let valuesPerField: Int = 5000

  private(set) var ids: [String: String] = [:]
  /// For Tab, by the name of the field that takes them.
  private(set) var seenValues: [String: Set<String>] = [:]
  private var shownTotals: [String: JSON] = [:]
  private var shownAmountsDue: [String: JSON] = [:]
  private var customer: CustomerID?

  /// Turns to the saved cart. A checkout of any other was cancelled as that was merged.
  mutating func signIn(as id: CustomerID, savedCart: CartID?) {
    if customer != nil, customer != id { signOut() }
    customer = id
    guard let cart = savedCart?.rawValue, cart != ids["cartId"] else { return }
    ids["cartId"] = cart
    ids["checkoutId"] = nil
  }

  mutating func signOut() {
    customer = nil
    for field in ["cartId", "checkoutId", "orderId"] { ids[field] = nil }
  }

  /// Takes in a reply. Call it only for one that was printed: its total is what `checkout.complete` agrees to pay.
  mutating func note(shown reply: JSON, of type: Any.Type) {
    noteValues(in: reply)
    guard let id = reply["id"]?.string else { return }
    switch type {
    case is Cart.Type: ids["cartId"] = id
    case is Order.Type: (ids["orderId"], shownTotals[id]) = (id, reply["balance"])
    case is CatalogImport.Type, is ImportReport.Type: ids["importId"] = id
    case is ImportFile.Type: ids["fileId"] = id
    case is GiftCard.Type: ids["giftCardId"] = id
    case is Return.Type: (ids["returnId"], ids["orderId"]) = (id, reply["orderId"]?.string)
    case is DraftOrder.Type: (ids["draftId"], ids["orderId"]) = (id, reply["orderId"]?.string ?? ids["orderId"])
    case is Checkout.Type:
      shownAmountsDue[id] = reply["giftCards"]?.elements?.isEmpty == false ? reply["amountDue"] : nil
      ids["checkoutId"] = id
      for field in ["cartId", "orderId"] { ids[field] = reply[field]?.string ?? ids[field] }
      shownTotals[id] = reply["totals"]?["total"]
    default: break
    }
  }

  /// Gathers SKUs, handles and the like from any depth of a reply.
  mutating func noteValues(in json: JSON, under parent: String = "") {
    for element in json.elements ?? [] { noteValues(in: element, under: parent) }
    for member in json.members ?? [] {
      noteValues(in: member.value, under: member.key)
      guard let text = member.value.string, !text.isEmpty, text.printable == text,
        let field = Self.field(taking: member.key, under: parent), seenValues[field]?.count ?? 0 < Self.valuesPerField
      else { continue }
      seenValues[field, default: []].insert(text)
    }
  }

  /// Adds the required fields that were left out and are remembered.
  func fill(_ fields: inout JSON, for schema: Schema) throws(UsageError) {
    for property in schema.properties where property.isRequired && fields[property.name] == nil {
      guard let advice = Self.advice[property.name] else { continue }
      let owner: String = property.name == "expectedAmount" ? "orderId" : "checkoutId"
      let total = (fields[owner]?.string ?? ids[owner]).flatMap { shownTotals[$0] }
      guard let value = property.name.hasPrefix("expected") ? total : ids[property.name].map(JSON.string) else {
        throw UsageError(advice)
      }
      fields[property.name] = value
      if property.name == "expectedTotal", fields["expectedAmountDue"] == nil {
        fields["expectedAmountDue"] = fields["checkoutId"]?.string.flatMap { shownAmountsDue[$0] }
      }
    }
  }

  private static func field(taking key: String, under parent: String) -> String? {
    switch (parent, key) {
    case (_, "sku"): "variant"
    case (_, "handle"), (_, "currency"): key
    case ("lines", "id"): "lineId"
    case ("fulfillments", "id"): "fulfillmentId"
    case ("returns", "id"): "returnId"
    case ("giftCards", "id"): "giftCardId"
    case ("markets", "id"): "market"
    case ("paymentProviders", "id"): "provider"
    case ("shippingOptions", "id"): "shippingMethod"
    default: nil
    }
  }
}
