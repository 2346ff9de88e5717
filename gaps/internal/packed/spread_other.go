//go:build !amd64 || purego

package packed

func spread(o *origins, f *future) { spreadPortably(o, f) }
