import CSodium
import CoreServicesInterface
import Synchronization

/// Hashes and randomness from libsodium.
public struct Sodium: Cryptography, RandomSource {
  private struct StartFailure: Error, CustomStringConvertible {
    var description: String { "libsodium could not start" }
  }

  private static let poolSize: Int = 2048
  /// Each draw from the system is a system call, and an order needs a dozen ids.
  private static let pool: Mutex<[UInt8]> = Mutex([])

  public init() throws {
    guard sodium_init() >= 0 else { throw StartFailure() }
  }

  public func bytes(_ count: Int) -> [UInt8] {
    guard count <= 16 else { return Self.draw(count) }
    return Self.pool.withLock { pool in
      if pool.count < count { pool = Self.draw(Self.poolSize) }
      defer { pool.removeLast(count) }
      return Array(pool.suffix(count))
    }
  }

  private static func draw(_ count: Int) -> [UInt8] {
    var bytes = [UInt8](repeating: 0, count: count)
    randombytes_buf(&bytes, count)
    return bytes
  }

  public func sha256(_ bytes: [UInt8]) -> [UInt8] {
    var digest = [UInt8](repeating: 0, count: crypto_hash_sha256_bytes())
    crypto_hash_sha256(&digest, bytes, UInt64(bytes.count))
    return digest
  }

  public func hmacSHA256(_ bytes: [UInt8], key: [UInt8]) -> [UInt8] {
    var state = crypto_auth_hmacsha256_state()
    var digest = [UInt8](repeating: 0, count: crypto_auth_hmacsha256_bytes())
    crypto_auth_hmacsha256_init(&state, key, key.count)
    crypto_auth_hmacsha256_update(&state, bytes, UInt64(bytes.count))
    crypto_auth_hmacsha256_final(&state, &digest)
    return digest
  }

  public func equal(_ first: [UInt8], _ second: [UInt8]) -> Bool {
    first.count == second.count && sodium_memcmp(first, second, first.count) == 0
  }
}
