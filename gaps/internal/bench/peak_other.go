//go:build !linux

package main

import "os"

func peakResident(*os.ProcessState) int64 { return 0 }
