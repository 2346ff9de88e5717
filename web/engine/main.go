//go:build js && wasm

// Engine is the bridge as WebAssembly, for the static site's workers.
package main

import (
	"context"
	"syscall/js"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/ui/bridge"
	"github.com/patience/patience/web/engine/history"
)

// main answers the requests that the worker's "host" object hands it, one at a time, for ever.
func main() {
	host := js.Global().Get("host")
	stored := history.New(storage{host}, games.Open)
	for {
		request, _ := await(host.Call("next"))
		answer := bridge.Answer(context.Background(), stored, request.Index(0).String(), []byte(request.Index(1).String()))
		host.Call("answer", string(answer))
	}
}
