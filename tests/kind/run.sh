#!/usr/bin/env bash
# Installs the chart and the image in a throwaway kind cluster, and plays the demo's stories.
set -euo pipefail
repository=$1 tag=$2
KUBECONFIG=$(mktemp)
export KUBECONFIG
trap 'kind delete cluster --name shortfall-test; rm -f "$KUBECONFIG"' EXIT

expect() {
  local text=$1 output
  shift
  output=$("$@" 2>&1 | tee /dev/stderr)
  grep -qF -- "$text" <<<"$output" || { echo "expected to see: $text" >&2; exit 1; }
}

kind create cluster --name shortfall-test --wait 2m
kind load docker-image --name shortfall-test "$repository:$tag"
kubectl create namespace shortfall
kubectl label namespace shortfall pod-security.kubernetes.io/enforce=restricted
helm install shortfall charts/shortfall --namespace shortfall --set "image.repository=$repository" --wait

kubectl create deployment nginx --image=nginx --replicas=3
kubectl rollout status deployment/nginx
kubectl create quota team --hard=cpu=10,memory=6Gi,pods=10
expect "only 3 of 12 replicas" kubectl scale deployment/nginx --replicas=12 --dry-run=server
kubectl delete quota team

kubectl run bare --image=nginx --labels=app=bare
expect "[pdb-unsupported-owner]" kubectl create pdb bare --selector=app=bare --min-available=60%

kubectl patch deployment nginx --patch '{"spec": {"progressDeadlineSeconds": 5}}'
kubectl cordon shortfall-test-control-plane
kubectl delete "$(kubectl get pods --selector app=nginx --output name | sed -n 1p)"
kubectl wait deployment/nginx --for=condition=ProgressStalled --timeout=1m
expect "stalled-reason: Unschedulable" kubectl describe deployment nginx
