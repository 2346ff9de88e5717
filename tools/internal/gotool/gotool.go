// Package gotool runs the go command for the tools that build releases.
package gotool

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Run returns what the go command prints. Its complaints go to standard error.
// The platform is such as "js/wasm", or empty for this machine's.
func Run(platform string, arguments ...string) ([]byte, error) {
	command := exec.Command("go", arguments...)
	command.Stderr = os.Stderr
	if system, processor, given := strings.Cut(platform, "/"); given {
		command.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+processor)
	}
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return output, nil
}
