# What captions and answers say about a record. KEY-one is used for a count of 1.

# The task
record-fence: fence in the largest hole
record-symmetric-fence: the largest hole in a symmetric fence
record-twin-fences: the largest hole in {{ copies }} fences of one shape
record-fenced-fence: the largest hole in a fence within a fence
record-winding-hole: the longest hole one cell wide
record-holes: the most separate holes
record-tower-along: the tallest tower, mirrored along the grid lines
record-tower-across: the tallest tower, mirrored across the grid lines
record-stack: the highest stack
record-similar-hole: frame it in its own shape

# The result
record-found: "best found: {{ value }}"
record-proved: "best possible: {{ value }}"
record-from-bottom: "{{ result }}, shown from the bottom up"
record-cells-value: "{{ count }} cells"
record-cells-value-one: 1 cell
record-holes-value: "{{ count }} holes"
record-holes-value-one: 1 hole
record-tower-value: height {{ height }}
record-stack-value: "{{ count }} levels"
record-stack-value-one: 1 level
record-similar-hole-value: scale {{ count }}

# Why a similar hole is impossible
record-no-frame: no enlargement can be filled, wherever the hole lies in it
