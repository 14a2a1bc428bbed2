name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/test.yaml

  release:
    needs: tests
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    env:
      # docs/releasing.md describes both settings.
      IMAGE_REPOSITORY: ${{ vars.IMAGE_REPOSITORY || 'shortfall' }}
      DIST_URL: ${{ vars.DIST_URL || format('{0}/{1}/releases/download/{2}', github.server_url, github.repository, github.ref_name) }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-python@v6
        with: {python-version: "3.11"}
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(make -s version)"
      - run: make dist image
      - name: Push the image
        if: vars.IMAGE_REPOSITORY != ''
        env:
          REGISTRY_USER: ${{ secrets.REGISTRY_USER }}
          REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
        run: |
          docker login "${IMAGE_REPOSITORY%%/*}" --username "$REGISTRY_USER" --password-stdin <<<"$REGISTRY_PASSWORD"
          docker push "$IMAGE_REPOSITORY:${GITHUB_REF_NAME#v}"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk -v version="${GITHUB_REF_NAME#v}" '/^## / { ours = ($2 == version); next } ours' CHANGELOG.md >"$RUNNER_TEMP/notes.md"
          gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --notes-file "$RUNNER_TEMP/notes.md"
