// Test runs every test: Go's, and then the page's in Chromium, Firefox and WebKit. It
// installs the page's test tools itself, and names each browser that it has to leave out.
//
//	go run ./tools/test
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
)

func main() {
	log.SetFlags(0)
	if err := errors.Join(run("go", "test", "./..."), testInBrowser()); err != nil {
		log.Fatal(err)
	}
}

func testInBrowser() error {
	if _, err := exec.LookPath("npm"); err != nil {
		if os.Getenv("CI") != "" {
			return errors.New("the browser tests need Node 20 or later, and CI may not skip them")
		}
		fmt.Println("Chromium, Firefox and WebKit tests SKIPPED: they need Node 20 or later, and npm was not found.")
		return nil
	}
	if err := run("npm", "ci", "--prefix", "web", "--no-audit", "--no-fund"); err != nil {
		return err
	}
	return run("npm", "test", "--prefix", "web")
}

func run(name string, arguments ...string) error {
	command := exec.Command(name, arguments...)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s %s: %w", name, arguments[0], err)
	}
	return nil
}
