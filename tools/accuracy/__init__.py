"""Random cases, forecast by the webhook and then played out by the real controllers."""
