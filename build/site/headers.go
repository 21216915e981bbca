package main

import (
	"fmt"
	"maps"
	"path"
	"slices"
)

// commonHeaders is the start of Netlify's _headers file.
const commonHeaders = `/*
  Content-Security-Policy: default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'
  Cross-Origin-Opener-Policy: same-origin
  Permissions-Policy: camera=(), geolocation=(), microphone=(), payment=(), usb=()
  Referrer-Policy: no-referrer
  Strict-Transport-Security: max-age=31536000
  X-Content-Type-Options: nosniff
  X-Frame-Options: DENY
/manifest.webmanifest
  Content-Type: application/manifest+json
`

// addHeaders adds _headers. Each asset has a rule of its own, because one for
// /assets/* would have browsers keep a 404 for a year as well.
func (s *site) addHeaders() error {
	rules := []byte(commonHeaders)
	for _, url := range slices.Sorted(maps.Values(s.assets)) {
		rules = fmt.Appendf(rules, "%s\n  Cache-Control: public, max-age=31536000, immutable\n", url)
		if path.Ext(url) == ".wasm" {
			rules = append(rules, "  Content-Type: application/wasm\n"...)
		}
	}
	s.files["/_headers"] = rules
	return nil
}
