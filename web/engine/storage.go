//go:build js && wasm

package main

import (
	"errors"
	"syscall/js"
)

// storage is the browser's, reached through the worker. Entries cross as a list of keys and texts in turn.
type storage struct{ host js.Value }

func (s storage) Read(prefix string) (map[string]string, error) {
	list, err := await(s.host.Call("read", prefix))
	if err != nil {
		return nil, err
	}
	entries := map[string]string{}
	for i, length := 0, list.Length(); i < length; i += 2 {
		entries[list.Index(i).String()] = list.Index(i + 1).String()
	}
	return entries, nil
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
