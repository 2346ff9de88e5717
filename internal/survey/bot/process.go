package bot

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/patience/patience/internal/words"
)

// How long a bot has to leave once its input has ended.
const grace = 2 * time.Second

// process is a running bot. Its pipes are our own, so that closing them ends a wait whoever holds the other ends.
type process struct {
	cmd      *exec.Cmd
	to, from *os.File
	answers  *bufio.Reader
	exited   chan struct{}
	kill     func() // may be called at any time, from any goroutine
}

func launch(command string, stderr io.Writer) (*process, error) {
	stdin, to, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer stdin.Close()
	from, stdout, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, to.Close())
	}
	defer stdout.Close()
	cmd := shell(command)
	cmd.Stdin = stdin
	cmd.Stdout = stdout
	cmd.Stderr = stderr
	cmd.WaitDelay = grace
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, to.Close(), from.Close())
	}
	p := &process{cmd: cmd, to: to, from: from, answers: bufio.NewReaderSize(from, MaxAnswerBytes), exited: make(chan struct{})}
	p.kill = sync.OnceFunc(func() {
		killTree(cmd.Process)
		_, _ = to.Close(), from.Close()
	})
	go func() {
		_ = cmd.Wait() // ProcessState keeps the outcome
		close(p.exited)
	}()
	return p, nil
}

// ask sends a line and returns the one that answers it. Its errors complete the words "the player".
func (p *process) ask(question []byte, limit time.Duration) (string, error) {
	inTime := func() bool { return true }
	if limit > 0 {
		inTime = afterRunning(limit, p.kill)
	}
	_, _ = p.to.Write(question) // a bot that has gone is found by the read, with its last words
	line, err := p.answers.ReadSlice('\n')
	switch {
	case !inTime():
		return "", errors.New(words.BotTooSlow(limit))
	case errors.Is(err, bufio.ErrBufferFull):
		return "", errors.New(words.BotLineTooLong(MaxAnswerBytes, line))
	case err != nil && !p.leaves():
		return "", errors.New(words.BotClosedOutput)
	case err != nil && p.cmd.ProcessState.Success():
		return "", errors.New(words.BotEnded)
	case err != nil:
		return "", errors.New(words.BotCrashed(p.cmd.ProcessState))
	case p.answers.Buffered() > 0:
		return "", errors.New(words.BotSpareLines(bytes.TrimSpace(line)))
	}
	return string(bytes.Trim(line, " \t\r\n\"")), nil // a move may come as a JSON string
}

func (p *process) leaves() bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(grace):
		return false
	}
}

func (p *process) end() {
	_ = p.to.Close()
	p.leaves()
	p.kill()
	p.leaves()
}
