//go:build !purego

package packed

import "golang.org/x/sys/cpu"

// shiftMasks picks, for each rank, its bit of the held cards moved up by 8, and the lowest bit.
//
//lint:ignore U1000 the assembly reads it
var shiftMasks = func() (masks [12][4]uint64) {
	for i := range masks {
		mask := uint64(1)<<(8+twoSlot+i) | 1
		masks[i] = [4]uint64{mask, mask, mask, mask}
	}
	return masks
}()

func locate(o *origins, cell *[64]uint8) {
	if cpu.X86.HasAVX2 {
		locateAVX2(o, cell)
	} else {
		locatePortably(o, cell)
	}
}

func spread(o *origins, f *future) {
	if cpu.X86.HasAVX2 {
		spreadAVX2(o, f)
	} else {
		spreadPortably(o, f)
	}
}

//go:noescape
func locateAVX2(o *origins, cell *[64]uint8)

// spreadAVX2 is spreadPortably with a suit in each lane. It may sound an alarm at another moment, but a finished future is the same.
//
//go:noescape
func spreadAVX2(o *origins, f *future)
