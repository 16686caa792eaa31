"""The user's files: saves and settings."""
