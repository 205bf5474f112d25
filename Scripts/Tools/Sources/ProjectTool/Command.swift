import Foundation

/// Exits with 1 if the checkout breaks a rule, and with 2 if the work cannot be done.
@main
enum Command {
  private static let usage: String = """
    Usage: ProjectTool check ROOT             prints each violation of the architecture
           ProjectTool maps ROOT              prints docs/architecture.md with its maps up to date
           ProjectTool new-feature ROOT NAME  adds a feature, and prints the path of each file that it wrote
    """

  static func main() {
    let arguments = Array(CommandLine.arguments.dropFirst())
    do {
      switch (arguments.first, arguments.count) {
      case ("check", 2): check(try Project(root: arguments[1]))
      case ("maps", 2): print(try ArchitecturePage(project: Project(root: arguments[1])).updated(), terminator: "")
      case ("new-feature", 3):
        let name = try FeatureName(arguments[2])
        let project = try Project(root: arguments[1])
        let files = try NewFeature(name: name, project: project).files()
        try project.folder.write(files)
        for path in files.keys.sorted() { print(path) }
      default: fail(usage, status: 2)
      }
    } catch {
      fail("\(error)", status: 2)
    }
  }

  private static func check(_ project: Project) {
    let violations = project.violations()
    guard violations.isEmpty else {
      fail(violations.map { "\($0)\n" }.joined() + "Architecture violations: \(violations.count)", status: 1)
    }
    print("The architecture holds in \(project.packages.count) packages and \(project.targets.count) targets.")
  }

  private static func fail(_ message: String, status: Int32) -> Never {
    FileHandle.standardError.write(Data((message + "\n").utf8))
    exit(status)
  }
}
