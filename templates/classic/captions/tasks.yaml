# What captions and answers say about a task. KEY-one is used for a count of 1.

task-any-shapes: find the shapes
task-any-shapes-one: find the shape

# Why a task is impossible
task-too-many: it takes {{ needed }} pieces, and the set has {{ count }}
task-uneven: the figures would cover a multiple of {{ by }} cells, and the pieces cover {{ area }}
task-exhausted: a search tried every shape that the pieces can make
