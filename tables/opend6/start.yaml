# Open Game Content; see LICENSE.txt.
# The book has no ships or characters. These are the program's own, to start a campaign with.

credits: 10000

crew:
  skills:
    {piloting: 4D+1, navigation: 5D, astrography: 3D+2, sensors: 4D, repair: 4D+1, command: 4D, gunnery: 3D+1,
     search: 3D+1, zero-g: 3D+2, demolitions: 3D, security: 3D}
  character_points: 5
  fate_points: 1

ships:
  freighter:
    summary: "a light freighter: slow, sturdy and half empty"
    ship: {rating: 0.5, move: 6, scale: 9, manoeuvrability: 1D, sensors: 0D, hull: 5D, empty: 40,
           energy: {output: 100, systems: 20, drive: 40, jump: 60}}
  scout:
    summary: "a scout: quick between stars, with good sensors"
    ship: {rating: 1, move: 8, scale: 6, manoeuvrability: 2D, sensors: 2D, hull: 3D, empty: 20,
           energy: {output: 80, systems: 20, drive: 30, jump: 50}}
  fighter:
    summary: "a fighter: nimble, with a feeble interstellar drive"
    ship: {rating: 0.2, move: 10, scale: 4, manoeuvrability: 3D, sensors: 1D, hull: 3D, empty: 0,
           energy: {output: 50, systems: 10, drive: 20, jump: 30}}
  cruiser:
    summary: "a battle cruiser: fast between stars, ponderous in a fight"
    ship: {rating: 2, move: 5, scale: 18, manoeuvrability: 0D, sensors: 2D, hull: 8D, empty: 0,
           energy: {output: 600, systems: 200, drive: 150, jump: 200}}
