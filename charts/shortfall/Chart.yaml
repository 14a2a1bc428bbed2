apiVersion: v2
name: shortfall
description: Says, in kubectl's own output, what a scale, rollout or disruption budget will really do
type: application
# The project's one version. The wheel, the image's tag and all that `make dist` writes take it from here.
version: &version 0.3.0
appVersion: *version
kubeVersion: ">=1.30.0-0"
