import Foundation
import PaymentsInterface
import ShopServer

/// Offers Acme Pay, a made-up provider, once the environment names an account there.
struct AcmePay: ShopModule {
  func paymentGateways(drivers: Drivers, settings: ShopSettings) -> [any PaymentGateway] {
    let environment: [String: String] = ProcessInfo.processInfo.environment.filter { !$0.value.isEmpty }
    guard let url = environment["ACME_URL"], let key = environment["ACME_KEY"],
      let secret = environment["ACME_EVENT_SECRET"]
    else { return [] }
    let api: AcmeAPI = AcmeAPI(url: url, key: key, http: drivers.http)
    return [AcmeGateway(api: api, eventSecret: secret, cryptography: drivers.cryptography)]
  }
}
