package main

import (
	"fmt"
	"slices"
)

// tune changes one term's points by one at a time, keeps each change that does better, and stops when none does.
func (s study) tune(deals uint32) {
	points := slices.Clone(s.printed)
	best := s.merit(points, deals)
	for improved := true; improved; {
		improved = false
		for term := range points {
			for _, change := range []int{1, -1} {
				points[term] += change
				if merit := s.merit(points, deals); merit > best+leastGain {
					best, improved = merit, true
					fmt.Printf("%s is better at %d\n", s.terms[term], points[term])
					break
				}
				points[term] -= change
			}
		}
	}
	for term, name := range s.terms {
		fmt.Printf("%3d  %s\n", points[term], name)
	}
}

// leastGain keeps the search from following noise. It is about a third of a point of the win rate.
const leastGain = 0.005

// merit counts a game's progress as well as its win, because wins alone are too noisy to steer by.
func (s study) merit(points []int, deals uint32) float64 {
	results := playAll(firstTuningDeal, deals, s.with(points))
	merit := float64(wins(results))
	for _, r := range results {
		merit += r.progress
	}
	merit /= float64(deals)
	fmt.Printf("  %v wins %.1f%%, merit %.3f\n", points, 100*float64(wins(results))/float64(deals), merit)
	return merit
}
