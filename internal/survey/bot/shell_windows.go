package bot

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// shell spells the command line itself, since cmd.exe does not read the usual quoting.
func shell(command string) *exec.Cmd {
	cmd := exec.Command("cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /d /s /c "` + command + `"`}
	return cmd
}

func killTree(p *os.Process) {
	// The number of a process that has ended may be another's by now.
	_ = p.WithHandle(func(uintptr) { _ = exec.Command("taskkill", "/f", "/t", "/pid", strconv.Itoa(p.Pid)).Run() })
}
