package i18n

import (
	"math"
	"time"
)

// Number writes a whole number.
func Number(n int) string { return number(current, n) }

// Decimal writes x with so many decimals.
func Decimal(x float64, decimals int) string { return styled("decimal", x, decimals) }

// Percent writes a share, such as 0.25, as a percentage with so many decimals.
func Percent(share float64, decimals int) string { return styled("percent", share, decimals) }

// Points writes a share, such as 0.25, as whole points out of 100.
func Points(share float64) string { return Number(int(math.Round(100 * share))) }

// Seconds writes a time to the tenth of a second, with its unit.
func Seconds(millis int) string { return seconds(millis, 1) }

// ExactSeconds is like [Seconds], to the millisecond.
func ExactSeconds(millis int) string { return seconds(millis, 3) }

func seconds(millis, decimals int) string {
	return T("format.seconds", "seconds", Decimal(float64(millis)/1000, decimals))
}

// Date writes the date that t has in its own zone.
func Date(t time.Time) string {
	return date(t, "date", map[string]any{"year": "numeric", "month": "short", "day": "numeric"})
}

// Month writes the month and year that t has in its own zone.
func Month(t time.Time) string {
	return date(t, "month", map[string]any{"year": "numeric", "month": "long"})
}

func englishPlural(count int) string {
	if count == 1 {
		return "one"
	}
	return "other"
}
