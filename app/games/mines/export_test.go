package mines

import "context"

// WriteFile lets the tests of flows, which are outside the package, save a file.
var WriteFile = writeFile

// OpenFile lets them open one. It returns what the page says, and the address that it offers.
func OpenFile(s *gameSession, data []byte) (said []string, offered string) {
	report := openFile(context.Background(), s, data)
	return report.lines, report.review.String()
}
