# cert-manager issues the certificate and injects the caBundle:
#
#   helm install shortfall charts/shortfall -n shortfall --create-namespace -f certs/cert-manager.values.yaml
#
# The chart makes a self-signed CA for it. To use an issuer of yours, which must put its CA in the Secret's ca.crt,
# add for example: issuerRef: {kind: ClusterIssuer, name: internal-ca}
tls:
  source: certManager
