title: Copycats
text: |
  Split the set into two groups of six, and build the same figure from each. The first copy comes
  easily; the art is to choose one whose leftovers make the second.
figures:
  - id: copycat-sailboats
    title: Sailboats
    copies: 2
    picture: |
      .....^.....
      ....^v^....
      ...^v^v^...
      ..^v^v^v^..
      v^v^v^v^v^v
      .v^v^v^v^v.
  - id: copycat-crocuses
    title: Crocuses
    copies: 2
    picture: |
      ..^.^..
      .^v^v^.
      ^v^v^v^
      v^v^v^v
      .v^v^v.
      .^v^v^.
      .v^v^v.
  - id: copycat-firs
    title: Firs
    copies: 2
    picture: |
      ....^....
      ...^v^...
      ..^v^v^..
      .^v^v^v^.
      ^v^v^v^v^
      v^v^v^v^v
      ...v.v...
  - id: copycat-gowns
    title: Gowns
    copies: 2
    picture: |
      ....^....
      ..v^v^v..
      ..^v^v^..
      .^v^v^v^.
      ^v^v^v^v^
      v^v^v^v^v
  - id: copycat-cats
    title: Cats
    copies: 2
    picture: |
      .^.....^.
      ^v^v^v^v^
      v^v^v^v^v
      .v^v^v^v.
      v^v^v^v^v
  - id: copycat-vases
    title: Vases
    copies: 2
    picture: |
      ...v^v...
      ...^v^...
      ^v^v^v^v^
      v^v^v^v^v
      .v^v^v^v.
      ..v^v^v..
  - id: copycat-coronets
    title: Coronets
    copies: 2
    picture: |
      ^.....^.....^
      v^v^v^v^v^v^v
      .v^v^v^v^v^v.
      ..v^v^v^v^v..
  - id: copycat-totems
    title: Totems
    copies: 2
    picture: |
      .^v^.
      ^v^v^
      v^v^v
      ^v^v^
      v^v^v
      ^v^v^
      v^v^v
      .v^v.
  - id: copycat-moths
    title: Moths
    copies: 2
    picture: |
      ...^.^...
      ..^v^v^..
      v^v^v^v^v
      .v^v^v^v.
      .^v^v^v^.
      .v^v.v^v.
  - id: copycat-lanterns
    title: Lanterns
    copies: 2
    picture: |
      ....^....
      .^v^v^v^.
      ^v^v^v^v^
      v^v^v^v^v
      .v^v^v^v.
      ...^v^...
  - id: copycat-pinwheels
    title: Pinwheels
    copies: 2
    picture: |
      .^........
      ^v^v^v^v^.
      v^v^v^v^v^
      .v^v^v^v..
      ..v^v^v...
      ..^v^v....
  - id: copycat-pawns
    title: Pawns
    copies: 2
    picture: |
      ..^v^v^..
      ..v^v^v..
      ..^v^v^..
      .^v^v^v^.
      ^v^v^v^v^
      ..v^v^v..
  - text: |
      **Triplets.** Now split the set into three groups of four, and build the same figure from each.
  - id: triplet-tugboats
    title: Tugboats
    copies: 3
    picture: |
      ....^....
      .^v^v^v^v
      ^v^v^v^v.
      v^v^v^v..
  - id: triplet-snails
    title: Snails
    copies: 3
    picture: |
      ..^v^....
      v^v^v^...
      .v^v^v^v^
      ..v^v^v^v
  - id: triplet-piglets
    title: Piglets
    copies: 3
    picture: |
      .^.......
      ^v^v^v^v^
      v^v^v^v^v
      .v^v^v...
  - id: triplet-keyholes
    title: Keyholes
    copies: 3
    picture: |
      .^v^v^.
      ^v^v.v^
      v^v^v^v
      ^v^v^v.
