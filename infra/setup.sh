# Sets up what a checkout or an installed package lacks. Sourced by the scripts beside it, once they have set $root.
# It prints only on stderr, and runs on the bash 3.2 of macOS.

NODE_MAJOR=24
PNPM=pnpm@12.30.1
OLDEST_GIT=2.38
OLDEST_POSTGRES=14

is_checkout() { [[ -d $root/apps ]]; }

if is_checkout; then
  tools=$root/.tools
  bundle=$root/dist/current/app/lampson.js
else
  # An installed package may be root's, and an upgrade replaces its folder.
  tools=${XDG_DATA_HOME:-${HOME-}/.local/share}/lampson/tools
  bundle=$root/dist/package/app/lampson.js
fi

# The person's programs come first: members' commands get this PATH, and their project may need their Node.
PATH=$PATH:$tools/env/bin
# Holds git when the person's is too old. Adding it only then keeps its absence from showing in PATH.
prefer_own_git() { [[ ! -x $tools/newer/git || $PATH == "$tools/newer:"* ]] || PATH=$tools/newer:$PATH; }
prefer_own_git

say() { printf 'lampson: %s\n' "$*" >&2; }
fail() { say "$*" && exit 1; }
on_path() { command -v "$1" >/dev/null; }

# at_least 2.38 PROGRAM: whether the program is there in that version or a later one.
at_least() {
  local major=${1%.*} minor=${1#*.} pattern='([0-9]+)\.([0-9]+)'
  [[ $("$2" --version 2>/dev/null) =~ $pattern ]] &&
    ((BASH_REMATCH[1] > major || (BASH_REMATCH[1] == major && BASH_REMATCH[2] >= minor)))
}

# Sets $node when it succeeds.
has_node() {
  for node in "$(command -v node)" "$tools/env/bin/node" /{opt/homebrew,usr/local}/opt/node@$NODE_MAJOR/bin/node; do
    at_least $NODE_MAJOR.0 "$node" && return
  done
  return 1
}

has_postgres() {
  local server
  for server in "$(command -v postgres)" "$tools/env/bin/postgres" /usr/lib/postgresql/*/bin/postgres \
    /usr/pgsql-*/bin/postgres /{opt/homebrew,usr/local}/opt/postgresql*/bin/postgres; do
    at_least $OLDEST_POSTGRES.0 "$server" && return
  done
  return 1
}

has() {
  case $1 in
    node) has_node ;;
    postgres) has_postgres ;;
    git) at_least $OLDEST_GIT git ;;
    bwrap) [[ $OSTYPE != linux* ]] || on_path bwrap ;;
    pgbouncer) on_path pgbouncer || [[ -x /usr/sbin/pgbouncer ]] ;;
    *) on_path "$1" ;;
  esac
}

# package_of INSTALLER PROGRAM
package_of() {
  case $1:$2 in
    conda:node) echo "nodejs=$NODE_MAJOR" ;;
    brew:node) echo "node@$NODE_MAJOR" ;;
    apt:node) echo nodejs npm ;;
    brew:postgres) echo postgresql@17 ;;
    *:postgres) echo postgresql ;;
    brew:redis-server) echo redis ;;
    conda:python3) echo python pip ;;
    apt:python3) echo python3 python3-pip python3-venv ;;
    apt:firefox) echo firefox-esr ;;
    *:bwrap) echo bubblewrap ;;
    *:rg) echo ripgrep ;;
    *) echo "$2" ;;
  esac
}

# find_missing PROGRAM...: sets $missing to those that are not there.
find_missing() {
  local program
  missing=
  for program; do has "$program" || missing="${missing:+$missing }$program"; done
}

packages_for() {
  local program packages=
  for program in $missing; do packages="${packages:+$packages }$(package_of "$1" "$program")"; done
  echo "$packages"
}

install_with_conda() {
  local verb=create
  [[ ! -d $tools/env/conda-meta ]] || verb=install
  say "installing $(packages_for conda) from conda-forge into $tools/env"
  "$1" $verb --yes --quiet --prefix "$tools/env" --override-channels --channel conda-forge $(packages_for conda) || return
  if [[ " $missing " == *" git "* ]]; then
    mkdir -p "$tools/newer" && ln -sf ../env/bin/git "$tools/newer/git"
  fi
}

# These change the whole machine, so a person at a terminal is asked first. Without one, sudo must need no password.
install_on_system() {
  local sudo='' line answer
  if on_path apt-get; then
    ((EUID == 0)) || sudo='sudo '
    # Most releases carry an older Node, which would be installed for nothing.
    apt-cache policy nodejs | grep -Eq "Candidate: (2[4-9]|[3-9][0-9])\." || missing=${missing#node}
    [[ $missing ]] || return 0
    line="${sudo}apt-get update && ${sudo}apt-get install -y $(packages_for apt)"
  elif on_path brew; then
    line="brew install $(packages_for brew)"
  else
    say "install these with your package manager: $(packages_for other)"
    return 1
  fi
  if [[ -t 0 && -t 2 ]]; then
    read -r -p "lampson: may I run \`$line\`? [y/N] " answer
    [[ $answer == [yY]* ]] && sh -c "$line" && return
  elif [[ -z $sudo ]] || sudo -n true 2>/dev/null; then
    say "running: $line"
    DEBIAN_FRONTEND=noninteractive sh -c "$line" </dev/null && return
  fi
  say "to install what is missing, run: $line"
  return 1
}

install_missing() {
  local conda
  prefer_own_git
  find_missing "$@"
  [[ $missing ]] || return 0
  for conda in micromamba mamba conda; do
    on_path $conda && install_with_conda $conda </dev/null && return
  done
  install_on_system
}

# alone COMMAND...: one set-up at a time. The lock is a link to its holder's pid, as macOS has no flock.
alone() {
  local lock=$tools/lock holder waiting='' status=0
  mkdir -p "$tools" 2>/dev/null && [[ -w $tools ]] ||
    { say "cannot write in $tools to set Lampson up. Run this once as the owner of ${tools%/*}." && return 1; }
  until ln -s $$ "$lock" 2>/dev/null; do
    holder=$(readlink "$lock") || continue
    if kill -0 "$holder" 2>/dev/null; then
      [[ $waiting ]] || say "waiting for the set-up in process $holder"
      waiting=yes
      sleep 0.2
    elif [[ $(readlink "$lock") == "$holder" ]]; then
      rm -f "$lock"
    fi
  done
  "$@" >&2 || status=$?
  rm -f "$lock"
  return $status
}

# need_programs PROGRAM...: sets $node, and $missing to what could not be installed. Only Node is needed to go on.
need_programs() {
  find_missing node "$@"
  [[ $missing ]] || return 0
  alone install_missing node "$@" || true
  prefer_own_git
  find_missing node "$@"
  has_node || fail "Node $NODE_MAJOR or later is needed. Install it (https://nodejs.org), or install micromamba, and run this again."
}

# Lampson's own tools run on its Node, whatever the person's is.
with_node() { (cd "$root" && PATH=${node%/*}:$PATH "$@"); }

# pnpm keeps a copy of the lockfile that it installed.
packages_are_fresh() { cmp -s "$root/pnpm-lock.yaml" "$root/node_modules/.pnpm/lock.yaml"; }

install_packages() {
  packages_are_fresh && return
  say "installing packages with $PNPM"
  with_node env -u NODE_ENV CI=true npx --yes --loglevel=error $PNPM install --frozen-lockfile --reporter=append-only </dev/null
}

need_packages() {
  packages_are_fresh || alone install_packages || fail "the packages could not be installed. The reason is above."
}

# The bundle's time is that of the start of its build. A folder's time changes when a file in it is deleted.
bundle_is_fresh() {
  [[ -f $bundle && -z $(cd "$root" && find apps libs infra package.json pnpm-lock.yaml tsconfig.json \
    -name node_modules -prune -o -newer "$bundle" ! -name '*.test.ts' -print -quit) ]]
}

build_bundle() {
  bundle_is_fresh && return
  say 'building'
  with_node node infra/bundle.ts </dev/null
}

need_bundle() {
  if ! is_checkout; then
    [[ -f $bundle ]] || fail 'this package was installed without being built. Install it again, with its scripts allowed.'
    return
  fi
  bundle_is_fresh && return
  need_packages
  alone build_bundle || fail 'the build failed. The reason is above.'
}
