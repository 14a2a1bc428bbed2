# Every key that version 0.2 adds. Never edit this file: later versions must go on reading it.
mode: deny
checks: {hpa-ineffective: deny}
message: Ask the platform team.
overrides:
  - namespaces: ["team-*"]
    message: Ask your own team.
    exempt: {users: ["system:serviceaccount:team-*:deploy"], groups: [team-leads]}
releaseManagers: ["deployer-*"]
