BEGIN TRANSACTION;
CREATE TABLE dailies (
    guild_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    seed TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
);
CREATE TABLE decks (
    hash TEXT PRIMARY KEY,
    body TEXT NOT NULL
);
INSERT INTO "decks" VALUES('dc31685f77c62e0011b0f280cf0c079d7a865d90955b4e5722fe822a1d78094b','{"format":1,"game":"questathon","name":"Island of Tilly","quests":[{"name":"Mend the Ferry","text":"Old Maren''s ferry has sprung a leak, and the mainland guests are waiting.","icon":"ferry","stars":[["3"],["3-","any"],["any","5","3+"]]},{"name":"Round Up the Hens","text":"Pip left the coop open again. The hens have made for the beach.","icon":"bird","stars":[["4+"],["any"],["5+"]]},{"name":"Bake the Festival Loaf","text":"Baker Odile needs a second pair of hands before the oven cools.","icon":"bread-slice","stars":[["any"],["3+"],["3-","any"]]},{"name":"Relight the Lighthouse","text":"Keeper Bram cannot manage the two hundred steps with a can of oil.","icon":"lighthouse-on","stars":[["3+"],["4+"],["6","6"]]},{"name":"Haul In the Nets","text":"Nessa''s catch is so heavy that her boat is going backwards.","icon":"fish","stars":[["4-"],["3+","any"],["any"]]},{"name":"Tune the Harbour Bells","text":"Ringer Tobin swears that one bell is flat, but not which.","icon":"bell","stars":[["any"],["4-"],["4","5","6"]]},{"name":"Coax the Swarm Home","text":"Aunt Sorrel''s bees have moved into the mayor''s hat.","icon":"beehive-outline","stars":[["5+"],["any"],["4+","4+"]]},{"name":"Pick the Cliff Orchard","text":"Wick''s best apples grow where his ladder does not reach.","icon":"food-apple","stars":[["3-"],["4+"],["any","any"]]},{"name":"Deliver the Late Post","text":"Postie Lark has a sore foot and a sack of last week''s letters.","icon":"email","stars":[["4-"],["5"],["3+"]]},{"name":"Dive for the Lost Ring","text":"Corin dropped it off the pier, an hour before the wedding.","icon":"ring","stars":[["any"],["4+","4-"],["2"]]},{"name":"Patch the Windmill Sails","text":"The gale took half of Miller Hattie''s canvas out to sea.","icon":"wind-power","stars":[["3+"],["5-"],["3-","5+"]]},{"name":"Free the Tangled Kite","text":"Little Juno''s kite is at the top of the tallest palm on Tilly.","icon":"kite","stars":[["6"],["3+"],["4-"]]}]}');
INSERT INTO "decks" VALUES('80327bd9260d5fa5e5f024023d2516bbdbe4f965f0e620fbe937f775c317ecd8','{"format":1,"game":"roundtable","name":"Camelot","ranks":[{"name":"Squire","icon":"chess-pawn","strength":5,"shields":5},{"name":"Knight","icon":"chess-knight","strength":10,"shields":7},{"name":"Champion Knight","icon":"chess-king","strength":20,"shields":10}],"foes":[{"name":"Thieves","icon":"domino-mask","copies":8,"strength":5},{"name":"Boar","icon":"pig","copies":4,"strength":5,"named_strength":15},{"name":"Saxons","icon":"account-group","copies":5,"strength":10,"named_strength":20},{"name":"Robber Knight","icon":"sack","copies":7,"strength":15},{"name":"Saxon Knight","icon":"shield-sword","copies":8,"strength":15,"named_strength":25},{"name":"Evil Knight","icon":"emoticon-devil","copies":6,"strength":20,"named_strength":30},{"name":"Black Knight","icon":"chess-knight","copies":3,"strength":25,"named_strength":35},{"name":"Green Knight","icon":"leaf","copies":2,"strength":25,"named_strength":40},{"name":"Mordred","icon":"skull","copies":4,"strength":30,"power":"strike"},{"name":"Giant","icon":"foot-print","copies":2,"strength":40},{"name":"Dragon","icon":"fire","strength":50,"named_strength":70}],"weapons":[{"name":"Dagger","icon":"knife-military","copies":6,"strength":5},{"name":"Horse","icon":"horse","copies":11,"strength":10},{"name":"Sword","icon":"sword","copies":16,"strength":10},{"name":"Battle-ax","icon":"axe-battle","copies":8,"strength":15},{"name":"Lance","icon":"spear","copies":6,"strength":20},{"name":"Excalibur","icon":"sword-cross","copies":2,"strength":30}],"allies":[{"name":"Sir Galahad","icon":"cross-celtic","strength":15},{"name":"Sir Lancelot","icon":"shield-star","strength":15,"instead":{"on_quest":"Defend the Queen''s Honor","strength":25}},{"name":"King Arthur","icon":"crown","strength":10,"free_bids":2},{"name":"Sir Gawain","icon":"feather","strength":10,"instead":{"on_quest":"Test of the Green Knight","strength":20}},{"name":"Sir Tristan","icon":"music","strength":10,"instead":{"with_ally":"Queen Iseult","strength":20}},{"name":"King Pellinore","icon":"dog-side","strength":10,"instead":{"on_quest":"Search for the Questing Beast","free_bids":4}},{"name":"Sir Percival","icon":"compass-rose","strength":5,"instead":{"on_quest":"Search for the Holy Grail","strength":20}},{"name":"Queen Guinevere","icon":"chess-queen","full_only":true,"free_bids":3},{"name":"Queen Iseult","icon":"flower","free_bids":2,"instead":{"with_ally":"Sir Tristan","free_bids":4}},{"name":"Merlin","icon":"wizard-hat","full_only":true,"power":"look"}],"amours":[{"name":"Amour","icon":"heart","copies":8,"strength":10,"free_bids":1}],"tests":[{"name":"Test of Valor","icon":"arm-flex","copies":2},{"name":"Test of Temptation","icon":"food-apple","copies":2},{"name":"Test of Morgan Le Fey","icon":"crystal-ball","copies":2,"minimum":3},{"name":"Test of the Questing Beast","icon":"paw","copies":2,"instead":{"on_quest":"Search for the Questing Beast","minimum":4}}],"quests":[{"name":"Boar Hunt","text":"Something with tusks has been at the royal turnips.","icon":"pig","copies":2,"stages":2,"shields":2,"foes":["Boar"]},{"name":"Repel the Saxon Raiders","text":"Long ships lie on the shingle, and smoke rises inland.","icon":"sail-boat","copies":2,"stages":2,"shields":2,"foes":["Saxons","Saxon Knight"]},{"name":"Vanquish King Arthur''s Enemies","text":"The king has made a list. It runs to several pages.","icon":"sword-cross","copies":2,"stages":3,"shields":3},{"name":"Journey through the Enchanted Forest","text":"The path moves whenever you look away.","icon":"forest","stages":3,"shields":3,"foes":["Evil Knight"]},{"name":"Rescue the Fair Maiden","text":"She has picked the lock, but there is still the drawbridge.","icon":"chess-rook","stages":3,"shields":3,"foes":["Black Knight"]},{"name":"Slay the Dragon","text":"Follow the scorch marks uphill.","icon":"fire","stages":3,"shields":3,"foes":["Dragon"]},{"name":"Search for the Questing Beast","text":"Many have heard it. No two agree on what they saw.","icon":"paw","stages":4,"shields":4},{"name":"Test of the Green Knight","text":"A blow for a blow, and he has kept the appointment.","icon":"leaf","stages":4,"shields":4,"foes":["Green Knight"]},{"name":"Defend the Queen''s Honor","text":"A slander is abroad, and it has armed friends.","icon":"chess-queen","stages":4,"shields":4,"foes":"all"},{"name":"Search for the Holy Grail","text":"The longest road, with every foe at their fiercest.","icon":"trophy-variant","stages":5,"shields":5,"foes":"all"}],"tournaments":[{"name":"Tournament at Camelot","icon":"castle","shields":4,"bonus":3},{"name":"Tournament at Orkney","icon":"waves","shields":3,"bonus":2},{"name":"Tournament at Tintagel","icon":"image-filter-hdr","shields":2,"bonus":1},{"name":"Tournament at York","icon":"flag-variant","shields":1,"bonus":0}],"events":[{"name":"King''s Recognition","text":"The king is watching the road.","icon":"medal","copies":2,"effect":{"do":"quest-bonus","count":2}},{"name":"Queen''s Favor","text":"She has a kind word for those who lag.","icon":"flower-tulip","copies":2,"effect":{"do":"draw","who":"lowest-rank","count":2}},{"name":"Court Called to Camelot","text":"Every companion rides home.","icon":"bugle","copies":2,"effect":{"do":"discard-allies"}},{"name":"Pox","text":"It goes round the table and spares one.","icon":"virus","effect":{"do":"lose-shields","who":"others"}},{"name":"Plague","text":"It came in with your baggage.","icon":"rodent","effect":{"do":"lose-shields","who":"drawer","count":2}},{"name":"Chivalrous Deed","text":"A small kindness makes a long song.","icon":"hand-heart","effect":{"do":"gain-shields","who":"last-place","count":3}},{"name":"Prosperity Throughout the Realm","text":"The barns are full.","icon":"barley","effect":{"do":"draw","count":2}},{"name":"King''s Call to Arms","text":"The mighty must equip the king''s army.","icon":"bullhorn","effect":{"do":"discard-weapons","who":"highest-rank","else_foes":2}}]}');
CREATE TABLE drafts (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    decision INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
);
INSERT INTO "drafts" VALUES(8746581167641146,0,1,'{"cards":["30.1"]}');
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    deck_hash TEXT NOT NULL REFERENCES decks (hash),
    seed TEXT NOT NULL,
    day TEXT,
    slot TEXT,
    status TEXT NOT NULL,
    version INTEGER NOT NULL,
    due_at DOUBLE PRECISION,
    updated_at DOUBLE PRECISION NOT NULL,
    shown INTEGER NOT NULL DEFAULT 0,
    board TEXT,
    sitting TEXT NOT NULL,
    state TEXT
);
INSERT INTO "games" VALUES(3817435770450378,1456074443980800006,1456074443980800008,'questathon','standard','dc31685f77c62e0011b0f280cf0c079d7a865d90955b4e5722fe822a1d78094b','bd728b5431cccac91824d8f0dc2098be',NULL,NULL,'finished',38,NULL,1.79823466869186902048e+09,38,'{"message_id":1586135904827736075,"chapter":0,"notices":{},"leftovers":[]}','{"format":1,"pace":"live","default_deck":true,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":37,"covered":0,"clock":null,"rating":null}],"moves":37,"deadline":null,"votes":{},"reason":null,"ranked":true,"unrated":null,"shared":false}','{"order":[8,11,9,1,7,2,4,0,5,6,10,3],"turn":10,"star":2,"supply":0,"pool":[2],"assigned":[[5],[],[]],"lost":10,"score":21,"wind_used":false,"decision":[38,"roll"],"attempts":[{"turn":1,"quest":8,"star":0,"rolled":[3,6],"outcome":"met","assigned":[3]},{"turn":1,"quest":8,"star":1,"rolled":[6],"outcome":"missed","assigned":[]},{"turn":1,"quest":8,"star":2,"rolled":[3,1,6],"outcome":"met","assigned":[3]},{"turn":2,"quest":11,"star":0,"rolled":[2],"outcome":"missed","assigned":[]},{"turn":2,"quest":11,"star":1,"rolled":[2,6,2,1],"outcome":"met","assigned":[6]},{"turn":2,"quest":11,"star":2,"rolled":[4,5,6,6],"outcome":"met","assigned":[2]},{"turn":3,"quest":9,"star":0,"rolled":[5,5,2,6],"outcome":"met","assigned":[6]},{"turn":3,"quest":9,"star":1,"rolled":[3,6,4,1],"outcome":"met","assigned":[5,2]},{"turn":3,"quest":9,"star":2,"rolled":[2],"outcome":"met","assigned":[2]},{"turn":4,"quest":1,"star":0,"rolled":[3,3,4,1],"outcome":"met","assigned":[4]},{"turn":4,"quest":1,"star":1,"rolled":[2],"outcome":"met","assigned":[3]},{"turn":4,"quest":1,"star":2,"rolled":[5,4,2,2],"outcome":"met","assigned":[5]},{"turn":5,"quest":7,"star":0,"rolled":[6],"outcome":"missed","assigned":[]},{"turn":5,"quest":7,"star":1,"rolled":[5,1,1,5],"outcome":"met","assigned":[6]},{"turn":5,"quest":7,"star":2,"rolled":[3,2,1],"outcome":"met","assigned":[2,3]},{"turn":6,"quest":2,"star":0,"rolled":[4],"outcome":"met","assigned":[4]},{"turn":6,"quest":2,"star":1,"rolled":[6,5,5],"outcome":"met","assigned":[5]},{"turn":6,"quest":2,"star":2,"rolled":[3],"outcome":"met","assigned":[3,5]},{"turn":7,"quest":4,"star":0,"rolled":[4],"outcome":"met","assigned":[4]},{"turn":7,"quest":4,"star":1,"rolled":[6],"outcome":"missed","assigned":[]},{"turn":7,"quest":4,"star":2,"rolled":[6],"outcome":"met","assigned":[6]},{"turn":8,"quest":0,"star":0,"rolled":[2,3,4],"outcome":"met","assigned":[3]},{"turn":8,"quest":0,"star":1,"rolled":[2],"outcome":"met","assigned":[2,4]},{"turn":8,"quest":0,"star":2,"rolled":[3],"outcome":"missed","assigned":[]},{"turn":9,"quest":5,"star":0,"rolled":[6,4],"outcome":"met","assigned":[4]},{"turn":9,"quest":5,"star":1,"rolled":[1],"outcome":"missed","assigned":[]},{"turn":9,"quest":5,"star":2,"rolled":[3,4],"outcome":"missed","assigned":[]},{"turn":10,"quest":6,"star":0,"rolled":[5,1],"outcome":"met","assigned":[5]},{"turn":10,"quest":6,"star":1,"rolled":[1],"outcome":"missed","assigned":[]},{"turn":10,"quest":6,"star":2,"rolled":[2],"outcome":"missed","assigned":[]}],"ending":"exhausted"}');
INSERT INTO "games" VALUES(3813695286106447,1456074443980800006,1456074443980800008,'questathon','standard','dc31685f77c62e0011b0f280cf0c079d7a865d90955b4e5722fe822a1d78094b','82bfb8b84721aedb1b771cd365bc4f8a',NULL,'questathon/1456074443980800008/1456074443980800003','playing',2,1.79883946869186902043e+09,1.79823466869186902048e+09,2,'{"message_id":1586135904827736152,"chapter":0,"notices":{},"leftovers":[]}','{"format":1,"pace":"live","default_deck":true,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":1,"covered":0,"clock":null,"rating":null}],"moves":1,"deadline":1798839468.691869,"votes":{},"reason":null,"ranked":true,"unrated":null,"shared":false}','{"order":[1,0,6,5,11,9,3,10,2,7,8,4],"turn":1,"star":1,"supply":10,"pool":[],"assigned":[[4]],"lost":1,"score":1,"wind_used":false,"decision":[2,"roll"],"attempts":[{"turn":1,"quest":1,"star":0,"rolled":[4,1],"outcome":"met","assigned":[4]}],"ending":null}');
INSERT INTO "games" VALUES(8746581167641146,1456074443980800006,1456074443980800008,'roundtable','standard','80327bd9260d5fa5e5f024023d2516bbdbe4f965f0e620fbe937f775c317ecd8','57e781224752360fa78afa50c673f21c',NULL,'roundtable/1456074443980800008','playing',5,1.79823826869186902044e+09,1.79823466869186902048e+09,5,'{"message_id":1586135904827736159,"chapter":1,"notices":{},"leftovers":[]}','{"format":1,"pace":"live","default_deck":true,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":1,"covered":0,"clock":null,"rating":null},{"computer":"knight","presence":"here","absent_from":null,"misses":0,"decisions":2,"covered":0,"clock":null,"rating":null}],"moves":3,"deadline":1798238268.691869,"votes":{},"reason":null,"ranked":true,"unrated":null,"shared":false}','{"knights":[{"hand":["Thieves","Saxons","Saxon Knight","Black Knight","Horse","Horse","Sword","Sword","Sword","Sword","Lance","Sir Gawain"],"rank":0,"shields":0,"allies":["Queen Iseult"],"amours":[],"face_down":[],"fresh":[],"caught_up":1},{"hand":["Boar","Robber Knight","Saxon Knight","Evil Knight","Mordred","Dagger","Horse","Sword","Lance","Amour","Amour","King Pellinore","Sir Percival"],"rank":0,"shields":0,"allies":[],"amours":[],"face_down":[],"fresh":[],"caught_up":3}],"adventure":["Dagger","Robber Knight","Lance","Sword","Thieves","Sir Tristan","Sir Galahad","Horse","Saxon Knight","Mordred","Amour","Evil Knight","Evil Knight","Saxons","Robber Knight","King Arthur","Mordred","Excalibur","Battle-ax","Thieves","Horse","Horse","Thieves","Sword","Thieves","Evil Knight","Dagger","Lance","Boar","Battle-ax","Dagger","Battle-ax","Saxon Knight","Horse","Saxons","Horse","Black Knight","Saxon Knight","Saxon Knight","Robber Knight","Evil Knight","Sword","Dagger","Saxon Knight","Horse","Sword","Thieves","Saxons","Robber Knight","Evil Knight","Amour","Amour","Excalibur","Boar","Sword","Sword","Dagger","Saxon Knight","Battle-ax","Horse","Battle-ax","Battle-ax","Thieves","Boar","Horse","Dragon","Sword","Lance","Robber Knight","Saxons","Sword","Amour","Battle-ax","Mordred","Green Knight","Thieves","Robber Knight","Amour","Battle-ax","Green Knight","Sir Lancelot","Sword","Giant","Giant","Amour","Sword","Lance","Sword","Black Knight"],"story":["King''s Call to Arms","Vanquish King Arthur''s Enemies","Tournament at Camelot","Test of the Green Knight","Repel the Saxon Raiders","Repel the Saxon Raiders","Pox","Slay the Dragon","Prosperity Throughout the Realm","Plague","Search for the Holy Grail","Queen''s Favor","Court Called to Camelot","Boar Hunt","Queen''s Favor","Boar Hunt","Chivalrous Deed","Journey through the Enchanted Forest","Vanquish King Arthur''s Enemies","King''s Recognition","King''s Recognition","Tournament at York","Search for the Questing Beast","Rescue the Fair Maiden","Court Called to Camelot","Defend the Queen''s Honor","Tournament at Orkney"],"drawer":0,"discards":[],"story_discards":[],"adventure_shuffles":0,"story_shuffles":0,"turn":1,"card":"Tournament at Tintagel","waiting":[],"step":"reveal-round","open":{"0":[3,"play"]},"asked":4,"queue":[],"contenders":[0,1],"sealed":{"1":{"cards":["Amour","King Pellinore","Sir Percival"],"strikes":[],"type":"play"}},"quest":null,"prize":2,"tie_break":true,"final":false,"winners":[],"history":[{"turn":1,"drawer":0,"card":"Tournament at Tintagel","type":"turn"},{"showings":[{"seat":0,"cards":["Queen Iseult"],"total":5,"passed":true},{"seat":1,"cards":[],"total":5,"passed":true}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seats":[0,1],"type":"tied"}]}');
CREATE TABLE members (
    member_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (member_id, guild_id)
);
INSERT INTO "members" VALUES(1456074443980800002,1456074443980800006,'Player One');
INSERT INTO "members" VALUES(1456074443980800003,1456074443980800006,'Player Two');
CREATE TABLE migrations (number INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
CREATE TABLE moves (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
);
INSERT INTO "moves" VALUES(3817435770450378,1,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,2,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,3,0,'{"dice":3,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,4,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,5,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,6,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,7,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,8,0,'{"dice":[6],"type":"assign"}');
INSERT INTO "moves" VALUES(3817435770450378,9,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,10,0,'{"dice":[2,5],"type":"assign"}');
INSERT INTO "moves" VALUES(3817435770450378,11,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,12,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,13,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,14,0,'{"dice":[3],"type":"assign"}');
INSERT INTO "moves" VALUES(3817435770450378,15,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,16,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,17,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,18,0,'{"dice":[6],"type":"assign"}');
INSERT INTO "moves" VALUES(3817435770450378,19,0,'{"dice":3,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,20,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,21,0,'{"dice":3,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,22,0,'{"dice":[5],"type":"assign"}');
INSERT INTO "moves" VALUES(3817435770450378,23,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,24,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,25,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,26,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,27,0,'{"dice":3,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,28,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,29,0,'{"dice":[2,4],"type":"assign"}');
INSERT INTO "moves" VALUES(3817435770450378,30,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,31,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,32,0,'{"dice":[4],"type":"assign"}');
INSERT INTO "moves" VALUES(3817435770450378,33,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,34,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,35,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,36,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3817435770450378,37,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(3813695286106447,1,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(8746581167641146,1,1,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(8746581167641146,2,0,'{"cards":["Queen Iseult"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(8746581167641146,3,1,'{"cards":["Amour","King Pellinore","Sir Percival"],"strikes":[],"type":"play"}');
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "notes" VALUES('commands/1456074443980800000','5a7ba15489b2d13f71ee1ae4b52e95b1e77afedc9d77d7a6f7f923020f4c3dcf');
CREATE TABLE results (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    serial BIGINT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    deck_hash TEXT NOT NULL,
    ladder TEXT,
    day TEXT,
    humans INTEGER NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    rating INTEGER,
    accuracy DOUBLE PRECISION,
    ungraded INTEGER NOT NULL,
    this_season INTEGER NOT NULL DEFAULT 1,
    ended_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game_id, seat)
);
INSERT INTO "results" VALUES(3817435770450378,0,1456074443980800006,1456074443980800002,1,'questathon','standard','dc31685f77c62e0011b0f280cf0c079d7a865d90955b4e5722fe822a1d78094b','questathon/standard/',NULL,1,1,21,2,NULL,NULL,1,1,1.79823466869186902048e+09);
CREATE TABLE seats (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    member_id BIGINT NOT NULL,
    PRIMARY KEY (game_id, seat)
);
INSERT INTO "seats" VALUES(3817435770450378,0,1456074443980800002);
INSERT INTO "seats" VALUES(3813695286106447,0,1456074443980800003);
INSERT INTO "seats" VALUES(8746581167641146,0,1456074443980800002);
CREATE TABLE server_decks (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    name TEXT NOT NULL,
    deck_hash TEXT NOT NULL REFERENCES decks (hash),
    PRIMARY KEY (guild_id, game, folded_name)
);
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    finished BIGINT NOT NULL DEFAULT 0,
    left_at DOUBLE PRECISION
);
INSERT INTO "servers" VALUES(1456074443980800006,1,NULL);
CREATE TABLE solutions (
    deck_hash TEXT NOT NULL REFERENCES decks (hash) ON DELETE CASCADE,
    rules TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (deck_hash, rules)
);
CREATE TABLE standings (
    guild_id BIGINT NOT NULL,
    ladder TEXT NOT NULL,
    period TEXT NOT NULL,
    member_id BIGINT NOT NULL,
    score INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    seniority BIGINT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    solo_wins INTEGER NOT NULL,
    total DOUBLE PRECISION NOT NULL,
    mu DOUBLE PRECISION,
    sigma DOUBLE PRECISION,
    PRIMARY KEY (member_id, guild_id, ladder, period)
);
INSERT INTO "standings" VALUES(1456074443980800006,'questathon/standard/','all',1456074443980800002,21,2,-1,1,0,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800006,'questathon/standard/','2026-12',1456074443980800002,21,2,-1,1,0,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800006,'questathon/standard/','2026-W52',1456074443980800002,21,2,-1,1,0,0,0.0,NULL,NULL);
CREATE UNIQUE INDEX games_by_slot ON games (guild_id, slot) WHERE slot IS NOT NULL;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_stale ON games (id) WHERE shown < version;
CREATE INDEX games_ended ON games (guild_id, updated_at) WHERE slot IS NULL;
CREATE INDEX games_by_deck ON games (deck_hash);
CREATE INDEX seats_by_member ON seats (member_id);
CREATE INDEX results_by_member ON results (member_id, guild_id, ended_at);
CREATE INDEX results_daily ON results (member_id, guild_id, day) WHERE day IS NOT NULL;
CREATE INDEX results_ungraded ON results (deck_hash, rules) WHERE ungraded = 1;
CREATE INDEX standings_in_order
    ON standings (guild_id, ladder, period, score, tiebreak, seniority, member_id);
COMMIT;
