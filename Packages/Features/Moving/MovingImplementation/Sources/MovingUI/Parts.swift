import Models
import UIComponents
import UIMarkup

/// What a merchant calls a kind of file, or of thing in one.
func label(of kind: String) -> String {
  [
    "products": say("Products"), "variants": say("Variants"), "collections": say("Collections"),
    "inventory": say("Stock"),
    "customers": say("Customers"), "orders": say("Orders"), "pastOrders": say("Orders from the earlier shop"),
    "discounts": say("Promotions"), "giftCards": say("Gift cards"), "redirects": say("Redirects"),
    "taxRates": say("Tax rates"),
  ][kind] ?? kind
}

func wrapping(_ text: String) -> HTML { Element.text(retell(text), style: "wrapping") }

/// A bar, on a page that reloads until it has gone.
@HTMLBuilder func progress(_ text: String, _ done: Int, of total: Int) -> HTML {
  #"<noscript data-waiting><meta http-equiv="refresh" content="2"></noscript>"#
  #"<label>\#(text) <progress value="\#(done)" max="\#(max(1, total))"></progress></label>"#
}

extension String {
  var sentenceCased: String { prefix(1).uppercased() + dropFirst() }
}
