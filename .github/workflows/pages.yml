# Tests each pull request and each push to main, and publishes main's app on GitHub Pages.
# Once, under Settings → Pages, choose "GitHub Actions" as the source.
name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          # The upgrade step builds each release from the history.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - name: Install WebKit
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends webkit2gtk-driver xvfb
      # It installs the dependencies and builds, so what is published is what was tested.
      - run: npm test -- all
      - name: Offer the single file and the element beside the app
        run: cp -r dist/tilebox.html dist/embed dist/app/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/app

  deploy:
    needs: build
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
