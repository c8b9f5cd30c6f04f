format: starlane-names/1
title: Latin and Greek, as an empire's surveyors would write them
patterns: [stem end, stem end, stem end, stem link end]
crowded: [stem link end, open middle link end, open middle link link end]
parts:
  stem: >-
    adr aegin aemil alb alex ambr anton aquil arc ard argent arv august aurel avent bell bor caed cael calab calp camp
    cand cap carm cass cast celer claud clem const cord corv cresc cyr dac decim delph dom dor drus eleus ephes fab
    falc faust felic ferr fid flav flor fort fulg gal gem grat hadr hel herc hesp honor hyper ign illyr jov jul jun
    juv lar laur lav liv luc lucr lyc magn marc max merid minerv myr narb nem nerv nov num octav olymp orph ost pal
    pann parth pax perg petr phoc plac pomp prim quint rav reg rub sab sat sec sept ser sev sid silv sol stell styr tac
    tarr tert thess tib traj trid tusc ulp umbr val vener ver vesp vest vict vind virid vol zen
  end: a a ia ia ium ium us is is ea on um ae ica ina ana ora aris ensis ion ara ona ella entia anum
  link: an ar in or er ic on ul at ess ent ill
  open: a ae au ca ce co cy de do e fa fe ga he hy i la le li lu ma me mi ne no o pa pe po sa se si ta te the ti va ve vi
  middle: b c d g l m n p r s t v ph th nt rc rv st
