/** A git that was killed leaves its locks behind. */
export const UNLOCK = `find "$(git rev-parse --git-dir)" -name '*.lock' -type f -delete`;

/** Names two commits while the guard moves the copy from the one to the other. */
export const MOVE_NOTE = '"$(git rev-parse --git-path lampson-move)"';

/**
 * git writes a move's files first, so those of a move that was cut short would pass for the member's own work. Each is
 * put back if it is missing, or holds no more than the move would have written.
 */
export const UNDO_MOVE = `read -r from to 2>/dev/null < ${MOVE_NOTE} && [ "$(git rev-parse HEAD)" = "$from" ] &&
git diff-tree -r -z --name-only --ignore-submodules "$from" "$to" | while IFS= read -r -d '' file; do
  if [ -L "$file" ]; then [ "$(readlink -- "$file")" = "$(git cat-file blob "$to:$file")" ] || continue
  elif [ -f "$file" ]; then git cat-file --filters "$to:$file" | cmp -s -n "$(stat -c %s -- "$file")" - "./$file" || continue
  fi
  [ -d "$file" ] || rm -f -- "$file"
  git --literal-pathspecs reset --quiet -- "$file"
  git checkout-index --quiet --index -- "$file"
done
rm -f ${MOVE_NOTE}`;

/**
 * A power cut leaves a member's newest objects, refs and files empty, since nothing syncs them. `$1` is its git
 * directory, `$2` its branch, and `$3` what the hub has of that. `$4` is set if the branch may have moved since.
 * An empty file is restored when git's own files show such a cut, or when it still has the time that the index knows.
 */
export const RECOVER = `cut=$(find "$1"/{HEAD,index,objects,refs} -type f -empty ! -name '*.lock' ! -name '*.keep' -print -delete 2>/dev/null)
[ -e "$1/HEAD" ] || echo "ref: $2" > "$1/HEAD"
${UNLOCK} || exit
if [ -n "$4" ] && { ! git rev-parse --quiet --verify "$2^{tree}" >/dev/null || git merge-base --is-ancestor "$2" "$3"; }; then
  [ "$(git rev-parse "$2")" = "$3" ] || { rm -f "$1/$2" "$1/index"; git update-ref "$2" "$3"; }
fi
[ -e "$1/index" ] || git reset --quiet
${UNDO_MOVE}
git ls-files -z --modified | while IFS= read -r -d '' file; do
  [ -f "$file" ] && [ ! -s "$file" ] && git cat-file -e ":0:$file" || continue
  known=$(git --literal-pathspecs ls-files --debug -- "$file" | sed -n 's/^  mtime: //p')
  [ -n "$cut" ] || [ "$(printf %d.%09d "\${known%:*}" "\${known#*:}")" = "$(stat -c %.9Y -- "$file")" ] || continue
  git checkout-index --force --index -- "$file"
done`;
