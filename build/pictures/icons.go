package main

import (
	"encoding/binary"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"quartet/build/drive"
)

const paper = "#f6f3ec"

// An icon is the logo, or one of its shapes, on a square of paper.
type icon struct {
	Size   int
	Logo   float64 // the logo's share of the width
	Corner float64 // the paper's corner radius, as a share of the width
	Shape  string  // the id of the one shape to draw, if not all
}

var icons = map[string]icon{
	"any-192": {Size: 192, Logo: 0.68, Corner: 0.22},
	"any-512": {Size: 512, Logo: 0.68, Corner: 0.22},
	// A mask may cut all but the circle of 80% of the width.
	"maskable-192": {Size: 192, Logo: 0.56},
	"maskable-512": {Size: 512, Logo: 0.56},
	"apple-touch":  {Size: 180, Logo: 0.66},
}

func (s studio) drawIcons() {
	logo, err := os.ReadFile(filepath.Join(s.public, "icons", "logo.svg"))
	s.must(err)
	p := s.blankPage()
	p.Do(`document.body.innerHTML = $1`, string(logo))

	for _, name := range slices.Sorted(maps.Keys(icons)) {
		s.savePNG("icons/"+name+".png", draw(p, icons[name]))
	}
	// Each shape has the id of its game, and makes that game's shortcut.
	for _, game := range drive.Eval[[]string](p, `[...document.querySelectorAll("svg [id]")].map((shape) => shape.id)`) {
		s.savePNG("icons/"+game+".png", draw(p, icon{Size: 192, Logo: 0.54, Corner: 0.5, Shape: game}))
	}
	// Browsers ask for favicon.ico beside a file that names no icon, such as a licence.
	const size = 32
	s.save("favicon.ico", wrapICO(draw(p, icon{Size: size, Logo: 0.8, Corner: 0.2}), size))
}

// draw returns an icon as a PNG. The page holds the logo.
func draw(p *drive.Page, i icon) []byte {
	return drive.Eval[[]byte](p, `(async ({Size, Logo, Corner, Shape}) => {
		const svg = document.querySelector("svg").cloneNode(true);
		if (Shape) {
			const shape = document.getElementById(Shape), box = shape.getBBox();
			svg.replaceChildren(shape.cloneNode());
			svg.setAttribute("viewBox", [box.x, box.y, box.width, box.height].join(" "));
		}
		const image = new Image();
		image.src = "data:image/svg+xml," + encodeURIComponent(svg.outerHTML);
		await image.decode();

		const canvas = Object.assign(document.createElement("canvas"), {width: Size, height: Size});
		const pen = canvas.getContext("2d"), margin = Size * (1 - Logo) / 2;
		pen.fillStyle = $2;
		pen.roundRect(0, 0, Size, Size, Size * Corner);
		pen.fill();
		pen.drawImage(image, margin, margin, Size * Logo, Size * Logo);
		return canvas.toDataURL().split(",")[1];
	})($1)`, i, paper)
}

// wrapICO returns an ICO file that holds one square PNG.
func wrapICO(png []byte, size byte) []byte {
	const headerLength = 22
	ico := []byte{
		0, 0, 1, 0, 1, 0, // an icon file with one image
		size, size, 0, 0, 1, 0, 32, 0, // no palette, one plane, 32 bits a pixel
	}
	ico = binary.LittleEndian.AppendUint32(ico, uint32(len(png)))
	ico = binary.LittleEndian.AppendUint32(ico, headerLength)
	return append(ico, png...)
}
