#!/usr/bin/env bash
# Releases HEAD under a trial tag in a scratch clone, installs it both ways, deletes the
# clone, and plays. It needs Linux, GoReleaser, tmux and Chromium, and Node to drive Chromium.
#
#   tools/release/check.sh
set -euo pipefail
repository=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
module=github.com/patience/patience
version=0.0.1-trial
work=$(mktemp -d)
trap 'terminal kill-server 2>/dev/null || true; chmod -R u+w "$work"; rm -rf "$work"' EXIT

step() { printf '\n== %s\n' "$*"; }
fail() { echo "FAILED: $*" >&2; exit 1; }
holds() { grep -qaF -- "$2" <<<"$1" || fail "expected \"$2\" in: $1"; }
terminal() { tmux -u -f /dev/null -S "$work/tmux" "$@"; }

await_screen() {
  for _ in {1..300}; do
    if grep -qF -- "$1" <<<"$(terminal capture-pane -p)"; then return; fi
    sleep 0.2
  done
  fail "the terminal never showed \"$1\": $(terminal capture-pane -p)"
}

build_archives() {
  goreleaser release --clean --parallelism 1
  (cd dist && sha256sum --check checksums.txt)
  mkdir "$work/unpacked"
  for archive in dist/*.tar.gz; do tar -xzf "$archive" -C "$work/unpacked"; done
  for archive in dist/*.zip; do unzip -q "$archive" -d "$work/unpacked"; done
  for platform in {linux,darwin,windows}_{amd64,arm64}; do
    local folder=$work/unpacked/patience_${version}_$platform
    ls "$folder"/{LICENSE,THIRD-PARTY-NOTICES.txt,docs/install.md,completions/{patience.{bash,fish,ps1},_patience}} >/dev/null
    local built; built=$(go version -m "$folder"/patience*)
    holds "$built" "GOOS=${platform%_*}"
    holds "$built" "GOARCH=${platform#*_}"
    grep -qaF "v$version" "$folder"/patience* || fail "$platform does not hold its version"
  done
}

# The program is the first Go block of the manual's page, so the page cannot go stale.
use_library() {
  mkdir "$work/library"
  awk '/^```go$/ { inside = 1; next } inside && /^```$/ { exit } inside' docs/library.md >"$work/library/main.go"
  (
    cd "$work/library"
    go mod init example
    go mod edit -replace "$module=../patience"
    go mod tidy
    printed=$(go run .)
    holds "$printed" "winnable ["
    holds "$printed" "%, error <nil>"
  )
}

# isolate NAME PROGRAM: lays out a build as the browser tests expect one, with a program that finds nothing on its PATH.
isolate() {
  mkdir -p "$work/$1/home"
  cp -r "$work/unpacked/patience_${version}_site" "$work/$1/site"
  cat >"$work/$1/patience" <<END
#!/bin/sh
exec env -i PATH=/nonexistent HOME="$work/$1/home" LANG=C.UTF-8 TERM="\$TERM" PATIENCE_HOME="\$PATIENCE_HOME" "$2" "\$@"
END
  chmod +x "$work/$1/patience"
}

play_in_terminal() {
  local patience=$1 game moves
  for game in gaps cartwheel; do
    moves=$("$patience" solve "$game" --deal 1 --time 0 --json | sed -E 's/.*"moves":\[([^]]*)\].*/\1/; s/[",]+/ /g')
    "$patience" play "$game" --deal 1 --plain <<<"${moves% * }" >/dev/null
    # The last move is made at the full-screen table, by asking for a hint and taking it.
    terminal new-session -d -x 100 -y 30 "$patience play $game"
    await_screen "h hint"
    terminal send-keys h
    await_screen "Hint"
    sleep 1 # a key pressed again at once is taken for a slip
    terminal send-keys h
    await_screen "You have won"
    terminal kill-session
    holds "$("$patience" stats --json | grep -F "\"game\":\"$game\"")" '"won":1'
    echo "$game: solved, and won in the terminal"
  done
}

play_in_browser() {
  (cd "$work/driver" && PATIENCE_BUILD=$work/$1 CI=true npx playwright test --config installed.config.ts "$2" --project tests --grep "$3")
}

step "Clone"
git clone --quiet "file://$repository" "$work/patience"
cd "$work/patience"
git tag "v$version"
export GOFLAGS=-buildvcs=auto # Go's default, whatever this machine has set

step "Archives"
build_archives

step "go install, with empty caches and an empty home directory"
mkdir "$work/home"
env -u GOPATH -u GOBIN -u GOCACHE -u GOMODCACHE -u XDG_CACHE_HOME HOME="$work/home" go install ./cmd/patience

step "The library, from another module"
use_library

step "Delete the clone, keeping only the browser tests"
mkdir "$work/driver"
cp -r web/{tests,tools,playwright.config.ts,package.json,package-lock.json,.npmrc} "$work/driver"
echo 'import base from "./playwright.config"; export default { ...base, globalSetup: undefined };' >"$work/driver/installed.config.ts"
npm ci --prefix "$work/driver" --no-audit --no-fund
cd "$work"
rm -rf patience

isolate archive "$work/unpacked/patience_${version}_linux_$(go env GOHOSTARCH)/patience"
isolate installed "$work/home/go/bin/patience"
export PATIENCE_HOME=
terminal start-server \; set-option -s exit-empty off
for build in archive installed; do
  step "Play: $build"
  [ "$("$work/$build/patience" --version)" = "patience version v$version" ] || fail "$("$work/$build/patience" --version)"
  play_in_terminal "$work/$build/patience"
  play_in_browser "$build" play.spec "is won by pointer"
done

step "Play: the site's archive"
play_in_browser archive static.spec "plays with the network off"

step "The release works."
