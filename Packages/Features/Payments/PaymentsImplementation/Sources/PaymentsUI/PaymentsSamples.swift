import Models
import PaymentsInterface
import UIComponents
import UIScreens

/// The states of Payments' screen and card.
enum PaymentsSamples {
  static var all: [Sample] {
    let payments = [Payment.Status.requiresAction, .succeeded].enumerated().map {
      Payment(
        id: PaymentID(rawValue: "pay_\($0)"), checkoutId: "chk_1", provider: "stripe", reference: "pi_\($0)",
        status: $1, amount: 2999, currency: "USD", createdAt: Timestamp(milliseconds: 1_893_456_000_000))
    }
    let list = AdminPaymentsView(forms: Forms(), status: nil, page: Page(items: payments), mayGiveUp: true)
    let manual = ManualPayments(
      enabled: true, instructions: "Please quote your order number.", cancelAfterSeconds: 14 * 86_400)
    let stripe = StripeConnection(
      status: .missing, isTestMode: false, eventsUrl: "https://shop.example/v1/payments/stripe/events")
    return [
      Sample("Card: Stripe", isAdmin: true, StripeCard.html(stripe, forms: Forms())),
      Sample("Admin: payments", isAdmin: true, list.html),
      Sample("Card: manual payments", isAdmin: true, ManualPaymentsCard.html(manual, forms: Forms())),
    ]
  }
}
