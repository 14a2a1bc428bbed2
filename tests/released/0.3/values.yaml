# Every key that version 0.3 adds. Never edit this file: later versions must go on reading it.
webhook: {secretPath: false}
metrics: {authorize: false}
