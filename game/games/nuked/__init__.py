"""Nuked."""
