# Open Game Content; see LICENSE.txt.
format: starlane-table/1
title: Things to do during a jump
dice: d4
rows:
  - {roll: 1, id: company, text: "Company: crew and passengers talk over what has happened and what comes next"}
  - {roll: 2, id: research, text: "Research: long hours with the databanks or the lab, on the job in hand or a private question"}
  - {roll: 3, id: maintenance, text: "Maintenance: worn parts are swapped wherever the crew can reach them from inside"}
  - {roll: 4, id: improvement, text: "Improvement: study, practice or a hobby, and a fair moment to spend Character Points on a skill"}
