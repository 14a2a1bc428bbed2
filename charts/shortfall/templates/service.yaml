apiVersion: v1
kind: Service
metadata:
  {{- include "shortfall.metadata" . | nindent 2 }}
spec:
  selector:
    {{- include "shortfall.selector" . | nindent 4 }}
  ports:
    - {name: https, port: 8443, targetPort: https}
    - {name: metrics, port: 8080, targetPort: metrics}
    {{- if .Values.annotator.enabled }}
    - {name: annotator, port: 8081, targetPort: annotator}
    {{- end }}
