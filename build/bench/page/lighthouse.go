package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"slices"

	"quartet/build/drive"
)

const lighthouse = "lighthouse@12.2.3" // the last that runs on Node.js 20

// measureLighthouse audits every page but the 404 page, which Lighthouse refuses for its status.
func measureLighthouse(t drive.T) {
	server := drive.Serve(t)
	flags := "--headless --disable-background-networking --disable-component-update"
	if os.Geteuid() == 0 {
		flags += " --no-sandbox"
	}
	for _, path := range slices.Concat([]string{"/"}, gamePaths, []string{"/practice", "/stats", "/settings", "/credits"}) {
		cmd := exec.Command("npx", "--yes", lighthouse, server.URL+path, "--quiet", "--output=json", "--no-enable-error-reporting",
			"--only-categories=performance,accessibility,best-practices,seo", "--chrome-flags="+flags)
		cmd.Env, cmd.Stderr = append(os.Environ(), "CHROME_PATH="+os.Getenv("CHROME")), os.Stderr
		output, err := cmd.Output()
		must(t, err)
		var result struct {
			Categories map[string]struct{ Score float64 }
			Audits     map[string]struct{ NumericValue float64 }
		}
		must(t, json.Unmarshal(output, &result))
		score := func(category string) float64 { return 100 * result.Categories[category].Score }
		report(path, "accessibility %.0f, best practices %.0f, SEO %.0f; first paint %.0f ms, layout shift %.4f",
			score("accessibility"), score("best-practices"), score("seo"),
			result.Audits["first-contentful-paint"].NumericValue, result.Audits["cumulative-layout-shift"].NumericValue)
	}
}
