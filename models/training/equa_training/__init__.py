"""Trains equa's sentence filter and encoder."""
