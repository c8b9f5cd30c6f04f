# A row must suit a scene in a port, on a world or on a ship.
format: starlane-table/1
title: An interruption
rows:
  - "The power fails, and when it comes back something is missing."
  - "An inspector from {{@polity}} wants to see everything, now."
  - "A distress call comes in from the direction of {{@world}}."
  - "Whoever you expected has sent somebody else."
  - "You are mistaken for someone important, and it would be awkward to say so."
  - "A piece of your own gear breaks, loudly."
  - "Word comes from {{@neighbour}} that nobody is being let in or out."
  - "A pressure alarm sounds, and the doors start to close."
  - "Somebody has been following you, and gives up pretending."
  - "A child has stowed away among your things."
  - "An agent of {{@rival}} got here first."
  - "A quarrel between strangers turns to weapons, with you in the middle."
  - "The price of {{@goods}} has tripled overnight, and tempers with it."
  - "It all goes more easily than it should. Somebody has cleared the way."
  - "A quarantine is declared, and you are on the wrong side of it."
  - "You overhear something that was meant to stay secret, and are noticed."
  - "A ship that was lost years ago asks for a berth at {{@port}}."
  - "Your papers turn out to have been cancelled."
  - "A stranger presses something into your hand, and runs."
  - "The scene is not about what you thought. It is about this: {{oracle/action-theme}}."
