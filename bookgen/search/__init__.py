"""Exact cover over integers. Importing any module here loads NumPy, and most load Numba."""
