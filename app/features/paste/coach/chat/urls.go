package chat

import (
	"strings"

	"quartet/app/address"
)

// URLs returns the URLs in a text, each from its host on, without the brackets or quotes round it.
func URLs(text string) (urls []string) {
	for {
		_, after, found := strings.Cut(text, "://")
		if !found {
			return urls
		}
		end := strings.IndexAny(after, " \t\r\n\u00a0\u200e\u200f<>()[]|\"")
		if end < 0 {
			end = len(after)
		}
		urls = append(urls, after[:end])
		text = after[end:]
	}
}

// SplitURL returns the host of a URL without a scheme, and the address that follows it.
func SplitURL(url string) (host string, to address.Address) {
	end := strings.IndexAny(url, "/?#")
	if end < 0 {
		end = len(url)
	}
	return url[:end], address.Parse(strings.TrimRight(url[end:], ".,;:!"))
}

// HasData reports whether an address has a fragment in the form of Quartet's: a version, a dot and data.
func HasData(to address.Address) bool {
	digits := leadingDigits(to.Link)
	return digits > 0 && strings.HasPrefix(to.Link[digits:], ".")
}
