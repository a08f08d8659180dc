title: A race for a party
text: |
  Give everyone a set. One person reads out a set-up and its number of moves, and all lay it out.
  On the word, everyone starts. The first to get home calls out, lays the set-up again, and shows
  the way in no more than that many moves. Success scores a point. A failure puts that player out
  of the round, and the others go on. Here are six rounds.
figures:
  - {id: set-up-023156479, nine-hex: "023,156,479", expect: 6}
  - {id: set-up-123846705, nine-hex: "123,846,705", expect: 6}
  - {id: set-up-123786409, nine-hex: "123,786,409", expect: 8}
  - {id: set-up-803425716, nine-hex: "803,425,716", expect: 9}
  - {id: set-up-203156849, nine-hex: "203,156,849", expect: 12}
  - {id: set-up-163429870, nine-hex: "163,429,870", expect: 16}
