# Every key that version 0.3 adds. Never edit this file: later versions must go on reading it.
instanceTypes:
  - name: m6i.xlarge
    capacity: {cpu: "4", memory: 16Gi}
    allocatable: {cpu: 3920m}
    zones: [eu-west-1a]
    labels: {kubernetes.io/arch: amd64}
nodeGroups:
  - name: "gpu-*"
    allocatable: {cpu: 8, nvidia.com/gpu: 1}
    labels: {accelerator: l4}
    taints: [{key: nvidia.com/gpu, effect: NoSchedule}]
