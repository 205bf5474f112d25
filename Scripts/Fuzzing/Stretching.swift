import Foundation

private let stretchedBytes: Int = 256 << 10
/// Several times what the slowest linear reader takes for that much, with the fuzzer's probes in it.
private let slowestSeconds: Double = 3
private let largestGrowthKiB: Int = 128 << 10

/// Reads an input and then, for one in `odds`, the same with a piece of it repeated to 256 KiB.
///
/// libFuzzer's own inputs are too short to tell linear from quadratic. A stretched one that is slow or large is a finding.
func examine(_ start: UnsafePointer<UInt8>, _ count: Int, odds: Int = 64, with read: ([UInt8]) -> Void) -> CInt {
  let input = Array(UnsafeBufferPointer(start: start, count: count))
  read(input)
  // The choices follow from the input, so that a finding can be run again.
  let hash = Int(input.reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 } >> 16)
  guard !input.isEmpty, hash % odds == 0 else { return 0 }
  let piece = piece(of: input, chosenBy: hash / odds)
  let stretched = stretch(input, at: piece)
  let (time, memory) = (clock(), peakKiB())
  read(stretched)
  let (seconds, growth) = (Double(clock() - time) / Double(CLOCKS_PER_SEC), peakKiB() - memory)
  guard seconds < slowestSeconds, growth < largestGrowthKiB else {
    fatalError("With bytes \(piece) repeated, this input takes \(seconds) s and \(growth >> 10) MiB more.")
  }
  return 0
}

/// A few bytes anywhere, or all that lies between two separators: a field, a member or a row.
private func piece(of input: [UInt8], chosenBy choice: Int) -> Range<Int> {
  let start = choice / 32 % input.count
  guard choice % 2 == 0 else { return start..<min(input.count, start + 1 + choice / 2 % 8) }
  let separator = Array("&,\n.".utf8)[choice / 2 % 4]
  let first = input[...start].lastIndex(of: separator) ?? start
  return first..<(input[(start + 1)...].firstIndex(of: separator) ?? input.count)
}

/// The first 0 in each copy becomes the copy's number, so that rows and keys differ.
private func stretch(_ input: [UInt8], at piece: Range<Int>) -> [UInt8] {
  var (result, number) = (Array(input[..<piece.lowerBound]), 0)
  while result.count < stretchedBytes {
    result += input[piece].replacing("0".utf8, with: String(number).utf8, maxReplacements: 1)
    number += 1
  }
  return result + input[piece.upperBound...]
}

private func peakKiB() -> Int {
  var usage = rusage()
  #if os(Linux)
    getrusage(RUSAGE_SELF.rawValue, &usage)
    return usage.ru_maxrss
  #else
    getrusage(RUSAGE_SELF, &usage)
    return usage.ru_maxrss >> 10
  #endif
}
