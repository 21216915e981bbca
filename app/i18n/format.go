package i18n

import (
	"fmt"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
)

// formatters holds the browser's Intl objects, which are slow to make.
var formatters = map[string]app.Value{}

// intl returns a new Intl.<kind> for a language, or the one made before under that name.
func intl(kind, language, name string, options map[string]any) app.Value {
	key := kind + language + name
	if formatters[key] == nil {
		// Chrome has no formats for Icelandic, so each language names one that writes figures as it does.
		locales := []any{language, In(language, "format.like")}
		formatters[key] = browser.Global("Intl").Get(kind).New(locales, options)
	}
	return formatters[key]
}

// Warm has the browser load its number formats now, and not in the move that takes a score past 999.
func Warm() { intl("NumberFormat", current, "", nil) }

func pluralForm(language string, count int) string {
	switch {
	case language != English && app.IsClient:
		return intl("PluralRules", language, "", nil).Call("select", count).String()
	case count == 1:
		return "one"
	}
	return "other"
}

func number(language string, n int) string {
	if n >= 0 && n < 1000 || app.IsServer {
		return strconv.Itoa(n)
	}
	return intl("NumberFormat", language, "", nil).Call("format", n).String()
}

// Number writes a whole number.
func Number(n int) string { return number(current, n) }

// Decimal writes x with so many decimals.
func Decimal(x float64, decimals int) string {
	if app.IsServer {
		return strconv.FormatFloat(x, 'f', decimals, 64)
	}
	return styled("decimal", x, decimals)
}

// Percent writes a share, such as 0.25, as a percentage with so many decimals.
func Percent(share float64, decimals int) string {
	if app.IsServer {
		return Decimal(100*share, decimals) + "%"
	}
	return styled("percent", share, decimals)
}

func styled(style string, x float64, decimals int) string {
	options := map[string]any{"style": style, "minimumFractionDigits": decimals, "maximumFractionDigits": decimals}
	return intl("NumberFormat", current, fmt.Sprint(style, decimals), options).Call("format", x).String()
}

// Seconds writes a time to a hundredth of a second, with its unit.
func Seconds(millis int) string {
	return T("format.seconds", "seconds", Decimal(float64(millis/10)/100, 2))
}

// Date writes the date that t has in its own zone.
func Date(t time.Time) string {
	return date(t, "date", map[string]any{"year": "numeric", "month": "short", "day": "numeric"})
}

// Month writes the month and year that t has in its own zone.
func Month(t time.Time) string {
	return date(t, "month", map[string]any{"year": "numeric", "month": "long"})
}

func date(t time.Time, name string, options map[string]any) string {
	if app.IsServer {
		return t.Format(time.DateOnly)
	}
	if browser.Global("Intl").Get("DateTimeFormat").Call("supportedLocalesOf", current).Length() == 0 {
		options["month"] = "numeric" // rather than another language's name for it
	}
	options["timeZone"] = "UTC"
	_, offset := t.Zone()
	return intl("DateTimeFormat", current, name, options).Call("format", float64(t.Unix()+int64(offset))*1000).String()
}
