digest: 436a071982f55ec6
cases:
  only: []
