import CoreServicesInterface
import Foundation
import Models

/// Resizes pictures with libvips's programs, each run under limits of time and memory.
public struct VipsResizer: PictureResizer {
  private static let limits: String = #"ulimit -S -t 30; ulimit -v 2000000; ulimit -c 0; exec "$@""#
  /// One at a time, so that pictures never take more than one core from orders.
  private static let queue: DispatchQueue = DispatchQueue(label: "pictures")

  private let searchPath: String

  /// The programs are looked for in `searchPath`, each time.
  public init(searchPath: String = ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin") {
    self.searchPath = searchPath
  }

  public func resize(_ picture: [UInt8], toWidth width: Int, as format: String) async throws -> [UInt8] {
    try await withCheckedThrowingContinuation { continuation in
      Self.queue.async {
        continuation.resume(with: Result { try thumbnail(of: picture, width: width, format: format) })
      }
    }
  }

  private func thumbnail(of picture: [UInt8], width: Int, format: String) throws -> [UInt8] {
    let folder: URL = try FileManager.default.makePrivateFolder()
    defer { try? FileManager.default.removeItem(at: folder) }
    let (input, output): (URL, URL) = (folder.appending(path: "in"), folder.appending(path: "out.\(format)"))
    try Data(picture).write(to: input)

    let sides: [Int] = try ["width", "height"].compactMap {
      Int(try run(["vipsheader", "-f", $0, input.path], in: folder))
    }
    guard sides.count == 2 else { throw PictureFault.broken }
    guard Int128(sides[0]) * Int128(sides[1]) <= PictureFault.mostPixels else { throw PictureFault.enormous }
    // libvips 8.14 does not strip a WebP, so that is made from a PNG which has been stripped.
    let plain: URL = format == "webp" ? folder.appending(path: "plain.png") : output
    let options: String = format == "jpg" ? "strip,Q=90" : format == "webp" ? "strip,compression=0" : "strip"
    // WebP has no side longer than 16,383.
    let size: [String] = [String(width), "--height", "16000", "--size", "down"]
    try run(
      ["vips", "thumbnail", input.path, "\(plain.path)[\(options)]"] + size + [
        "--export-profile", "srgb", "--fail-on", "truncated",
      ],
      in: folder)
    if plain != output { try run(["vips", "copy", plain.path, "\(output.path)[Q=80]"], in: folder) }
    guard let bytes = FileManager.default.contents(atPath: output.path), !bytes.isEmpty else {
      throw PictureFault.broken
    }
    return Array(bytes)
  }

  /// Returns what it printed.
  @discardableResult
  private func run(_ command: [String], in folder: URL) throws -> String {
    let printed: URL = folder.appending(path: "printed")
    let environment: [String: String] = [
      "PATH": searchPath, "TMPDIR": folder.path, "VIPS_BLOCK_UNTRUSTED": "1", "VIPS_CONCURRENCY": "1",
      "MALLOC_ARENA_MAX": "2",
    ]
    let process: ChildProcess = try ChildProcess(
      ["/bin/sh", "-c", Self.limits, "sh"] + command, environment: environment, output: printed.path)
    switch process.wait() {
    case 0: return try String(contentsOf: printed, encoding: .utf8).trimmingCharacters(in: .newlines)
    case 127: throw PictureFault.noResizer
    case SIGXCPU: throw PictureFault.enormous
    case nil, SIGKILL, SIGTERM, SIGINT: throw Problem(.unavailable, "The program that resizes pictures was stopped.")
    default: throw PictureFault.broken
    }
  }
}
