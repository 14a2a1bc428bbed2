# Your own certificate, for the name RELEASE.NAMESPACE.svc. `make certs` writes one here, with its CA:
#
#   make certs
#   kubectl create namespace shortfall
#   kubectl create secret tls shortfall-tls -n shortfall --cert=certs/tls.crt --key=certs/tls.key
#   helm install shortfall charts/shortfall -n shortfall -f certs/own-secret.values.yaml \
#     --set-file tls.caBundle=certs/ca.crt
#
# A changed Secret is picked up without a restart. To change the CA, put both in tls.caBundle first.
tls:
  source: secret
  secretName: shortfall-tls
