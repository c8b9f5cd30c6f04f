# A row must suit a friend or an enemy, near or far, and a scene in a port or on a ship.
format: starlane-table/1
title: An old face
rows:
  - "{{@Person}} is here already, and was hoping not to be seen."
  - "{{@Person}} sends a message with half of it missing."
  - "{{@Person}} calls in a favour, at the worst possible moment."
  - "{{@Person}} turns up hurt, and will not say who did it."
  - "{{@Person}} has been asking about you, and paying for the answers."
  - "{{@Person}} has told someone where to find you."
  - "{{@Person}} offers exactly what you need, a little too quickly."
  - "{{@Person}} has been arrested, and gave your name."
  - "{{@Person}} has changed sides, and wants you to hear it first."
  - "{{@Person}} has vanished, and left you a key."
  - "{{@Person}} needs to be at {{@destination}} by tomorrow, under another name."
  - "{{@Person}} has paid a debt of yours without being asked."
  - "{{@Person}} is seen in close talk with {{@person2}}."
  - "{{@Person}} warns you against {{@person2}}, and has some proof."
  - "{{@Person}} turns out to have lied to you about one small thing."
  - "{{@Person}} now answers to {{@rival}}, and is not happy about it."
  - "A stranger is using a ship, a coat or a password that belongs to {{@person}}."
  - "A parcel meant for {{@person}} is delivered to you. It is warm."
  - "Someone offers you good money for what you know of {{@person}}."
  - "A relative of {{@person}} holds you to a promise that you never made."
