format: starlane-ship/1
name: Kestrel
rating: 1
move: 8
scale: 6
manoeuvrability: 2D
sensors: 1D+1
hull: 3D
empty: 20
plant_output: 80
systems_energy: 20
drive_energy: 30
jump_energy: 50
characters:
  - name: Ada Okoro
    skills: {dodge: 4D, piloting: 5D+1}
    character_points: 3
    fate_points: 1
  - name: Bo
    skills: {repair: 4D+2, sensors: 4D}
    character_points: 2
    fate_points: 0
