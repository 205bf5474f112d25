import CoreServicesInterface
import Models
import NotificationsInterface

/// One receiver's deliveries. Whoever changes them holds the feature's lock.
struct Outbox {
  private let receiver: Receiver
  private let transaction: any Transaction

  init(of receiver: Receiver, _ transaction: any Transaction) {
    self.receiver = receiver
    self.transaction = transaction
  }

  private var database: any SQLConnection { transaction.database }
  private var now: Timestamp { transaction.now }
  private var expiry: Timestamp { now.adding(seconds: RetryPolicy.patienceSeconds) }
  private var afresh: SQL { "status = 'pending', attempts = 0, due_at = \(now), expires_at = \(expiry)" }
  private var pending: SQL { "receiver = \(receiver.key) AND due_at IS NOT NULL" }

  /// Removes a batch of old deliveries, and returns whether there may be more.
  static func prune(_ chore: PruneDeliveries, in transaction: any Transaction) throws -> Bool {
    try transaction.lockNotifications()
    return try transaction.database.execute(
      """
      DELETE FROM notifications_outbox WHERE position IN (
        SELECT position FROM notifications_outbox
        WHERE due_at IS NULL AND expires_at < \(transaction.now.adding(seconds: -RetryPolicy.retentionSeconds)) LIMIT 250)
      """) > 0
  }

  /// Changes what every webhook has of some events about one thing.
  static func replaceData(
    ofTypes types: [String], about subject: String, with data: JSON, in transaction: any Transaction
  ) throws {
    try replaceData(where: "about = \(subject) AND type IN \(list: types)", with: { _ in data }, in: transaction)
  }

  /// Changes what every webhook has of someone's personal data.
  static func replaceData(
    ownedBy owner: DataOwner, with data: (_ subject: String) -> JSON, in transaction: any Transaction
  ) throws {
    try replaceData(where: "data_owner = \(owner.key)", with: data, in: transaction)
  }

  private static func replaceData(where condition: SQL, with data: (String) -> JSON, in transaction: any Transaction)
    throws
  {
    for row in try transaction.database.rows("SELECT * FROM notifications_outbox WHERE \(sql: condition)") {
      let parcel = try Parcel(row)
      var payload = try JSON(parsing: parcel.payload)
      payload["data"] = data(try row["about"])
      try transaction.database.perform(
        "UPDATE notifications_outbox SET payload = \(payload.description) WHERE position = \(parcel.position)")
    }
  }

  func find(_ id: DeliveryID) throws -> Parcel? {
    try database.row("SELECT * FROM notifications_outbox WHERE \(sql: named(id))").map(Parcel.init)
  }

  func page<Item>(status: Delivery.Status?, cursor: String?, limit: Int?, item: (Parcel) throws -> Item) throws -> Page<
    Item
  > {
    let paging = try Paging<Int>(cursor: cursor, limit: limit)
    // The index is by status, so the newest of each are set side by side.
    let newest: [SQL] = (status.map { [$0] } ?? Delivery.Status.known).map { status in
      """
      SELECT position FROM (
        SELECT position FROM notifications_outbox
        WHERE receiver = \(receiver.key) AND status = \(status.rawValue) AND position < \(paging.after ?? .max)
        ORDER BY position DESC LIMIT \(paging.fetchLimit)) AS newest
      """
    }
    let statement: SQL = """
      SELECT * FROM notifications_outbox
      WHERE position IN (\(sql: newest.joined(separator: " UNION ALL ")) ORDER BY 1 DESC LIMIT \(paging.fetchLimit))
      ORDER BY position DESC
      """
    return try paging.page(of: database.rows(statement).map(Parcel.init), key: \.position, item: item)
  }

  /// The least tried come first, so that what a receiver always refuses holds up nothing else.
  func due(limit: Int) throws -> [Parcel] {
    guard try OutageBook(of: receiver, transaction).current()?.pausedUntil == nil else { return [] }
    return try database.rows(
      """
      SELECT * FROM notifications_outbox WHERE \(sql: pending) AND due_at <= \(now)
      ORDER BY attempts, position LIMIT \(limit)
      """
    ).map(Parcel.init)
  }

  /// The receiver is made an expression, or SQLite might read all of its deliveries.
  func hasAny(about subject: String, after time: Timestamp) throws -> Bool {
    try database.row(
      """
      SELECT 1 FROM notifications_outbox
      WHERE about = \(subject) AND receiver || '' = \(receiver.key) AND created_at > \(time) LIMIT 1
      """) != nil
  }

  /// Adds nothing if this receiver has had a delivery with that cause. `subject` is an id, such as an order's.
  func add(
    _ payload: String, type: String, cause: String, about subject: String, ownedBy owner: DataOwner? = nil,
    status: Delivery.Status = .pending
  ) throws {
    let id: DeliveryID = transaction.newID()
    let dueAt: Timestamp? = status == .pending ? now : nil
    try database.perform(
      """
      INSERT INTO notifications_outbox (
        id, receiver, cause, type, payload, status, created_at, due_at, expires_at, about, data_owner)
      VALUES (\(id.rawValue), \(receiver.key), \(cause), \(type), \(payload), \(status.rawValue), \(now), \(dueAt), \(expiry),
        \(subject), \(owner?.key))
      ON CONFLICT (receiver, cause) DO NOTHING
      """)
    if let dueAt { try receiver.scheduleJob(at: dueAt, in: transaction) }
  }

  func record(_ attempt: Attempt, of id: DeliveryID) throws {
    guard let parcel = try find(id), parcel.delivery.status == .pending else { return }
    let attempts = parcel.delivery.attempts + 1
    var (status, dueAt): (Delivery.Status, Timestamp?) = (attempt == .delivered ? .delivered : .failed, nil)
    if !attempt.isFinal, now < parcel.expiresAt {
      (status, dueAt) = (
        .pending, min(now.adding(seconds: RetryPolicy.delay(afterAttempts: attempts)), parcel.expiresAt)
      )
    }
    try database.perform(
      """
      UPDATE notifications_outbox
      SET status = \(status.rawValue), attempts = \(attempts), attempted_at = \(now), error = \(attempt.error), due_at = \(dueAt)
      WHERE \(sql: named(id))
      """)
  }

  func restart(_ id: DeliveryID) throws -> Parcel? {
    let changed = try database.execute("UPDATE notifications_outbox SET \(sql: afresh) WHERE \(sql: named(id))")
    if changed > 0 { try receiver.scheduleJob(at: now, in: transaction) }
    return try find(id)
  }

  /// Returns how many there were.
  @discardableResult
  func restartAll(_ statuses: [Delivery.Status], exceptOfType type: String = "") throws -> Int {
    let changed = try database.execute(
      """
      UPDATE notifications_outbox SET \(sql: afresh)
      WHERE receiver = \(receiver.key) AND status IN \(list: statuses.map(\.rawValue)) AND type <> \(type)
      """)
    if changed > 0 { try receiver.scheduleJob(at: now, in: transaction) }
    return changed
  }

  /// Makes everything that is waiting due now.
  func hurry() throws {
    let changed = try database.execute(
      "UPDATE notifications_outbox SET due_at = \(now) WHERE \(sql: pending) AND due_at > \(now)")
    if changed > 0 { try receiver.scheduleJob(at: now, in: transaction) }
  }

  /// Schedules the job for the next delivery. If that is far off it is brought forward, to find out soon when the
  /// receiver is back; so a backlog of any size costs a dead receiver one such call at a time. A receiver that has
  /// asked for a pause is left alone until its end, and what waits for a disabled one is kept.
  func scheduleNext() throws {
    let outage = try OutageBook(of: receiver, transaction).current()
    guard outage?.disabledAt == nil else { return try keepPending() }
    let row = try database.row("SELECT * FROM notifications_outbox WHERE \(sql: pending) ORDER BY due_at LIMIT 1")
    guard let next = try row.map(Parcel.init)?.delivery, let dueAt = next.nextAttemptAt else { return }
    let probeAt = now.adding(seconds: RetryPolicy.probeDelay(waitingSince: next.createdAt, now: now))
    if probeAt < dueAt {
      try database.perform("UPDATE notifications_outbox SET due_at = \(probeAt) WHERE \(sql: named(next.id))")
    }
    try receiver.scheduleJob(at: outage?.pausedUntil ?? min(dueAt, probeAt), in: transaction)
  }

  func keepPending() throws {
    try database.perform("UPDATE notifications_outbox SET status = 'kept', due_at = NULL WHERE \(sql: pending)")
  }

  func removeAll() throws { try database.perform("DELETE FROM notifications_outbox WHERE receiver = \(receiver.key)") }

  func removeAll(about subject: String) throws {
    try database.perform("DELETE FROM notifications_outbox WHERE about = \(subject) AND receiver = \(receiver.key)")
  }

  private func named(_ id: DeliveryID) -> SQL { "id = \(id.rawValue) AND receiver = \(receiver.key)" }
}

extension DataOwner {
  var key: String {
    switch self {
    case .customer(let id): id.rawValue
    case .buyer(let order): order.rawValue
    }
  }
}
