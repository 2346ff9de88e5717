//go:build js && wasm

package main

import (
	"errors"
	"strings"
	"syscall/js"
)

// indexedDB is the browser's storage, reached through the worker. Each answer is one text in which
// a NUL ends each part, as every value that crosses from JavaScript is costly.
type indexedDB struct{ host js.Value }

// pageSize is how many entries are read at a time, as a whole history may not fit in memory.
const pageSize = 2000

func awaitParts(promise js.Value) ([]string, error) {
	answer, err := await(promise)
	if err != nil {
		return nil, err
	}
	parts := strings.Split(answer.String(), "\x00")
	return parts[:len(parts)-1], nil
}

func (s indexedDB) Get(keys []string) ([]string, error) {
	list := make([]any, len(keys))
	for i, key := range keys {
		list[i] = key
	}
	return awaitParts(s.host.Call("get", list))
}

func (s indexedDB) Read(prefix string, visit func(key, text string)) error {
	next := s.host.Call("read", prefix, "", pageSize)
	for more := true; more; {
		keysAndTexts, err := awaitParts(next)
		if err != nil {
			return err
		}
		more = len(keysAndTexts) == 2*pageSize
		if more {
			lastKey := keysAndTexts[len(keysAndTexts)-2]
			next = s.host.Call("read", prefix, lastKey, pageSize) // the browser fetches it while this page is visited
		}
		for i := 0; i < len(keysAndTexts); i += 2 {
			visit(keysAndTexts[i], keysAndTexts[i+1])
		}
	}
	return nil
}

func (s indexedDB) Write(entries map[string]string) error {
	var list []any
	for key, text := range entries {
		list = append(list, key, text)
	}
	_, err := await(s.host.Call("write", list))
	return err
}

// await waits for a promise, which is rejected only with a sentence.
func await(promise js.Value) (value js.Value, err error) {
	done := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(done)
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].String())
		close(done)
		return nil
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-done
	return value, err
}
