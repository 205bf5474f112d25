import CoreServicesInterface
import Models
import Synchronization

/// The OpenAPI document, written when it is first asked for: most daemons never are.
final class OpenAPIPage: Sendable {
  private let contracts: [Contract]
  private let version: String
  private let written: Mutex<HTTPResponse?> = Mutex(nil)

  init(contracts: [Contract], version: String) {
    self.contracts = contracts
    self.version = version
  }

  func response() throws -> HTTPResponse {
    try written.withLock { written in
      let response = try written ?? HTTPResponse(status: 200, json: OpenAPI.document(for: contracts, version: version))
      written = response
      return response
    }
  }
}
