# The sides of the die that each oracle rolls, and of those in the skill roll.
likelihood: {very-unlikely: 4, unlikely: 6, likely: 8, very-likely: 10, almost-certain: 12}
risk: {chaotic: 4, precarious: 6, manageable: 8, predictable: 10, stable: 12}
skill: {unskilled: 6, hindered: 4, help: 6}
