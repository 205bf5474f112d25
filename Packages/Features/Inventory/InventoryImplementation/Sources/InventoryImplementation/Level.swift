import InventoryInterface
import Models

/// One variant's stock. Holds are counted even while it is not tracked, so that they are right if it becomes so.
struct Level: Equatable {
  let variant: VariantID
  var isTracked: Bool = false
  var onHand: Int = 0
  var allowsBackorder: Bool = false
  /// Every hold, whether a checkout's or an order's.
  var reserved: Int = 0
  /// The part of `reserved` that is being paid for, or has been ordered.
  var committed: Int = 0

  /// The most that the owner of a hold could buy, or `nil` if there is no limit.
  func available(to own: Hold = Hold()) -> Int? {
    guard isTracked, !allowsBackorder else { return nil }
    let unreserved = onHand - reserved + own.quantity
    let stillBacked = min(own.quantity, onHand - committed + own.committedQuantity)
    return max(0, unreserved, stillBacked)
  }

  /// The level with one hold in place of another, or `nil` if there is not enough.
  func replacing(_ old: Hold, with new: Hold) -> Level? {
    var after = self
    after.reserved += new.quantity - old.quantity
    after.committed += new.committedQuantity - old.committedQuantity
    let isShort = (after.reserved > max(reserved, onHand)) || (after.committed > max(committed, onHand))
    return isShort && isTracked && !allowsBackorder ? nil : after
  }

  var isSoldOut: Bool { available() == 0 }

  var reply: StockLevel {
    StockLevel(
      variantId: variant, tracked: isTracked, onHand: onHand, reserved: reserved, available: onHand - reserved,
      allowBackorder: allowsBackorder)
  }
}

/// The units of one variant that one cart or order has reserved.
struct Hold: Equatable {
  var quantity: Int = 0
  var isCommitted: Bool = false

  var committedQuantity: Int { isCommitted ? quantity : 0 }
}
