import Synchronization

/// Keeps what has been read from tables that most requests read and few change.
///
/// Each transaction checks the owner's revision, so a change by any daemon is seen by the very next one. Every table
/// that a value comes from must be watched: see ``Migrations/Step/init(watching:of:)``. A value must not depend on the time.
public final class TableCache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  private final class Contents: Sendable {
    let kept: Mutex<(values: [Key: Value], weight: Int)> = Mutex(([:], 0))
  }

  private let owner: String
  private let capacity: Int
  private let weight: @Sendable (Value) -> Int

  /// It starts afresh rather than keep values whose weights add up to more than `capacity`.
  public init(owner: String, capacity: Int, weight: @escaping @Sendable (Value) -> Int = { _ in 1 }) {
    self.owner = owner
    self.capacity = capacity
    self.weight = weight
  }

  /// The value that is kept, or else the one that `load` reads.
  public func value(for key: Key, on connection: any SQLConnection, load: () throws -> Value) throws -> Value {
    guard let contents = try contents(on: connection) else { return try load() }
    if let value = contents.kept.withLock({ $0.values[key] }) { return value }
    let value = try load()
    keep([key: value], in: contents)
    return value
  }

  /// The values of those keys that have one. `load` is asked once, for the keys that are not kept.
  public func values(for keys: [Key], on connection: any SQLConnection, load: ([Key]) throws -> [Key: Value]) throws
    -> [Key: Value]
  {
    guard !keys.isEmpty else { return [:] }
    guard let contents = try contents(on: connection) else { return try load(keys) }
    var (found, missing): ([Key: Value], [Key]) = (Dictionary(minimumCapacity: keys.count), [])
    contents.kept.withLock { kept in
      for key in keys {
        if let value = kept.values[key] { found[key] = value } else { missing.append(key) }
      }
    }
    guard !missing.isEmpty else { return found }
    let loaded = try load(missing)
    keep(loaded, in: contents)
    return found.merging(loaded) { $1 }
  }

  private func contents(on connection: any SQLConnection) throws -> Contents? {
    try connection.cacheStorage(of: owner).map { storage in
      unsafeDowncast(storage.contents(of: self) { Contents() }, to: Contents.self)
    }
  }

  private func keep(_ values: [Key: Value], in contents: Contents) {
    contents.kept.withLock { kept in
      for (key, value) in values {
        let weight = max(1, weight(value))
        guard weight <= capacity else { continue }
        if kept.weight + weight > capacity { kept = ([:], 0) }
        kept.values[key] = value
        kept.weight += weight
      }
    }
  }
}

extension TableCache where Key == Bool {
  /// For a cache of one value, such as a feature's settings.
  public convenience init(owner: String) { self.init(owner: owner, capacity: 1) }

  /// The one value that is kept, or else the one that `load` reads.
  public func value(on connection: any SQLConnection, load: () throws -> Value) throws -> Value {
    try value(for: true, on: connection, load: load)
  }
}

/// A cache of one value.
public typealias SingleCache<Value: Sendable> = TableCache<Bool, Value>

/// What every ``TableCache`` has kept of one owner's tables, at one revision. Only a driver makes one.
public final class CacheStorage: Sendable {
  private typealias Object = any AnyObject & Sendable

  /// Holding each cache keeps a new one from taking its address.
  private let caches: Mutex<[(cache: Object, contents: Object)]> = Mutex([])

  public init() {}

  fileprivate func contents(of cache: any AnyObject & Sendable, making: () -> any AnyObject & Sendable) -> AnyObject {
    caches.withLock { caches -> Object in
      if let known = caches.first(where: { $0.cache === cache }) { return known.contents }
      let contents = making()
      caches.append((cache, contents))
      return contents
    }
  }
}
