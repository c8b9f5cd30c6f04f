# A short OpenD6 campaign: a scout's first two jumps, the second cut short by raiders.
play() { starlane play --save opend6-campaign.yaml "$@"; }

play new --game opend6 --ship scout --start Harrow --seed 6
play chart Vesk same-sector well-known --dice 6
play chart Old Meridian same-region hazardous --dice 3,4,2
play jump Vesk --dice 5,4,4,3,5
play downtime --dice 2
play answer yes
play arrive
play fly orbit --dice 3
play stunt dock area=limited --dice 3,4,2,5,2,3
play port
play pay fees
play remark The harbourmaster asks too many questions
play chart Old Meridian same-region hazardous --dice 2,3,1
play fly transition-point --dice 2
play jump Old Meridian hasty character-points=1 --dice 3,4,5,5,4,4,5,4
play intercept disengage --dice 4,3,5,2,4,3
play countermeasure decoys
play repair interstellar-drive --dice 4,5,3,4
play jump Old Meridian --dice 3,4,2,5,3
play arrive
play journal -o opend6-journal.md
play gazetteer -o opend6-gazetteer.md
