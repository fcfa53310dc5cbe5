name: Publish the offline app

on:
  workflow_dispatch: # Only by hand: every family that uses the site gets what this publishes.

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v2
      - run: micromamba create --yes --name emscripten --channel conda-forge emscripten=4.0.9 python=3.14
      - run: micromamba run --name emscripten python run.py site "$RUNNER_TEMP/site"
        env:
          MOONBOX_PLAIN: "1" # No later start would use natively compiled rules.
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
