apiVersion: v2
name: shortfall
description: Says, in kubectl's own output, what a scale, rollout or disruption budget will really do
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
