"""Setting up a table: its seats, its options and its deal number."""
