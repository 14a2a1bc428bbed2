digest: 274344a45488fd71
cases:
  only: []
