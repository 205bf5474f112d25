extension CommandLine {
  /// What this program was started as, without its folder.
  package static var programName: String? { arguments.first?.split(separator: "/").last.map(String.init) }
}
