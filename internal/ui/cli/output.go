package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"syscall"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/fileerr"
	"github.com/patience/patience/internal/words"
)

// output is a command's standard output. It keeps its first error for flush to report.
type output struct {
	*bufio.Writer
	err error
}

func newOutput(cmd *cobra.Command) *output {
	return &output{Writer: bufio.NewWriter(cmd.OutOrStdout())}
}

// linef prints one line.
func (o *output) linef(format string, args ...any) { fmt.Fprintf(o, format+"\n", args...) }

// paragraph prints text in lines that fit a narrow terminal. A flag or a rule's name is not split at its hyphen.
func (o *output) paragraph(text string) {
	const width, hardHyphen = 78, "\u2011"
	wrapped := ansi.Wordwrap(strings.ReplaceAll(text, "-", hardHyphen), width, "")
	o.linef("%s", strings.ReplaceAll(wrapped, hardHyphen, "-"))
}

// json prints one line that holds the keys of several objects, in order.
func (o *output) json(objects ...any) {
	var members []string
	for _, object := range objects {
		text, err := json.Marshal(object)
		o.err = errors.Join(o.err, err)
		if len(text) > len("{}") {
			members = append(members, string(text[1:len(text)-1]))
		}
	}
	o.linef("{%s}", strings.Join(members, ","))
}

func (o *output) flush() error {
	if err := o.Flush(); err != nil {
		return words.CannotWriteOutput(fileerr.Cause(err))
	}
	return o.err
}

// isBrokenPipe reports that the reader has gone, as head does once it has enough. That needs no message.
func isBrokenPipe(err error) bool {
	const windowsBrokenPipe, windowsPipeClosing = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsPipeClosing))
}

// warn prints a message on standard error. Messages quote file names and input,
// so whatever could steer the terminal is replaced.
func warn(cmd *cobra.Command, err error) {
	message := strings.Map(func(r rune) rune {
		if r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, err.Error())
	cmd.PrintErrln("patience: " + strings.ReplaceAll(message, "\n", "\n  "))
}
