//go:build !purego

package packed

import "golang.org/x/sys/cpu"

func spread(o *origins, f *future) {
	if cpu.X86.HasAVX2 {
		spreadAVX2(o, f)
	} else {
		spreadPortably(o, f)
	}
}

// spreadAVX2 is spreadPortably with a suit in each lane. It may sound an alarm at another moment, but a finished future is the same.
//
//go:noescape
func spreadAVX2(o *origins, f *future)
