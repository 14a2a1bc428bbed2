digest: 8b27e14e1add8a8a
cases:
  only: []
