package i18n

import (
	"cmp"
	"strconv"
	"syscall/js"
	"time"
)

// similar names a language that writes figures alike, for one that Chrome has no formats for.
var similar = map[string]string{"is": "de"}

// formatters holds the browser's Intl objects, which are slow to make.
var formatters = map[string]js.Value{}

// intl returns a new Intl.<kind> for a language, or the one made before under that name.
func intl(kind, language, name string, options map[string]any) js.Value {
	key := kind + language + name
	formatter, ok := formatters[key]
	if !ok {
		locales := []any{language, cmp.Or(similar[language], English)}
		formatter = js.Global().Get("Intl").Get(kind).New(locales, options)
		formatters[key] = formatter
	}
	return formatter
}

// Warm has the browser load its number formats now, and not in the move that takes a score past 999.
func Warm() { intl("NumberFormat", current, "", nil) }

func pluralForm(language string, count int) string {
	if language == English {
		return englishPlural(count)
	}
	return intl("PluralRules", language, "", nil).Call("select", count).String()
}

func number(language string, n int) string {
	if n >= 0 && n < 1000 {
		return strconv.Itoa(n)
	}
	return intl("NumberFormat", language, "", nil).Call("format", n).String()
}

func styled(style string, x float64, decimals int) string {
	options := map[string]any{"style": style, "minimumFractionDigits": decimals, "maximumFractionDigits": decimals}
	return intl("NumberFormat", current, style+strconv.Itoa(decimals), options).Call("format", x).String()
}

func date(t time.Time, name string, options map[string]any) string {
	if js.Global().Get("Intl").Get("DateTimeFormat").Call("supportedLocalesOf", current).Length() == 0 {
		options["month"] = "numeric" // rather than another language's name for it
	}
	options["timeZone"] = "UTC"
	_, offset := t.Zone()
	return intl("DateTimeFormat", current, name, options).Call("format", float64(t.Unix()+int64(offset))*1000).String()
}
