digest: 1812192706a65bf3
cases:
  only: []
