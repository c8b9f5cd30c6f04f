# Open Game Content; see LICENSE.txt.

calculation:
  precalculated: {plus: 1, unit: minutes}
  well-travelled: {plus: 1, unit: minutes}
  uncertain: {plus: 30, unit: minutes}
  first-time: {dice: 2, unit: hours}
  lost: {plus: 1, unit: days}
hasty_time_percent: 50

difficulty: moderate
no_computer: 30
hasty: 10
per_extra_hour: -1
per_saved_hour: 1

# The result points at which each row of the results begins. Below the last, the computer refuses the course.
results: {time-saved: 5, uneventful: 0, mishap: -2, wrong-destination: -4, cut-out: -6}
points_per_hour_saved: 5
mishap_delay: {dice: 2, unit: hours}

# Rulings.
shortest_trip: {plus: 1, unit: hours}
cut_out_percent: 50
tow_percent_per_point: 5
astrography: {famous: very-easy, known: easy, obscure: moderate, remote: difficult, uncharted: very-difficult}
astrography_time: {plus: 1, unit: hours}
