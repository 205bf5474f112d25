import CoreServicesInterface
import Models
import MovingInterface
import TextReading

/// Takes files, and says what they hold.
struct FileService {
  private static let mostColumnsShown: Int = 200

  func upload(_ request: UploadImportFile, in transaction: any Transaction) throws -> ImportFile {
    var notes: ImportNotes = ImportNotes()
    let start: [UInt8] = try notes.text(of: Array(request.file.bytes.prefix(256 << 10)))
    let kind: SheetKind = SheetKind(ofFile: request.file.bytes)
    try transaction.caller.authorize(toImport: kind)
    let file: ImportFile = ImportFile(
      id: "file_" + transaction.random.bytes(16).hex, kind: kind,
      columns: kind == .products ? Self.columns(in: start) : [])
    try FileTable(transaction).insert(file, bytes: request.file.bytes)
    return file
  }

  func get(_ request: GetImportFile, in transaction: any Transaction) throws -> ImportFile {
    try FileTable(transaction).get(request.fileId)
  }

  private static func columns(in text: [UInt8]) -> [ImportFile.Column] {
    guard var (names, reader) = CSVReader.findAnyHeader(in: text) else { return [] }
    names = Array(names.prefix(mostColumnsShown))
    var columns: [ImportFile.Column] = names.map { ImportFile.Column(name: $0.abridged, samples: []) }
    while reader.position.row < 40, let cells = try? reader.next() {
      for (index, cell) in zip(columns.indices, cells) where columns[index].samples.count < 3 && !cell.isBlank {
        columns[index].samples.append((try? cell.text())?.trimmed.abridged ?? "")
      }
    }
    return columns.filter { !$0.name.isEmpty }
  }
}
