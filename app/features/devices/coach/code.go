package coach

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"

	"quartet/app/features/devices/parcel"
)

// quietZone is how many light modules the standard wants around a code.
const quietZone = 4

// draw returns the QR code of a URL. A screen has no stains, so it has the least error correction and the largest modules.
func draw(url string) (parcel.Code, error) {
	code, err := qr.Encode(url, qr.L, qr.Unicode)
	if err != nil {
		return parcel.Code{}, err
	}
	side := code.Bounds().Dx()
	var path strings.Builder
	for y := range side {
		for x := 0; x < side; x++ {
			start := x
			for x < side && code.At(x, y) == color.Black {
				x++
			}
			if run := x - start; run > 0 {
				fmt.Fprintf(&path, "M%d %dh%dv1h-%dz", start+quietZone, y+quietZone, run, run)
			}
		}
	}
	return parcel.Code{Side: side + 2*quietZone, Path: path.String()}, nil
}
