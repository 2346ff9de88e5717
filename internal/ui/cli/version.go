package cli

import "runtime/debug"

// release is set by a release build:
//
//	-ldflags "-X github.com/patience/patience/internal/ui/cli.release=v0.1.0"
var release string

// version is the release's, or else the one that Go recorded: the tag or the
// commit that was built, with "+dirty" if the checkout had changes.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
