import Foundation
import HealthInterface
import Models
import UIComponents
import UIMarkup
import UIScreens

/// The backups, on the health page.
struct BackupCard {
  func make(_ screen: AdminHealthScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(MakeBackup())
    return visit.done(say("The backup is made."), show: screen)
  }

  func download(_ screen: BackupFileScreen, _ visit: Visit) async throws -> LargeFile {
    let first: GetBackupPart.Part = try await visit.send(GetBackupPart(name: screen.name))
    var file = LargeFile(type: "application/vnd.sqlite3", size: first.totalBytes, startingWith: try first.bytes()) {
      try await visit.send(GetBackupPart(name: screen.name, number: $0)).bytes()
    }
    file.name = screen.name
    return file
  }

  static func html(_ backups: ListBackups.Backups, forms: Forms?) -> HTML {
    let rows: [[HTML]] = backups.items.map {
      [
        Element.time($0.madeAt), "\(say("\(($0.bytes >> 20) + 1) MiB"))",
        Element.link(say("Download"), to: BackupFileScreen(name: $0.name)),
      ]
    }
    return Element.card(say("Backups")) {
      if backups.isOn {
        Element.text(say("One is made each day, on the shop's own machine. Download one often, and keep it safe."))
        if !rows.isEmpty { Element.table([say("Made"), say("Size"), say("File")], rows: rows) }
        forms?.button("backup", say("Back up now"))
      } else {
        Element.text(say("Backups are off. Start shopd with SHOP_BACKUPS set to a folder."))
      }
    }
  }
}

struct BackupFileScreen: Screen {
  static let path: String = "/admin/health/backups/{name}"

  var name: String
}

extension GetBackupPart.Part {
  fileprivate func bytes() throws -> [UInt8] {
    guard let data = Data(base64Encoded: base64), !data.isEmpty else {
      throw Problem(.internal, "A backup ends too soon.")
    }
    return Array(data)
  }
}
