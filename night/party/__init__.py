"""Party now: a night that plans and runs itself."""
