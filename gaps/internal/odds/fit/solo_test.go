package main

import (
	"math"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/odds"
)

func TestTheSoloModelIsOfTodaysMethod(t *testing.T) {
	if now := soloSignature(); now != odds.SoloSignature {
		t.Errorf("the method's signature is %d, not %d; run go run ./gaps/internal/odds/fit -solo", now, odds.SoloSignature)
	}
}

func TestTheSoloChanceIsBorneOut(t *testing.T) {
	rules, _ := gaps.ParseRules("addiction")
	for i, b := range soloCalibration(rules, 1000) {
		count := float64(b.redeals)
		if count >= 300 && math.Abs(b.said-b.won)/count > 0.05 {
			t.Errorf("in band %d it says %.2f, and the method wins %.2f", i, b.said/count, b.won/count)
		}
	}
}
