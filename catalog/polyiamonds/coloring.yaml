title: A proof in two colors
without: [polyiamonds 1-5, heptiamonds]
text: |
  Some figures can be ruled out before you lift a piece. Shade every cell that points up. Ten
  hexiamonds cover three dark and three light cells, however they lie. Only the sphinx and the
  yacht are lopsided, with four of one kind and two of the other.
figures:
  - {id: shaded-bar, title: bar, shape: bar, show: coloring}
  - {id: shaded-crook, title: crook, shape: crook, show: coloring}
  - {id: shaded-crown, title: crown, shape: crown, show: coloring}
  - {id: shaded-snake, title: snake, shape: snake, show: coloring}
  - {id: shaded-chevron, title: chevron, shape: chevron, show: coloring}
  - {id: shaded-signpost, title: signpost, shape: signpost, show: coloring}
  - {id: shaded-lobster, title: lobster, shape: lobster, show: coloring}
  - {id: shaded-hook, title: hook, shape: hook, show: coloring}
  - {id: shaded-hexagon, title: hexagon, shape: hexagon, show: coloring}
  - {id: shaded-butterfly, title: butterfly, shape: butterfly, show: coloring}
  - {id: shaded-sphinx, title: sphinx, shape: sphinx, show: coloring}
  - {id: shaded-yacht, title: yacht, shape: yacht, show: coloring}
  - text: |
      So dark can lead light by four at the most, when the sphinx and the yacht lean the same way.
      But in these figures every row has one dark cell too many, and there are six rows. No
      choice of hexiamonds will ever fill them.
  - id: shaded-triangle
    title: Triangle of side 6
    note: 21 dark, 15 light
    shape: triangle 6
    show: coloring
    expect: impossible
  - id: shaded-trapezoid
    title: Trapezoid 6, 3, 6, 9
    note: 39 dark, 33 light
    shape: trapezoid 6,3,6,9
    show: coloring
    expect: impossible
  - text: |
      Shading can forbid a figure, but never promise one. This low trapezoid is only two cells out of
      balance, yet it has no solution either.

      Every heptiamond is lopsided: heptiamond 6 by three cells, and each of the others by one. So
      together they can lean by 26 at the most.
  - id: shaded-low-trapezoid
    title: Trapezoid 2, 5, 2, 7
    note: 13 dark, 11 light
    shape: trapezoid 2,5,2,7
    show: coloring
    expect: impossible
  - {id: shaded-heptiamond, title: heptiamond 6, shape: heptiamond 6, without: polyiamonds 1-6, show: coloring}
