// Copies a package of ICU's data from standard input to standard output, without the parts that shopd never asks for:
// character sets (it uses iconv), sorting, word breaks, transliteration and units. ICU's own icupkg refuses one this large.

import Foundation

let package: [UInt8] = Array(FileHandle.standardInput.readDataToEndOfFile())
// After its header comes a count, and then the offsets of each item's name and bytes, measured from that count.
let headerBytes: Int = Int(package[0]) | Int(package[1]) << 8
let body: [UInt8] = Array(package[headerBytes...])
let number: (Int) -> Int = { index in body[4 * index..<4 * index + 4].reversed().reduce(0) { $0 << 8 | Int($1) } }

var (contents, items): ([Int], [UInt8]) = ([], [])
for item in 0..<number(0) {
  let (nameOffset, start): (Int, Int) = (number(1 + 2 * item), number(2 + 2 * item))
  let name: String = String(decoding: body[nameOffset...].prefix { $0 != 0 }, as: UTF8.self)
  guard !name.contains(#/\.cnv$|/(coll|brkitr|translit|unit)//#) else { continue }
  contents += [nameOffset, number(2) + items.count]
  items += body[start..<(item + 1 < number(0) ? number(4 + 2 * item) : body.count)]
}

let table: [UInt8] = ([contents.count / 2] + contents).flatMap {
  withUnsafeBytes(of: UInt32($0).littleEndian, Array.init)
}
FileHandle.standardOutput.write(Data(package[..<headerBytes] + table + body[table.count..<number(2)] + items))
