"""The scheduler's filter plugins, one by one."""
