//go:build unix

package bot

import (
	"os"
	"os/exec"
	"syscall"
)

// shell gives the command a process group of its own, so that its children can be ended with it.
func shell(command string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", command)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

func killTree(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }
