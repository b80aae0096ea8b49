// The labels of offensive.ts for words of four, six and seven letters. They are model-labelled.

export const MORE_SLURS =
  "abbo abos bint bitched bitches bitchy boches bohunk bohunks boonga boongs cagots chinks chinky cholas cholos " +
  "cooches coolie coolies coon coozes cunt dago dagoes darkey darkeys darkie darkies dikeys dyke fagged faggery " +
  "faggier fagging faggot faggots fagots fags ginzoes gipped gipper gippers gippies gipping gippoes gippos gook " +
  "goyisch goyish goys gypped gypper gyppers gyppie gyppies gypping gyppos gyps gypster homo honkey honkeys " +
  "honkie honkies hori jaap japs jewies jewing kaffir kaffirs kafirs kanaka kanakas kike krauts lesbos lezz " +
  "lezzas lezzes lezzie lezzies lubras mong mongoe mongoes mongol mongols mongos mulatta mulatto munt muntus " +
  "nances nancies negress negroes niggard niggas niggaz nigger niggers nigs ofay paedos paki pikeys poof poonce " +
  "poonced poonces poovery pooves poovier pouftah poufter pussies quashee quashie quim redskin reffos retard " +
  "retards sambos sheeney sheenie sheeny shegetz shiksa shiksas shikse shikseh shikses spastic spaz spic spicks " +
  "spik squaws taig tard trannie tranny twat wetback whitey wiggas wigger wiggers woggish wogs wops yids zambos";

export const MORE_CRUDE =
  "anal anally anus anuses arse arsing arsy badass ballsy barf bastard bawd bazooms bimboes bimbos blowjob " +
  "boinked boinks bondage boners bonk bonked bonking boob boobed boobie boobies bosomy brothel bugger buggers " +
  "buggery bushman bushmen butches butt caca cack chav chavvy clit cock coital coition coitus commie condom " +
  "condoms crap crapola crapped crapper crappy cretin cretins cripple crotch cuckold cumming cums dammit damn " +
  "dick dike dildoes dimwit dogging dong doodoo dotard douche douched douches doxy effing enslave erotic " +
  "erotica eunuch eunuchs faeces fagins fannies fart farted farting fatsoes fatsos fetish floozie floozy fondle " +
  "fondled fondles frig frigged fuehrer fuhrer gayest genital gestapo gigolo gigolos gimp gimped gimping " +
  "gipsies gism goddamn gonadal gonads gora greaser gringa gringas gringo gringos groped groper gropers gropes " +
  "groping gypsies hadjis haji hajjis halfwit haoles hardass harelip harems harlot harlots hitler hoes homosex " +
  "hooker hookers hooters hornier humping hussies hymens idiotic idiots incest jackass jafa jihads jism jiveass " +
  "jizz labias lecher lechers lechery lepers libido lynched lyncher lynches mammie mammies midget midgets milf " +
  "ming minger mingers minges minging molest molests moronic morons muff munters nard nazi nipple nipples " +
  "nonces nookie nookies nooses nork nubile nude nudest nudies nudism nudist nudists nudity nymphet nymphos " +
  "orgasm orgasms orgies orgy panties papish papism papisms papist papists papoose pecker peckers penile " +
  "penises perv perved pervert perves pervier perving phalli phallic phallus pigmies pimp pimped pimping piss " +
  "pissant pissed pisser pisses pissing pogrom pogroms pommie pommies poms ponced ponces poncey poncier poncing " +
  "poon poop pooped pooping poos popery porn pouf prepuce priapic pricks pube pudenda puke puking pussier putz " +
  "pygmies queered queerer queerly queers quickie rape rapers raping rapist rapists rectal rectum rectums " +
  "redneck rimming schizo schizos schizy schlong schmuck scrota scrotal scrotes scrotum scum scumbag sexier " +
  "sexiest sexily sexing sexpot sexpots sext sexting sexual sexy shag shagged shat shit shtups sickos sissier " +
  "sissies skag skanked skanks skanky slag slagged slaggy slapper slaved slaver slavers slavery slaves slavey " +
  "smut smutty sodoms sodomy spanked spanks sperms spunks suck suicide syph terf testis thicko tits titties " +
  "topless tosser tossers trollop turd twinks urinal urinals urinate urines vagina vaginae vaginal vaginas " +
  "vomited vomits voyeur voyeurs vulvae vulval vulvar vulvas wank wanking weenie weewee welcher welsher wenched " +
  "wencher wenches whoring whorish willie willies wuss yoni";

export const MORE_HARMLESS =
  "beanbag bluegum bong boonies bung chug chunky coondog cumquat diddle dink dope dumb flange gables gangsta " +
  "geez geezer gubs gummer hobo honkers jeez jigger jiggers jigs kimchis kumquat limy looser lowlife mams " +
  "muncher niggle niggled niggles nudger pansies pollock puss redleg redlegs reefer rigger slanty sloper " +
  "slopers spit spitter spunky squinty stupid sucker tang tinker tinkers triplex turnon welfare whacker whiz " +
  "whop yank";
