format: starlane-names/1
title: Fjords, halls and cold harbours
patterns: [first second, first second, first second, first second, first link second, first end]
crowded: [first link second, first end second, first link end second, first end link]
parts:
  first: >-
    alf alv arn ask aust berg birk bjorn bra brand brim dag dal dov drang eid eik eld eng falk fen finn fjell frey
    frost gald gard geir gim grim grun gull gunn hag hald ham har hau heid hel hild hjal holm hval id ing is jarl jot
    kald kol kvit lang lind lof lys mar mid mork mun myr nar nid njal nord od orm ost ragn ran rav rim ros run sand sig
    sjo skag skal skar skjol sno sol stav stein stor strand sval svart sver tind thor tor trond tyr ull ulv ut val van
    varg vest vid vind ym
  second: >-
    berg borg bru by dal fell fjord foss gard hall hamn haug havn heim holm holt kull land lund mark mo nes rud sand
    set skog stad stein strand sund tind torp tun vall vang var vatn vik voll
  link: a e en ar er i s
  end: a ar en ir ur und ing eid olf ild run dis
