//go:build !amd64 || purego

package packed

func locate(o *origins, cell *[64]uint8) { locatePortably(o, cell) }

func spread(o *origins, f *future) { spreadPortably(o, f) }
