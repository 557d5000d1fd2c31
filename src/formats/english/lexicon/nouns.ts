// The nouns and adjectives that only say what sort of thing an owner or an item is.

import { verbOf } from "./verbs.ts";
import { remembered, wordsOf } from "./words.ts";

/** "person" is anybody, and a "role" is somebody in a part: a guide, a client. */
export type NounClass = "person" | "role" | "house" | "thing";

export const MEN = wordsOf(
  "man men boy boys guy guys gentleman gentlemen male males he his mr son",
);
export const WOMEN = wordsOf(
  "woman women girl girls lady ladies female females she her mrs ms miss daughter",
);

/** The name of a category of surnames. */
export const SURNAME = /sur ?name|(?:last|family) name/i;

const PEOPLE = wordsOf(`person people man men woman women boy girl guy lady gentleman gentlemen
  male female individual fellow folk homeowner owner lover fan enthusiast buff fanatic aficionado devotee
  native resident occupant inhabitant citizen friend child children kid youngster hobbyist addict connoisseur
  national protagonist gal lad lass chap teen pal buddy shopper traveler traveller couple bloke youth
  townsperson villager islander toddler schoolboy schoolgirl housemate flatmate`);

const ROLES = wordsOf(`
  abbot accountant acrobat activist actor actress acupuncturist administrator admiral adventurer
  adviser advisor agent aide airman alchemist alderman alien alumnus ambassador analyst anchor
  angler animator announcer anthropologist apothecary applicant appraiser apprentice
  archaeologist archbishop archer architect archivist aristocrat artisan artist assassin
  astronaut astronomer athlete attache attendant attendee attorney auctioneer auditor author
  aviator baby babysitter bachelor bailiff baker ballerina bandit bandleader banker barber bard
  barista baritone baron baroness barrister bartender bassist bather batter bearer beautician
  beekeeper bellboy bellhop biologist bishop blacksmith boatman bodybuilder bodyguard bookkeeper
  bookseller bookworm botanist bouncer boxer brewer bricklayer bride bridesmaid brigadier broker
  buccaneer burglar bursar busker butcher butler buyer cabbie cabinetmaker caddie caddy cadet
  caller cameraman camper candidate cantor captain cardinal caretaker carpenter cartographer
  cartoonist cartwright cashier caterer cavalier celebrity cellist centenarian chairman
  chairwoman chancellor chaperone chaplain chatelaine chauffeur cheerleader chef chemist
  chieftain chiropractor choreographer chorister clarinetist clergyman cleric clerk client
  climber clockmaker clown coach coachman cobbler coed collector colonel columnist comedian
  commander commentator commissioner commodore commuter competitor composer concierge conductor
  confectioner conjurer conservationist constable constituent consultant contender contestant
  contractor cook copywriter coroner corporal correspondent councillor councilor counsellor
  counselor countess courier courtier cowboy cowgirl craftsman craftswoman creator crewman
  crewmate criminal critic crook culprit curator custodian customer cyclist deacon dean deckhand
  delegate dentist deputy dermatologist designer detainee detective dietician dietitian dignitary
  diner diplomat director dispatcher diver doctor dogcatcher donor doorman dramatist dressmaker
  druid drummer duchess duke earl ecologist economist editor educator electrician elf emissary
  emperor employee empress engineer entertainer entomologist entrant entrepreneur envoy
  escapologist essayist examiner executive exhibitor expert explorer falconer farmer farmhand
  farrier fella fencer ferryman fighter finalist financier finisher firefighter fireman fisherman
  fishmonger flautist flier florist flutist footballer footman foreman forester forger freelancer
  freshman frontiersman gambler gamekeeper gamer gangster gardener gatekeeper general geneticist
  geographer geologist gladiator glazier goalie goalkeeper goblin goldsmith golfer governess
  governor grader graduate grandmaster greengrocer grocer groom groundskeeper guard guest guide
  guitarist gunslinger gymnast haberdasher hairdresser handyman harpist headmaster headmistress
  healer heir heiress herbalist herdsman hermit hero heroine highwayman hiker historian horseman
  horticulturist host hostess hotelier housekeeper housewife humorist hunter hygienist hypnotist
  illusionist impresario industrialist infant informant inmate innkeeper innovator inspector
  instructor intern interpreter inventor investor janitor jester jeweler jeweller jockey joiner
  journalist judge juggler juror king knight laborer labourer landlady landlord landscaper
  laureate lawyer leader lecturer librarian lieutenant lifeguard linguist locksmith lodger
  logician lord lumberjack lyricist machinist maestro mage magician magistrate magnate maid
  mailman mariner marksman marshal mason masseuse mathematician matriarch matron mayor mayoress
  mechanic medalist member mercenary merchant mermaid messenger meteorologist midwife milkman
  miller milliner millionaire mime miner minister minstrel missionary mogul monarch monk motorist
  mountaineer murderer musician mystic naturalist navigator negotiator newborn newcomer newsagent
  newscaster newsreader ninja noble nobleman nomad nominee notary novelist nun nurse nutritionist
  oarsman oboist oceanographer officer official operator optician optometrist orator organist
  orthodontist outlaw paladin paleontologist panelist paralegal paramedic parishioner parson
  participant passenger pastor pathologist patient patron pedestrian pediatrician pensioner
  percussionist performer personality pharaoh pharmacist philanthropist philatelist philosopher
  physician physicist physio physiotherapist pianist pilgrim pilot pioneer pirate pitcher
  playwright plumber podiatrist poet policeman policewoman politician porter postman postmaster
  postmistress potter preacher prefect premier presenter president priest prince princess
  principal prisoner prizewinner proctor prodigy professor programmer promoter proprietor
  prosecutor prospector provost psychiatrist psychic psychologist publican publicist pupil
  puppeteer quarterback quartermaster queen rabbi radiologist rancher ranger rapper realtor
  receptionist recipient recruit rector referee regent registrar reporter representative
  restaurateur retiree reveler robber rogue roofer rookie runner sailor salesman salesperson
  samurai saxophonist scholar schoolteacher scientist scout scribe sculptor seafarer seaman
  seamstress secretary seller senator sentry sergeant servant settler sheikh shepherd sheriff
  shoemaker shopkeeper showman silversmith skier skipper skydiver sleuth smith smuggler socialite
  sociologist soldier solicitor soloist sommelier songwriter sophomore soprano sorcerer sorceress
  speaker specialist spectator spokesman sportsman sportswoman sprinter spy squire staffer
  stagehand stallholder stationmaster statistician stenographer steward stewardess stockbroker
  stonemason storyteller strongman student stuntman stylist subscriber sufferer suitor sultan
  superhero superintendent supervisor surfer surgeon surveyor survivor suspect swimmer swordsman
  tailor taxidermist taxpayer teacher technician technologist teller tenant tenor therapist
  thespian thief tinker tourist townsman trader tradesman trainee trapper treasurer trombonist
  trooper troubadour trucker trumpeter trustee tutor tycoon typist umpire undergraduate
  undertaker upholsterer usher vacationer valet vampire ventriloquist vet veteran veterinarian
  vicar victim villain vintner violinist virtuoso viscount visitor vocalist volunteer waiter
  waitress wanderer warden warlock warrior watchmaker watchman weatherman weaver weightlifter
  welder witch witness wizard woodsman woodworker wrestler yachtsman yeoman zookeeper zoologist`);

export const HOUSES = wordsOf("house houses home homes residence cottage");
/** Parts of a race, whose places are not those of the whole. */
export const STAGES = wordsOf(
  "start beginning lap leg heat round stage turn point mark race attempt",
);
/** What one position in a row may be called. */
export const SLOTS = wordsOf(`house houses home homes door doors position positions seat seats chair
  chairs spot spots place places slot slots space spaces step steps rank ranks`);

const THINGS = wordsOf(`
  abbey abode academy accelerator accent accessory accommodation account achievement acorn
  acquisition acre act activity ad address admission adventure advert advertisement aerial affair
  affliction age agency agenda agreement ailment aircraft airfield airline airplane airport
  airship aisle alarm album alcove ale algorithm allergen alley allotment allowance alloy almanac
  altar altitude ambulance amount amphibian amphitheater amulet anchor anecdote animal annex
  anniversary anorak answer antenna anthem anthology antique anvil apartment app apparatus
  apparition appearance appetite appetizer applause appliance application appointment appraisal
  apron aquarium aqueduct arachnid arbor arboretum arcade arch archive area arena aria armchair
  armor armory army aroma arrangement arrival arrow art article artifact artwork ascent ash
  assembly assessment asset assignment assortment asteroid atlas atmosphere atoll atrium attempt
  attendance attic attire attraction auction audition auto autograph automaton automobile avatar
  avenue aviary award awning axe backdrop backpack backpacking backyard bacteria bacterium badge
  badminton bag bagel baggage bait bakery balcony bale ball ballad ballet balloon ballot ballroom
  band bandana bandstand bangle banjo bank banknote banner banquet baptism bar barbecue
  barbershop bargain barge bark barn barracks barrel barrier base basement basin basket bassoon
  bat batch bath bathroom bathtub baton batter battery battle battlefield battleship bay bazaar
  beach beacon bead beaker beam bean beanie beard beast beauty bed bedding bedroom bedtime
  beehive beer beetle bell belt bench beret berry berth beverage bib bicycle bid bike bill
  billboard bin binder binoculars biography biplane bird birthday birthplace biscuit bistro
  blackboard blade blanket blaze blazer bleachers blend blender blimp blizzard block blockbuster
  blog bloom blossom blouse blueprint board boarding boardwalk boat boathouse body bolt bond
  bonfire bonnet book bookcase bookend booking booklet bookmark bookshelf bookshop bookstore
  boombox boot booth border borough bot botany bottle boulder boulevard bouquet bout boutique bow
  bowl bowling box boxcar bracelet braid brainchild branch brand bread break breakfast breed
  breeze brew brewery brick bridge briefcase brigade broadcast brochure brooch brook broom broth
  brownie brunch brush bubble bucket buckle bud budget buffet bug buggy bugle build building bulb
  bulletin bun bunch bundle bungalow bunk bunker bunting buoy bureau burger burrow bus bush
  business bust butter butterfly button cab cabaret cabin cabinet cable cactus cadence cafe
  cafeteria cage cake calculator calendar calling camcorder camera camp campaign campfire
  campsite campus can canal candle candy cane canine canister cannon canoe canopy canteen canvas
  canyon cap capacity cape capital cappuccino capsule caption car caramel caravan card cardigan
  care career cargo carnival carol carousel carpet carriage cart carton cartoon cartridge carving
  case cash casino cask casket casserole cassette castle catalog catalogue catamaran catch
  category cathedral cauldron cause cave cavern ceiling celebration cell cellar cemetery center
  cereal ceremony certificate chain chair chalet chalice chalk challenge chamber championship
  chandelier channel chapel chapter character charcoal chariot charity charm chart charter
  chassis chateau check checkout checkpoint cheese chemical chemistry cheque chest chick
  childhood chimney china chip chisel chocolate choice choir chopper chord chore chorus chowder
  chronicle church chute chutney cider cigar cigarette cinema cipher circle circuit circus
  citadel city civilization claim clan clasp class classroom clay cleaning clearing cliff climb
  clinic clip clipboard cloak clock closet cloth clothes clothesline clothing cloud club
  clubhouse clue cluster coal coast coaster coastline coat cockpit cocktail code coffee coffin
  coin collage collar collectible collection college colony color colour colt column comb combo
  comedy comet comic commercial commission committee community commute company compartment
  compass competition complaint composition compost compound computer concert concerto concession
  concoction condiment condition condo cone confection confectionery conference connection
  conservatory console constellation construction container content contest continent contract
  contraption contribution convent convention convertible convoy cookbook cooker cookie cooking
  copse copy coral cord cork corporation corral corridor corsage costume cot couch counter
  country countryside county coupe coupon course court courthouse courtroom courtyard cove cover
  coverage cowl cracker cradle craft crane crate crater cravat crawler crayon cream creation
  creature credit creek crest crew crib critter crockery crop crossing crossword crown cruet
  cruise cruiser crumble crusade crust crystal cub cubicle cuff cufflink cuisine culture cup
  cupboard cupcake curio curriculum curtain cushion custard cutlass cutlery cutout cyclone
  cylinder dagger dairy dale dam dance darkroom dart dashboard database date day daycare deadline
  deal debut decanter deck decor decoration deed degree deli delicacy delivery dell delta
  demonstration den department departure depot depth derby descent desert design desk dessert
  destination detour device diadem diagnosis diagram dial dialect dialogue diameter diamond diary
  dice diet dig diner dinghy dinner dinosaur diorama dip diploma directory dirigible disc
  discipline discovery disease dish disk display dissertation distance district divan dive
  division dock document documentary dog doll domain dome donation donut doodle doorbell doormat
  doorstep doorway dorm dormitory dose dossier dough doughnut downtown dragon drama drapes drawer
  drawing dress dresser dressing drill drink driveway drizzle drone drug drum drumstick duel duet
  duffel dugout dumbbell dune dungeon duplex duration duty duvet dwelling dynasty earnings
  earring earth earthquake easel easement eatery edifice edition editorial education egg election
  elective electricity element elevation elevator elixir email embassy emblem embroidery empire
  emporium enamel encampment enclosure encyclopedia endeavor energy engagement engine engraving
  enrollment ensemble enterprise entertainment entity entrance entree entry envelope environment
  epic episode epitaph equine equipment era errand eruption escalator escapade espresso essay
  establishment estate estuary etching event exam examination excavation excerpt excitement
  excursion exercise exhibit exhibition exoplanet expanse expedition expense experiment expertise
  expiration explanation expo export exposition express expressway extension eyewear fabric
  facade facility factory fairground fairway falls fame family fanfare fare farm farmhouse
  farmyard fashion fault fawn feast feat feather feature fedora fee feline fence fender fern
  ferry fertilizer festival fete fiber fiction fiddle field fiesta figure figurine file filling
  film find fine fingerprint finish firehouse fireplace fireside firewood firework firm fish
  fishery fishing fitness fixture fjord flag flagpole flame flashlight flask flat flavor flavour
  fleece fleet flick flight float flock floor flooring flotilla flour flower flowerbed flowerpot
  flyer foal fob foil folder foliage folio folklore font food footage footpath footprint
  footstool footwear forest forge fork format formation formula fort fortress fortune forum
  fossil foundation foundry fountain fowl foyer fragment fragrance frame franchise freeway
  freezer freight freighter fresco fridge frigate frock frost frosting fruit fudge fuel function
  fund fundraiser funfair fungus funnel fur furnace furnishing furniture gable gadget gait gala
  galaxy galleon gallery galley gallon game gangway garage garb garden gardening garland garment
  garnish garrison gas gate gateway gathering gauge gauntlet gazebo gazette gear gelding gem
  gemstone generator genre genus geography gesture getaway geyser gift gig gingerbread gingham
  girder gizmo glacier glade glass glassware glaze glen glider glitter globe glove glue goal
  goblet goggles gold gondola gong goods gorge gourd government gown grade graduation graffiti
  grain gramophone granary grandstand grant graph graphic grass gravel gravy greenhouse greeting
  griddle grill grocery grotto group grove guesthouse guidebook guild guitar gulch gulf gully gum
  gun gym gymnasium habit habitat hacienda haiku hair haircut hairpin hairstyle hall hallway
  hamlet hammer hammock hamper handbag handbook handcart handicraft handiwork handkerchief handle
  handset handwriting hangar hanger hangout harbor harbour hardback hardcover hardware harmonica
  harness harpoon harvest hat hatchback hatchet haul haven hay haystack headband headboard
  headdress headgear headland headline headphones headquarters headset headstone health heap
  hearth heat heater heath hedge hedgerow height heirloom helicopter helmet helping hem herb herd
  heritage hideaway hideout highlight highway hike hill hilltop hinge hire history hit hive hoard
  hobby holder hole holiday holster homecoming homeland homeroom homestead hometown homework
  honey honeymoon hood hoodie hook hop horizon horn horse hose hospital hostel hotdog hotel
  hothouse hound houseboat houseplant housework hub hull humor hurricane hut hybrid hydrant hymn
  iceberg icing icon identity idol igloo illustration image impact implement incense incident
  income index industry infirmary ingredient inheritance initiative injury ink inlet inn inning
  innovation inscription insect insignia inspection inspiration installation institution
  instruction instrument insurance interest interior internet internship intersection interview
  interviewee introduction invention inventory investigation investment invitation invoice
  irrigation island isle issue item itinerary jacket jackpot jalopy jam jamboree jar jaunt jeans
  jeep jelly jersey jet jetty jewel jewellery jewelry jigsaw jingle job journal journey jug juice
  jukebox jump jumper junction jungle kaleidoscope kayak keepsake keg kennel kerchief kettle key
  keyboard keychain keynote keyring killing kiln kilt kimono kind kindergarten kingdom kiosk kit
  kitchen kite kitten knapsack knife knitting knob knot lab label laboratory lace ladder lager
  lagoon lair lake lamp lamppost lampshade lance land landfill landing landmark landscape lane
  language lantern lanyard lap laptop lasso latch latte launch laundromat laundry laurel lava
  lavatory lawn layer layout layover lead leaf leaflet league lease leash lectern lecture ledge
  ledger leg legend leggings leisure length lens lesson letter lettering level lever leviathan
  library license lid lifeboat lifestyle light lighthouse lighting limerick limestone limit
  limousine line lineage liner lineup lining lipstick liqueur liquor list listing literature
  livelihood livery livestock lizard loaf loan lobby locale location locker locket locomotive
  lodge lodging loft log logbook logo lollipop look lookout loom loot lorry lot lotion lottery
  lounge luck luggage lullaby lumber lunch lunchbox luncheon lute lyric machine machinery
  magazine magnet magnitude mail mailbox mainland major make makeover makeup mall mallet mammal
  mane mannequin manor mansion mantel mantelpiece mantle manual manuscript map marathon marble
  mare marina marker market marketplace marmalade marquee marsh mascara mascot mask masquerade
  mass massage mast masterpiece mat match matchbox material mattress mayhem maze meadow meal meat
  meatball mechanism medal medallion medication medicine medium medley meeting megaphone melody
  membership memento memoir memorial menagerie menu merchandise mesa message metal meteor
  meteorite method metro metropolis microbe microphone microscope microwave mileage milestone
  milkshake mill mine mineral minibus minivan mint miracle mirror mishap missile mission missive
  mist mitten mixer mixture moat mobile moccasin mod model modem module molecule monastery money
  monitor monogram monologue monorail monster month monument moon moor mooring mop moped mortar
  mosaic mosque moss motel motif motive motor motorbike motorcycle motto mound mount mountain
  moustache movement movie mower muffin muffler mug multiplex mummy mural murder museum mushroom
  music musket mustache mustard mutt name nameplate nap napkin narrative narrowboat nation
  nationality navy nebula neckerchief necklace necktie needle negligee neighborhood neighbourhood
  nest net network newsletter newspaper newsroom newsstand niche nickname night nightcap
  nightclub nightgown nightstand noodle nook note notebook notepad novel novella novelty nozzle
  nugget number nursery nut oak oar oasis oath obelisk object observation observatory obstacle
  occasion occupation ocean odyssey offer offering office oil ointment omelet omelette omnibus
  opera operation option opus oration orbit orchard orchestra order organ organism organization
  origin ornament orphanage ottoman outback outbreak outfit outhouse outing outlet outpost oven
  overalls overcoat pack package packaging packet paddle paddock padlock page pageant pagoda pail
  paint paintbrush painting pair pairing pajamas palace palette pallet pamphlet pan pancake panel
  panorama pantomime pantry pants paper paperback paperweight paperwork papyrus parachute parade
  paragraph parasol parcel parchment parish park parka parkway parlor parlour parrot part
  particle party pass passage passageway passport password pasta paste pastel pastime pastry
  pasture patch patchwork patent path patio patrol pattern pavement pavilion payload payment
  payroll peak pearl pebble pedal pedestal pedigree peg pen pencil pendant peninsula pennant
  penthouse pepper percentage perch performance perfume period periodical persona pet
  pharmaceutical pharmacy philosophy phobia phone photo photograph photography phrase piano pick
  picket pickle pickup picnic picture pie piece pier pigment pile pilgrimage pill pillar pillow
  pin pinafore pinwheel pipe pipeline pistol pitch pitcher pizza pizzeria placard placement plaid
  plan plane planet plank plant plantation planter plaque plaster plate plateau platform platter
  play playbill playground playhouse playlist playroom plaza plinth plot plow plumage plumbing
  plume pocket pod podcast podium poem poetry point pole policy polish poll poncho pond pontoon
  pooch pool popcorn population porch porridge port portal portfolio porthole portico portion
  portrait possession post postcard poster posting posy pot potion potluck pottery pouch poultry
  powder power practice prairie precinct preference premiere premises premium preparation
  prescription present presentation preserve press pretzel prey price primate primer print
  printer priory prison prize probe procedure procession produce product production profession
  profile program programme project projector promenade prop propeller property proposal prose
  prospectus prototype province provision pub publication pudding pullover pulpit pumpkin punt
  pup puppet puppy purchase purpose purse pushcart puzzle pyjamas pyramid quad quake quantity
  quarry quarters quartet quay question queue quiche quill quilt quiver quiz race racecourse
  racehorse racetrack rack racket racquet radar radiator radio raffle raft rafter rail railing
  railroad railway rainbow raincoat rainforest raisin rake rally ramp rampart ranch range ranking
  rapids rapier rate rating rattle ravine razor reactor reading realm receipt reception recess
  recipe recital recitation recliner record recorder recording recreation rectory reef reel
  refectory refinery refreshment refrigerator refuge regalia regatta regimen regiment region
  register registry rehearsal reign relay release relic religion relish remedy remnant rendezvous
  rendition renovation rent rental repair repertoire replica report reptile request rescue
  research reservation reserve reservoir residency resin resort resource responsibility
  restaurant result resume retreat return reunion review revue reward rhyme rhythm ribbon rice
  riddle ride ridge rifle rig rigging rim ring rink ritual river riverbank riverboat riverside
  road roadside roadster roast robe robot rock rocker rocket rod rodent rodeo role roll
  rollercoaster roof rooftop room rosette roster rota rotunda round roundabout route routine
  rover row rowboat rucksack rudder rug ruin ruler run runway sachet sack saddle safari saga sail
  sailboat sailing salad salary sale salon saloon salsa sample sampler sanctuary sand sandal
  sandbox sandcastle sandpit sandstone sandwich sapling sardine sari sash satchel satellite sauce
  saucer sauna savanna scaffold scale scanner scarf scenario scene scenery scent schedule scheme
  scholarship school schoolhouse schoolyard schooner science scissors scone scoop scooter score
  scoreboard scorecard scrapbook screen screening screenplay screwdriver script scroll sculpture
  scythe sea seafood seal seam seaport seashell seashore seaside season seasoning seating seaweed
  section sector security sedan seed seedling seesaw segment selection semester seminar sensor
  sequel series sermon serpent serum service serving session set setting settlement setup sewing
  shack shade shaft shake shampoo shanty shape share shawl sheath shed sheet shelf shell shelter
  sherbet shield shift shingle ship shipment shipwreck shipyard shirt shoe shoebox shoelace shop
  shopping shore shortbread shorts shot shovel show showcase shower showing showpiece showroom
  shrine shrub shrubbery shutter shuttle sideboard sidecar sideline sidewalk sighting sign signal
  signpost silo silver silverware single siren sitcom site size skate skateboard skeleton sketch
  sketchbook ski skiff skill skillet skirt skit skull sky skylight skyline skyscraper slab slate
  sled sledge sleeve sleigh slice sling slipper slogan sloop slope smartphone smartwatch smock
  smoothie snack snake snapshot sneaker snorkel snow snowboard snowman snowmobile snowstorm soap
  society sock soda sofa software soil sojourn solo sombrero sonata song sonnet sorbet soundtrack
  soup souvenir spa spacecraft spaceship spade spatula spear speciality specialty species
  specimen spectacle spectacles speech speed speedboat sphere spice spider spill spire spirit
  sponge spool spoon sport sportswear spotlight spray spread sprig sprinkler sprint spur squad
  squadron square stable stack stadium stage stain staircase stairs stairway stairwell stall
  stallion stamp stand stanza staple star starship start starter startup stash state stateroom
  station stationery statue statuette stay steak steakhouse steamboat steamer steamship steed
  steeple stencil stereo stetson stew stick sticker stirrup stock stocking stone stool stop
  storage store storefront storeroom storey storm story storybook stove strain strait strand
  strap strategy straw stream streamer street streetcar stripe stroll stroller stronghold
  structure studio study stuff stuffing stunt style sub subject submarine submersible submission
  subscription substance suburb subway sugar suit suitcase suite summit sun sundae sundial
  sunflower sunglasses sunhat sunlight sunroom sunshine supermarket supper supplement surf
  surfboard surgery surname surprise swamp sweatband sweater sweatshirt sweet sweetness swimsuit
  sword syllabus symbol symphony symposium symptom synagogue syrup system tab table tableau
  tablecloth tablet tag tale talent talk tambourine tank tankard tanker tape tapestry tarp
  tarpaulin tart task taste tattoo tavern taxi tea teacup teahouse team teapot tearoom teaspoon
  technique technology teddy telegram telephone telescope television temperature temple tenement
  tent tenure tepee term terminal terminus terrace terrain terrarium territory test testimony
  text textbook textile texture theater theatre theme thermos thesis thicket thimble thing thorn
  thread thriller throne thunder thunderstorm tiara ticket tide tie tile timber time timeline
  timepiece timer timetable tin tinsel tip tipi tire tissue title toast toaster toboggan toffee
  toga token tomb tome tone tongs tonic tool toolbox toolkit toothbrush topcoat topiary topic
  topper topping torch tornado total tote totem tour tournament towel tower town township toy
  track tractor trade tradition traffic trail trailer train training trait tram trampoline
  transaction transcript transit translation transport trapeze travel trawler tray treadmill
  treasure treat treatise treatment treaty tree treehouse trek trellis trench trial tribe tribute
  trick tricycle trident trilogy trimming trinket trip tripod trolley trolleybus troop trophy
  trousers trowel truck truffle trunk tub tube tug tuition tumbler tundra tune tunic tunnel
  turban turbine tureen turf turn turnout turnpike turret turtleneck tutorial tutu tuxedo twig
  twine type typeface typewriter tyre ukulele umbrella underpass undertaking unicycle uniform
  union unit university upholstery urn utensil utility vacation vaccine vacuum valise valley
  value valve van vane vanity variant variety varnish vase vat vault vegetable vehicle veil
  vendor venture venue veranda verandah verse version vessel vest vestibule viaduct vial vicarage
  video viewpoint vigil vignette villa village vine vinegar vineyard vintage vinyl violin visit
  visor vista vitamin vocation volcano voltage volume voucher voyage voyager wafer waffle wage
  wagon waistcoat walk walkway wall wallet wallpaper waltz wand war ward wardrobe warehouse
  warranty warship washer watch watchtower water watercolor waterfall waterfront waterway wax
  weapon weather weave web webinar website wedding wedge week weight wetsuit whale wharf wheat
  wheel wheelbarrow wheelchair whip whisk whistle whiteboard wicket widget width wig wilderness
  wildfire wildlife winch windbreaker windmill window windowsill windshield wine winery wing
  wingspan winnings wire wok wood woodland woodwork wool word work workbench workload workout
  workplace workroom worksheet workshop workspace workstation world wrap wrapper wrapping wreath
  wreck wrench wristband wristwatch writing xylophone yacht yard yarn year yearbook yield yogurt
  yurt zeppelin zipper zone zoo`);

const ADJECTIVES = wordsOf(`
  able abstract acclaimed accomplished acrobatic active admirable adorable adventurous affable
  affectionate agile agreeable airy alert alluring amateur amazing ambitious amiable ample
  amusing angry animated annual anxious appalling appealing appetizing ardent aristocratic
  aromatic artistic arty assertive assorted astonishing astute athletic atrocious attentive
  attractive audacious authentic avid avuncular awesome awful bashful battered beaming bearded
  beastly beautiful beloved benevolent bespectacled bewildered big bizarre bland blazing bleak
  blissful blooming blushing blustery bohemian boisterous bold bonny bookish boring bouncy
  bountiful brainy brand brash brave breathtaking breezy bright brilliant brisk bubbly bumbling
  buoyant burly bustling busy calm candid canny captivating carefree careful caring casual
  cautious celebrated certain challenging charismatic charitable charming chatty cheeky cheerful
  cheery cherished chewy chic chilly chipper chivalrous choppy chosen chubby chuckling chunky
  classic classy clean clever clumsy cocky colored colorful coloured colourful comfortable comfy
  comic comical compact competent competitive complicated confident conscientious considerate
  contented convenient cordial cosy courageous courteous cozy crafty cranky crazy creaky creamy
  creative creepy crisp crispy crooked crumbly crunchy crusty cuddly cultured cunning curious
  curly customary cute daily dainty damp dancing dapper daring dashing dazzling dear decorative
  dedicated deft delectable delicate delicious delighted delightful deluxe demure dependable
  determined devoted dignified diligent dingy dirty discerning discreet dismal distinctive
  distinguished dizzy docile doting dowdy drab dramatic dreadful dreamy dreary dressy droll
  drowsy dull durable dusty dutiful dynamic eager earnest earthy easygoing ebullient eccentric
  eerie effervescent efficient elaborate elated elegant elusive eminent enchanted enchanting
  endearing energetic engaging enigmatic enjoyable enormous enterprising entertaining
  enthusiastic epic erudite esteemed ethereal everyday excellent exceptional excited exciting
  exclusive exhausted exhilarating exotic experienced expert exquisite extraordinary exuberant
  eyed fabled fabulous faded faithful familiar famous fanciful fancy fantastic fascinating
  fashionable fastidious faulty favorite favourite fearless fearsome feisty ferocious fervent
  festive fetching fiendish fierce fiery filthy final fine fizzy flaky flamboyant flashy flavored
  flavorful flavoured flawless floppy fluffy flustered foamy folksy foolish formidable fortunate
  fragile fragrant frail frantic fresh friendly frilly frisky frivolous frosty frothy frowning
  fun funny furry fussy fuzzy gallant gangly garish gaudy generous genial genteel gentle genuine
  ghastly ghostly giant giddy gifted gigantic giggly glad glamorous gleaming gleeful glistening
  glittering gloomy glorious glossy glowing glum gnarled good gooey gorgeous gourmet graceful
  gracious grand grassy grateful greasy great gregarious grimy grinning gritty groovy grotesque
  grouchy grubby gruesome gruff grumpy gutsy haired hairy hallowed handcrafted handmade handsome
  handwritten handy hapless happy hardworking hardy harmless harried hasty haughty haunted
  headstrong healthy heartfelt hearty heavenly hectic helpful heroic hideous hilarious historic
  homegrown homely homemade homey honest honorable horrible horrid hospitable hourly huge humble
  humorous hungry iconic icy idyllic illustrious imaginative immaculate impatient impeccable
  imperial impish important imposing impressive impulsive incredible indulgent industrious
  infamous influential informative ingenious innocent innovative inquisitive inspiring
  intelligent intense interesting interminable intimate intrepid intricate intriguing inventive
  inviting irascible jaunty jazzy jittery jolly jovial joyful joyous jubilant juicy keen kind
  kindhearted kindly knitted knowledgeable lacy lanky laughing lavish lazy leafy legendary lethal
  likable likeable lithe little lively local lonely lovable lovely loving loyal lucky lumpy lurid
  luscious lush lustrous luxurious lyrical madcap magic magical magnificent majestic mangy
  marvellous marvelous masterful maximum meek mellow melodic memorable merry messy meticulous
  mighty mindful mischievous miserable misty modest moist monstrous monthly monumental moody
  mossy mouthwatering muddy murky muscular musical musty mysterious mystical naive nasty natty
  naughty navigable neat nervous new nice nifty nimble noble noisy nondescript normal nostalgic
  nosy notable noted notorious nourishing numbered nutritious obedient obliging obscure observant
  offbeat optimistic opulent orderly ordinary ornamental ornate ornery outgoing outlandish
  outrageous outspoken outstanding overall overgrown overworked own palatial pampered panoramic
  particular passionate patriotic peaceful peculiar pensive peppy perceptive perfect perky
  persistent personable personal pesky phenomenal physical picturesque piggy pioneering piping
  placid plain playful pleasant pleasing plucky plump plush poetic pointy poised polished polite
  pompous poor popular portly posh powerful practical precious precocious preferred prestigious
  pretty priceless prickly prim pristine prized productive professional proficient prominent
  promising proper proud prudent pungent puzzled puzzling quaint quirky racy radiant ragged
  rambunctious ramshackle rare rascally raucous ravenous real reckless reclusive recumbent
  refined refreshing regal regular relaxed relaxing reliable remarkable remote renowned reputable
  resilient resolute resourceful respectable respected resplendent restless revered revolting
  rewarding rickety ridiculous ripe ritzy robust roguish romantic roomy rosy rotund rousing rowdy
  rude rugged rustic rusty sacred saintly sassy satisfying saucy savory savoury savvy scary
  scatterbrained scenic scholarly scrappy scrawny scruffy scrumptious seasoned seaworthy secluded
  secretive sedate sensational sensible sensitive sentimental serene serious shabby shady shaggy
  shaped sheepish shimmering shiny shrewd shy signature silky silly simple sincere sinister
  sizzling skilful skilled skillful skittish sleek sleepy slender slim slinky slippery sloppy
  slushy sly smart smelly smiling smoky smooth smug snappy snazzy sneaky snooty snug sociable
  soft soggy solemn solid somber soothing sophisticated soulful spacious sparkling sparkly
  special specific spectacular spicy spiffy spindly spirited spiteful splashy splendid spooky
  sporty spotless sprightly spry spunky squeaky squeamish stale stalwart starry stately staunch
  steadfast steady stealthy steaming steamy stellar stern sticky stinky stoic stolid stony
  strange strapping strenuous strict striking stubborn studious stuffy stunning stupendous sturdy
  stylish suave sublime successful succulent sulky sumptuous sunlit sunny superb supple surly
  surprising svelte swanky sweaty sweet syrupy taciturn tactful talented talkative tangy tasteful
  tasteless tasty tattered tedious temperamental tenacious tender terrible terrific themed
  thirsty thorough thoughtful thrilling tidy timeless timid tiny tireless toasty toothsome total
  tough traditional tragic tranquil treasured tremendous trendy tricky trim troublesome trusted
  trustworthy trusty twinkling typical ugly unassuming uncanny underground underwater unflappable
  unforgettable unkempt unlucky unruly untidy unusual upbeat uplifting upstanding urbane useful
  usual valiant valuable valued velvety venerable versatile very vibrant vicious vigilant
  vigorous villainous viral virtuous vivacious vivid voracious wacky wandering warm watchful
  watery wavy wayward weary weathered weekly weird whimsical wholesome wicked willowy wily
  winding windswept windy winsome wiry wise wistful witty wobbly woeful wonderful wondrous woolly
  worldly worried worthy wretched wrinkled wry yummy zany zealous zesty zippy`);

/** Titles in full, which may stand before a name. */
const HONORIFICS = wordsOf(`mister doctor professor reverend sergeant captain lieutenant colonel
  general senator governor mount lord agent detective coach judge chef officer president`);

export const nounOf = remembered((word): NounClass | undefined => {
  for (const form of [word, word.replace(/ies$/, "y"), ...singulars(word)]) {
    if (PEOPLE.has(form)) return "person";
    if (HOUSES.has(form)) return "house";
    if (ROLES.has(form)) return "role";
    if (THINGS.has(form) || SLOTS.has(form)) return "thing";
  }
  return isDoer(word) ? "role" : isSlipFor(word) ? "thing" : undefined;
});

/** Whether a long word is a known noun with one vowel of a pair left out, as "boquet" is. */
function isSlipFor(word: string): boolean {
  if (word.length < 6 || word.length > 20) return false;
  return [...word.matchAll(/[aeiou]/g)].some(({ index }) =>
    [..."aeiou"].some((vowel) =>
      [index, index + 1].some((at) => THINGS.has(word.slice(0, at) + vowel + word.slice(at))),
    ),
  );
}

export function isPersonNoun(word: string): boolean {
  const noun = nounOf(word);
  return noun === "person" || noun === "role";
}

export function isAdjective(word: string): boolean {
  return ADJECTIVES.has(word);
}

/** Whether a word looks like a name for somebody who does or feels something. */
export function isAgent(word: string): boolean {
  return /(?:[eo]r|ist|ian|phobe|ic|ee)s?$/.test(word);
}

export function isHonorific(word: string): boolean {
  return HONORIFICS.has(word);
}

/** A drinker drinks, so the noun is as harmless as its verb. A seller or a loser is not. */
function isDoer(word: string): boolean {
  const root = /^(.{2,})[eo]rs?$/.exec(word)?.[1];
  const verb = root === undefined ? undefined : verbOf(`${root}ed`);
  return verb !== undefined && (verb.class !== "happen" || verb.base === "work");
}

function singulars(word: string): string[] {
  return word.endsWith("s") ? [word.slice(0, -1), word.replace(/es$/, "")] : [];
}
