import Models

extension Postcode {
  /// Where each run of postcodes starts, and its region; a dash is a run that nobody has.
  private static let table: [Country: String] = [
    "US": """
    005 NY 006 PR 008 VI 009 PR 010 MA 028 RI 030 NH 039 ME 050 VT 055 MA 056 VT 060 CT 06390 NY 06391 CT 070 NJ 090 AE
    100 NY 150 PA 197 DE 200 DC 201 VA 202 DC 206 MD 220 VA 247 WV 269 - 270 NC 290 SC 300 GA 320 FL 340 AA 341 FL
    350 AL 370 TN 386 MS 398 GA 400 KY 428 - 430 OH 460 IN 480 MI 500 IA 529 - 530 WI 550 MN 568 - 569 DC 570 SD 580 ND
    590 MT 600 IL 630 MO 660 KS 680 NE 694 - 700 LA 716 AR 730 OK 733 TX 734 OK 750 TX 800 CO 817 - 820 WY 832 ID
    83414 WY 83415 ID 840 UT 848 - 850 AZ 866 - 870 NM 885 TX 886 - 889 NV 899 - 900 CA 962 AP 967 HI 96799 AS 968 HI
    969 GU 96939 PW 96941 FM 96950 MP 96960 MH 970 OR 980 WA 995 AK
    """,
    "CA": "A NL B NS C PE D - E NB F - G QC K ON O - P ON Q - R MB S SK T AB U - V BC W - X0A NU X0E NT Y YT Z -",
    "AU": "02 ACT 03 - 08 NT 1 NSW 2600 ACT 2619 NSW 2900 ACT 2921 NSW 3 VIC 4 QLD 5 SA 6 WA 7 TAS 8 VIC 9 QLD",
  ]
  private static let runs: [Country: [(start: String, region: String)]] = table.mapValues { text in
    let words: [String] = text.split(whereSeparator: \.isWhitespace).map(String.init)
    return stride(from: 0, to: words.count, by: 2).map { (words[$0], words[$0 + 1]) }
  }

  static func tellsRegion(in country: Country) -> Bool { table[country] != nil }

  /// The code of the region that its post is sorted in. A few postcodes reach across a border.
  func region(in country: Country) -> String? {
    guard fitsItsCountry, let run = Self.runs[country]?.last(where: { $0.start <= key }) else { return nil }
    return run.region == "-" ? nil : run.region
  }
}
