// Quartet is the browser program. It runs in the page, and again in the coaches' worker.
package main

import (
	"quartet/app/catalog"
	"quartet/app/console"
	"quartet/app/shell"
	"quartet/app/worker"
)

func main() {
	if worker.Inside() {
		worker.Serve(catalog.Jobs())
		return
	}
	site := shell.New()
	site.Run(func() { console.Install(site.Seats()) })
}
