"""Tasks, in which the shapes are to be found as well as the tilings."""
