// Bundle builds web/bundle, which the program embeds, from web/src. Run it from the
// repository's root after any change to the page:
//
//	go run ./tools/bundle
package main

import (
	"log"

	"github.com/patience/patience/tools/internal/page"
)

func main() {
	log.SetFlags(0)
	files, err := page.Bundle("web/src")
	if err == nil {
		err = files.Write("web/bundle")
	}
	if err != nil {
		log.Fatal(err)
	}
}
