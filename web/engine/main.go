//go:build js && wasm

// Engine is the bridge as WebAssembly, for the static site's workers.
package main

import (
	"context"
	"syscall/js"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/store/browser"
	"github.com/patience/patience/internal/ui/bridge"
)

// main answers the requests that the worker's "host" object hands it, one at a time, for ever.
func main() {
	host := js.Global().Get("host")
	stored := history.New(browser.Storage{Texts: indexedDB{host}})
	for {
		request, _ := await(host.Call("next"))
		answer := bridge.Answer(context.Background(), stored, request.Index(0).String(), bytesOf(request.Index(1)))
		host.Call("answer", string(answer))
	}
}

// bytesOf takes a request's body, which is text or else the pixels of a picture.
func bytesOf(body js.Value) []byte {
	if body.Type() == js.TypeString {
		return []byte(body.String())
	}
	copied := make([]byte, body.Length())
	js.CopyBytesToGo(copied, body)
	return copied
}
