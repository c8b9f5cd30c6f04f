# A thread's name may be a phrase or a whole question, so it stands in brackets.
format: starlane-table/1
title: An open thread
rows:
  - "There is less time than you thought ({{@thread}}). If it has a clock, fill a segment."
  - "A witness changes their story ({{@thread}})."
  - "The trail now leads to {{@neighbour}} ({{@thread}})."
  - "{{@Person}} has been part of it from the start ({{@thread}})."
  - "Someone else is after the same thing, and is a day ahead ({{@thread}})."
  - "You are offered money to drop it ({{@thread}})."
  - "An official of {{@polity}} takes an interest ({{@thread}})."
  - "A piece of it is lying in plain sight, right here ({{@thread}})."
  - "What you took for the cause was only an effect ({{@thread}})."
  - "It is suddenly common gossip, with your name in it ({{@thread}})."
  - "A bystander is about to pay for it ({{@thread}})."
  - "You get a lucky respite ({{@thread}}). If it has a clock, empty a segment."
  - "It has happened before, and somebody kept the records ({{@thread}})."
  - "The one person who could explain it is leaving within the hour ({{@thread}})."
  - "A threat arrives, with a picture of where you sleep ({{@thread}})."
  - "An enemy proposes a truce until it is settled ({{@thread}})."
  - "The evidence that you were counting on is a forgery ({{@thread}})."
  - "The stakes double, and so does the reward ({{@thread}})."
  - "You are blamed for it ({{@thread}})."
  - "Two matters turn out to be one ({{@thread}}; {{@thread2}})."
