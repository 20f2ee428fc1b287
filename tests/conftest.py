from hypothesis import HealthCheck, settings

# Every run tries the same examples, and a busy machine fails none of them.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
