import CECDSA
import CoreServicesInterface
import Models

/// ECDSA on P-256 with SHA-256, from OpenSSL. A private key is in DER.
public struct ES256: Signer {
  private static let failure: Problem = Problem(.internal, "OpenSSL could not sign.")

  public init() {}

  public func newKey() throws -> SigningKeyPair {
    let context: OpaquePointer? = EVP_PKEY_CTX_new_id(EVP_PKEY_EC, nil)
    var key: OpaquePointer?
    defer {
      EVP_PKEY_CTX_free(context)
      EVP_PKEY_free(key)
    }
    guard EVP_PKEY_keygen_init(context) == 1,
      EVP_PKEY_CTX_set_ec_paramgen_curve_nid(context, NID_X9_62_prime256v1) == 1,
      EVP_PKEY_keygen(context, &key) == 1
    else { throw Self.failure }
    // A public key's DER ends with its point.
    let point: ArraySlice<UInt8> = try Self.encoded { i2d_PUBKEY(key, $0) }.suffix(64)
    return SigningKeyPair(
      secret: try Self.encoded { i2d_PrivateKey(key, $0) }, x: Array(point.prefix(32)), y: Array(point.suffix(32)))
  }

  public func sign(_ message: [UInt8], with pair: SigningKeyPair) throws -> [UInt8] {
    let (key, context): (OpaquePointer?, OpaquePointer?) = (
      Self.decoded(pair.secret, by: d2i_AutoPrivateKey), EVP_MD_CTX_new()
    )
    var (der, length): ([UInt8], Int) = (Array(repeating: 0, count: 80), 80)
    defer {
      EVP_PKEY_free(key)
      EVP_MD_CTX_free(context)
    }
    guard key != nil, EVP_DigestSignInit(context, nil, EVP_sha256(), nil, key) == 1,
      EVP_DigestSign(context, &der, &length, message, message.count) == 1,
      let signature = Self.decoded(Array(der.prefix(length)), by: d2i_ECDSA_SIG)
    else { throw Self.failure }
    defer { ECDSA_SIG_free(signature) }
    return [ECDSA_SIG_get0_r(signature), ECDSA_SIG_get0_s(signature)].flatMap { number in
      var bytes: [UInt8] = Array(repeating: 0, count: 32)
      BN_bn2binpad(number, &bytes, 32)
      return bytes
    }
  }

  private static func encoded(_ encode: (UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>?) -> Int32) throws
    -> [UInt8]
  {
    guard case let count = Int(encode(nil)), count > 0 else { throw failure }
    return Array(unsafeUninitializedCapacity: count) { buffer, written in
      var cursor: UnsafeMutablePointer<UInt8>? = buffer.baseAddress
      written = max(0, Int(encode(&cursor)))
    }
  }

  private static func decoded(
    _ der: [UInt8],
    by decode: (UnsafeMutablePointer<OpaquePointer?>?, UnsafeMutablePointer<UnsafePointer<UInt8>?>?, Int) ->
      OpaquePointer?
  ) -> OpaquePointer? {
    der.withUnsafeBufferPointer { buffer in
      var cursor: UnsafePointer<UInt8>? = buffer.baseAddress
      return decode(nil, &cursor, buffer.count)
    }
  }
}
