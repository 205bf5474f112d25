import CSodium
import CoreServicesInterface
import Foundation

/// XSalsa20 and Poly1305, with a random nonce in front.
public struct SodiumBox: SecretBox {
  private let sodium: Sodium
  private let key: [UInt8]

  /// `passphrase` must be random, since it is hashed only once.
  public init(passphrase: String) throws {
    sodium = try Sodium()
    key = sodium.sha256(Array(passphrase.utf8))
  }

  public func seal(_ bytes: [UInt8]) -> String {
    let nonce: [UInt8] = sodium.bytes(crypto_secretbox_noncebytes())
    var sealed: [UInt8] = Array(repeating: 0, count: bytes.count + crypto_secretbox_macbytes())
    crypto_secretbox_easy(&sealed, bytes, UInt64(bytes.count), nonce, key)
    return Data(nonce + sealed).base64EncodedString()
  }

  public func open(_ sealed: String) -> [UInt8]? {
    let (nonceBytes, macBytes): (Int, Int) = (crypto_secretbox_noncebytes(), crypto_secretbox_macbytes())
    guard let data = Data(base64Encoded: sealed), data.count >= nonceBytes + macBytes else { return nil }
    let (nonce, content): ([UInt8], [UInt8]) = (Array(data.prefix(nonceBytes)), Array(data.dropFirst(nonceBytes)))
    var bytes: [UInt8] = Array(repeating: 0, count: content.count - macBytes)
    return crypto_secretbox_open_easy(&bytes, content, UInt64(content.count), nonce, key) == 0 ? bytes : nil
  }
}
