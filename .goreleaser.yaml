# Builds the release archives into dist/ and publishes nothing. See docs/contributing.md.
version: 2
project_name: patience

before:
  hooks:
    - go run ./tools/release -out build
    - go run ./tools/site -out build/site

builds:
  - main: ./cmd/patience
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X {{ .ModulePath }}/internal/ui/cli.release=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

snapshot:
  version_template: "{{ .Version }}-snapshot.{{ .ShortCommit }}{{ if .IsGitDirty }}+dirty{{ end }}"

archives:
  - id: program
    name_template: "patience_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - docs
      - { src: build/program-notices.txt, dst: THIRD-PARTY-NOTICES.txt }
      - { src: build/completions/*, dst: completions }

  - id: site
    meta: true
    name_template: "patience_{{ .Version }}_site"
    wrap_in_directory: true
    formats: [zip]
    files:
      - LICENSE
      - { src: build/site/*, strip_parent: true }

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true
