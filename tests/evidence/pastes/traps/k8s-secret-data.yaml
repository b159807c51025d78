apiVersion: v1
data:
  erp: TGFndW5hIUFsdGExOTY2
  sdi: cks4dlhxMkxtVDV3WmM5TmJINGQ=
kind: Secret
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"Secret","metadata":{"name":"mcp-accessi","namespace":"assistente"},"stringData":{"erp":"Laguna!Alta1966","sdi":"rK8vXq2LmT5wZc9NbH4d"}}
  name: mcp-accessi
  namespace: assistente
  resourceVersion: "884213"
type: Opaque
