// Quartet is the program that runs in the page. The coaches are another, in ./worker.
package main

import (
	"quartet/app/catalog"
	"quartet/app/shell"
)

func main() { shell.Run(catalog.Games) }
