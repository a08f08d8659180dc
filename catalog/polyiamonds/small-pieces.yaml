title: The small pieces
without: [moniamond, hexiamonds, heptiamonds]
text: |
  Take the pieces of two to five triangles. All nine fill the hexagon, in
  {{ figure('hexagon').solutions }} ways, so one should turn up soon. For the triangle, swap the
  diamond for the moniamond.
figures:
  - {id: hexagon, title: The hexagon, shape: &hexagon "hexagon 2,3", expect: 15140}
  - id: small-triangle
    title: The triangle
    shape: triangle 6
    without: [diamond, hexiamonds, heptiamonds]
    expect: 5651
  - text: |
      # One hexagon, sixteen ways

      Fill the hexagon again under each of these rules. Pieces touch each other, or the border,
      when they share a side; corners count only where the caption says so. The first rule leaves
      {{ figure('pentiamonds-together').solutions }} solutions, and the last only
      {{ figure('colors-apart').solutions }}.
  - {id: pentiamonds-together, shape: *hexagon, where: {together: pentiamonds}, expect: 7423}
  - {id: two-inside, shape: *hexagon, where: {inside: 2, touch: point}, expect: 5148}
  - {id: tetriamonds-together, shape: *hexagon, where: {together: tetriamonds}, expect: 3793}
  - {id: tetriamonds-apart, shape: *hexagon, where: {apart: tetriamonds}, expect: 3126}
  - {id: colors-together, shape: *hexagon, where: {together: colors}, expect: 1869}
  - {id: two-colors-outside, shape: *hexagon, where: {border-colors: 2}, expect: 1095}
  - {id: three-inside, shape: *hexagon, where: {inside: 3, touch: point}, expect: 386}
  - {id: all-outside, shape: *hexagon, where: {border: all}, expect: 215}
  - {id: four-inside, shape: *hexagon, where: {inside: 4}, expect: 58}
  - id: pentiamonds-between
    shape: *hexagon
    expect: 74
    where:
      - together: colors
      - apart: [diamond, triamond]
      - {apart: [diamond, triamond], from: tetriamonds}
  - id: tetriamonds-between
    shape: *hexagon
    expect: 65
    where:
      - together: colors
      - {apart: [diamond, triamond], from: pentiamonds}
  - id: two-islands
    shape: *hexagon
    expect: 38
    where:
      - {apart: [diamond, triamond], touch: point}
      - {inside: [diamond, triamond], touch: point}
  - id: by-a-tip
    shape: *hexagon
    expect: 36
    where:
      - together: tetriamonds
      - inside: tetriamonds
      - {border: at least 1, of: tetriamonds, touch: point}
  - {id: diamond-anywhere, shape: *hexagon, where: {anywhere: diamond}}
  - {id: pentiamonds-apart, shape: *hexagon, where: {apart: pentiamonds}, expect: 8}
  - {id: colors-apart, shape: *hexagon, where: {apart: colors}, expect: 2}
