digest: e33b029c159e9cb8
cases:
  only: []
