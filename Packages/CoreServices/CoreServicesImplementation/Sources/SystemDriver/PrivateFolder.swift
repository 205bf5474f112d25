import Foundation

extension FileManager {
  /// A new temporary folder that other users cannot read. The caller removes it.
  func makePrivateFolder() throws -> URL {
    let folder: URL = temporaryDirectory.appending(path: "shopd-\(UUID())")
    try createDirectory(at: folder, withIntermediateDirectories: false, attributes: [.posixPermissions: 0o700])
    return folder
  }
}
