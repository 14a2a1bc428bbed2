digest: e84f83a806a8928c
cases:
  only: []
