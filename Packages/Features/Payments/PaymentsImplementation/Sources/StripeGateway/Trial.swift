import Models
import PaymentsInterface

/// Does with the merchant's account what a shopper and an admin would, if its keys are for tests.
struct Trial {
  private struct Surprise: Error, CustomStringConvertible {
    let description: String
  }

  private static let amount: Money = 1000

  let gateway: StripeGateway
  let api: API
  let id: PaymentID
  let returnURL: String

  func run() async -> Rehearsal {
    let key: Diagnosis = await check("Stripe's key", needs: "PaymentIntents", readKey)
    guard key.status == .ok else { return Rehearsal(diagnoses: [key]) }
    var diagnoses: [Diagnosis] = [key] + mismatch
    guard api.isInTestMode else {
      let warning: Diagnosis = Diagnosis(
        "Stripe's payments", .warning, say("The keys are live, so no payment, refund or event was tried."),
        advice: say("Run this with test keys on a copy of the shop, or place a small order and refund it."))
      return Rehearsal(diagnoses: diagnoses + [warning], acceptsKey: true)
    }
    diagnoses.append(await check("Stripe's page", needs: "Checkout Sessions", openPage))
    var paid: String?
    diagnoses.append(
      await check("Stripe's payments", needs: "PaymentIntents") {
        paid = try await pay()
        return say("A test card paid $10.00.")
      })
    guard let paid else { return Rehearsal(diagnoses: diagnoses, acceptsKey: true) }
    diagnoses.append(
      await check("Stripe's refunds", needs: say("refunds, and to read disputes")) { try await refund(paid) })
    return Rehearsal(diagnoses: diagnoses, hasPaid: true, acceptsKey: true)
  }

  private var mismatch: [Diagnosis] {
    guard let key = gateway.provider.publicKey, key.hasPrefix("pk_test_") != api.isInTestMode else { return [] }
    return [
      Diagnosis(
        say("Stripe's publishable key"), .failed, say("One key is for tests, and the other is live."),
        advice: say(
          "Take the publishable key (SHOP_STRIPE_PUBLISHABLE_KEY) from the same account and mode as the secret key."))
    ]
  }

  private func charge(_ id: PaymentID) -> Charge {
    Charge(id: id, amount: Self.amount, currency: "USD", email: "doctor@example.com", description: say("shopd doctor"))
  }

  private func readKey() async throws -> String {
    _ = try await api.call().get(Intents.path, ["limit": "1"])
    return say("Stripe accepts the \(api.isInTestMode ? "test" : "live") key.")
  }

  private func openPage() async throws -> String {
    let page: Charge = charge(PaymentID(rawValue: "\(id)_page"))
    let session: String = try await gateway.prepare(page, by: PaymentMethod(provider: "stripe", returnUrl: returnURL))
    _ = try await gateway.cancel(page, reference: session)
    return say("A page to pay on was opened, and closed again.")
  }

  private func pay() async throws -> String {
    let card: PaymentMethod = PaymentMethod(provider: "stripe", token: "pm_card_visa")
    let intent: String = try await gateway.prepare(charge(id), by: card)
    switch try await gateway.confirm(charge(id), by: card, reference: intent) {
    case .succeeded: return intent
    case .declined(let reason): throw Surprise(description: say("The test card was declined: \(reason)"))
    default: throw Surprise(description: say("The test card did not pay \(intent) at once."))
    }
  }

  private func refund(_ intent: String) async throws -> String {
    let outcome: RefundOutcome = try await gateway.refund(
      Self.amount, as: RefundID(rawValue: "\(id)_refund"), of: charge(id), reference: intent)
    guard outcome.status.isAccepted else {
      throw Surprise(description: say("The refund failed: \(outcome.failureReason ?? "no reason was given.")"))
    }
    _ = try await gateway.aftermath(of: charge(id), reference: intent)
    return say("The test payment was refunded.")
  }

  private func check(_ subject: String, needs permission: String, _ step: () async throws -> String) async -> Diagnosis
  {
    do {
      return Diagnosis(subject, .ok, try await step())
    } catch {
      let advice: String =
        switch error {
        case GatewayError.keyRefused:
          say(
            "Copy the secret key from Stripe's dashboard again, to Shop settings or SHOP_STRIPE_SECRET_KEY. A restricted key needs to write \(permission)."
          )
        case GatewayError.busy: say("Try again in a minute.")
        case is UnknownOutcome: say("Check that this machine can reach Stripe over HTTPS, and try again.")
        default: say("Find the request in the log of Stripe's dashboard, and mend the setting that it names.")
        }
      return Diagnosis(subject, .failed, "\(error)", advice: advice)
    }
  }
}
