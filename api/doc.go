// Package api has no code of its own. Its tests hold the public packages to what
// library users were promised: the lines of recorded.txt, and no panics.
//
// To record an addition:
//
//	go test ./api -update
package api
