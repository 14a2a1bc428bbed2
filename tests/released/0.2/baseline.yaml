# Findings that Shortfall accepts. `--write-baseline` writes this file, and `--baseline` reads it.
version: 1
accepted:
- {namespace: shop, kind: Deployment, name: web, check: quota-exceeded}
- {namespace: shop, kind: PodDisruptionBudget, name: '123', check: pdb-protects-nothing, note: true}
