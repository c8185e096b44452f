"""A quiz in a room: its commands, what each viewer sees, its rows and its report."""
