name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # As root on Debian, the tests install Chromium and Firefox themselves.
    container: node:20-bookworm
    timeout-minutes: 40
    env:
      # Firefox does not start as root in a home folder that belongs to another user.
      HOME: /root
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: npm run package
      - run: npm run lint:firefox
      - uses: actions/upload-artifact@v4
        with:
          name: store-packages
          path: dist/packages/*.zip
          if-no-files-found: error
