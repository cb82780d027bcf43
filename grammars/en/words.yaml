# What the recognisers need to know about English, beyond the sentences.

# Frequent spoken words, and no first names. They compete with the game's words, so that talk is heard as talk.
frequent: >-
  i you he she it we they me him her us them my your his its our their mine yours hers ours myself yourself himself
  herself itself the a an this that these those who whom whose what which where when why how whatever whoever and or
  but so because if unless although though while until since than then as of to in on at by for from with without
  about into onto over under above below between behind before after during through across around against along near
  off out up down inside outside towards except not no never nothing nobody none neither nor yes yeah yep nope okay ok
  oh ah uh um er hey hi hello bye goodbye wow oops ouch huh hmm well please thanks thank sorry pardon welcome damn
  very too enough much many more most less least few little lot lots some any all both each every either other others
  another same such something anything everything someone anyone everyone somebody anybody everybody somewhere anywhere
  everywhere here there now today tonight yesterday tomorrow soon late later early already still yet again always
  often sometimes usually ever once twice just only even also almost nearly quite rather really actually probably
  maybe perhaps definitely exactly totally completely absolutely honestly seriously obviously finally basically
  quickly slowly carefully together away back ahead anyway instead else ago far i'm i've i'll i'd you're you've you'll
  you'd he's she's it's we're we've we'll they're they've that's there's here's what's who's where's how's let's don't
  doesn't didn't can't couldn't won't wouldn't shouldn't isn't aren't wasn't weren't haven't hasn't hadn't gonna wanna
  gotta be am is are was were been being have has had having do does did done doing can could would should shall might
  must go goes going went gone get gets getting got make makes making made say says saying said know knows knew known
  think thinks thinking thought take takes taking took taken see sees seeing saw seen come comes coming came want wants
  wanted look looks looking looked use uses using used find finds found give gives giving gave given tell tells
  telling told work works working worked call calls calling called try tries trying tried ask asks asking asked need
  needs needed feel feels feeling felt become leave leaves leaving left put puts putting mean means meant keep keeps
  kept let begin began seem seems help helps helped talk talks talking talked turn turns turned start starts started
  show shows showed hear hears heard play plays playing played run runs running ran move moves moving moved like likes
  liked live lives lived believe hold holds holding held bring brings brought happen happens happened write writes
  wrote written sit sits sitting sat stand stands stood lose loses losing lost pay paid meet met learn learned change
  changed understand understood watch watching watched follow stop stops stopped speak spoke read reading spend spent
  grow open opened walk walking win wins winning won teach remember remembered love loves loved buy bought wait
  waiting waited send sent build stay stayed fall fell cut reach pass passed sell decide pull push break broke broken
  eat eats eating ate drink drinking drank sleep sleeping wake forget forgot hope wish guess suppose wonder care mind
  matter worry hurry listen listening laugh laughing cry shout sing dance cheat cheating cheated deserve deserves miss
  missed touch touched pick picked drop dropped throw threw catch caught carry wear wash clean cook drive ride fly swim
  jump hide choose chose count counting counted check checked finish finished close closed shut fill fix hit hurt hate
  agree explain answer share shuffle deal draw drew click press swear promise bet kidding joking rain raining zero one
  two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen twenty thirty forty
  fifty sixty hundred thousand first second third last next half double couple time times day days morning afternoon
  evening night hour hours minute minutes seconds week weeks weekend month months year years moment end monday tuesday
  wednesday thursday friday saturday sunday holiday birthday party present christmas winter world people person man
  men woman women child children kid kids girl girls boy boys baby father mother parents brother sister son daughter
  wife husband family friend friends neighbour guy guys teacher doctor thing things stuff idea question questions
  problem reason story life word words name names letter number numbers way kind sort case side part piece bit middle
  place point points game games player players card cards rule rules level team match goal luck chance fault mistake
  joke fun trouble fact truth example order quality plenty news plan list house home room kitchen bedroom bathroom
  garden door window wall floor stairs table chair sofa bed light lamp television phone music song film movie photo
  picture book paper pen computer screen button bag box key keys laundry dishes bin toilet bath shower car bike train
  bus road street town city country sea beach park school class homework job office shop shopping store restaurant
  money price water wine beer coffee tea juice milk bread butter cheese cake chocolate sugar salt chips crisps pizza
  pasta rice soup salad meat chicken fish egg eggs apple fruit ice cream sweets biscuit dessert food meal dinner lunch
  breakfast snack glass glasses cup bottle plate bowl knife fork spoon napkin oven fridge head hand hands finger
  fingers thumb foot feet arm leg face eye eyes nose mouth teeth ear ears hair heart body voice noise sound dog cat
  mouse horse bird animal tree flower sun snow wind fire ground sky air weather ball toy colour shape line shoes shirt
  coat hat clothes right top bottom front corner big bigger small smaller large long short tall high low good better
  best bad worse worst great nice lovely beautiful pretty new old young true false real sure easy hard difficult simple
  possible impossible important normal strange weird funny serious crazy silly stupid clever smart happy glad sad angry
  tired sick ill dead ready alone full empty hot cold warm cool strong weak fast quick slow heavy cheap expensive dirty
  wet dry different equal clear free busy perfect fine fair unfair wrong careful quiet loud hungry thirsty afraid
  scared boring bored interesting amazing awesome brilliant terrible awful lucky favourite whole own able special dark
  red blue green yellow black white grey orange pink brown purple

# Words that turn a call into talk. When the recogniser writes one, no sentence may pass over it.
negations: >-
  no not never without zero if unless why almost nearly when already said should deserves careful except
  plenty quality reality

# Other ways to say a word, spelt for the ear.
pronunciations:
  a: [uh]
  the: [thee]
  kartatrou: [carta true]
  troubadour: [true ba door]

# For Vosk: what to listen for in place of a word that its model may lack.
spellings:
  troubadour: [troubadours, true bad door]
  penalty: [penalties, pen all tea]
  kartatrou: [car to true]

# What Whisper writes when it hears noise.
inventions: [subtitles, amara.org, thanks for watching, subscribe]

# Common first names. Any name can be seated; one of these is also found when the recogniser garbles it.
first_names: >-
  Mum Mom Dad Mummy Daddy Grandma Grandpa Granny Aaron Abigail Adam Alex Alexander Alfie Ali Alice Amanda Amelia Amy
  Andrew Anna Anne Anthony Archie Arthur Ava Barbara Ben Benjamin Beth Bob Brian Caroline Catherine Charles Charlie
  Charlotte Chloe Chris Claire Daisy Dan Daniel David Dylan Edward Eleanor Elizabeth Ella Ellie Emily Emma Eric Ethan
  Eva Evie Fatima Finn Florence Frank Freddie Freya Gary George Grace Hannah Harry Helen Henry Holly Hugo Ian Isaac
  Isabel Isla Ivy Jack Jacob Jake James Jane Jason Jennifer Jessica Jim Joe John Joseph Josh Julia Julie Karen Kate
  Kevin Laura Leah Leo Liam Lily Linda Lisa Logan Lucas Lucy Luke Margaret Maria Mark Martin Mary Mason Matt Matthew
  Max Maya Megan Mia Michael Mike Molly Muhammad Nancy Nathan Nick Nina Noah Oliver Olivia Omar Oscar Patrick Paul
  Peter Phoebe Poppy Priya Rachel Rebecca Richard Robert Rose Ruby Ryan Sam Samuel Sarah Simon Sophia Sophie Steve
  Susan Theo Thomas Tim Tom Victoria William Zoe
