"""Computes chart geometry, in percent of the plot area, measured from its top left corner.

Percentages let one SVG fit any width while its text keeps its size.
"""
