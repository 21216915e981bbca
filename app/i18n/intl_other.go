//go:build !js

package i18n

import (
	"strconv"
	"time"
)

// Outside a browser, in the site generator and in tests, figures are written plainly.

// Warm does nothing outside a browser.
func Warm() {}

func pluralForm(_ string, count int) string { return englishPlural(count) }

func number(_ string, n int) string { return strconv.Itoa(n) }

func styled(style string, x float64, decimals int) string {
	if style == "percent" {
		return strconv.FormatFloat(100*x, 'f', decimals, 64) + "%"
	}
	return strconv.FormatFloat(x, 'f', decimals, 64)
}

func date(t time.Time, _ string, _ map[string]any) string { return t.Format(time.DateOnly) }
