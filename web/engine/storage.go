//go:build js && wasm

package main

import (
	"errors"
	"strings"
	"syscall/js"
)

// storage is the browser's, reached through the worker.
type storage struct{ host js.Value }

func (s storage) Get(key string) (string, error) {
	text, err := await(s.host.Call("get", key))
	if err != nil {
		return "", err
	}
	return text.String(), nil
}

// Read takes a page of entries at a time, as one text in which a NUL ends each key and each entry:
// every value that crosses from JavaScript is costly, and a whole history may not fit in memory.
func (s storage) Read(prefix string, visit func(key, text string)) error {
	for next := s.host.Call("read", prefix, ""); ; {
		page, err := await(next)
		if err != nil {
			return err
		}
		entries := strings.Split(page.String(), "\x00")
		if len(entries) == 1 {
			return nil
		}
		lastKey := entries[len(entries)-3]
		next = s.host.Call("read", prefix, lastKey) // the browser fetches it while this page is visited
		for i := 0; i+1 < len(entries); i += 2 {
			visit(entries[i], entries[i+1])
		}
	}
}

func (s storage) Write(entries map[string]string) error {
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
