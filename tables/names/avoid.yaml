# A made-up name is thrown away if it holds one of `anywhere`, or is one of `whole`.
anywhere: >-
  anal anus arse arsch ass bastard bitch bollo boner boob bugger bum butt cacca caca cazz chink clit cock coon crap cum
  cunn cunt dago damn darki dick dik dild dong dyke fag fanny fart feces fellat fuc fuk gook gyp hitler homo hooker hore horny
  isis jap jew jiz kaka kak kike kkk kok koon kum kunt labia merd milf moron nazi negr nig nipl nipp orgas orgy paki pedo
  pee penis phuk pimp piss poo porn prick pube pubi puke puss puta puto queef queer rape rapi rectum retard scat scrot
  semen sex shag shit skank skat slag slave slut smut spaz sperm spic spunk suck tard teat testi tit tranny turd twat
  urin vagin vomit vulv wank whor wog wop
whole: >-
  add all anis ars ask bra colon kolon vader death gay god help hell hoe hor hur kill loo nan none null pis pus quit redo sel set sod
  satan true false undo yes
