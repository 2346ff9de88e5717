//go:build unix

package main

import (
	"syscall"
	"time"
)

// cpuTime is what this process has used, which other work on the machine hardly changes.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	must(&usage, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
