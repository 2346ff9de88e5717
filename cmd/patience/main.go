// Command patience plays and solves Gaps and The Cartwheel.
package main

import (
	"os"

	"github.com/patience/patience/internal/ui/cli"
)

func main() { os.Exit(cli.Main()) }
