package engine

// Loss returns how far the move fell short of the best, from 0 to 1. It is 0 if the move was no decision.
func (n *Note[D]) Loss() float64 {
	if n == nil || n.Grade == "" {
		return 0
	}
	return 1 - n.Skill
}

// Costs returns the points of skill, out of 100, that each move of a game lost.
// What the game's skill falls short of 1 is shared in proportion to the notes' losses.
func Costs[D any](notes []*Note[D], skill float64) []float64 {
	var total float64
	for _, note := range notes {
		total += note.Loss()
	}
	costs := make([]float64, len(notes))
	if total == 0 {
		return costs
	}
	for i, note := range notes {
		costs[i] = 100 * (1 - skill) * note.Loss() / total
	}
	return costs
}

// setCosts sets the costs of a summary, if the game has a skill.
func (s *Summary[D]) setCosts(notes []*Note[D]) {
	if s.Skill != nil {
		s.Costs = Costs(notes, *s.Skill)
	}
}

// Cost returns the points of skill that the move with an index lost. A nil summary has none.
func (s *Summary[D]) Cost(move int) float64 {
	if s == nil || move >= len(s.Costs) {
		return 0
	}
	return s.Costs[move]
}
