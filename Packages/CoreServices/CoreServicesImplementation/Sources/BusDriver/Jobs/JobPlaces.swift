import Synchronization

/// Counts the jobs that are running. Each kind has places of its own, so one that waits for a dead peer holds up no other.
final class JobPlaces: Sendable {
  static let perKind: Int = 24

  private let running: Mutex<[String: Int]> = Mutex([:])

  /// How many more of each kind may start. A kind that is full is left out.
  func room(for names: [String]) -> [String: Int] {
    let running = running.withLock { $0 }
    return names.reduce(into: [:]) { room, name in
      if case let free = Self.perKind - running[name, default: 0], free > 0 { room[name] = free }
    }
  }

  /// Returns whether any kind has used all of the room that it had.
  func take(_ names: [String], outOf room: [String: Int]) -> Bool {
    var room = room
    running.withLock { for name in names { $0[name, default: 0] += 1 } }
    for name in names { room[name]? -= 1 }
    return room.values.contains(0)
  }

  /// Returns whether the kind was full, so that a job may be waiting for this place.
  func giveBack(_ name: String) -> Bool {
    running.withLock { running in
      defer { running[name]? -= 1 }
      return running[name] == Self.perKind
    }
  }
}
