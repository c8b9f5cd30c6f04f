# The first ticks of a Star Trader campaign: docs/first-voyage.md, and on past the first payment.
play() { starlane play --save star-trader.yaml "$@"; }

play new --ship trader --seed 7
play hire broker
play accept 2
play buy electronics
play travel parromir
play sell electronics
play buy textiles 4
play travel eldet
play note The broker says that textiles will fetch more at home.
play travel jamon --dice 5,5,2,1,3
play answer refuse
play flee
play sell textiles
play buy electronics
play travel ralon --dice 12,3,2,7,7,1,6,1,2,2,6
play sell electronics
play repair drive
play buy raw-materials
play travel jamon --dice 3,6,2,1,1,3,2,9,3,6
play sell raw-materials
play journal -o star-trader-journal.md
