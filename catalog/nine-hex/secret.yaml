title: The secret
text: |
  Blanks have no names, and no rule says that one must stay with its number. While a hexagon is
  halfway through its two moves, a third half may *pass*: it slips through the gap beside one of
  the parted halves, and ends beside the other. Only halves that are cut the same way can trade
  partners, which is why they share a color in this book.
figures:
  - {id: pass, nine-hex: "823,416,709", show: answer, per-board: 1}
  - text: |
      Of the {{ survey('set-ups').solvable }} set-ups that can be solved, only
      {{ survey('set-ups').whole }}, exactly half, can be solved without a pass. Each of the
      following needs one.
  - {id: set-up-023486719, nine-hex: "023,486,719", expect: 3}
  - {id: set-up-203486719, nine-hex: "203,486,719", expect: 5}
  - {id: set-up-823415709, nine-hex: "823,415,709", expect: 5}
  - {id: set-up-823415790, nine-hex: "823,415,790", expect: 7}
  - {id: set-up-823506419, nine-hex: "823,506,419", expect: 7}
  - {id: set-up-243016789, nine-hex: "243,016,789", expect: 8}
  - {id: set-up-253480719, nine-hex: "253,480,719", expect: 9}
  - {id: set-up-413206789, nine-hex: "413,206,789", expect: 10}
  - {id: set-up-230485716, nine-hex: "230,485,716", expect: 11}
  - text: |
      Here a pass is only a short cut. Solve each twice: first with every half keeping to its mate,
      and then with passes allowed.
  - {id: whole-043286719, nine-hex: "043,286,719", expect: 14, whole: true}
  - {id: set-up-043286719, nine-hex: "043,286,719", expect: 9}
  - {id: whole-463280719, nine-hex: "463,280,719", expect: 18, whole: true}
  - {id: set-up-463280719, nine-hex: "463,280,719", expect: 11}
  - text: |
      # A safe bet

      The 1924 leaflet suggests a wager. Learn puzzle {{ figure('set-up-843206719').number }}
      backward, mix up the board that way while a friend watches, and ask for it to be put right in
      as few moves. Anyone who keeps the hexagons whole must go the long way, as in the first puzzle
      here. Trading the 1 and the 8 with a pass leads to the second, and saves a few moves. The
      shortest way saves more still.
  - {id: whole-843206719, nine-hex: "843,206,719", expect: 16, whole: true}
  - {id: set-up-143206789, nine-hex: "143,206,789", expect: 10}
