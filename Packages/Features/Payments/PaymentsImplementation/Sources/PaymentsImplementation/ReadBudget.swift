import Models
import Synchronization

/// Paces this daemon's jobs, so that however many payments they follow, the provider has room for shoppers' calls.
final class ReadBudget: Sendable {
  /// Times, in milliseconds.
  private struct Account {
    /// When the reads made so far will have been paid for.
    var spentUntil: Int = 0
    var pausedUntil: Int = 0
    /// The last turn that was handed out, to urgent jobs and to others.
    var lastTurns: [Bool: Int] = [:]
  }

  private let accounts: Mutex<[ProviderID: Account]> = Mutex([:])

  /// Spends this many milliseconds of the budget and returns `nil`, or else returns when to come back.
  func turn(costing cost: Int, at provider: ProviderID, isUrgent: Bool, now time: Timestamp) -> Timestamp? {
    accounts.withLock { accounts in
      var account: Account = accounts[provider] ?? Account()
      defer { accounts[provider] = account }
      let now: Int = time.milliseconds
      let debt: Int = max(0, account.spentUntil - now)
      // Urgent jobs may run further into debt, which keeps the others waiting.
      if now >= account.pausedUntil, debt == 0 || debt + cost <= (isUrgent ? 2000 : 1000) {
        account.spentUntil = now + debt + cost
        return nil
      }
      let turn: Int = max(now, account.pausedUntil, account.lastTurns[isUrgent] ?? 0) + cost
      account.lastTurns[isUrgent] = turn
      return Timestamp(milliseconds: turn)
    }
  }

  func pause(_ provider: ProviderID, until time: Timestamp) {
    accounts.withLock {
      $0[provider, default: Account()].pausedUntil = max($0[provider]?.pausedUntil ?? 0, time.milliseconds)
    }
  }
}
