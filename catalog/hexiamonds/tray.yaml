title: The tray
text: |
  Time to put the pieces away. They fit this pinwheel in {{ figure('tray').solutions }} ways.
  In exactly one, the four pieces of each color join up along their sides. In exactly one other,
  pieces of the same color never share a side, though their corners may meet.
figures:
  - id: tray
    title: The pinwheel
    expect: 55
    picture: &pinwheel |
      ......^v^....
      .^v^v^v^v^...
      .v^v^v^v^v^v^
      .^v^v^v^v^v^v
      ^v^v^v^v^v^v.
      v^v^v^v^v^v^.
      ...v^v^v^v^v.
      ....v^v......
  - id: tray-grouped
    title: Colors grouped
    picture: *pinwheel
    where: {together: colors}
    expect: unique
  - id: tray-separated
    title: Colors separated
    picture: *pinwheel
    where: {apart: colors}
    expect: unique
