// Site builds the static site into a folder, for any web host and any path on it.
// Run it from the repository's root:
//
//	go run ./tools/site [-out site]
package main

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"log"
	"maps"
	"slices"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "site", "the `folder` to build into")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected %q; name the folder with -out", flag.Arg(0))
	}
	files, err := build()
	if err == nil {
		err = files.Write(*out)
	}
	if err != nil {
		log.Fatal(err)
	}
	total := 0
	for _, name := range slices.Sorted(maps.Keys(files)) {
		size := gzipped(files[name])
		total += size
		fmt.Printf("%9d  %s\n", size, name)
	}
	fmt.Printf("%9d  bytes, gzipped, in %s\n", total, *out)
}

func gzipped(contents []byte) int {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // a known level, and a buffer: nothing here can fail
	_, _ = w.Write(contents)
	_ = w.Close()
	return packed.Len()
}
