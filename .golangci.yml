version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errname
    - errorlint
    - forbidigo
    - gocheckcompilerdirectives
    - gocritic
    - godox
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    # What build/site/patch.go cuts from go-app. build/site/testdata/cut has a use of each.
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^app\.(Handler|Icon|GenerateStaticWebsite|LocalDir)$
          pkg: /go-app/
          msg: go-app's server half is cut from the page
        - pattern: ^app\.(RouteWithRegexp|Context\.(DeviceID|Encrypt|Decrypt)|State\.(PersistWithEncryption|Broadcast)|Observer\.WithBroadcast)$
          pkg: /go-app/
          msg: it is cut from the page, and would panic there
        - pattern: ^app\.(Resizer|AppUpdater|AppInstaller|Context\.AppUpdateAvailable)$
          pkg: /go-app/
          msg: go-app's listeners are cut from the page
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling # Close, Flush, Remove and printing
    paths:
      - node_modules
    rules:
      - path: build/bench/page/smallest # It is built on go-app as published.
        linters: [forbidigo]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - quartet
