# Two turns of Five Parsecs. Every result, die and figure that is typed here is made up, not taken from the book.
starlane play new --game five-parsecs --seed heron --save five-parsecs.yaml > /dev/null
starlane play --save five-parsecs.yaml > /dev/null <<'MOVES'
note The results and figures typed in this sample are made up, not taken from the book.
enlist Kaya Orr engineer reactions=2 speed=4 combat=1 toughness=3 savvy=2
enlist Imani Voss reactions=1 speed=5 combat=2 toughness=3 luck=1
enlist Osk Brandt reactions=1 speed=4 toughness=4 savvy=1
enlist Tin bot reactions=1 speed=3 combat=1 toughness=5
record imani item Shotgun
record kaya item Hand Gun
record broken Field Radio, 9 credits, rumor
set ship.name Patient Heron
set hull 24
set debt 18
travel Port Gale
next
next
pay 2
next
task repair kaya
task patron imani
task explore osk
task train tin
next
answer 2
answer d100
answer A card game aboard a tug, 2 credits
answer 1
answer d100
answer Harbour Master Lune
answer d100
answer 2
answer d100
answer 2
answer d100
answer rumor
answer d100
answer The tide is coming in
answer d100
answer nothing
next
fight job 1
answer d100
answer Sea fog
answer d100
answer Recover the cargo
answer d100
answer Wharf Rats
next
next
round
fell osk
result won
next
answer yes
answer d100
answer consumable Flare
answer no
answer d100
answer Harpoon Gun
answer d100
answer sick-bay 2
answer 4
answer 2
next
next
buy blade
next
answer d100
answer A dock strike
answer d100
answer A letter from home, 1 xp
next
next
task explore imani
task train rest
next
answer rumor
give harpoon-gun kaya
next
fight opportunity
answer Night
answer Hold the bridge
answer Feral Loaders
result held
next
answer nothing
answer no
answer 3 credits
answer 3
next
next
next
answer hull -2
answer nothing
MOVES
