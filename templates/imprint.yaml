# The fixed words of the copyright page. A theme's own words take their place.
copyright: © {{ author }}
isbn: ISBN {{ isbn }}
