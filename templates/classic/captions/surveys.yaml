# The headings, captions and table heads of surveys. KEY-one is used for a count of 1.

# The molecules, by symmetry
molecules-mirror: One upright mirror ({{ count }})
molecules-diagonal: One diagonal mirror ({{ count }})
molecules-multiple: Two or four mirrors ({{ count }})
molecules-rotational: A half turn only ({{ count }})
molecules-asymmetric: No symmetry ({{ count }})

# Tables
molecule-border-squares: Border squares
molecules-all: All molecules
molecules-symmetric: Symmetric
molecules-two-colors: Symmetric, in two colors
molecules-made: Molecules
molecule-pairings: Pairings of the whole set

# Captions
molecule-partners: "{{ count }} partners"
molecule-partners-one: 1 partner
molecule-copies-symmetric: "Most copies of a symmetric molecule: {{ count }}"
molecule-copies-two-colors: "Most copies of a symmetric molecule in two colors: {{ count }}"
molecule-copies-any: "Most copies of any molecule: {{ count }}"
molecule-ribbon: A ribbon of {{ count }} tiles
