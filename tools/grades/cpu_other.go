//go:build !unix

package main

import "time"

var started = time.Now()

// cpuTime is the clock's time here.
func cpuTime() time.Duration { return time.Since(started) }
