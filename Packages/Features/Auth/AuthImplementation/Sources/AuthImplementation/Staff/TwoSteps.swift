import CoreServicesInterface
import Models

/// One-time codes by RFC 6238: six digits, for 30 seconds.
struct TwoSteps: Codable, Equatable {
  private static let alphabet: [Character] = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567")

  /// 160 bits, in base 32.
  let secret: String
  /// No code works twice, nor does an older one.
  var lastStep: Int = 0
  var recoveryHashes: [String] = []

  static func letters(_ count: Int, from random: any RandomSource) -> String {
    String(random.bytes(count).map { alphabet[Int($0) % 32] })
  }

  static func normalized(_ typed: String) -> String { typed.uppercased().filter { $0.isLetter || $0.isNumber } }

  /// The steps on either side count too, since clocks differ.
  mutating func use(_ typed: String, at now: Timestamp, tools: any AuthenticatorTools, vault: TokenVault) -> Bool {
    let (code, present): (String, Int) = (Self.normalized(typed), now.milliseconds / 30_000)
    if let index = recoveryHashes.firstIndex(of: vault.hash(code)) {
      recoveryHashes.remove(at: index)
      return true
    }
    let step: Int? = (present - 1...present + 1).first {
      $0 > lastStep && vault.cryptography.equal(Array(self.code(for: $0, tools).utf8), Array(code.utf8))
    }
    lastStep = step ?? lastStep
    return step != nil
  }

  private func code(for step: Int, _ tools: any AuthenticatorTools) -> String {
    let bits: [Int] = secret.flatMap { letter in
      (0..<5).map { (Self.alphabet.firstIndex(of: letter) ?? 0) >> (4 - $0) & 1 }
    }
    let key: [UInt8] = stride(from: 0, to: bits.count - 7, by: 8).map {
      UInt8(bits[$0..<$0 + 8].reduce(0) { $0 << 1 | $1 })
    }
    let digest: [UInt8] = tools.hmacSHA1((0..<8).map { UInt8(truncatingIfNeeded: step >> (56 - 8 * $0)) }, key: key)
    let start: Int = Int(digest[19] & 15)
    let number: Int = digest[start..<start + 4].reduce(0) { $0 << 8 | Int($1) } & 0x7FFF_FFFF
    return String(String(1_000_000 + number % 1_000_000).dropFirst())
  }
}
