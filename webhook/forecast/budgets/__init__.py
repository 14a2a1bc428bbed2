"""What the disruption controller and the eviction API will say."""
