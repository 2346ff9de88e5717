//go:build !js

package localtime

import "time"

func zoneAt(time.Time) *time.Location { return time.Local }
