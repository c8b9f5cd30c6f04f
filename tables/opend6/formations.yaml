# Open Game Content; see LICENSE.txt.
# `ships` is how many a formation takes; for a line or a swarm it is only the default.
# `bonus` goes to the `skill` of the ships behind the lead.

formations:
  vee:
    {ships: 3, skill: sensors, bonus: 5, use: to spot enemies that chase or flank the flight}
  box:
    {ships: 4, skill: gunnery, bonus: 5, use: in their first round against whoever engages a leader}
  in-line:
    {ships: 3, skill: gunnery, bonus: 3, use: when they attack out of the line}
  fleet-box:
    {ships: 4, skill: gunnery, bonus: 5, use: "against whoever engages a leader, until they are engaged themselves"}
  fleet-in-line:
    {ships: 4, skill: gunnery, bonus: 3, use: in their first round against the chosen target}
  fleet-swarm:
    {ships: 4, skill: gunnery, bonus: 0,
     use: "Every ship fires at once and from one range, and the target resists them all with a single total"}

commander: moderate
captain: easy
