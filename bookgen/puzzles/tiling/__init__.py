"""Filling a figure with pieces, on any grid."""
