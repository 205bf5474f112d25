// Preloaded into a daemon by CrashTests. Each file that is synced is copied to NAME.synced, which is all that a power cut
// is sure to leave of it.

import Glibc

@_cdecl("fsync")
public func copyAtSync(_ descriptor: Int32) -> Int32 {
  var (name, facts): ([CChar], stat) = (Array(repeating: 0, count: 4097), stat())
  let length: Int = readlink("/proc/self/fd/\(descriptor)", &name, 4096)
  guard length > 0, fstat(descriptor, &facts) == 0, facts.st_mode & S_IFMT == S_IFREG else { return 0 }
  let path: String = String(decoding: name.prefix(length).map(UInt8.init(bitPattern:)), as: UTF8.self)
  // Two threads may sync one file, and the older copy must not come last.
  pthread_mutex_lock(&turn)
  defer { pthread_mutex_unlock(&turn) }
  let copy: Int32 = open(path + ".part", O_WRONLY | O_CREAT | O_TRUNC, 0o600)
  var (buffer, offset): ([UInt8], Int) = (Array(repeating: 0, count: 1 << 20), 0)
  while case let count = pread(descriptor, &buffer, buffer.count, offset), count > 0 {
    guard write(copy, buffer, count) == count else { return -1 }
    offset += count
  }
  close(copy)
  return rename(path + ".part", path + ".synced")
}

@_cdecl("fdatasync")
public func copyAtDataSync(_ descriptor: Int32) -> Int32 { copyAtSync(descriptor) }

nonisolated(unsafe) private var turn: pthread_mutex_t = pthread_mutex_t()
