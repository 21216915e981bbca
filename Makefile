# `make build`, `make serve` and `make package` need Go and make alone.
# The other targets need Node.js too, and fetch their pinned tools themselves.

DIST       ?= dist
PORT       ?= 8000
ARCHIVE    ?= quartet.tar.gz

# Go takes go.mod's toolchain for a minimum. This has it run exactly that release, and fetch it if need be.
export GOTOOLCHAIN := $(shell sed -n 's/^toolchain //p' go.mod)

GOLANGCI_VERSION := v2.15.0
GOLANGCI         := .tools/golangci-lint
RUN_WASM         := .tools/run-wasm
WASM_PASSED      := .tools/wasm-passed
NODE_MODULES     := build/node_modules/.package-lock.json
NODE_BIN         := build/node_modules/.bin
WASM              = PATH="$$PATH:$$(go env GOROOT)/lib/wasm" GOOS=js GOARCH=wasm
BENCHMARKS       := mines word rps twenty48 ladder2048 sprint2048 course2048 drills

.PHONY: build serve package test test-go test-wasm test-netlify test-chromium test-firefox test-webkit lint bench words pictures browsers toolchain
.NOTPARALLEL:

build: toolchain
	@go run -trimpath ./build/site -out "$(DIST)"

serve: build
	@go run ./build/serve -dist "$(DIST)" -port "$(PORT)"

package: build
	@go run ./build/pack -dist "$(DIST)" -out "$(ARCHIVE)"

test: browsers lint test-go test-wasm test-netlify test-chromium test-firefox test-webkit

test-go: toolchain
	go test $$(go list ./... | grep -v -e /build/drive -e /build/e2e)

test-wasm: toolchain $(WASM_PASSED)

# Go does not cache the result of a test that runs through -exec, so this file stands for it.
$(WASM_PASSED): $(shell find rules build/site/wasm) go.mod Makefile
	go build -o $(RUN_WASM) ./build/site/wasm/run
	$(WASM) go test -exec "'$(CURDIR)/$(RUN_WASM)'" ./rules/...
	@touch $@

test-netlify: build $(NODE_MODULES)
	node build/netlify/check.mjs "$(DIST)"

test-chromium: browsers build $(NODE_MODULES)
	QUARTET_DIST="$(abspath $(DIST))" go test -count=1 -timeout=30m ./build/drive ./build/e2e/...

test-firefox test-webkit: test-%: browsers build $(NODE_MODULES)
	node build/engines/check.mjs $* "$(DIST)"

lint: toolchain $(GOLANGCI) $(NODE_MODULES)
	$(GOLANGCI) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI) run ./app/... ./rules/... ./build/site/testdata/cut
	@! grep -rnE --include='*.go' '^func \(.*\) On(Resize|AppUpdate|AppInstallChange)\(' app || \
		{ echo "go-app's listeners are cut from the page, so nothing would call this method" >&2; exit 1; }
	$(NODE_BIN)/eslint --config build/eslint.config.js --max-warnings 0 public build
	for scope in page worker node; do $(NODE_BIN)/tsc -p build/types/$$scope.json || exit 1; done
	node --test-reporter=spec build/compat/check.test.mjs
	node build/compat/check.mjs

bench: browsers build
	for game in $(BENCHMARKS); do go run ./build/bench/$$game && $(WASM) go run ./build/bench/$$game || exit 1; done
	go run ./build/bench/reviews
	go run ./build/bench/speed
	go run ./build/bench/bots
	QUARTET_DIST="$(abspath $(DIST))" go run ./build/bench/page

words: toolchain
	go run ./build/words
	go run ./build/openers

pictures: toolchain browsers
	go run ./build/pictures

toolchain:
	@go version >/dev/null || { \
		echo "Quartet is built with $(GOTOOLCHAIN), which is not installed and could not be fetched." >&2; \
		echo "Install it from https://go.dev/dl/#$(GOTOOLCHAIN), or let any Go from 1.21 on fetch it through GOPROXY." >&2; \
		exit 1; }

browsers:
	@sh build/browsers.sh

$(GOLANGCI): Makefile
	GOBIN="$(CURDIR)/.tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
	@touch $@

$(NODE_MODULES): build/package-lock.json
	@command -v npm >/dev/null || { echo "The checks need Node.js 20 or later, with npm: see https://nodejs.org" >&2; exit 1; }
	cd build && npm ci --ignore-scripts --no-audit --no-fund
