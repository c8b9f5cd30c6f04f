# What a Traveller world's own data means in starlane's terms. docs/importing.md explains it.
#
# In each list the first rule that the world meets gives the result, which follows `is`. A rule is met if, for each of
# its other keys, the world has one of the codes listed. `any` is met by every known code. A field of the profile that
# no rule gives is rolled.
profile:
  ac:
    - {is: 5, zone: R F}
    - {is: 0, port: A}
    - {is: 1, port: B}
    - {is: 2, port: C F}
    - {is: 3, port: D G}
    - {is: 4, port: E H}
    - {is: 5, port: X Y}
  hz:
    - {is: 0, atmosphere: 5 6 8}
    - {is: 1, atmosphere: 4 7 9}
    - {is: 2, atmosphere: 2 3 D E}
    - {is: 4, atmosphere: B}
    - {is: 5, atmosphere: C}
    - {is: 3, atmosphere: any}
  rx:
    - {is: X, remarks: An}
    - {is: I, remarks: In}
    - {is: B, remarks: Ag}
    - {is: T, remarks: Ri}
    - {is: C, remarks: Cp Cs Cx}
    - {is: S, bases: A B D F G H J K L M N P Y Z}
    - {is: M, remarks: As Mi}
    - {is: I, remarks: Pi}
    - {is: B, remarks: Pa Ga}
    - {is: T, remarks: Pr}
    - {is: M, belts: any}
    - {is: N, size: any}
  pp:
    - {is: 0, population: 0}
    - {is: 1, population: 1 2}
    - {is: 2, population: 3 4}
    - {is: 3, population: 5 6}
    - {is: 4, population: 7 8}
    - {is: 5, population: any}
  pw:
    - {is: V, population: 0}
    - {is: H, remarks: Cs Cx}
    - {is: E, remarks: O Mr Cy}
    - {is: E, government: 6 M N Q}
    - {is: A, government: 0 T U}
    - {is: C, government: 1}
    - {is: L, government: 7 H}
    - {is: H, government: A B C D E F, population: 7 8 9 A B C D E F}
    - {is: S, government: any, population: 7 8 9 A B C D E F}
    - {is: S, government: 8 9 A B C D E F K L R}
    - {is: L, government: any}
  tn:
    - {is: 0, population: 0}
    - {is: 4, government: 7, zone: A R}
    - {is: 2, government: 7}
    - {is: 2, remarks: Mr}
    - {is: 2, zone: A B F R U}
    - {is: 1, government: 0 6}
    - {is: 1, law: A B C D E F G H J K L}
    - {is: 0, government: any}
  dx:
    - {is: R, zone: R F}
    - {is: H, remarks: An Di}
    - {is: X, remarks: homeworld}
    - {is: T, remarks: Rs Ab}
    - {is: T, tech: F G H J K L}
    - {is: R, remarks: Px Pe Re}
    - {is: W, remarks: Pz}
    - {is: C, government: D E}
    - {is: P, atmosphere: D E F}
    - {is: "-", size: any}
# The main world in the system's detail.
terrain:
  - {is: ice-shell, atmosphere: 0 1, water: 1 2 3 4 5 6 7 8 9 A}
  - {is: barren, atmosphere: 0 1 2 3}
  - {is: hellworld, atmosphere: B C}
  - {is: anomalous, atmosphere: F}
  - {is: tainted, atmosphere: 4 7 9 A}
  - {is: frozen, remarks: Fr}
  - {is: desert, water: 0}
  - {is: arid, water: 1 2}
  - {is: waterworld, water: A}
  - {is: arctic, remarks: Co Tu}
  - {is: tropical, remarks: Ho Tr}
  - {is: garden-world, remarks: Ga}
  - {is: steppe, water: 3 4}
  - {is: archipelago, water: 8 9}
  - {is: continental, water: any}
technology:
  - {is: pre-industrial, tech: 0 1 2 3}
  - {is: machine, tech: 4 5}
  - {is: atomic, tech: 6}
  - {is: information, tech: 7 8}
  - {is: space, tech: 9 A}
  - {is: stellar, tech: B C D}
  - {is: interstellar, tech: any}
