"""Measurements that no test asserts on."""
