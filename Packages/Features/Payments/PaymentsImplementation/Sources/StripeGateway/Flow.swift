import Models
import PaymentsInterface

/// Which of Stripe's two ways a shopper has asked for.
enum Flow {
  case intent(Token, returnURL: String?)
  case hosted(returnURL: String)

  init(_ method: PaymentMethod) throws {
    if let token = method.token {
      self = .intent(try Token(token), returnURL: method.returnUrl)
    } else if let returnURL = method.returnUrl {
      self = .hosted(returnURL: returnURL)
    } else {
      throw PaymentsError.unacceptable(field: "payment.returnUrl", reason: "is required when there is no token")
    }
  }
}

/// What Stripe's browser library gave in exchange for a card. A refusal never repeats the text: it may be the card.
struct Token {
  private static let shortestCardNumber: Int = 12

  /// The parameter that takes this kind of token.
  let parameter: String
  let text: String

  /// The ways of paying that cannot work with this token.
  ///
  /// A voucher or a transfer is paid days after any hold has ended. A debit needs the buyer's mandate, which a
  /// ConfirmationToken carries and a PaymentMethod does not.
  var excludedTypes: [String] {
    let debits: [String] = [
      "acss_debit", "au_becs_debit", "bacs_debit", "nz_bank_account", "payto", "sepa_debit", "us_bank_account",
    ]
    return ["boleto", "customer_balance", "konbini", "multibanco", "oxxo"] + (text.hasPrefix("pm_") ? debits : [])
  }

  init(_ text: String) throws {
    let digitRuns = text.utf8.filter { !" -._".utf8.contains($0) }.split { !$0.isASCIIDigit }
    guard digitRuns.allSatisfy({ $0.count < Self.shortestCardNumber }) else {
      throw PaymentsError.unacceptable(
        field: "payment.token", reason: "looks like a card number; send only the token that Stripe.js gives for it")
    }
    let parameters = ["pm_": "payment_method", "ctoken_": "confirmation_token"]
    guard TextFormat.slug.accepts(text), let kind = parameters.first(where: { text.hasPrefix($0.key) }) else {
      throw PaymentsError.unacceptable(
        field: "payment.token", reason: "must be the id of a PaymentMethod (pm_…) or a ConfirmationToken (ctoken_…)")
    }
    parameter = kind.value
    self.text = text
  }
}

/// A kind of object at Stripe that can be paid.
protocol Payable {
  func inspect(_ id: String) async throws -> ChargeOutcome
  func cancel(_ id: String) async throws -> ChargeOutcome

  /// The PaymentIntent that refunds and disputes belong to.
  func intent(of id: String) async throws -> String
}

/// The keys under which the shop's ids are kept on Stripe's objects.
enum MetadataKey {
  static let payment: String = "shopd_payment"
  static let refund: String = "shopd_refund"
}
