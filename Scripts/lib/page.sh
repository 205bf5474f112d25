# shellcheck shell=bash
# Follows a page of the docs, so that its code cannot go stale. Needs setup.sh.

# apply_page PAGE
# A code block whose first line is `// PATH` is applied to that file: `swift` as all of it, and `diff` as edits.
apply_page() {
  local line language='' path='' block=''
  while IFS= read -r line; do
    if [[ $line == '```'* ]]; then
      case $language:$path in
        swift:?*) printf '%s' "$block" >"$path" ;;
        diff:?*) apply_edits "$path" "$block" ;;
        swift: | diff:) fail "A $language block in $1 does not start with its file's path." ;;
      esac
      language=${line#'```'} path='' block=''
    elif [[ -n $language && -z $path$block && $line == '// '* ]]; then
      path=${line#'// '}
    else
      block+=$line$'\n'
    fi
  done <"$1"
}

# apply_edits FILE DIFF
# The diff has no line numbers: `@@` parts its edits, and the old lines of each must be in the file once.
apply_edits() {
  local text line old='' new=''
  text=$'\n'$(<"$1")$'\n'
  while IFS= read -r line; do
    case $line in
      @@)
        [[ $text == *$'\n'"$old"* && $text != *$'\n'"$old"*"$old"* ]] ||
          fail "$1 should have these lines, once:"$'\n'"$old"
        text=${text%%$'\n'"$old"*}$'\n'$new${text#*$'\n'"$old"}
        old='' new=''
        ;;
      +*) new+=${line:1}$'\n' ;;
      -*) old+=${line:1}$'\n' ;;
      *) old+=${line:1}$'\n' new+=${line:1}$'\n' ;;
    esac
  done <<<"$2@@"
  printf '%s' "${text:1}" >"$1"
}

# typed_in PAGE
# Prints what the page types at the REPL's prompt.
typed_in() { sed -n 's/^shop> //p' "$1"; }
