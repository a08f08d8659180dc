title: Molecules
text: |
  Stand two tiles side by side, so that their four octagons make a block and a little square fills
  its center. That is a **molecule**. Only the outline matters, not the seam or the colors, and by
  that measure there are {{ survey('molecules').count }} of them. Here is one way to make each.
  The challenges that follow are about the {{ survey('molecules').symmetric }} that are symmetric.
figures:
  - survey: molecules
  - text: |
      Every molecule has a **complement**, with a square at just those places on its border where
      the first has none. The two always have the same symmetry.
  - id: molecule-complements-upright
    title: Complements, upright mirror
    show: answer
    parts:
      - {picture: +...+/.O.O./..+../.O.O./..+..}
      - {picture: ..+../.O.O./+.+.+/.O.O./+...+}
  - id: molecule-complements-diagonal
    title: Complements, diagonal mirror
    show: answer
    parts:
      - {picture: +.+../.O.O./+.+../.O.O./.....}
      - {picture: ....+/.O.O./..+.+/.O.O./+.+.+}

  - text: |
      ## First challenge: twelve at once

      Share out the whole set into twelve symmetric molecules. The tiles can be paired off for this
      in {{ survey('molecule-pairings').count }} ways. Find one of your own, and then one that
      fits these outlines.
  - {survey: molecule-pairings, show: none}
  - id: molecule-twelve
    title: Twelve at once
    parts:
      - {picture: ...../.O.O./..+../.O.O./+.+.+, copies: 2}
      - {picture: ....+/.O.O./+.+../.O.O./+.+..}
      - {picture: ...../.O.O./+.+.+/.O.O./+...+, copies: 2}
      - {picture: ..+../.O.O./+.+.+/.O.O./+...+, copies: 2}
      - {picture: +...+/.O.O./+.+../.O.O./+.+.+}
      - {picture: ..+.+/.O.O./+.+.+/.O.O./+.+.., copies: 2}
      - {picture: +...+/.O.O./+.+.+/.O.O./+.+.+, copies: 2}

  - text: |
      ## Second challenge: all alike

      Build one symmetric molecule as many times over as you can. The limit is
      {{ survey('molecule-copies').symmetric }}, and puzzle {{ figure('molecule-seven').number }}
      reaches it. Give up the symmetry, and the limit rises to {{ survey('molecule-copies').any }}.
  - {survey: molecule-copies, show: none}
  - {id: molecule-seven, title: Seven alike, picture: ..+../.O.O./+.+.+/.O.O./+.+.+, copies: 7}
  - {id: molecule-eight, title: Eight alike, picture: ....+/.O.O./+.+../.O.O./+.+.+, copies: 8}

  - text: |
      ## Third challenge: two colors in each

      Now the two tiles of a molecule must differ in color. That leaves
      {{ survey('molecule-pairings').two_colors }} ways to pair off the set, and you can still make
      {{ survey('molecule-copies').two_colors }} alike: try it on
      puzzle {{ figure('molecule-seven').number }}.
  - id: molecule-two-colors
    title: Twelve in two colors
    where: {apart: colors}
    parts:
      - {picture: ...../.O.O./..+../.O.O./.....}
      - {picture: ....+/.O.O./+.+../.O.O./+.+.., copies: 2}
      - {picture: ....+/.O.O./+.+.+/.O.O./+....}
      - {picture: +..../.O.O./+.+../.O.O./+.+.+}
      - {picture: ..+../.O.O./+.+.+/.O.O./+...+, copies: 2}
      - {picture: +...+/.O.O./+.+../.O.O./+.+.+, copies: 2}
      - {picture: +.+../.O.O./+.+.+/.O.O./+.+.+}
      - {picture: +...+/.O.O./+.+.+/.O.O./+.+.+, copies: 2}

  - text: |
      ## Fourth challenge: from bare to full

      A molecule has from {{ survey('molecule-borders').fewest }} to
      {{ survey('molecule-borders').most }} little squares round its border. Every number between
      occurs, even among the symmetric ones. Build the even numbers together, and then the odd.
  - survey: molecule-borders
  - id: molecule-even-borders
    title: Even numbers
    parts:
      - {picture: ...../.O.O./..+../.O.O./.....}
      - {picture: ...../.O.O./..+../.O.O./+...+}
      - {picture: ....+/.O.O./+.+.+/.O.O./+....}
      - {picture: +...+/.O.O./+.+../.O.O./+.+.+}
      - {picture: +.+.+/.O.O./+.+.+/.O.O./+.+.+}
  - id: molecule-odd-borders
    title: Odd numbers
    parts:
      - {picture: ...../.O.O./..+../.O.O./..+..}
      - {picture: ..+../.O.O./..+../.O.O./+...+}
      - {picture: +...+/.O.O./..+../.O.O./+.+.+}
      - {picture: +...+/.O.O./+.+.+/.O.O./+.+.+}

  - text: |
      ## Fifth challenge: all different

      Twelve symmetric molecules again, and no outline may come twice. The second puzzle asks for
      two colors in each as well.
  - id: molecule-all-different
    title: All different
    parts:
      - {picture: ...../.O.O./+.+../.O.O./+.+..}
      - {picture: ..+../.O.O./..+.+/.O.O./+....}
      - {picture: +..../.O.O./+.+../.O.O./..+.+}
      - {picture: ...../.O.O./+.+.+/.O.O./+...+}
      - {picture: ....+/.O.O./+.+.+/.O.O./+....}
      - {picture: +...+/.O.O./..+../.O.O./+...+}
      - {picture: +..../.O.O./+.+../.O.O./+.+.+}
      - {picture: ..+../.O.O./+.+.+/.O.O./+...+}
      - {picture: +...+/.O.O./+.+../.O.O./+.+.+}
      - {picture: +.+../.O.O./+.+.+/.O.O./+.+.+}
      - {picture: +...+/.O.O./+.+.+/.O.O./+.+.+}
      - {picture: +.+.+/.O.O./+.+.+/.O.O./+.+.+}
  - id: molecule-all-different-colors
    title: All different, in two colors
    where: {apart: colors}
    parts:
      - {picture: ...../.O.O./..+../.O.O./+.+.+}
      - {picture: ...../.O.O./+.+../.O.O./+.+..}
      - {picture: ..+../.O.O./..+../.O.O./+.+.+}
      - {picture: +..../.O.O./+.+../.O.O./..+.+}
      - {picture: ...../.O.O./+.+.+/.O.O./+...+}
      - {picture: ....+/.O.O./+.+.+/.O.O./+....}
      - {picture: +...+/.O.O./..+../.O.O./+.+.+}
      - {picture: ..+../.O.O./+.+.+/.O.O./+.+..}
      - {picture: +...+/.O.O./+.+../.O.O./+.+.+}
      - {picture: +.+../.O.O./+.+.+/.O.O./+.+.+}
      - {picture: +...+/.O.O./+.+.+/.O.O./+.+.+}
      - {picture: +.+.+/.O.O./+.+.+/.O.O./+.+.+}

  - text: |
      ## Sixth challenge: find the partners

      Two tiles are **partners** if they can make a symmetric molecule. Of the
      {{ survey('molecule-partners').pairs }} pairs of tiles, {{ survey('molecule-partners').joined }}
      make a molecule, and {{ survey('molecule-partners').symmetric }} are partners. Pick a tile and
      find all its partners.
  - survey: molecule-partners

  - text: |
      ## Seventh challenge: the ribbon

      Make a ribbon two octagons wide out of symmetric pairs. We read that as follows: every tile
      lies across the ribbon, and every two neighbors, lifted out by themselves, are a symmetric
      molecule.

      On this reading no ribbon takes all {{ survey('molecule-ribbon').tiles }} tiles, and so no
      loop does either. The longest has {{ survey('molecule-ribbon').longest }}. Here is one; can
      you find another?
  - survey: molecule-ribbon
