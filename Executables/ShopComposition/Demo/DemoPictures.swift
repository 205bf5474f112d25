/// The demo's product pictures, each drawn on a square of 400.
enum DemoPictures {
  static let tee: String = scene(
    "#dbe6ec", floor: 342, width: 92,
    """
    <path d="M160 82q40 16 80 0l56 22 46 68-46 28-22-28v146q-74 12-148 0V172l-22 28-46-28 46-68z" fill="#f9f6ee"/>
    <path d="M126 186h148M126 210h148M126 234h148M126 258h148M126 282h148" stroke="#23415f" stroke-width="9"/>
    <path d="M66 160l46 28M334 160l-46 28" stroke="#23415f" stroke-width="8"/>
    <path d="M160 82q40 16 80 0-4 36-40 36t-40-36z" fill="#ddd6c6"/>
    <path d="M160 84q5 34 40 34t40-34" stroke="#23415f" stroke-width="8"/>
    <path d="M274 172v146q-13 2-26 3 14-90 16-196zM126 172l8-46 2 56z" fill="#23415f" opacity=".08"/>
    <path d="M238 140v22m-7-16h14m-18 8q11 16 22 0" stroke="#c4553b" stroke-width="3" stroke-linecap="round"/>
    """)

  static let mossBeanie: String = beanie(wool: "#66794b", rib: "#4d5e37", on: "#e8e6d3")
  static let rustBeanie: String = beanie(wool: "#b85a34", rib: "#934223", on: "#f1e0d2")

  static let mug: String = scene(
    "#f2dfcf", floor: 304, width: 104,
    """
    <path d="M268 172h14q38 0 38 42t-38 42h-14" stroke="#23415f" stroke-width="16"/>
    <path d="M104 146h168v124q0 34-34 34H138q-34 0-34-34z" fill="#fcfaf4"/>
    <path d="M246 146h26v124q0 34-34 34h-14q22-8 22-38z" fill="#23415f" opacity=".08"/>
    <ellipse cx="188" cy="146" rx="85" ry="17" fill="#efe9dc" stroke="#23415f" stroke-width="8"/>
    <path d="M122 153q66-20 132 0-66 13-132 0z" fill="#6b4027"/><circle cx="186" cy="214" r="17" fill="#d9803f"/>
    <path d="M142 238q11-11 22 0t22 0 22 0 22 0M142 256q11-11 22 0t22 0 22 0 22 0" stroke="#23415f" stroke-width="5" \
    stroke-linecap="round"/>
    <path d="M170 110q-12-14 0-26t0-26M206 110q-12-14 0-26t0-26" stroke="#fff" stroke-width="7" stroke-linecap="round"/>
    """)

  static let tote: String = scene(
    "#dde7dd", floor: 336, width: 112,
    """
    <path d="M170 160q-2-86 38-86t38 86" stroke="#563620" stroke-width="10"/>
    <path d="M96 152h208l-12 170q-1 14-15 14H123q-14 0-15-14z" fill="#d3a95f"/>
    <path d="M106 292h188l-2 30q-1 14-15 14H123q-14 0-15-14z" fill="#3f5545"/>
    <path d="M96 152h208l-1 18H97z" fill="#bf9349"/><path d="M162 216h76v50q0 8-8 8h-60q-8 0-8-8z" fill="#c59a50"/>
    <path d="M100 177h200M167 224h66" stroke="#f6e7c4" stroke-width="2" stroke-dasharray="5 4"/>
    <path d="M154 198v-38q0-94 46-94t46 94v38" stroke="#7a4c2b" stroke-width="12" stroke-linecap="round"/>
    <g fill="#f1d894"><circle cx="154" cy="192" r="3.5"/><circle cx="246" cy="192" r="3.5"/></g>
    <path d="M280 152h24l-12 170q-1 14-15 14h-7z" fill="#000" opacity=".07"/>
    """)

  static let knots: String = scene(
    "#e9e2d4", floor: 334, width: 100,
    """
    <rect x="120" y="74" width="174" height="254" rx="6" fill="#fdfbf5"/>
    <rect x="108" y="68" width="178" height="266" rx="7" fill="#23415f"/><path d="M126 68v266" stroke="#182e45" stroke-width="4"/>
    <g stroke-width="11" stroke-linecap="round"><path d="M142 206h38c20 0 24-16 42-16 30 0 30 52 0 52-18 0-22-16-42-16h-38" \
    stroke="#ecd9ad"/><path d="M270 206h-38c-20 0-24-16-42-16-30 0-30 52 0 52 18 0 22-16 42-16h38" stroke="#d9803f"/>
    <path d="M160 206h20M160 226h20M241 203q5 13 0 26" stroke="#ecd9ad"/></g>
    <g fill="#f6efdd" font-family="Georgia, serif" text-anchor="middle"><text x="206" y="134" font-size="44">12</text>
    <text x="206" y="160" font-size="13" letter-spacing="1.5">USEFUL KNOTS</text></g>
    <path d="M176 290h60M188 301h36" stroke="#7f98b1" stroke-width="3" stroke-linecap="round"/>
    """)

  static let lantern: String = scene(
    "#2c4254", floor: 338, width: 84,
    """
    <g fill="#ffd98a" opacity=".09"><circle cx="200" cy="222" r="150"/><circle cx="200" cy="222" r="108"/></g>
    <path d="M146 160q-6-106 54-106t54 106" stroke="#c9ced1" stroke-width="4"/>
    <path d="M180 136h-18q-22 0-22 24v112q0 22 18 28M220 136h18q22 0 22 24v112q0 22-18 28" stroke="#b0432d" stroke-width="11"/>
    <path d="M178 164h44q44 62 4 112h-52q-40-50 4-112z" fill="#ffe9b3"/>
    <path d="M200 206q26 36 0 54-26-18 0-54z" fill="#ee8f2f"/><path d="M200 234q10 16 0 24-10-8 0-24z" fill="#fff8e0"/>
    <path d="M164 196l70 62M236 196l-70 62" stroke="#8a6a3a" stroke-width="2" opacity=".6"/>
    <g fill="#cd5439"><path d="M182 112h36v34l14 22h-64l14-22z"/><rect x="170" y="102" width="60" height="14" rx="7"/>
    <path d="M170 272h60l6 20q24 4 26 22v24H138v-24q2-18 26-22z"/></g>
    <rect x="132" y="328" width="136" height="11" rx="5" fill="#983723"/><circle cx="226" cy="310" r="7" fill="#e9c46a"/>
    """)

  static let flask: String = scene(
    "#f3e6bf", floor: 340, width: 70,
    """
    <path d="M182 80q0-28 18-28t18 28" stroke="#2b2f2e" stroke-width="7"/>
    <rect x="178" y="100" width="44" height="28" fill="#b9bfc0"/><rect x="172" y="76" width="56" height="30" rx="7" fill="#2b2f2e"/>
    <path d="M178 122h44q30 12 30 50v150q0 18-18 18h-68q-18 0-18-18V172q0-38 30-50z" fill="#2a7468"/>
    <path d="M148 316h104v6q0 18-18 18h-68q-18 0-18-18z" fill="#b9bfc0"/>
    <path d="M222 122q30 12 30 50v150q0 18-18 18h-4V172q0-32-14-50z" fill="#000" opacity=".12"/>
    <path d="M163 176v120" stroke="#fff" stroke-width="7" stroke-linecap="round" opacity=".25"/>
    <path d="M179 246l14-24 9 14 6-9 13 19z" stroke="#f6efdd" stroke-width="3" stroke-linejoin="round"/>
    """)

  static let socks: String = scene(
    "#ead9d6", floor: 338, width: 110,
    """
    <defs><g id="sock"><path d="M170 74h70v164q0 26-20 38l-78 46q-32 14-44-12-8-22 14-38l58-48z"/>
    <path d="M170 74h70v30h-70zM240 228v10q0 26-20 38l-10 6q-18-44 30-54zM124 262q26 16 30 53l-12 7q-32 14-44-12-8-22 14-38z" \
    fill="#c4553b"/><path d="M170 128h70M170 148h70M170 168h70" stroke="#d9a441" stroke-width="8"/></g></defs>
    <use href="#sock" x="62" y="10" fill="#1b334b"/><use href="#sock" x="4" y="-6" fill="#f9f6ee"/>
    """)

  /// The home page's banner, which is wide.
  static let harbour: String = """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 400" preserveAspectRatio="xMidYMid slice">
    <linearGradient id="sky" x2="0" y2="1"><stop stop-color="#a9c4cc"/><stop offset=".7" stop-color="#f4dcb8"/></linearGradient>
    <path d="M0 0h900v400H0z" fill="url(#sky)"/><circle cx="520" cy="214" r="58" fill="#f0b267"/>
    <path d="M0 190q90-50 190-12t190 40 120 44H0z" fill="#8aa5a6"/><path d="M0 226q120-44 230 2t170 34H0z" fill="#65878c"/>
    <path d="M0 258h900v142H0z" fill="#3c6673"/><path d="M0 330q150-18 300 0t300 0 300 0v70H0z" fill="#2f5564"/>
    <path d="M478 272h84M494 286h52M508 300h24" stroke="#f0c48b" stroke-width="4" stroke-linecap="round"/>
    <path d="M640 274q30-44 80-46h180v62H670z" fill="#23415f"/><path d="M700 230l8-104h24l8 104z" fill="#faf5e6"/>
    <path d="M702 204l2-22h32l2 22zM705 162l2-18h26l2 18zM704 108l16-16 16 16z" fill="#c4553b"/>
    <path d="M709 108h22v16h-22z" fill="#ffd98a"/><path d="M703 123h34v5h-34zM762 230v-24l20-14 20 14v24z" fill="#1b334b"/>
    <path d="M590 318h84l-14 18h-56z" fill="#c4553b"/><path d="M628 312v-92l44 92zM622 312v-72l-30 72z" fill="#fcfaf4"/>
    <path d="M596 96q9-10 17 0 8-10 17 0M556 124q7-8 13 0 6-8 13 0" fill="none" stroke="#23415f" stroke-width="2.5"/></svg>
    """

  static let icon: String = """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#1f6f5c"/>
    <path d="M17 20V5l9 15zM14 20V9l-7 11zM6 22h21l-4 5H10z" fill="#fcfaf4"/></svg>
    """

  private static func beanie(wool: String, rib: String, on background: String) -> String {
    let cuff = stride(from: 108, through: 292, by: 16).map { "M\($0) 246v54" }.joined()
    let crown = stride(from: -72, through: 72, by: 24).map { "M\(200 + $0 / 4) 122Q\(200 + $0) 146 \(200 + $0) 240" }
    return scene(
      background, floor: 314, width: 108,
      """
      <path d="M106 246q-4-134 94-134t94 134z" fill="\(wool)"/><path d="\(crown.joined())" stroke="\(rib)" stroke-width="4"/>
      <circle cx="200" cy="94" r="27" fill="#faf5e6" stroke="#faf5e6" stroke-width="10" stroke-dasharray="1 10" stroke-linecap="round"/>
      <rect x="94" y="234" width="212" height="78" rx="16" fill="\(rib)"/>
      <path d="\(cuff)" stroke="\(wool)" stroke-width="7" stroke-linecap="round"/>
      <rect x="236" y="258" width="38" height="30" rx="4" fill="#dcb67a"/>
      <path d="M243 274q4-6 8 0t8 0 8 0" stroke="#6b4027" stroke-width="2.5"/>
      """)
  }

  /// A drawing on a plain ground, with its shadow.
  private static func scene(_ background: String, floor: Int, width: Int, _ drawing: String) -> String {
    """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400" fill="none"><path d="M0 0h400v400H0z" fill="\(background)"/>
    <ellipse cx="200" cy="\(floor)" rx="\(width)" ry="9" fill="#000" opacity=".11"/>\(drawing)</svg>
    """
  }
}
