import CoreServicesMocks
import Foundation
@_spi(Testing) import SystemDriver
import Testing

@Suite(.timeLimit(.minutes(2))) struct ChildProcessTests {
  @Test func aChildInheritsNoOtherDescriptor() async throws {
    let descriptor = open("/dev/null", O_RDONLY)
    defer { close(descriptor) }
    let child = try ChildProcess(["/bin/sh", "-c", "test -e /dev/fd/2 -a ! -e /dev/fd/\(descriptor) && exit 7"])
    #expect(try await status(of: child) == 7)
  }

  @Test func aSignalEndsIt() async throws {
    let child = try ChildProcess(["/bin/sleep", "600"])
    child.signal(SIGTERM)
    #expect(try await status(of: child) == SIGTERM)
  }

  private func status(of child: ChildProcess) async throws -> Int32? {
    while child.status == nil { try await Task.sleep(for: .milliseconds(10)) }
    return child.status
  }
}
