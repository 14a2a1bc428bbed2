digest: 0ea759d31bfbd508
cases:
  only: []
