"""The one error that ends a sandbox with a message, and no traceback."""


class SandboxError(Exception):
    pass
