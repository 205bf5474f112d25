import Foundation
import Synchronization

/// Another program, started by this one. It is killed with its last reference.
///
/// Foundation's `Process` crashes when thousands of descriptors are open, as they are in a busy daemon.
@_spi(Testing) public final class ChildProcess: Sendable {
  private typealias CloseFrom = @convention(c) (UnsafeMutableRawPointer, Int32) -> Int32

  private let id: pid_t
  private let ending: Mutex<Int32?> = Mutex(nil)

  /// `command` starts with the program's path. Its standard streams are these files, and it inherits no others.
  public init(
    _ command: [String], environment: [String: String] = ProcessInfo.processInfo.environment,
    input: String = "/dev/null", output: String = "/dev/null", errors: String = "/dev/null"
  ) throws {
    #if os(macOS)
      var (files, attributes): (posix_spawn_file_actions_t?, posix_spawnattr_t?) = (nil, nil)
      let flags: Int32 = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_CLOEXEC_DEFAULT
    #else
      var (files, attributes): (posix_spawn_file_actions_t, posix_spawnattr_t) = (.init(), .init())
      let flags: Int32 = POSIX_SPAWN_SETSIGMASK
    #endif
    posix_spawn_file_actions_init(&files)
    defer { posix_spawn_file_actions_destroy(&files) }
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input, O_RDONLY, 0)
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_TRUNC, 0o600)
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, errors, O_WRONLY | O_CREAT, 0o600)
    #if !os(macOS)
      // glibc has had this since 2.34, but Swift does not import it.
      guard let closeFrom = dlsym(nil, "posix_spawn_file_actions_addclosefrom_np") else { throw POSIXError(.ENOSYS) }
      _ = unsafeBitCast(closeFrom, to: CloseFrom.self)(&files, STDERR_FILENO + 1)
    #endif

    // A pool's thread blocks most signals, and the child would go on doing so.
    var signals: sigset_t = sigset_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    posix_spawnattr_setflags(&attributes, Int16(flags))

    let arguments: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) } + [nil]
    let variables: [UnsafeMutablePointer<CChar>?] = environment.map { strdup("\($0)=\($1)") } + [nil]
    defer { for text in arguments + variables { free(text) } }
    var id: pid_t = 0
    let failure: Int32 = posix_spawn(&id, command.first ?? "", &files, &attributes, arguments, variables)
    guard failure == 0 else { throw POSIXError(POSIXErrorCode(rawValue: failure) ?? .EINVAL) }
    self.id = id
  }

  deinit {
    guard status == nil else { return }
    kill(id, SIGKILL)
    waitpid(id, nil, 0)
  }

  /// What it exited with, or the signal that ended it; `nil` while it runs.
  public var status: Int32? { status(options: WNOHANG) }

  /// Blocks until it has ended, and returns its ``status``.
  func wait() -> Int32? {
    while true {
      if let status = status(options: 0) { return status }
      if errno != EINTR { return nil }
    }
  }

  private func status(options: Int32) -> Int32? {
    ending.withLock { ending in
      var raw: Int32 = 0
      if ending == nil, waitpid(id, &raw, options) == id { ending = raw & 0x7F == 0 ? raw >> 8 & 0xFF : raw & 0x7F }
      return ending
    }
  }

  /// Once its end has been seen its id may be another's, so nothing is sent.
  public func signal(_ number: Int32) {
    ending.withLock { if $0 == nil { kill(id, number) } }
  }
}
