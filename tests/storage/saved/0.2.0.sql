BEGIN TRANSACTION;
CREATE TABLE competitions (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    deck_hash TEXT NOT NULL REFERENCES decks (hash),
    default_deck INTEGER NOT NULL,
    pace TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    round_length INTEGER NOT NULL,
    starts_at DOUBLE PRECISION NOT NULL,
    weekly_at DOUBLE PRECISION,
    quiet_weeks INTEGER NOT NULL,
    status TEXT NOT NULL,
    remind_at DOUBLE PRECISION,
    round INTEGER NOT NULL,
    seed TEXT NOT NULL,
    ends_at DOUBLE PRECISION NOT NULL,
    seen_at DOUBLE PRECISION NOT NULL,
    unrated TEXT
);
INSERT INTO "competitions" VALUES(970804115351691,1456074443980800015,1456074443980800266,'race','','questathon','standard','dc31685f77c62e0011b0f280cf0c079d7a865d90955b4e5722fe822a1d78094b',1,'relaxed',1,86400,1767225600.0,NULL,0,'running',NULL,1,'049c509b7070f4f074c6c15996a324ed',1767312000.0,1767225600.0,NULL);
INSERT INTO "competitions" VALUES(4630896526698286,1456074443980800015,1456074443980800266,'tournament','Round Table tournament','roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5',0,'relaxed',2,604800,1767225605.0,NULL,0,'running',NULL,2,'bab3dc51b2e670a054d0fa52a82d419d',1767830410.0,1767225610.0,NULL);
CREATE TABLE dailies (
    guild_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    seed TEXT NOT NULL, draw INTEGER,
    PRIMARY KEY (guild_id, day)
);
INSERT INTO "dailies" VALUES(1456074443980800015,'2026-01-01','320b002d59bd6a74a5c15ba12fd2c04a',739617);
CREATE TABLE decks (
    hash TEXT PRIMARY KEY,
    body TEXT NOT NULL
);
INSERT INTO "decks" VALUES('d0e020f431dac991c60874e4911fa718597a56abbc2ca01664355800e8b9b946','{"format":1,"game":"questathon","name":"Ours","quests":[{"name":"Mend the Ferry","text":"Old Maren''s ferry has sprung a leak, and the mainland guests are waiting.","icon":"ferry","stars":[["3"],["3-","any"],["any","5","3+"]]},{"name":"Round Up the Hens","text":"Pip left the coop open again. The hens have made for the beach.","icon":"bird","stars":[["4+"],["any"],["5+"]]},{"name":"Bake the Festival Loaf","text":"Baker Odile needs a second pair of hands before the oven cools.","icon":"bread-slice","stars":[["any"],["3+"],["3-","any"]]},{"name":"Relight the Lighthouse","text":"Keeper Bram cannot manage the two hundred steps with a can of oil.","icon":"lighthouse-on","stars":[["3+"],["4+"],["6","6"]]},{"name":"Haul In the Nets","text":"Nessa''s catch is so heavy that her boat is going backwards.","icon":"fish","stars":[["4-"],["3+","any"],["any"]]},{"name":"Tune the Harbour Bells","text":"Ringer Tobin swears that one bell is flat, but not which.","icon":"bell","stars":[["any"],["4-"],["4","5","6"]]},{"name":"Coax the Swarm Home","text":"Aunt Sorrel''s bees have moved into the mayor''s hat.","icon":"beehive-outline","stars":[["5+"],["any"],["4+","4+"]]},{"name":"Pick the Cliff Orchard","text":"Wick''s best apples grow where his ladder does not reach.","icon":"food-apple","stars":[["3-"],["4+"],["any","any"]]},{"name":"Deliver the Late Post","text":"Postie Lark has a sore foot and a sack of last week''s letters.","icon":"email","stars":[["4-"],["5"],["3+"]]},{"name":"Dive for the Lost Ring","text":"Corin dropped it off the pier, an hour before the wedding.","icon":"ring","stars":[["any"],["4+","4-"],["2"]]},{"name":"Patch the Windmill Sails","text":"The gale took half of Miller Hattie''s canvas out to sea.","icon":"wind-power","stars":[["3+"],["5-"],["3-","5+"]]},{"name":"Free the Tangled Kite","text":"Little Juno''s kite is at the top of the tallest palm on Tilly.","icon":"kite","stars":[["6"],["3+"],["4-"]]}]}');
INSERT INTO "decks" VALUES('dc31685f77c62e0011b0f280cf0c079d7a865d90955b4e5722fe822a1d78094b','{"format":1,"game":"questathon","name":"Island of Tilly","quests":[{"name":"Mend the Ferry","text":"Old Maren''s ferry has sprung a leak, and the mainland guests are waiting.","icon":"ferry","stars":[["3"],["3-","any"],["any","5","3+"]]},{"name":"Round Up the Hens","text":"Pip left the coop open again. The hens have made for the beach.","icon":"bird","stars":[["4+"],["any"],["5+"]]},{"name":"Bake the Festival Loaf","text":"Baker Odile needs a second pair of hands before the oven cools.","icon":"bread-slice","stars":[["any"],["3+"],["3-","any"]]},{"name":"Relight the Lighthouse","text":"Keeper Bram cannot manage the two hundred steps with a can of oil.","icon":"lighthouse-on","stars":[["3+"],["4+"],["6","6"]]},{"name":"Haul In the Nets","text":"Nessa''s catch is so heavy that her boat is going backwards.","icon":"fish","stars":[["4-"],["3+","any"],["any"]]},{"name":"Tune the Harbour Bells","text":"Ringer Tobin swears that one bell is flat, but not which.","icon":"bell","stars":[["any"],["4-"],["4","5","6"]]},{"name":"Coax the Swarm Home","text":"Aunt Sorrel''s bees have moved into the mayor''s hat.","icon":"beehive-outline","stars":[["5+"],["any"],["4+","4+"]]},{"name":"Pick the Cliff Orchard","text":"Wick''s best apples grow where his ladder does not reach.","icon":"food-apple","stars":[["3-"],["4+"],["any","any"]]},{"name":"Deliver the Late Post","text":"Postie Lark has a sore foot and a sack of last week''s letters.","icon":"email","stars":[["4-"],["5"],["3+"]]},{"name":"Dive for the Lost Ring","text":"Corin dropped it off the pier, an hour before the wedding.","icon":"ring","stars":[["any"],["4+","4-"],["2"]]},{"name":"Patch the Windmill Sails","text":"The gale took half of Miller Hattie''s canvas out to sea.","icon":"wind-power","stars":[["3+"],["5-"],["3-","5+"]]},{"name":"Free the Tangled Kite","text":"Little Juno''s kite is at the top of the tallest palm on Tilly.","icon":"kite","stars":[["6"],["3+"],["4-"]]}]}');
INSERT INTO "decks" VALUES('ed7ba5e25b93de488d23a6f2c134803266704a52f049eb1c964e8794eca8be42','{"format":1,"game":"questathon","name":"Greater Tilly","quests":[{"name":"Mend the Ferry","text":"Old Maren''s ferry has sprung a leak, and the mainland guests are waiting.","icon":"ferry","stars":[["3"],["3-","any"],["any","5","3+"]]},{"name":"Bridge the Gully","text":"Carpenter Joss measured twice, and got two different answers.","icon":"bridge","stars":[["4+","any"],["4-"],["4","any"]]},{"name":"Tune the Harbour Bells","text":"Ringer Tobin swears that one bell is flat, but not which.","icon":"bell","stars":[["any"],["4-"],["4","5","6"]]},{"name":"Dive for the Lost Ring","text":"Corin dropped it off the pier, an hour before the wedding.","icon":"ring","stars":[["any"],["4+","4-"],["2"]]},{"name":"Catch the Runaway Pig","text":"Farmer Gwil''s sow has learned how latches work.","icon":"pig-variant","stars":[["4-"],["3+","any"],["5"]]},{"name":"Sort the Library","text":"Librarian Osric shelved it all by colour, and now regrets it.","icon":"bookshelf","stars":[["3-","5-"],["any"],["3-"]]},{"name":"Free the Tangled Kite","text":"Little Juno''s kite is at the top of the tallest palm on Tilly.","icon":"kite","stars":[["6"],["3+"],["4-"]]},{"name":"Untangle the Bunting","text":"Tailor Emmet packed a mile of flags into one small hatbox.","icon":"flag-variant","stars":[["any"],["5-"],["3","3+"]]},{"name":"Pick the Cliff Orchard","text":"Wick''s best apples grow where his ladder does not reach.","icon":"food-apple","stars":[["3-"],["4+"],["any","any"]]},{"name":"Round Up the Hens","text":"Pip left the coop open again. The hens have made for the beach.","icon":"bird","stars":[["4+"],["any"],["5+"]]},{"name":"Bake the Festival Loaf","text":"Baker Odile needs a second pair of hands before the oven cools.","icon":"bread-slice","stars":[["any"],["3+"],["3-","any"]]},{"name":"Stack the Coconuts","text":"Showman Zeb''s stall opens at noon, and his stock keeps rolling off.","icon":"palm-tree","stars":[["4+"],["any"],["3-","any"]]}]}');
INSERT INTO "decks" VALUES('f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','{"format":1,"game":"roundtable","name":"Lunch Break","ranks":[{"name":"Squire","icon":"chess-pawn","strength":5,"shields":3},{"name":"Knight","icon":"chess-knight","strength":10,"shields":4},{"name":"Champion Knight","icon":"chess-king","strength":20,"shields":6}],"foes":[{"name":"Thieves","icon":"domino-mask","copies":8,"strength":5},{"name":"Boar","icon":"pig","copies":4,"strength":5,"named_strength":15},{"name":"Saxons","icon":"account-group","copies":5,"strength":10,"named_strength":20},{"name":"Robber Knight","icon":"sack","copies":7,"strength":15},{"name":"Saxon Knight","icon":"shield-sword","copies":8,"strength":15,"named_strength":25},{"name":"Evil Knight","icon":"emoticon-devil","copies":6,"strength":20,"named_strength":30},{"name":"Black Knight","icon":"chess-knight","copies":3,"strength":25,"named_strength":35},{"name":"Green Knight","icon":"leaf","copies":2,"strength":25,"named_strength":40},{"name":"Mordred","icon":"skull","copies":4,"strength":30,"power":"strike"},{"name":"Giant","icon":"foot-print","copies":2,"strength":40},{"name":"Dragon","icon":"fire","strength":50,"named_strength":70}],"weapons":[{"name":"Dagger","icon":"knife-military","copies":6,"strength":5},{"name":"Horse","icon":"horse","copies":11,"strength":10},{"name":"Sword","icon":"sword","copies":16,"strength":10},{"name":"Battle-ax","icon":"axe-battle","copies":8,"strength":15},{"name":"Lance","icon":"spear","copies":6,"strength":20},{"name":"Excalibur","icon":"sword-cross","copies":2,"strength":30}],"allies":[{"name":"Sir Galahad","icon":"shield-cross","strength":15},{"name":"Sir Lancelot","icon":"shield-star","strength":15,"instead":{"on_quest":"Defend the Queen''s Honor","strength":25}},{"name":"King Arthur","icon":"crown","strength":10,"free_bids":2},{"name":"Sir Gawain","icon":"shield-sun","strength":10,"instead":{"on_quest":"Test of the Green Knight","strength":20}},{"name":"Sir Tristan","icon":"music","strength":10,"instead":{"with_ally":"Queen Iseult","strength":20}},{"name":"King Pellinore","icon":"shield-crown","strength":10,"instead":{"on_quest":"Search for the Questing Beast","free_bids":4}},{"name":"Sir Percival","icon":"shield-half-full","strength":5,"instead":{"on_quest":"Search for the Holy Grail","strength":20}},{"name":"Queen Guinevere","icon":"chess-queen","full_only":true,"free_bids":3},{"name":"Queen Iseult","icon":"flower","free_bids":2,"instead":{"with_ally":"Sir Tristan","free_bids":4}},{"name":"Merlin","icon":"wizard-hat","full_only":true,"power":"look"}],"amours":[{"name":"Amour","icon":"heart","copies":8,"strength":10,"free_bids":1}],"tests":[{"name":"Test of Valor","icon":"arm-flex","copies":2},{"name":"Test of Temptation","icon":"food-apple","copies":2},{"name":"Test of Morgan Le Fey","icon":"crystal-ball","copies":2,"minimum":3},{"name":"Test of the Questing Beast","icon":"paw","copies":2,"instead":{"on_quest":"Search for the Questing Beast","minimum":4}}],"quests":[{"name":"Boar Hunt","text":"Something with tusks has been at the royal turnips.","icon":"pig","copies":2,"stages":2,"shields":2,"foes":["Boar"]},{"name":"Repel the Saxon Raiders","text":"Long ships lie on the shingle, and smoke rises inland.","icon":"sail-boat","copies":2,"stages":2,"shields":2,"foes":["Saxons","Saxon Knight"]},{"name":"Vanquish King Arthur''s Enemies","text":"The king has made a list. It runs to several pages.","icon":"sword-cross","copies":2,"stages":3,"shields":3},{"name":"Journey through the Enchanted Forest","text":"The path moves whenever you look away.","icon":"forest","stages":3,"shields":3,"foes":["Evil Knight"]},{"name":"Rescue the Fair Maiden","text":"She has picked the lock, but there is still the drawbridge.","icon":"chess-rook","stages":3,"shields":3,"foes":["Black Knight"]},{"name":"Slay the Dragon","text":"Follow the scorch marks uphill.","icon":"fire","stages":3,"shields":3,"foes":["Dragon"]},{"name":"Search for the Questing Beast","text":"Many have heard it. No two agree on what they saw.","icon":"paw","stages":4,"shields":4},{"name":"Test of the Green Knight","text":"A blow for a blow, and he has kept the appointment.","icon":"leaf","stages":4,"shields":4,"foes":["Green Knight"]},{"name":"Defend the Queen''s Honor","text":"A slander is abroad, and it has armed friends.","icon":"chess-queen","stages":4,"shields":4,"foes":"all"},{"name":"Search for the Holy Grail","text":"The longest road, with every foe at their fiercest.","icon":"glass-wine","stages":5,"shields":5,"foes":"all"}],"tournaments":[{"name":"Tournament at Camelot","icon":"castle","shields":4,"bonus":3},{"name":"Tournament at Orkney","icon":"waves","shields":3,"bonus":2},{"name":"Tournament at Tintagel","icon":"tower-fire","shields":2,"bonus":1},{"name":"Tournament at York","icon":"flag-variant","shields":1,"bonus":0}],"events":[{"name":"King''s Recognition","text":"The king is watching the road.","icon":"medal","copies":2,"effect":{"do":"quest-bonus","count":2}},{"name":"Queen''s Favor","text":"She has a kind word for those who lag.","icon":"flower-tulip","copies":2,"effect":{"do":"draw","who":"lowest-rank","count":2}},{"name":"Court Called to Camelot","text":"Every companion rides home.","icon":"bugle","effect":{"do":"discard-allies"}},{"name":"Chivalrous Deed","text":"A small kindness makes a long song.","icon":"hand-heart","effect":{"do":"gain-shields","who":"last-place","count":2}},{"name":"Prosperity Throughout the Realm","text":"The barns are full.","icon":"barley","effect":{"do":"draw","count":2}},{"name":"King''s Call to Arms","text":"The mighty must equip the king''s army.","icon":"bullhorn","effect":{"do":"discard-weapons","who":"highest-rank","else_foes":2}}]}');
INSERT INTO "decks" VALUES('80327bd9260d5fa5e5f024023d2516bbdbe4f965f0e620fbe937f775c317ecd8','{"format":1,"game":"roundtable","name":"Camelot","ranks":[{"name":"Squire","icon":"chess-pawn","strength":5,"shields":5},{"name":"Knight","icon":"chess-knight","strength":10,"shields":7},{"name":"Champion Knight","icon":"chess-king","strength":20,"shields":10}],"foes":[{"name":"Thieves","icon":"domino-mask","copies":8,"strength":5},{"name":"Boar","icon":"pig","copies":4,"strength":5,"named_strength":15},{"name":"Saxons","icon":"account-group","copies":5,"strength":10,"named_strength":20},{"name":"Robber Knight","icon":"sack","copies":7,"strength":15},{"name":"Saxon Knight","icon":"shield-sword","copies":8,"strength":15,"named_strength":25},{"name":"Evil Knight","icon":"emoticon-devil","copies":6,"strength":20,"named_strength":30},{"name":"Black Knight","icon":"chess-knight","copies":3,"strength":25,"named_strength":35},{"name":"Green Knight","icon":"leaf","copies":2,"strength":25,"named_strength":40},{"name":"Mordred","icon":"skull","copies":4,"strength":30,"power":"strike"},{"name":"Giant","icon":"foot-print","copies":2,"strength":40},{"name":"Dragon","icon":"fire","strength":50,"named_strength":70}],"weapons":[{"name":"Dagger","icon":"knife-military","copies":6,"strength":5},{"name":"Horse","icon":"horse","copies":11,"strength":10},{"name":"Sword","icon":"sword","copies":16,"strength":10},{"name":"Battle-ax","icon":"axe-battle","copies":8,"strength":15},{"name":"Lance","icon":"spear","copies":6,"strength":20},{"name":"Excalibur","icon":"sword-cross","copies":2,"strength":30}],"allies":[{"name":"Sir Galahad","icon":"cross-celtic","strength":15},{"name":"Sir Lancelot","icon":"shield-star","strength":15,"instead":{"on_quest":"Defend the Queen''s Honor","strength":25}},{"name":"King Arthur","icon":"crown","strength":10,"free_bids":2},{"name":"Sir Gawain","icon":"feather","strength":10,"instead":{"on_quest":"Test of the Green Knight","strength":20}},{"name":"Sir Tristan","icon":"music","strength":10,"instead":{"with_ally":"Queen Iseult","strength":20}},{"name":"King Pellinore","icon":"dog-side","strength":10,"instead":{"on_quest":"Search for the Questing Beast","free_bids":4}},{"name":"Sir Percival","icon":"compass-rose","strength":5,"instead":{"on_quest":"Search for the Holy Grail","strength":20}},{"name":"Queen Guinevere","icon":"chess-queen","full_only":true,"free_bids":3},{"name":"Queen Iseult","icon":"flower","free_bids":2,"instead":{"with_ally":"Sir Tristan","free_bids":4}},{"name":"Merlin","icon":"wizard-hat","full_only":true,"power":"look"}],"amours":[{"name":"Amour","icon":"heart","copies":8,"strength":10,"free_bids":1}],"tests":[{"name":"Test of Valor","icon":"arm-flex","copies":2},{"name":"Test of Temptation","icon":"food-apple","copies":2},{"name":"Test of Morgan Le Fey","icon":"crystal-ball","copies":2,"minimum":3},{"name":"Test of the Questing Beast","icon":"paw","copies":2,"instead":{"on_quest":"Search for the Questing Beast","minimum":4}}],"quests":[{"name":"Boar Hunt","text":"Something with tusks has been at the royal turnips.","icon":"pig","copies":2,"stages":2,"shields":2,"foes":["Boar"]},{"name":"Repel the Saxon Raiders","text":"Long ships lie on the shingle, and smoke rises inland.","icon":"sail-boat","copies":2,"stages":2,"shields":2,"foes":["Saxons","Saxon Knight"]},{"name":"Vanquish King Arthur''s Enemies","text":"The king has made a list. It runs to several pages.","icon":"sword-cross","copies":2,"stages":3,"shields":3},{"name":"Journey through the Enchanted Forest","text":"The path moves whenever you look away.","icon":"forest","stages":3,"shields":3,"foes":["Evil Knight"]},{"name":"Rescue the Fair Maiden","text":"She has picked the lock, but there is still the drawbridge.","icon":"chess-rook","stages":3,"shields":3,"foes":["Black Knight"]},{"name":"Slay the Dragon","text":"Follow the scorch marks uphill.","icon":"fire","stages":3,"shields":3,"foes":["Dragon"]},{"name":"Search for the Questing Beast","text":"Many have heard it. No two agree on what they saw.","icon":"paw","stages":4,"shields":4},{"name":"Test of the Green Knight","text":"A blow for a blow, and he has kept the appointment.","icon":"leaf","stages":4,"shields":4,"foes":["Green Knight"]},{"name":"Defend the Queen''s Honor","text":"A slander is abroad, and it has armed friends.","icon":"chess-queen","stages":4,"shields":4,"foes":"all"},{"name":"Search for the Holy Grail","text":"The longest road, with every foe at their fiercest.","icon":"trophy-variant","stages":5,"shields":5,"foes":"all"}],"tournaments":[{"name":"Tournament at Camelot","icon":"castle","shields":4,"bonus":3},{"name":"Tournament at Orkney","icon":"waves","shields":3,"bonus":2},{"name":"Tournament at Tintagel","icon":"image-filter-hdr","shields":2,"bonus":1},{"name":"Tournament at York","icon":"flag-variant","shields":1,"bonus":0}],"events":[{"name":"King''s Recognition","text":"The king is watching the road.","icon":"medal","copies":2,"effect":{"do":"quest-bonus","count":2}},{"name":"Queen''s Favor","text":"She has a kind word for those who lag.","icon":"flower-tulip","copies":2,"effect":{"do":"draw","who":"lowest-rank","count":2}},{"name":"Court Called to Camelot","text":"Every companion rides home.","icon":"bugle","copies":2,"effect":{"do":"discard-allies"}},{"name":"Pox","text":"It goes round the table and spares one.","icon":"virus","effect":{"do":"lose-shields","who":"others"}},{"name":"Plague","text":"It came in with your baggage.","icon":"rodent","effect":{"do":"lose-shields","who":"drawer","count":2}},{"name":"Chivalrous Deed","text":"A small kindness makes a long song.","icon":"hand-heart","effect":{"do":"gain-shields","who":"last-place","count":3}},{"name":"Prosperity Throughout the Realm","text":"The barns are full.","icon":"barley","effect":{"do":"draw","count":2}},{"name":"King''s Call to Arms","text":"The mighty must equip the king''s army.","icon":"bullhorn","effect":{"do":"discard-weapons","who":"highest-rank","else_foes":2}}]}');
CREATE TABLE drafts (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    decision INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
);
INSERT INTO "drafts" VALUES(8783194428559201,1,11,'{"cards":["15.1"]}');
INSERT INTO "drafts" VALUES(8783194428559201,0,8,'{"cards":["16.1"]}');
INSERT INTO "drafts" VALUES(7198842892909010,0,14,'{"cards":["17.1"]}');
INSERT INTO "drafts" VALUES(7198842892909010,1,6,'{"cards":["16.1","17.1","31.1"]}');
CREATE TABLE endings (
    game_id BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    member_id BIGINT NOT NULL
);
CREATE TABLE entrants (
    competition_id BIGINT NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    member_id BIGINT NOT NULL,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    rating_before INTEGER,
    rating_after INTEGER,
    PRIMARY KEY (competition_id, number)
);
INSERT INTO "entrants" VALUES(970804115351691,1,1456074443980800019,0,NULL,NULL);
INSERT INTO "entrants" VALUES(970804115351691,2,1456074443980800020,0,NULL,NULL);
INSERT INTO "entrants" VALUES(970804115351691,3,1456074443980800021,0,NULL,NULL);
INSERT INTO "entrants" VALUES(4630896526698286,1,1456074443980800019,0,NULL,NULL);
INSERT INTO "entrants" VALUES(4630896526698286,2,1456074443980800020,0,NULL,NULL);
INSERT INTO "entrants" VALUES(4630896526698286,3,1456074443980800021,0,NULL,NULL);
INSERT INTO "entrants" VALUES(4630896526698286,4,1456074443980800022,0,NULL,NULL);
INSERT INTO "entrants" VALUES(4630896526698286,5,1456074464952320006,0,NULL,NULL);
INSERT INTO "entrants" VALUES(4630896526698286,6,1456074464952320005,0,NULL,NULL);
CREATE TABLE entries (
    competition_id BIGINT NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
    round INTEGER NOT NULL,
    entrant INTEGER NOT NULL,
    table_number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    game_id BIGINT,
    outcome TEXT NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    accuracy DOUBLE PRECISION,
    PRIMARY KEY (competition_id, round, entrant)
);
INSERT INTO "entries" VALUES(970804115351691,1,1,1,0,88932494028882,'played',0,18,5,12,NULL);
INSERT INTO "entries" VALUES(970804115351691,1,2,1,0,4916454067849170,'open',0,0,0,0,NULL);
INSERT INTO "entries" VALUES(970804115351691,1,3,1,2,NULL,'open',0,0,0,0,NULL);
INSERT INTO "entries" VALUES(4630896526698286,1,4,1,0,5472516638989543,'played',3,1,0,46,NULL);
INSERT INTO "entries" VALUES(4630896526698286,1,3,1,1,5472516638989543,'played',2,4,0,46,NULL);
INSERT INTO "entries" VALUES(4630896526698286,1,6,1,2,5472516638989543,'played',1,7,0,46,NULL);
INSERT INTO "entries" VALUES(4630896526698286,1,5,2,0,488536727127187,'played',2,4,0,48,NULL);
INSERT INTO "entries" VALUES(4630896526698286,1,2,2,1,488536727127187,'played',1,7,0,48,NULL);
INSERT INTO "entries" VALUES(4630896526698286,1,1,2,2,488536727127187,'played',3,1,0,48,NULL);
INSERT INTO "entries" VALUES(4630896526698286,2,6,1,0,1680783087649184,'played',1,7,0,46,NULL);
INSERT INTO "entries" VALUES(4630896526698286,2,2,1,1,1680783087649184,'played',3,1,0,46,NULL);
INSERT INTO "entries" VALUES(4630896526698286,2,5,1,2,1680783087649184,'played',2,4,0,46,NULL);
INSERT INTO "entries" VALUES(4630896526698286,2,1,2,0,5441659521081420,'open',0,0,0,0,NULL);
INSERT INTO "entries" VALUES(4630896526698286,2,4,2,1,5441659521081420,'open',0,0,0,0,NULL);
INSERT INTO "entries" VALUES(4630896526698286,2,3,2,2,5441659521081420,'open',0,0,0,0,NULL);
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
INSERT INTO "games" VALUES(5381641691462860,1456074443980800015,1456074443980800018,'questathon','standard','dc31685f77c62e0011b0f280cf0c079d7a865d90955b4e5722fe822a1d78094b','973fa3f71bec02808a7b3f8952aad12e',NULL,NULL,'finished',47,NULL,1767225600.0,47,'{"message_id":1456074443980800024,"chapter":0,"notices":{},"leftovers":[]}','{"format":1,"origin":{"kind":"casual"},"pace":"live","default_deck":true,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":46,"covered":0,"looked":[46,0],"clock":null,"rating":null}],"moves":46,"deadline":null,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":null,"shared":false}','{"order":[1,2,5,3,4,7,0,9,6,11,8,10],"turn":12,"star":2,"supply":0,"pool":[2,4],"assigned":[[5],[3],[]],"lost":8,"score":24,"wind_used":false,"decision":[47,"roll"],"attempts":[{"turn":1,"quest":1,"star":0,"rolled":[3,4],"outcome":"met","assigned":[4]},{"turn":1,"quest":1,"star":1,"rolled":[2],"outcome":"met","assigned":[3]},{"turn":1,"quest":1,"star":2,"rolled":[4],"outcome":"missed","assigned":[]},{"turn":2,"quest":2,"star":0,"rolled":[3,3,3,5],"outcome":"met","assigned":[5]},{"turn":2,"quest":2,"star":1,"rolled":[6,4,3,1],"outcome":"met","assigned":[6]},{"turn":2,"quest":2,"star":2,"rolled":[3,4,3,2],"outcome":"met","assigned":[2,3]},{"turn":3,"quest":5,"star":0,"rolled":[5,2],"outcome":"met","assigned":[2]},{"turn":3,"quest":5,"star":1,"rolled":[4,1,4,2],"outcome":"met","assigned":[2]},{"turn":3,"quest":5,"star":2,"rolled":[6,4,2,3],"outcome":"met","assigned":[4,5,6]},{"turn":4,"quest":3,"star":0,"rolled":[2,5,1,5],"outcome":"met","assigned":[5]},{"turn":4,"quest":3,"star":1,"rolled":[3],"outcome":"met","assigned":[5]},{"turn":4,"quest":3,"star":2,"rolled":[6,2,2,3],"outcome":"missed","assigned":[]},{"turn":5,"quest":4,"star":0,"rolled":[6,6,3],"outcome":"met","assigned":[3]},{"turn":5,"quest":4,"star":1,"rolled":[3,4],"outcome":"met","assigned":[3,4]},{"turn":5,"quest":4,"star":2,"rolled":[3,3,3],"outcome":"met","assigned":[3]},{"turn":6,"quest":7,"star":0,"rolled":[3],"outcome":"met","assigned":[3]},{"turn":6,"quest":7,"star":1,"rolled":[2],"outcome":"missed","assigned":[]},{"turn":6,"quest":7,"star":2,"rolled":[1],"outcome":"missed","assigned":[]},{"turn":7,"quest":0,"star":0,"rolled":[5],"outcome":"missed","assigned":[]},{"turn":7,"quest":0,"star":1,"rolled":[3,2,1,3],"outcome":"met","assigned":[2,5]},{"turn":7,"quest":0,"star":2,"rolled":[6,4],"outcome":"missed","assigned":[]},{"turn":8,"quest":9,"star":0,"rolled":[5],"outcome":"met","assigned":[5]},{"turn":8,"quest":9,"star":1,"rolled":[1,2],"outcome":"missed","assigned":[]},{"turn":8,"quest":9,"star":2,"rolled":[1,3,4,2],"outcome":"met","assigned":[2]},{"turn":9,"quest":6,"star":0,"rolled":[4,3],"outcome":"missed","assigned":[]},{"turn":9,"quest":6,"star":1,"rolled":[2],"outcome":"met","assigned":[3]},{"turn":9,"quest":6,"star":2,"rolled":[4],"outcome":"met","assigned":[4,4]},{"turn":10,"quest":11,"star":0,"rolled":[2,4,3],"outcome":"missed","assigned":[]},{"turn":10,"quest":11,"star":1,"rolled":[1],"outcome":"met","assigned":[4]},{"turn":10,"quest":11,"star":2,"rolled":[6],"outcome":"met","assigned":[2]},{"turn":11,"quest":8,"star":0,"rolled":[6],"outcome":"missed","assigned":[]},{"turn":11,"quest":8,"star":1,"rolled":[6,3],"outcome":"missed","assigned":[]},{"turn":11,"quest":8,"star":2,"rolled":[3],"outcome":"met","assigned":[3]},{"turn":12,"quest":10,"star":0,"rolled":[5],"outcome":"met","assigned":[5]},{"turn":12,"quest":10,"star":1,"rolled":[3,4],"outcome":"met","assigned":[3]},{"turn":12,"quest":10,"star":2,"rolled":[2],"outcome":"missed","assigned":[]}],"ending":"day-out"}');
INSERT INTO "games" VALUES(8089599548512205,1456074443980800015,1456074443980800018,'questathon','standard','dc31685f77c62e0011b0f280cf0c079d7a865d90955b4e5722fe822a1d78094b','55797f5169ccbaffec9acad5a384960b',NULL,'questathon/1456074443980800018/1456074443980800019','playing',4,1767830400.0,1767225600.0,4,'{"message_id":1456074443980800073,"chapter":0,"notices":{},"leftovers":[]}','{"format":1,"origin":{"kind":"casual"},"pace":"live","default_deck":true,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":3,"covered":0,"looked":[3,0],"clock":null,"rating":null}],"moves":3,"deadline":1767830400.0,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":null,"shared":false}','{"order":[10,9,3,0,7,11,8,6,1,2,4,5],"turn":1,"star":1,"supply":6,"pool":[2,2,3,4,4],"assigned":[[5]],"lost":0,"score":1,"wind_used":false,"decision":[4,"assign"],"attempts":[{"turn":1,"quest":10,"star":0,"rolled":[5,4,2,3],"outcome":"met","assigned":[5]},{"turn":1,"quest":10,"star":1,"rolled":[4,2],"outcome":"open","assigned":[]}],"ending":null}');
INSERT INTO "games" VALUES(641574380899817,1456074443980800015,1456074443980800018,'questathon','second-wind','dc31685f77c62e0011b0f280cf0c079d7a865d90955b4e5722fe822a1d78094b','c4ce42a7fc75071e55033ace234e8feb',NULL,'questathon/1456074443980800018/1456074443980800020','playing',4,1767830400.0,1767225600.0,4,'{"message_id":1456074443980800076,"chapter":0,"notices":{},"leftovers":[]}','{"format":1,"origin":{"kind":"casual"},"pace":"live","default_deck":true,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":3,"covered":0,"looked":[3,0],"clock":null,"rating":null}],"moves":3,"deadline":1767830400.0,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":null,"shared":false}','{"order":[7,9,1,6,4,0,3,8,11,10,2,5],"turn":1,"star":1,"supply":8,"pool":[4,4,4],"assigned":[[2]],"lost":0,"score":1,"wind_used":false,"decision":[4,"roll"],"attempts":[{"turn":1,"quest":7,"star":0,"rolled":[5,5,5],"outcome":"taken-back","assigned":[]},{"turn":1,"quest":7,"star":0,"rolled":[4,2,4,4],"outcome":"met","assigned":[2]}],"ending":null}');
INSERT INTO "games" VALUES(7055361183966919,1456074443980800015,1456074443980800018,'questathon','standard','d0e020f431dac991c60874e4911fa718597a56abbc2ca01664355800e8b9b946','66d2d254fe11162785c97c2130e03e63',NULL,'questathon/1456074443980800018/1456074443980800021','playing',4,1767830400.0,1767225600.0,4,'{"message_id":1456074443980800079,"chapter":0,"notices":{},"leftovers":[]}','{"format":1,"origin":{"kind":"casual"},"pace":"live","default_deck":false,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":3,"covered":0,"looked":[3,0],"clock":null,"rating":null}],"moves":3,"deadline":1767830400.0,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":null,"shared":false}','{"order":[1,7,8,3,9,5,2,4,6,11,0,10],"turn":2,"star":0,"supply":9,"pool":[],"assigned":[],"lost":3,"score":3,"wind_used":false,"decision":[4,"roll"],"attempts":[{"turn":1,"quest":1,"star":0,"rolled":[1,4,3,3],"outcome":"met","assigned":[4]},{"turn":1,"quest":1,"star":1,"rolled":[1],"outcome":"met","assigned":[3]},{"turn":1,"quest":1,"star":2,"rolled":[1,6,6,5],"outcome":"met","assigned":[5]}],"ending":null}');
INSERT INTO "games" VALUES(7772644434553548,1456074443980800015,1456074443980800018,'questathon','standard','ed7ba5e25b93de488d23a6f2c134803266704a52f049eb1c964e8794eca8be42','320b002d59bd6a74a5c15ba12fd2c04a','2026-01-01','questathon/daily/4aa5ac3d3eb3deed377a8c3c5f6dcd991ee6976f41d6a35d5db93084bfb654ab','playing',4,1767319200.0,1767225600.0,4,NULL,'{"format":1,"origin":{"kind":"daily","day":"2026-01-01","closes":1767319200.0},"pace":"live","default_deck":false,"drawn_from":"5e4d60632909722d669ab897a801c7d2aa859fb590884088615fb3193424c369","seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":3,"covered":0,"looked":[3,0],"clock":null,"rating":null}],"moves":3,"deadline":null,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":null,"shared":false}','{"order":[3,9,10,0,7,1,11,8,6,2,5,4],"turn":1,"star":1,"supply":6,"pool":[4,4,4,4,6],"assigned":[[6]],"lost":0,"score":1,"wind_used":false,"decision":[4,"assign"],"attempts":[{"turn":1,"quest":3,"star":0,"rolled":[6,4],"outcome":"met","assigned":[6]},{"turn":1,"quest":3,"star":1,"rolled":[6,4,4,4],"outcome":"open","assigned":[]}],"ending":null}');
INSERT INTO "games" VALUES(4656129889389710,1456074443980800015,1456074443980800018,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','bb7bca5a200f70fd605463f8e7eb5c01',NULL,NULL,'finished',45,NULL,1767225600.0,45,'{"message_id":1456074443980800182,"chapter":15,"notices":{},"leftovers":[]}','{"format":1,"origin":{"kind":"casual"},"pace":"live","default_deck":false,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":20,"covered":0,"looked":[42,87],"clock":null,"rating":null},{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":22,"covered":0,"looked":[40,85],"clock":null,"rating":null}],"moves":42,"deadline":null,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":"deck","shared":false}','{"knights":[{"hand":["Thieves","Thieves","Boar","Boar","Robber Knight","Robber Knight","Robber Knight","Saxon Knight","Saxon Knight","Evil Knight","Evil Knight","Evil Knight","Green Knight","Green Knight","Mordred","Sword"],"rank":3,"shields":1,"allies":["Sir Tristan","King Pellinore","Sir Percival","Sir Gawain","King Arthur"],"amours":[],"face_down":[],"fresh":[],"caught_up":87},{"hand":["Saxons","Saxons","Saxons","Saxons","Robber Knight","Robber Knight","Robber Knight","Saxon Knight","Saxon Knight","Saxon Knight","Saxon Knight","Black Knight","Horse","Horse","Sword","Sword","Battle-ax","Battle-ax","Amour"],"rank":2,"shields":5,"allies":["Sir Lancelot","Sir Galahad","Queen Iseult"],"amours":[],"face_down":[],"fresh":["Robber Knight","Robber Knight","Horse","Sword","Black Knight","Battle-ax"],"caught_up":85}],"adventure":["Sword","Boar","Battle-ax","Battle-ax","Battle-ax","Thieves","Evil Knight","Mordred","Mordred","Lance","Giant","Thieves","Horse","Lance","Black Knight","Sword","Sword","Sword","Battle-ax","Horse","Excalibur","Lance","Thieves","Amour","Horse","Thieves","Dragon","Excalibur","Dagger","Horse","Horse","Battle-ax","Horse","Saxons","Giant","Amour","Saxon Knight","Robber Knight","Lance","Lance","Dagger","Sword","Horse","Dagger","Sword","Amour","Black Knight","Evil Knight","Lance","Dagger","Horse","Sword","Evil Knight","Mordred","Thieves","Battle-ax","Dagger","Sword","Sword","Sword","Sword","Amour","Amour","Thieves"],"story":["Tournament at York","Tournament at Orkney","Search for the Holy Grail","Tournament at Camelot","King''s Recognition","King''s Call to Arms","Court Called to Camelot","Rescue the Fair Maiden","Boar Hunt","Journey through the Enchanted Forest","Queen''s Favor"],"drawer":1,"discards":["Dagger","Horse","Boar","Sword","Saxon Knight","Sword","Amour","Amour"],"story_discards":["Tournament at Tintagel","Repel the Saxon Raiders","Slay the Dragon","Defend the Queen''s Honor","Vanquish King Arthur''s Enemies","King''s Recognition","Boar Hunt","Test of the Green Knight","Search for the Questing Beast","Prosperity Throughout the Realm","Vanquish King Arthur''s Enemies","Queen''s Favor","Chivalrous Deed","Repel the Saxon Raiders"],"adventure_shuffles":1,"story_shuffles":0,"turn":14,"card":null,"waiting":[],"step":"over","open":{},"asked":42,"queue":[],"contenders":[],"sealed":{},"quest":null,"prize":0,"tie_break":false,"final":false,"winners":[0],"history":[{"turn":1,"drawer":0,"card":"Tournament at Tintagel","type":"turn"},{"showings":[{"seat":0,"cards":["Horse","Battle-ax","Amour"],"total":40,"passed":true},{"seat":1,"cards":["Sword","Amour","Sir Lancelot"],"total":40,"passed":true}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seats":[0,1],"type":"tied"},{"showings":[{"seat":0,"cards":["Horse","Sword","Battle-ax"],"total":50,"passed":false},{"seat":1,"cards":["Horse","Sir Galahad"],"total":55,"passed":true}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":1,"change":2,"type":"shields"},{"turn":2,"drawer":1,"card":"Repel the Saxon Raiders","type":"turn"},{"seat":1,"sizes":[1,1],"type":"sponsored"},{"showings":[{"seat":0,"cards":[],"total":5,"passed":true}],"stage":0,"pile":["Boar"],"foe_total":5,"type":"revealed"},{"showings":[{"seat":0,"cards":["Lance"],"total":25,"passed":true}],"stage":1,"pile":["Robber Knight"],"foe_total":15,"type":"revealed"},{"finishers":[0],"type":"quest-ended"},{"seat":0,"change":2,"type":"shields"},{"seat":1,"count":4,"type":"drew"},{"turn":3,"drawer":0,"card":"Slay the Dragon","type":"turn"},{"seat":0,"sizes":[1,1,1],"type":"sponsored"},{"showings":[{"seat":1,"cards":["Horse"],"total":45,"passed":true}],"stage":0,"pile":["Thieves"],"foe_total":5,"type":"revealed"},{"showings":[{"seat":1,"cards":[],"total":35,"passed":true}],"stage":1,"pile":["Robber Knight"],"foe_total":15,"type":"revealed"},{"showings":[{"seat":1,"cards":["Sword","Lance"],"total":65,"passed":true}],"stage":2,"pile":["Mordred"],"foe_total":30,"type":"revealed"},{"finishers":[1],"type":"quest-ended"},{"seat":1,"change":3,"type":"shields"},{"seat":1,"rank":1,"type":"promoted"},{"seat":0,"count":6,"type":"drew"},{"turn":4,"drawer":1,"card":"King''s Recognition","type":"turn"},{"turn":5,"drawer":0,"card":"Defend the Queen''s Honor","type":"turn"},{"seat":0,"sizes":[1,1,1,2],"type":"sponsored"},{"showings":[{"seat":1,"cards":["Sword"],"total":60,"passed":true}],"stage":0,"pile":["Thieves"],"foe_total":5,"type":"revealed"},{"showings":[{"seat":1,"cards":["Sword"],"total":60,"passed":true}],"stage":1,"pile":["Saxon Knight"],"foe_total":25,"type":"revealed"},{"showings":[{"seat":1,"cards":["Dagger","Sword"],"total":65,"passed":true}],"stage":2,"pile":["Evil Knight"],"foe_total":30,"type":"revealed"},{"showings":[{"seat":1,"cards":["Battle-ax"],"total":65,"passed":false}],"stage":3,"pile":["Dragon","Sword"],"foe_total":80,"type":"revealed"},{"finishers":[],"type":"quest-ended"},{"seat":0,"count":9,"type":"drew"},{"turn":6,"drawer":1,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":0,"sizes":[1,1,3],"type":"sponsored"},{"showings":[{"seat":1,"cards":[],"total":40,"passed":true}],"stage":0,"pile":["Thieves"],"foe_total":5,"type":"revealed"},{"showings":[{"seat":1,"cards":["Horse"],"total":50,"passed":true}],"stage":1,"pile":["Evil Knight"],"foe_total":20,"type":"revealed"},{"showings":[{"seat":1,"cards":[],"total":40,"passed":false}],"stage":2,"pile":["Giant","Dagger","Sword"],"foe_total":55,"type":"revealed"},{"finishers":[],"type":"quest-ended"},{"seat":0,"count":8,"type":"drew"},{"turn":7,"drawer":0,"card":"Boar Hunt","type":"turn"},{"seat":0,"sizes":[1,3],"type":"sponsored"},{"showings":[{"seat":1,"cards":[],"total":40,"passed":true}],"stage":0,"pile":["Thieves"],"foe_total":5,"type":"revealed"},{"showings":[{"seat":1,"cards":[],"total":40,"passed":true}],"stage":1,"pile":["Black Knight","Dagger","Horse"],"foe_total":40,"type":"revealed"},{"finishers":[1],"type":"quest-ended"},{"seat":1,"change":4,"type":"shields"},{"seat":1,"rank":2,"type":"promoted"},{"seat":0,"count":6,"type":"drew"},{"turn":8,"drawer":1,"card":"Test of the Green Knight","type":"turn"},{"seat":1,"sizes":[1,1,1,1],"type":"sponsored"},{"showings":[{"seat":0,"cards":["Dagger","Horse","Sword","Battle-ax","Lance","Excalibur","Amour","Sir Tristan","King Pellinore","Sir Percival"],"total":130,"passed":true}],"stage":0,"pile":["Evil Knight"],"foe_total":20,"type":"revealed"},{"showings":[{"seat":0,"cards":["Sir Gawain"],"total":60,"passed":true}],"stage":1,"pile":["Black Knight"],"foe_total":25,"type":"revealed"},{"showings":[{"seat":0,"cards":["Battle-ax","King Arthur"],"total":85,"passed":true}],"stage":2,"pile":["Mordred"],"foe_total":30,"type":"revealed"},{"showings":[{"seat":0,"cards":["Amour"],"total":80,"passed":true}],"stage":3,"pile":["Giant"],"foe_total":40,"type":"revealed"},{"finishers":[0],"type":"quest-ended"},{"seat":0,"change":4,"type":"shields"},{"seat":0,"rank":1,"type":"promoted"},{"seat":1,"count":8,"type":"drew"},{"turn":9,"drawer":0,"card":"Search for the Questing Beast","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"sizes":[1,1,1,3],"type":"sponsored"},{"showings":[{"seat":0,"cards":[],"total":55,"passed":true}],"stage":0,"pile":["Thieves"],"foe_total":5,"type":"revealed"},{"showings":[{"seat":0,"cards":["Sword"],"total":65,"passed":true}],"stage":1,"pile":["Saxons"],"foe_total":10,"type":"revealed"},{"showings":[{"seat":0,"cards":["Lance"],"total":75,"passed":true}],"stage":2,"pile":["Robber Knight"],"foe_total":15,"type":"revealed"},{"showings":[{"seat":0,"cards":["Sword"],"total":65,"passed":true}],"stage":3,"pile":["Black Knight","Battle-ax","Lance"],"foe_total":60,"type":"revealed"},{"finishers":[0],"type":"quest-ended"},{"seat":0,"change":4,"type":"shields"},{"seat":0,"rank":2,"type":"promoted"},{"seat":1,"count":10,"type":"drew"},{"turn":10,"drawer":1,"card":"Prosperity Throughout the Realm","type":"turn"},{"seat":1,"count":2,"type":"drew"},{"seat":0,"count":2,"type":"drew"},{"turn":11,"drawer":0,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":0,"sizes":[1,1,1],"type":"sponsored"},{"showings":[{"seat":1,"cards":["Dagger","Horse","Battle-ax","Queen Iseult"],"total":80,"passed":true}],"stage":0,"pile":["Thieves"],"foe_total":5,"type":"revealed"},{"showings":[{"seat":1,"cards":["Dagger","Sword","Lance","Excalibur"],"total":115,"passed":true}],"stage":1,"pile":["Robber Knight"],"foe_total":15,"type":"revealed"},{"showings":[{"seat":1,"cards":["Horse","Sword","Amour"],"total":80,"passed":true}],"stage":2,"pile":["Mordred"],"foe_total":30,"type":"revealed"},{"finishers":[1],"type":"quest-ended"},{"seat":1,"change":3,"type":"shields"},{"seat":0,"count":6,"type":"drew"},{"turn":12,"drawer":1,"card":"Queen''s Favor","type":"turn"},{"seat":1,"count":2,"type":"drew"},{"deck":"adventure","type":"reshuffled"},{"seat":0,"count":2,"type":"drew"},{"turn":13,"drawer":0,"card":"Chivalrous Deed","type":"turn"},{"seat":0,"change":2,"type":"shields"},{"turn":14,"drawer":1,"card":"Repel the Saxon Raiders","type":"turn"},{"seat":1,"sizes":[2,2],"type":"sponsored"},{"showings":[{"seat":0,"cards":["Dagger","Horse","Amour"],"total":100,"passed":true}],"stage":0,"pile":["Boar","Sword"],"foe_total":15,"type":"revealed"},{"showings":[{"seat":0,"cards":["Amour"],"total":95,"passed":true}],"stage":1,"pile":["Saxon Knight","Sword"],"foe_total":35,"type":"revealed"},{"finishers":[0],"type":"quest-ended"},{"seat":0,"change":2,"type":"shields"},{"seat":0,"rank":3,"type":"promoted"},{"seat":1,"count":6,"type":"drew"},{"seats":[0],"type":"won"}]}');
INSERT INTO "games" VALUES(7531237977133574,1456074443980800015,1456074443980800018,'roundtable','standard','80327bd9260d5fa5e5f024023d2516bbdbe4f965f0e620fbe937f775c317ecd8','c90957a9409a128f73b337f481b9ce8b',NULL,'roundtable/1456074443980800018','lobby',1,1767226500.0,1767225600.0,1,'{"message_id":1456074443980800184,"chapter":0,"notices":{},"leftovers":[]}','{"format":1,"origin":{"kind":"casual"},"pace":"live","default_deck":true,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":0,"covered":0,"looked":[0,0],"clock":null,"rating":null},{"computer":"knight","presence":"here","absent_from":null,"misses":0,"decisions":0,"covered":0,"looked":[0,0],"clock":null,"rating":null}],"moves":0,"deadline":1767226500.0,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":null,"shared":false}',NULL);
INSERT INTO "games" VALUES(8783194428559201,1456074443980800015,1456074443980800186,'roundtable','standard','80327bd9260d5fa5e5f024023d2516bbdbe4f965f0e620fbe937f775c317ecd8','f20b73f3ddda919d5d12a0fbf23f8ff1',NULL,'roundtable/1456074443980800186','playing',14,1767225690.0,1767225620.0,14,'{"message_id":1456074443980800218,"chapter":5,"notices":{"1":{"about":"11/notice","message_id":1456074527866880000}},"leftovers":[]}','{"format":1,"origin":{"kind":"casual"},"pace":"live","default_deck":true,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":4,"covered":0,"looked":[10,21],"clock":null,"rating":null},{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":6,"covered":0,"looked":[9,16],"clock":{"decision":11,"notice_at":null,"remind_at":1767225690.0,"deadline":1767225720.0,"nudge":"notice","expired":false},"rating":null}],"moves":10,"deadline":null,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":null,"shared":false}','{"knights":[{"hand":["Thieves","Saxon Knight","Evil Knight","Dagger","Sword","Sword","Battle-ax","Battle-ax","Lance","Lance","Amour","Amour","Amour","King Pellinore"],"rank":0,"shields":0,"allies":[],"amours":[],"face_down":["Giant"],"fresh":[],"caught_up":21},{"hand":["Thieves","Thieves","Saxons","Robber Knight","Robber Knight","Saxon Knight","Saxon Knight","Dagger","Horse","Amour"],"rank":0,"shields":2,"allies":["Sir Tristan"],"amours":[],"face_down":[],"fresh":["Saxon Knight","Amour","Dagger"],"caught_up":16}],"adventure":["Sword","Sword","Horse","Battle-ax","Green Knight","Lance","Robber Knight","Lance","Horse","Mordred","Sir Percival","Giant","Sword","Sword","Boar","Horse","Sword","Boar","Amour","Horse","Sword","Sir Gawain","King Arthur","Mordred","Battle-ax","Queen Iseult","Saxon Knight","Dragon","Battle-ax","Thieves","Saxons","Horse","Sword","Evil Knight","Black Knight","Evil Knight","Sword","Black Knight","Saxon Knight","Dagger","Robber Knight","Robber Knight","Sword","Robber Knight","Horse","Boar","Robber Knight","Saxons","Horse","Thieves","Sir Lancelot","Lance","Battle-ax","Saxon Knight","Horse","Dagger","Saxon Knight","Saxons","Battle-ax","Sword","Sword","Mordred","Evil Knight","Evil Knight","Saxons","Amour","Excalibur","Sir Galahad","Sword","Black Knight","Amour"],"story":["Tournament at Camelot","Defend the Queen''s Honor","Tournament at Tintagel","Court Called to Camelot","Court Called to Camelot","King''s Recognition","Repel the Saxon Raiders","King''s Recognition","Search for the Holy Grail","Tournament at Orkney","Search for the Questing Beast","Chivalrous Deed","Boar Hunt","Pox","Repel the Saxon Raiders","Prosperity Throughout the Realm","Plague","Rescue the Fair Maiden","Vanquish King Arthur''s Enemies","Journey through the Enchanted Forest","Slay the Dragon","Tournament at York","Queen''s Favor"],"drawer":0,"discards":["Dagger","Sword","Lance","Excalibur","Dagger","Thieves","Mordred","Battle-ax","Thieves","Boar","Sword","Amour","Horse","Horse"],"story_discards":["Vanquish King Arthur''s Enemies","Boar Hunt","King''s Call to Arms","Queen''s Favor"],"adventure_shuffles":0,"story_shuffles":0,"turn":5,"card":"Test of the Green Knight","waiting":[],"step":"reveal-stage","open":{"1":[11,"play"]},"asked":11,"queue":[],"contenders":[1],"sealed":{},"quest":{"sponsor":0,"piles":[["Thieves"],["Saxon Knight"],["Evil Knight"],["Green Knight"]],"stage":0,"revealed":0,"looks":{},"bidding":null},"prize":0,"tie_break":false,"final":false,"winners":[],"history":[{"turn":1,"drawer":0,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":0,"sizes":[1,1,1],"type":"sponsored"},{"showings":[{"seat":1,"cards":["Dagger","Sword","Lance","Excalibur"],"total":70,"passed":true}],"stage":0,"pile":["Thieves"],"foe_total":5,"type":"revealed"},{"showings":[{"seat":1,"cards":["Dagger","Sir Tristan"],"total":20,"passed":false}],"stage":1,"pile":["Mordred"],"foe_total":30,"type":"revealed"},{"finishers":[],"type":"quest-ended"},{"seat":0,"count":6,"type":"drew"},{"turn":2,"drawer":1,"card":"Boar Hunt","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":0,"sizes":[1,2],"type":"sponsored"},{"showings":[{"seat":1,"cards":[],"total":15,"passed":true}],"stage":0,"pile":["Thieves"],"foe_total":5,"type":"revealed"},{"showings":[{"seat":1,"cards":["Battle-ax","Amour"],"total":40,"passed":true}],"stage":1,"pile":["Boar","Sword"],"foe_total":25,"type":"revealed"},{"finishers":[1],"type":"quest-ended"},{"seat":1,"change":2,"type":"shields"},{"seat":0,"count":5,"type":"drew"},{"turn":3,"drawer":0,"card":"King''s Call to Arms","type":"turn"},{"seat":0,"cards":["Horse"],"type":"gave-up"},{"seat":1,"cards":["Horse"],"type":"gave-up"},{"turn":4,"drawer":1,"card":"Queen''s Favor","type":"turn"},{"seat":1,"count":2,"type":"drew"},{"seat":0,"count":2,"type":"drew"},{"turn":5,"drawer":0,"card":"Test of the Green Knight","type":"turn"},{"seat":0,"sizes":[1,1,1,1],"type":"sponsored"}]}');
INSERT INTO "games" VALUES(7198842892909010,1456074443980800015,1456074443980800225,'roundtable','full','80327bd9260d5fa5e5f024023d2516bbdbe4f965f0e620fbe937f775c317ecd8','5de9dd8a1f679ae2d1c75a6edcb5686c',NULL,'roundtable/1456074443980800225','playing',16,1767225690.0,1767225620.0,16,'{"message_id":1456074443980800256,"chapter":6,"notices":{"0":{"about":"14/notice","message_id":1456074527866880001},"1":{"about":"13/notice","message_id":1456074527866880002}},"leftovers":[]}','{"format":1,"origin":{"kind":"casual"},"pace":"live","default_deck":true,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":6,"covered":0,"looked":[12,22],"clock":{"decision":14,"notice_at":null,"remind_at":1767225690.0,"deadline":1767225720.0,"nudge":"notice","expired":false},"rating":null},{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":6,"covered":0,"looked":[11,21],"clock":{"decision":13,"notice_at":null,"remind_at":1767225690.0,"deadline":1767225720.0,"nudge":"notice","expired":false},"rating":null}],"moves":12,"deadline":null,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":null,"shared":false}','{"knights":[{"hand":["Robber Knight","Evil Knight","Test of Temptation","Test of the Questing Beast","Sword","Sword","Sword","Sword","Sword","Battle-ax","Lance","Amour"],"rank":0,"shields":1,"allies":[],"amours":[],"face_down":["Dagger","Saxons","Mordred","Black Knight"],"fresh":["Lance"],"caught_up":22},{"hand":["Boar","Robber Knight","Evil Knight","Mordred","Dragon","Horse","Battle-ax","Battle-ax","Excalibur","Amour"],"rank":0,"shields":0,"allies":[],"amours":[],"face_down":["Saxon Knight"],"fresh":["Dragon"],"caught_up":21}],"adventure":["Test of the Questing Beast","Black Knight","Saxons","Dagger","Green Knight","Saxon Knight","Evil Knight","Dagger","Sir Gawain","Dagger","Horse","Amour","Amour","Sir Tristan","Saxon Knight","Horse","Sword","Sword","Sir Percival","Mordred","Boar","Robber Knight","Saxons","Robber Knight","Excalibur","Sir Galahad","Sword","Battle-ax","Evil Knight","Amour","King Arthur","Dagger","Thieves","Evil Knight","Boar","Saxon Knight","Horse","Thieves","Saxons","Sword","Lance","Amour","King Pellinore","Thieves","Battle-ax","Test of Temptation","Horse","Thieves","Evil Knight","Battle-ax","Giant","Horse","Lance","Sword","Saxon Knight","Saxon Knight","Mordred","Sword","Horse","Sir Lancelot","Black Knight","Test of Valor","Sword","Thieves","Sword","Amour","Boar","Horse","Thieves","Saxons","Queen Iseult","Robber Knight","Saxon Knight","Robber Knight","Battle-ax","Amour","Lance","Queen Guinevere","Dagger","Green Knight","Robber Knight","Test of Valor","Horse","Test of Morgan Le Fey","Sword","Thieves","Test of Morgan Le Fey","Lance","Thieves","Giant","Saxon Knight"],"story":["King''s Recognition","Slay the Dragon","Vanquish King Arthur''s Enemies","Journey through the Enchanted Forest","Prosperity Throughout the Realm","Repel the Saxon Raiders","Boar Hunt","Repel the Saxon Raiders","Chivalrous Deed","Defend the Queen''s Honor","Tournament at Orkney","Test of the Green Knight","Queen''s Favor","King''s Recognition","King''s Call to Arms","Vanquish King Arthur''s Enemies","Search for the Questing Beast","Boar Hunt","Pox","Tournament at Camelot","Queen''s Favor","Court Called to Camelot"],"drawer":1,"discards":["Horse","Sword","Battle-ax","Lance","Horse","Sword","Merlin"],"story_discards":["Tournament at Tintagel","Search for the Holy Grail","Plague","Court Called to Camelot","Rescue the Fair Maiden"],"adventure_shuffles":0,"story_shuffles":0,"turn":6,"card":"Tournament at York","waiting":[],"step":"reveal-round","open":{"1":[13,"play"],"0":[14,"play"]},"asked":14,"queue":[],"contenders":[1,0],"sealed":{},"quest":null,"prize":2,"tie_break":false,"final":false,"winners":[],"history":[{"turn":1,"drawer":0,"card":"Tournament at Tintagel","type":"turn"},{"seat":0,"kind":"enter","type":"joined"},{"seat":1,"kind":"enter","type":"joined"},{"seat":0,"count":1,"type":"trimmed"},{"seat":1,"count":1,"type":"trimmed"},{"showings":[{"seat":0,"cards":["Horse","Sword","Battle-ax","Lance"],"total":60,"passed":true},{"seat":1,"cards":["Horse","Sword","Merlin"],"total":25,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":0,"change":3,"type":"shields"},{"turn":2,"drawer":1,"card":"Search for the Holy Grail","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":3,"drawer":0,"card":"Plague","type":"turn"},{"seat":0,"change":-2,"type":"shields"},{"turn":4,"drawer":1,"card":"Court Called to Camelot","type":"turn"},{"seat":1,"cards":["Merlin"],"type":"gave-up"},{"turn":5,"drawer":0,"card":"Rescue the Fair Maiden","type":"turn"},{"seat":0,"sizes":[1,1,1],"type":"sponsored"},{"seat":1,"kind":"join","type":"declined"},{"finishers":[],"type":"quest-ended"},{"seat":0,"count":6,"type":"drew"},{"turn":6,"drawer":1,"card":"Tournament at York","type":"turn"},{"seat":1,"kind":"enter","type":"joined"},{"seat":0,"kind":"enter","type":"joined"}]}');
INSERT INTO "games" VALUES(88932494028882,1456074443980800015,1456074443980800266,'questathon','standard','dc31685f77c62e0011b0f280cf0c079d7a865d90955b4e5722fe822a1d78094b','049c509b7070f4f074c6c15996a324ed',NULL,'competition/970804115351691/1/1','finished',2,NULL,1767225605.0,2,NULL,'{"format":1,"origin":{"competition":970804115351691,"round":1,"ends_at":1767312000.0,"kind":"race"},"pace":"relaxed","default_deck":true,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":38,"covered":0,"looked":[0,0],"clock":null,"rating":null}],"moves":38,"deadline":null,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":null,"shared":false}','{"order":[1,11,9,3,0,10,2,7,8,6,5,4],"turn":12,"star":2,"supply":2,"pool":[6],"assigned":[[4],[],[3]],"lost":7,"score":18,"wind_used":false,"decision":[39,"roll"],"attempts":[{"turn":1,"quest":1,"star":0,"rolled":[3],"outcome":"missed","assigned":[]},{"turn":1,"quest":1,"star":1,"rolled":[2],"outcome":"met","assigned":[2]},{"turn":1,"quest":1,"star":2,"rolled":[3],"outcome":"missed","assigned":[]},{"turn":2,"quest":11,"star":0,"rolled":[2],"outcome":"missed","assigned":[]},{"turn":2,"quest":11,"star":1,"rolled":[5],"outcome":"met","assigned":[5]},{"turn":2,"quest":11,"star":2,"rolled":[2],"outcome":"met","assigned":[2]},{"turn":3,"quest":9,"star":0,"rolled":[5],"outcome":"met","assigned":[5]},{"turn":3,"quest":9,"star":1,"rolled":[1,3],"outcome":"missed","assigned":[]},{"turn":3,"quest":9,"star":2,"rolled":[5],"outcome":"missed","assigned":[]},{"turn":4,"quest":3,"star":0,"rolled":[5],"outcome":"met","assigned":[5]},{"turn":4,"quest":3,"star":1,"rolled":[2],"outcome":"missed","assigned":[]},{"turn":4,"quest":3,"star":2,"rolled":[4,4],"outcome":"missed","assigned":[]},{"turn":5,"quest":0,"star":0,"rolled":[4],"outcome":"missed","assigned":[]},{"turn":5,"quest":0,"star":1,"rolled":[1,1],"outcome":"missed","assigned":[]},{"turn":5,"quest":0,"star":2,"rolled":[6,1,6],"outcome":"missed","assigned":[]},{"turn":6,"quest":10,"star":0,"rolled":[6],"outcome":"met","assigned":[6]},{"turn":6,"quest":10,"star":1,"rolled":[6],"outcome":"missed","assigned":[]},{"turn":6,"quest":10,"star":2,"rolled":[2,2],"outcome":"met","assigned":[2,6]},{"turn":7,"quest":2,"star":0,"rolled":[2],"outcome":"met","assigned":[2]},{"turn":7,"quest":2,"star":1,"rolled":[1],"outcome":"missed","assigned":[]},{"turn":7,"quest":2,"star":2,"rolled":[3,3],"outcome":"met","assigned":[3,3]},{"turn":8,"quest":7,"star":0,"rolled":[2],"outcome":"met","assigned":[2]},{"turn":8,"quest":7,"star":1,"rolled":[3],"outcome":"missed","assigned":[]},{"turn":8,"quest":7,"star":2,"rolled":[5,4],"outcome":"met","assigned":[3,4]},{"turn":9,"quest":8,"star":0,"rolled":[3],"outcome":"met","assigned":[3]},{"turn":9,"quest":8,"star":1,"rolled":[1],"outcome":"missed","assigned":[]},{"turn":9,"quest":8,"star":2,"rolled":[4],"outcome":"met","assigned":[4]},{"turn":10,"quest":6,"star":0,"rolled":[3],"outcome":"missed","assigned":[]},{"turn":10,"quest":6,"star":1,"rolled":[2],"outcome":"met","assigned":[2]},{"turn":10,"quest":6,"star":2,"rolled":[3,2],"outcome":"missed","assigned":[]},{"turn":11,"quest":5,"star":0,"rolled":[5],"outcome":"met","assigned":[5]},{"turn":11,"quest":5,"star":1,"rolled":[2],"outcome":"met","assigned":[2]},{"turn":11,"quest":5,"star":2,"rolled":[4,4,6],"outcome":"missed","assigned":[]},{"turn":12,"quest":4,"star":0,"rolled":[4],"outcome":"met","assigned":[4]},{"turn":12,"quest":4,"star":1,"rolled":[1,6],"outcome":"missed","assigned":[]},{"turn":12,"quest":4,"star":2,"rolled":[3],"outcome":"met","assigned":[3]}],"ending":"day-out"}');
INSERT INTO "games" VALUES(4916454067849170,1456074443980800015,1456074443980800266,'questathon','standard','dc31685f77c62e0011b0f280cf0c079d7a865d90955b4e5722fe822a1d78094b','049c509b7070f4f074c6c15996a324ed',NULL,'competition/970804115351691/1/2','playing',2,1767830405.0,1767225605.0,2,NULL,'{"format":1,"origin":{"competition":970804115351691,"round":1,"ends_at":1767312000.0,"kind":"race"},"pace":"relaxed","default_deck":true,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":5,"covered":0,"looked":[0,0],"clock":null,"rating":null}],"moves":5,"deadline":1767830405.0,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":null,"shared":false}','{"order":[1,11,9,3,0,10,2,7,8,6,5,4],"turn":2,"star":1,"supply":11,"pool":[2],"assigned":[[]],"lost":0,"score":1,"wind_used":false,"decision":[6,"roll"],"attempts":[{"turn":1,"quest":1,"star":0,"rolled":[3],"outcome":"missed","assigned":[]},{"turn":1,"quest":1,"star":1,"rolled":[2],"outcome":"met","assigned":[2]},{"turn":1,"quest":1,"star":2,"rolled":[3],"outcome":"missed","assigned":[]},{"turn":2,"quest":11,"star":0,"rolled":[2],"outcome":"missed","assigned":[]}],"ending":null}');
INSERT INTO "games" VALUES(5472516638989543,1456074443980800015,1456074464952320024,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','7dde860e2a823add9699ce2ce52dc5bf',NULL,NULL,'finished',2,NULL,1767225610.0,2,'{"message_id":1456074485923840000,"chapter":47,"notices":{},"leftovers":[]}','{"format":1,"origin":{"competition":4630896526698286,"round":1,"ends_at":1767830405.0,"kind":"competition","name":"Round Table tournament","private":false,"seated_by":1767225905.0},"pace":"relaxed","default_deck":false,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":33,"covered":0,"looked":[0,0],"clock":null,"rating":null},{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":33,"covered":0,"looked":[0,0],"clock":null,"rating":null},{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":35,"covered":0,"looked":[0,0],"clock":null,"rating":null}],"moves":101,"deadline":null,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":"deck","shared":false}','{"knights":[{"hand":["Saxons","Saxons","Robber Knight","Robber Knight","Saxon Knight","Saxon Knight","Saxon Knight","Evil Knight","Evil Knight","Mordred","Mordred","Giant"],"rank":1,"shields":0,"allies":["Queen Iseult"],"amours":[],"face_down":[],"fresh":[],"caught_up":190},{"hand":["Thieves","Thieves","Thieves","Thieves","Boar","Boar","Robber Knight","Saxon Knight","Saxon Knight","Evil Knight","Evil Knight","Evil Knight","Evil Knight","Green Knight","Green Knight","Dragon"],"rank":2,"shields":0,"allies":[],"amours":[],"face_down":[],"fresh":[],"caught_up":190},{"hand":["Thieves","Thieves","Thieves","Boar","Saxons","Robber Knight","Robber Knight","Saxon Knight"],"rank":3,"shields":1,"allies":["Sir Galahad"],"amours":[],"face_down":[],"fresh":[],"caught_up":190}],"adventure":["Black Knight","Horse","Lance","Sword","Robber Knight","Robber Knight","Horse","Mordred","Saxon Knight","Black Knight","Sword","Sir Gawain","Dagger","Sir Tristan","Saxons","Black Knight","Mordred","Dagger","Horse","Horse","Saxon Knight","Dagger","Horse","Battle-ax","Giant","Saxons","Horse","Amour"],"story":["Repel the Saxon Raiders","Tournament at Camelot"],"drawer":2,"discards":["Horse","Sword","Lance","Battle-ax","Sword","Dagger","Horse","Battle-ax","Lance","Amour","Sword","Battle-ax","Battle-ax","Excalibur","Sword","Sword","Horse","Sword","Battle-ax","Amour","Sir Percival","Sir Lancelot","King Arthur","King Pellinore","Thieves","Boar","Dagger","Sword","Sword","Amour","Amour","Horse","Sword","Sword","Lance","Sword","Sword","Lance","Excalibur","Sword","Battle-ax","Lance","Amour","Sword","Horse","Battle-ax","Dagger","Amour","Amour"],"story_discards":["King''s Call to Arms","Search for the Questing Beast","Slay the Dragon","Repel the Saxon Raiders","Court Called to Camelot","Boar Hunt","Defend the Queen''s Honor","Boar Hunt","Prosperity Throughout the Realm","Test of the Green Knight","Chivalrous Deed","Queen''s Favor","Queen''s Favor","Vanquish King Arthur''s Enemies","Tournament at Orkney","Rescue the Fair Maiden","Tournament at York","Journey through the Enchanted Forest","Search for the Holy Grail","Vanquish King Arthur''s Enemies","Tournament at Tintagel"],"adventure_shuffles":0,"story_shuffles":1,"turn":46,"card":null,"waiting":["King''s Recognition","King''s Recognition"],"step":"over","open":{},"asked":101,"queue":[],"contenders":[],"sealed":{},"quest":null,"prize":0,"tie_break":false,"final":false,"winners":[2],"history":[{"turn":1,"drawer":2,"card":"Queen''s Favor","type":"turn"},{"seat":2,"count":2,"type":"drew"},{"seat":0,"count":2,"type":"drew"},{"seat":1,"count":2,"type":"drew"},{"turn":2,"drawer":0,"card":"Chivalrous Deed","type":"turn"},{"seat":0,"change":2,"type":"shields"},{"seat":1,"change":2,"type":"shields"},{"seat":2,"change":2,"type":"shields"},{"turn":3,"drawer":1,"card":"Defend the Queen''s Honor","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":4,"drawer":2,"card":"Search for the Holy Grail","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":5,"drawer":0,"card":"Tournament at York","type":"turn"},{"showings":[{"seat":0,"cards":["Horse","Sword","Lance","Amour"],"total":55,"passed":true},{"seat":1,"cards":["Sir Percival","Battle-ax","Sword","Dagger"],"total":40,"passed":false},{"seat":2,"cards":["Horse","Battle-ax","Lance"],"total":50,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":0,"change":1,"type":"shields"},{"seat":0,"rank":1,"type":"promoted"},{"turn":6,"drawer":1,"card":"King''s Recognition","type":"turn"},{"turn":7,"drawer":2,"card":"Prosperity Throughout the Realm","type":"turn"},{"seat":2,"count":2,"type":"drew"},{"seat":0,"count":2,"type":"drew"},{"seat":1,"count":2,"type":"drew"},{"turn":8,"drawer":0,"card":"Queen''s Favor","type":"turn"},{"seat":1,"count":2,"type":"drew"},{"seat":2,"count":2,"type":"drew"},{"turn":9,"drawer":1,"card":"Rescue the Fair Maiden","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":10,"drawer":2,"card":"Repel the Saxon Raiders","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":11,"drawer":0,"card":"Boar Hunt","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":12,"drawer":1,"card":"Tournament at Orkney","type":"turn"},{"showings":[{"seat":1,"cards":["Sword","Battle-ax","Sir Lancelot"],"total":50,"passed":true},{"seat":2,"cards":["Battle-ax","Excalibur"],"total":50,"passed":true},{"seat":0,"cards":["King Arthur","King Pellinore","Sword"],"total":40,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seats":[1,2],"type":"tied"},{"showings":[{"seat":1,"cards":["Sword"],"total":35,"passed":false},{"seat":2,"cards":["Horse","Sword","Battle-ax","Amour"],"total":50,"passed":true}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":2,"change":3,"type":"shields"},{"seat":2,"rank":1,"type":"promoted"},{"turn":13,"drawer":2,"card":"Repel the Saxon Raiders","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":14,"drawer":0,"card":"King''s Recognition","type":"turn"},{"turn":15,"drawer":1,"card":"Court Called to Camelot","type":"turn"},{"seat":1,"cards":["Sir Percival","Sir Lancelot"],"type":"gave-up"},{"seat":0,"cards":["King Arthur","King Pellinore"],"type":"gave-up"},{"turn":16,"drawer":2,"card":"Slay the Dragon","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":17,"drawer":0,"card":"King''s Call to Arms","type":"turn"},{"seat":0,"cards":["Thieves","Boar"],"type":"gave-up"},{"seat":2,"cards":["Dagger"],"type":"gave-up"},{"turn":18,"drawer":1,"card":"Search for the Questing Beast","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":19,"drawer":2,"card":"Boar Hunt","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":20,"drawer":0,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":21,"drawer":1,"card":"Test of the Green Knight","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":22,"drawer":2,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":23,"drawer":0,"card":"Tournament at Camelot","type":"turn"},{"showings":[{"seat":0,"cards":["Amour"],"total":20,"passed":false},{"seat":1,"cards":["Sword"],"total":15,"passed":false},{"seat":2,"cards":["Amour","Sword"],"total":30,"passed":true}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":2,"change":4,"type":"shields"},{"seat":2,"rank":2,"type":"promoted"},{"turn":24,"drawer":1,"card":"Tournament at Tintagel","type":"turn"},{"showings":[{"seat":1,"cards":["Horse","Sword"],"total":25,"passed":false},{"seat":2,"cards":["Sword","Lance"],"total":50,"passed":true},{"seat":0,"cards":[],"total":10,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":2,"change":2,"type":"shields"},{"turn":25,"drawer":2,"card":"Journey through the Enchanted Forest","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"deck":"story","type":"reshuffled"},{"turn":26,"drawer":0,"card":"King''s Call to Arms","type":"turn"},{"seat":2,"cards":["Sword"],"type":"gave-up"},{"turn":27,"drawer":1,"card":"Search for the Questing Beast","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":28,"drawer":2,"card":"Slay the Dragon","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":29,"drawer":0,"card":"Repel the Saxon Raiders","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":30,"drawer":1,"card":"Court Called to Camelot","type":"turn"},{"turn":31,"drawer":2,"card":"Boar Hunt","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":32,"drawer":0,"card":"Defend the Queen''s Honor","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":33,"drawer":1,"card":"Boar Hunt","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":34,"drawer":2,"card":"Prosperity Throughout the Realm","type":"turn"},{"seat":2,"count":2,"type":"drew"},{"seat":0,"count":2,"type":"drew"},{"seat":1,"count":2,"type":"drew"},{"turn":35,"drawer":0,"card":"Test of the Green Knight","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":36,"drawer":1,"card":"Chivalrous Deed","type":"turn"},{"seat":1,"change":2,"type":"shields"},{"seat":1,"rank":1,"type":"promoted"},{"turn":37,"drawer":2,"card":"Queen''s Favor","type":"turn"},{"seat":0,"count":2,"type":"drew"},{"seat":1,"count":2,"type":"drew"},{"turn":38,"drawer":0,"card":"Queen''s Favor","type":"turn"},{"seat":0,"count":2,"type":"drew"},{"seat":1,"count":2,"type":"drew"},{"turn":39,"drawer":1,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":40,"drawer":2,"card":"Tournament at Orkney","type":"turn"},{"showings":[{"seat":2,"cards":["Sword","Lance"],"total":50,"passed":false},{"seat":0,"cards":["Excalibur","Amour"],"total":50,"passed":false},{"seat":1,"cards":["Sword","Battle-ax","Lance"],"total":55,"passed":true}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":1,"change":3,"type":"shields"},{"seat":1,"rank":2,"type":"promoted"},{"turn":41,"drawer":0,"card":"Rescue the Fair Maiden","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":42,"drawer":1,"card":"Tournament at York","type":"turn"},{"showings":[{"seat":1,"cards":["Sword"],"total":30,"passed":false},{"seat":2,"cards":["Sir Galahad","Horse"],"total":45,"passed":true},{"seat":0,"cards":["Amour","Battle-ax","Dagger"],"total":40,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":2,"change":1,"type":"shields"},{"turn":43,"drawer":2,"card":"Journey through the Enchanted Forest","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":44,"drawer":0,"card":"Search for the Holy Grail","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":45,"drawer":1,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":46,"drawer":2,"card":"Tournament at Tintagel","type":"turn"},{"showings":[{"seat":2,"cards":[],"total":35,"passed":true},{"seat":0,"cards":["Amour","Queen Iseult"],"total":20,"passed":false},{"seat":1,"cards":[],"total":20,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":2,"change":2,"type":"shields"},{"seat":2,"rank":3,"type":"promoted"},{"seats":[2],"type":"won"}]}');
INSERT INTO "games" VALUES(488536727127187,1456074443980800015,1456074464952320026,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','d7eebf72ad865106cac3eb506fd30e29',NULL,NULL,'finished',2,NULL,1767225610.0,2,'{"message_id":1456074485923840001,"chapter":49,"notices":{},"leftovers":[]}','{"format":1,"origin":{"competition":4630896526698286,"round":1,"ends_at":1767830405.0,"kind":"competition","name":"Round Table tournament","private":false,"seated_by":1767225905.0},"pace":"relaxed","default_deck":false,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":35,"covered":0,"looked":[0,0],"clock":null,"rating":null},{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":35,"covered":0,"looked":[0,0],"clock":null,"rating":null},{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":36,"covered":0,"looked":[0,0],"clock":null,"rating":null}],"moves":106,"deadline":null,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":"deck","shared":false}','{"knights":[{"hand":["Thieves","Thieves","Boar","Saxon Knight","Saxon Knight","Evil Knight","Black Knight","Mordred","Giant"],"rank":2,"shields":1,"allies":[],"amours":[],"face_down":[],"fresh":[],"caught_up":195},{"hand":["Thieves","Thieves","Boar","Saxons","Robber Knight","Robber Knight","Robber Knight","Saxon Knight","Saxon Knight","Evil Knight","Mordred","Dragon"],"rank":3,"shields":1,"allies":[],"amours":[],"face_down":[],"fresh":[],"caught_up":195},{"hand":["Saxons","Robber Knight","Saxon Knight","Saxon Knight","Saxon Knight","Evil Knight","Evil Knight","Evil Knight","Green Knight","Mordred","Giant"],"rank":1,"shields":3,"allies":[],"amours":[],"face_down":[],"fresh":[],"caught_up":195}],"adventure":["Lance","Green Knight","Thieves","Horse","Boar","Sword","Sword","Sword","Robber Knight","Robber Knight","Amour","Horse","Sword","Boar","Battle-ax","Horse","Black Knight","Evil Knight","Thieves","Battle-ax","Thieves","Mordred","Thieves","Robber Knight","Saxon Knight","Sword"],"story":[],"drawer":2,"discards":["Horse","Sword","Dagger","Lance","Battle-ax","Horse","Sword","Dagger","Saxons","Black Knight","Lance","Amour","Amour","Amour","Amour","Battle-ax","Excalibur","Dagger","Horse","Battle-ax","Horse","Sword","Saxons","Saxons","Sword","Horse","Dagger","Horse","Battle-ax","Horse","Lance","Sword","King Pellinore","Sir Percival","Sir Lancelot","Sword","Dagger","Sword","Battle-ax","Sword","Amour","Sword","Amour","Sword","Lance","Horse","Sword","Battle-ax","Sir Tristan","Queen Iseult","Sir Gawain","King Arthur","Sir Galahad","Excalibur","Dagger","Lance","Amour"],"story_discards":["Boar Hunt","Vanquish King Arthur''s Enemies","Tournament at York","Defend the Queen''s Honor","King''s Call to Arms","Test of the Green Knight","Prosperity Throughout the Realm","Journey through the Enchanted Forest","Tournament at Orkney","Boar Hunt","Queen''s Favor","Chivalrous Deed","Search for the Questing Beast","Rescue the Fair Maiden","Tournament at Tintagel","Repel the Saxon Raiders","Slay the Dragon","Queen''s Favor","Court Called to Camelot","Search for the Holy Grail","Vanquish King Arthur''s Enemies","Repel the Saxon Raiders","Tournament at Camelot"],"adventure_shuffles":0,"story_shuffles":1,"turn":48,"card":null,"waiting":["King''s Recognition","King''s Recognition"],"step":"over","open":{},"asked":106,"queue":[],"contenders":[],"sealed":{},"quest":null,"prize":0,"tie_break":false,"final":false,"winners":[1],"history":[{"turn":1,"drawer":0,"card":"Boar Hunt","type":"turn"},{"seat":0,"sizes":[1,2],"type":"sponsored"},{"showings":[{"seat":1,"cards":["Amour"],"total":15,"passed":true},{"seat":2,"cards":["Amour"],"total":15,"passed":true}],"stage":0,"pile":["Saxons"],"foe_total":10,"type":"revealed"},{"showings":[{"seat":1,"cards":["Amour","King Pellinore","Horse","Sword","Dagger"],"total":60,"passed":true},{"seat":2,"cards":["Amour","Sir Percival","Lance","Battle-ax","Horse","Sword","Dagger"],"total":90,"passed":true}],"stage":1,"pile":["Black Knight","Lance"],"foe_total":45,"type":"revealed"},{"finishers":[1,2],"type":"quest-ended"},{"seat":1,"change":2,"type":"shields"},{"seat":2,"change":2,"type":"shields"},{"seat":0,"count":5,"type":"drew"},{"turn":2,"drawer":1,"card":"Prosperity Throughout the Realm","type":"turn"},{"seat":1,"count":2,"type":"drew"},{"seat":2,"count":2,"type":"drew"},{"seat":0,"count":2,"type":"drew"},{"turn":3,"drawer":2,"card":"Tournament at Tintagel","type":"turn"},{"showings":[{"seat":2,"cards":["Battle-ax","Excalibur"],"total":55,"passed":true},{"seat":0,"cards":["Dagger","Horse","Battle-ax","Sir Lancelot"],"total":50,"passed":false},{"seat":1,"cards":["Horse","Sword"],"total":35,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":2,"change":2,"type":"shields"},{"seat":2,"rank":1,"type":"promoted"},{"turn":4,"drawer":0,"card":"Test of the Green Knight","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":5,"drawer":1,"card":"King''s Call to Arms","type":"turn"},{"seat":2,"cards":["Saxons","Saxons"],"type":"gave-up"},{"turn":6,"drawer":2,"card":"Defend the Queen''s Honor","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":7,"drawer":0,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":8,"drawer":1,"card":"Tournament at York","type":"turn"},{"showings":[{"seat":1,"cards":["Sword"],"total":25,"passed":false},{"seat":2,"cards":["Horse"],"total":25,"passed":false},{"seat":0,"cards":["Dagger","Horse","Battle-ax"],"total":50,"passed":true}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":0,"change":1,"type":"shields"},{"turn":9,"drawer":2,"card":"Rescue the Fair Maiden","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":10,"drawer":0,"card":"Tournament at Orkney","type":"turn"},{"showings":[{"seat":0,"cards":["Horse","Lance"],"total":50,"passed":true},{"seat":1,"cards":["Sword"],"total":25,"passed":false},{"seat":2,"cards":[],"total":15,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":0,"change":3,"type":"shields"},{"seat":0,"rank":1,"type":"promoted"},{"turn":11,"drawer":1,"card":"Court Called to Camelot","type":"turn"},{"seat":1,"cards":["King Pellinore"],"type":"gave-up"},{"seat":2,"cards":["Sir Percival"],"type":"gave-up"},{"seat":0,"cards":["Sir Lancelot"],"type":"gave-up"},{"turn":12,"drawer":2,"card":"Tournament at Camelot","type":"turn"},{"showings":[{"seat":2,"cards":["Sword"],"total":20,"passed":false},{"seat":0,"cards":["Dagger","Sword","Battle-ax","Amour"],"total":50,"passed":true},{"seat":1,"cards":["Sword"],"total":15,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":0,"change":4,"type":"shields"},{"seat":0,"rank":2,"type":"promoted"},{"turn":13,"drawer":0,"card":"King''s Recognition","type":"turn"},{"turn":14,"drawer":1,"card":"Slay the Dragon","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":15,"drawer":2,"card":"Queen''s Favor","type":"turn"},{"seat":1,"count":2,"type":"drew"},{"turn":16,"drawer":0,"card":"King''s Recognition","type":"turn"},{"turn":17,"drawer":1,"card":"Queen''s Favor","type":"turn"},{"seat":1,"count":2,"type":"drew"},{"turn":18,"drawer":2,"card":"Chivalrous Deed","type":"turn"},{"seat":1,"change":2,"type":"shields"},{"seat":1,"rank":1,"type":"promoted"},{"turn":19,"drawer":0,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":20,"drawer":1,"card":"Search for the Questing Beast","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":21,"drawer":2,"card":"Journey through the Enchanted Forest","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":22,"drawer":0,"card":"Boar Hunt","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":23,"drawer":1,"card":"Repel the Saxon Raiders","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":24,"drawer":2,"card":"Search for the Holy Grail","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":25,"drawer":0,"card":"Repel the Saxon Raiders","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"deck":"story","type":"reshuffled"},{"turn":26,"drawer":1,"card":"Boar Hunt","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":27,"drawer":2,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":28,"drawer":0,"card":"Tournament at York","type":"turn"},{"showings":[{"seat":0,"cards":["Sword"],"total":30,"passed":false},{"seat":1,"cards":["Amour","Sir Tristan","Queen Iseult"],"total":40,"passed":true},{"seat":2,"cards":["King Arthur"],"total":20,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":1,"change":1,"type":"shields"},{"turn":29,"drawer":1,"card":"Defend the Queen''s Honor","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":30,"drawer":2,"card":"King''s Call to Arms","type":"turn"},{"seat":0,"cards":["Sword"],"type":"gave-up"},{"turn":31,"drawer":0,"card":"Test of the Green Knight","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":32,"drawer":1,"card":"Prosperity Throughout the Realm","type":"turn"},{"seat":1,"count":2,"type":"drew"},{"seat":2,"count":2,"type":"drew"},{"seat":0,"count":2,"type":"drew"},{"turn":33,"drawer":2,"card":"Journey through the Enchanted Forest","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":34,"drawer":0,"card":"Tournament at Orkney","type":"turn"},{"showings":[{"seat":0,"cards":["Lance"],"total":40,"passed":false},{"seat":1,"cards":["Horse","Sir Gawain"],"total":50,"passed":true},{"seat":2,"cards":["Sword"],"total":30,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":1,"change":3,"type":"shields"},{"seat":1,"rank":2,"type":"promoted"},{"turn":35,"drawer":1,"card":"Boar Hunt","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":36,"drawer":2,"card":"Queen''s Favor","type":"turn"},{"seat":2,"count":2,"type":"drew"},{"turn":37,"drawer":0,"card":"Chivalrous Deed","type":"turn"},{"seat":2,"change":2,"type":"shields"},{"turn":38,"drawer":1,"card":"Search for the Questing Beast","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":39,"drawer":2,"card":"Rescue the Fair Maiden","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":40,"drawer":0,"card":"Tournament at Tintagel","type":"turn"},{"showings":[{"seat":0,"cards":["Sir Galahad"],"total":35,"passed":false},{"seat":1,"cards":[],"total":50,"passed":true},{"seat":2,"cards":["Battle-ax"],"total":35,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":1,"change":2,"type":"shields"},{"turn":41,"drawer":1,"card":"Repel the Saxon Raiders","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":42,"drawer":2,"card":"Slay the Dragon","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":43,"drawer":0,"card":"Queen''s Favor","type":"turn"},{"seat":2,"count":2,"type":"drew"},{"turn":44,"drawer":1,"card":"Court Called to Camelot","type":"turn"},{"seat":1,"cards":["Sir Tristan","Queen Iseult","Sir Gawain"],"type":"gave-up"},{"seat":2,"cards":["King Arthur"],"type":"gave-up"},{"seat":0,"cards":["Sir Galahad"],"type":"gave-up"},{"turn":45,"drawer":2,"card":"Search for the Holy Grail","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":46,"drawer":0,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":47,"drawer":1,"card":"Repel the Saxon Raiders","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":48,"drawer":2,"card":"Tournament at Camelot","type":"turn"},{"showings":[{"seat":2,"cards":["Excalibur","Dagger"],"total":45,"passed":false},{"seat":0,"cards":[],"total":20,"passed":false},{"seat":1,"cards":["Lance","Amour"],"total":50,"passed":true}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":1,"change":4,"type":"shields"},{"seat":1,"rank":3,"type":"promoted"},{"seats":[1],"type":"won"}]}');
INSERT INTO "games" VALUES(1680783087649184,1456074443980800015,1456074485923840002,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','77eca689ab7c3af448e6e4a18d7ac4d6',NULL,NULL,'finished',2,NULL,1767225615.0,2,'{"message_id":1456074506895360000,"chapter":47,"notices":{},"leftovers":[]}','{"format":1,"origin":{"competition":4630896526698286,"round":2,"ends_at":1767830410.0,"kind":"competition","name":"Round Table tournament","private":false,"seated_by":1767225910.0},"pace":"relaxed","default_deck":false,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":34,"covered":0,"looked":[0,0],"clock":null,"rating":null},{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":33,"covered":0,"looked":[0,0],"clock":null,"rating":null},{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":32,"covered":0,"looked":[0,0],"clock":null,"rating":null}],"moves":99,"deadline":null,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":"deck","shared":false}','{"knights":[{"hand":["Thieves","Thieves","Saxons","Robber Knight","Robber Knight","Robber Knight","Robber Knight","Saxon Knight","Evil Knight","Evil Knight","Mordred","Giant","Sword"],"rank":3,"shields":0,"allies":[],"amours":[],"face_down":[],"fresh":[],"caught_up":184},{"hand":["Saxons","Saxons","Saxons","Robber Knight","Saxon Knight","Saxon Knight","Saxon Knight","Black Knight","Mordred","Sword"],"rank":1,"shields":2,"allies":["Sir Tristan"],"amours":[],"face_down":[],"fresh":[],"caught_up":184},{"hand":["Thieves","Thieves","Boar","Boar","Boar","Robber Knight","Saxon Knight","Evil Knight","Evil Knight","Evil Knight","Black Knight","Black Knight","Green Knight","Giant","Dragon"],"rank":1,"shields":3,"allies":[],"amours":[],"face_down":[],"fresh":[],"caught_up":184}],"adventure":["Boar","Thieves","Thieves","Saxon Knight","Dagger","Saxons","Mordred","Lance","Thieves","Sword","Saxon Knight","Amour","Battle-ax","Mordred","Sword","Green Knight","Lance","Saxon Knight","Evil Knight","Excalibur","Robber Knight","Thieves","Lance","Horse","Sword"],"story":["Repel the Saxon Raiders","Repel the Saxon Raiders"],"drawer":2,"discards":["Dagger","Horse","Sword","Horse","Sword","Battle-ax","Horse","Sword","Lance","Amour","Amour","Sword","Battle-ax","Sword","Lance","Horse","Sword","Dagger","Amour","Battle-ax","Sword","Horse","Horse","Excalibur","Battle-ax","Amour","Horse","Battle-ax","Horse","Amour","Amour","Lance","Battle-ax","Dagger","Sword","Dagger","Dagger","Horse","Battle-ax","Sword","Horse","King Arthur","Queen Iseult","Sir Gawain","Sir Percival","King Pellinore","Sir Lancelot","Sir Galahad","Sword","Sword","Amour"],"story_discards":["Tournament at Orkney","Prosperity Throughout the Realm","Queen''s Favor","Tournament at Tintagel","Rescue the Fair Maiden","King''s Call to Arms","Tournament at York","Test of the Green Knight","Boar Hunt","Vanquish King Arthur''s Enemies","Search for the Holy Grail","Chivalrous Deed","Queen''s Favor","Slay the Dragon","Journey through the Enchanted Forest","Search for the Questing Beast","Vanquish King Arthur''s Enemies","Defend the Queen''s Honor","Boar Hunt","Court Called to Camelot","Tournament at Camelot"],"adventure_shuffles":0,"story_shuffles":1,"turn":46,"card":null,"waiting":["King''s Recognition","King''s Recognition"],"step":"over","open":{},"asked":99,"queue":[],"contenders":[],"sealed":{},"quest":null,"prize":0,"tie_break":false,"final":false,"winners":[0],"history":[{"turn":1,"drawer":2,"card":"King''s Recognition","type":"turn"},{"turn":2,"drawer":0,"card":"Test of the Green Knight","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":3,"drawer":1,"card":"Court Called to Camelot","type":"turn"},{"turn":4,"drawer":2,"card":"Search for the Questing Beast","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":5,"drawer":0,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":6,"drawer":1,"card":"Journey through the Enchanted Forest","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":7,"drawer":2,"card":"Tournament at Orkney","type":"turn"},{"showings":[{"seat":2,"cards":["Dagger","Horse","Sword","Amour","Sir Gawain"],"total":50,"passed":false},{"seat":0,"cards":["Horse","Sword","Battle-ax","King Pellinore"],"total":50,"passed":false},{"seat":1,"cards":["Horse","Sword","Lance","Amour"],"total":55,"passed":true}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":1,"change":3,"type":"shields"},{"seat":1,"rank":1,"type":"promoted"},{"turn":8,"drawer":0,"card":"Repel the Saxon Raiders","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":9,"drawer":1,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":10,"drawer":2,"card":"Defend the Queen''s Honor","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":11,"drawer":0,"card":"Tournament at Camelot","type":"turn"},{"showings":[{"seat":0,"cards":["Sword","Battle-ax","Sir Lancelot"],"total":55,"passed":true},{"seat":1,"cards":["Sword","Lance","Amour"],"total":50,"passed":false},{"seat":2,"cards":["Horse","Sword","Dagger"],"total":40,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":0,"change":4,"type":"shields"},{"seat":0,"rank":1,"type":"promoted"},{"turn":12,"drawer":1,"card":"Queen''s Favor","type":"turn"},{"seat":2,"count":2,"type":"drew"},{"turn":13,"drawer":2,"card":"Repel the Saxon Raiders","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":14,"drawer":0,"card":"Slay the Dragon","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":15,"drawer":1,"card":"Search for the Holy Grail","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":16,"drawer":2,"card":"King''s Call to Arms","type":"turn"},{"seat":0,"cards":["Battle-ax"],"type":"gave-up"},{"seat":1,"cards":["Sword"],"type":"gave-up"},{"turn":17,"drawer":0,"card":"King''s Recognition","type":"turn"},{"turn":18,"drawer":1,"card":"Rescue the Fair Maiden","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":19,"drawer":2,"card":"Boar Hunt","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":20,"drawer":0,"card":"Prosperity Throughout the Realm","type":"turn"},{"seat":0,"count":2,"type":"drew"},{"seat":1,"count":2,"type":"drew"},{"seat":2,"count":2,"type":"drew"},{"turn":21,"drawer":1,"card":"Tournament at York","type":"turn"},{"showings":[{"seat":1,"cards":["Amour","King Arthur","Horse"],"total":40,"passed":false},{"seat":2,"cards":["Horse","Excalibur"],"total":55,"passed":true},{"seat":0,"cards":["Battle-ax"],"total":50,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":2,"change":1,"type":"shields"},{"turn":22,"drawer":2,"card":"Boar Hunt","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":23,"drawer":0,"card":"Chivalrous Deed","type":"turn"},{"seat":2,"change":2,"type":"shields"},{"seat":2,"rank":1,"type":"promoted"},{"turn":24,"drawer":1,"card":"Queen''s Favor","type":"turn"},{"seat":1,"count":2,"type":"drew"},{"seat":2,"count":2,"type":"drew"},{"seat":0,"count":2,"type":"drew"},{"turn":25,"drawer":2,"card":"Tournament at Tintagel","type":"turn"},{"showings":[{"seat":2,"cards":["Horse","Battle-ax","Sir Percival"],"total":50,"passed":false},{"seat":0,"cards":["Horse","Amour"],"total":55,"passed":true},{"seat":1,"cards":["Amour","Queen Iseult"],"total":30,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":0,"change":2,"type":"shields"},{"deck":"story","type":"reshuffled"},{"turn":26,"drawer":0,"card":"Tournament at Orkney","type":"turn"},{"showings":[{"seat":0,"cards":[],"total":35,"passed":false},{"seat":1,"cards":["Lance"],"total":40,"passed":false},{"seat":2,"cards":["Battle-ax","Dagger"],"total":45,"passed":true}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":2,"change":3,"type":"shields"},{"turn":27,"drawer":1,"card":"Prosperity Throughout the Realm","type":"turn"},{"seat":1,"count":2,"type":"drew"},{"seat":2,"count":2,"type":"drew"},{"seat":0,"count":2,"type":"drew"},{"turn":28,"drawer":2,"card":"Queen''s Favor","type":"turn"},{"seat":2,"count":2,"type":"drew"},{"seat":0,"count":2,"type":"drew"},{"seat":1,"count":2,"type":"drew"},{"turn":29,"drawer":0,"card":"Tournament at Tintagel","type":"turn"},{"showings":[{"seat":0,"cards":["Sir Galahad"],"total":50,"passed":true},{"seat":1,"cards":["Sword","Dagger"],"total":35,"passed":false},{"seat":2,"cards":["Dagger"],"total":30,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":0,"change":2,"type":"shields"},{"seat":0,"rank":2,"type":"promoted"},{"turn":30,"drawer":1,"card":"Rescue the Fair Maiden","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":31,"drawer":2,"card":"King''s Call to Arms","type":"turn"},{"seat":0,"cards":["Horse"],"type":"gave-up"},{"turn":32,"drawer":0,"card":"Tournament at York","type":"turn"},{"showings":[{"seat":0,"cards":[],"total":60,"passed":true},{"seat":1,"cards":["Battle-ax","Sword"],"total":45,"passed":false},{"seat":2,"cards":["Horse"],"total":35,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":0,"change":1,"type":"shields"},{"turn":33,"drawer":1,"card":"Test of the Green Knight","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":34,"drawer":2,"card":"Boar Hunt","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":35,"drawer":0,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":36,"drawer":1,"card":"Search for the Holy Grail","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":37,"drawer":2,"card":"Chivalrous Deed","type":"turn"},{"seat":1,"change":2,"type":"shields"},{"turn":38,"drawer":0,"card":"Queen''s Favor","type":"turn"},{"seat":1,"count":2,"type":"drew"},{"seat":2,"count":2,"type":"drew"},{"turn":39,"drawer":1,"card":"Slay the Dragon","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":40,"drawer":2,"card":"Journey through the Enchanted Forest","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":41,"drawer":0,"card":"Search for the Questing Beast","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":42,"drawer":1,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":43,"drawer":2,"card":"Defend the Queen''s Honor","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":44,"drawer":0,"card":"Boar Hunt","type":"turn"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":45,"drawer":1,"card":"Court Called to Camelot","type":"turn"},{"seat":1,"cards":["King Arthur","Queen Iseult"],"type":"gave-up"},{"seat":2,"cards":["Sir Gawain","Sir Percival"],"type":"gave-up"},{"seat":0,"cards":["King Pellinore","Sir Lancelot","Sir Galahad"],"type":"gave-up"},{"turn":46,"drawer":2,"card":"Tournament at Camelot","type":"turn"},{"showings":[{"seat":2,"cards":[],"total":10,"passed":false},{"seat":0,"cards":["Amour","Sword"],"total":40,"passed":true},{"seat":1,"cards":["Sir Tristan","Sword"],"total":30,"passed":false}],"stage":null,"pile":[],"foe_total":0,"type":"revealed"},{"seat":0,"change":4,"type":"shields"},{"seat":0,"rank":3,"type":"promoted"},{"seats":[0],"type":"won"}]}');
INSERT INTO "games" VALUES(5441659521081420,1456074443980800015,1456074485923840004,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','b56214e418a480b43c92e6f3826de86f',NULL,'roundtable/1456074485923840004','playing',2,1767290415.0,1767225615.0,2,'{"message_id":1456074506895360001,"chapter":4,"notices":{"0":{"about":"6/notice","message_id":1456074506895360002}},"leftovers":[]}','{"format":1,"origin":{"competition":4630896526698286,"round":2,"ends_at":1767830410.0,"kind":"competition","name":"Round Table tournament","private":false,"seated_by":1767225910.0},"pace":"relaxed","default_deck":false,"drawn_from":null,"seats":[{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":1,"covered":0,"looked":[0,0],"clock":{"decision":6,"notice_at":null,"remind_at":1767290415.0,"deadline":1767312015.0,"nudge":"notice","expired":false},"rating":null},{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":2,"covered":0,"looked":[0,0],"clock":null,"rating":null},{"computer":null,"presence":"here","absent_from":null,"misses":0,"decisions":2,"covered":0,"looked":[0,0],"clock":null,"rating":null}],"moves":5,"deadline":null,"votes":{},"notes":[],"reason":null,"claim":null,"ranked":true,"unrated":null,"shared":false}','{"knights":[{"hand":["Robber Knight","Robber Knight","Dagger","Sword","Sword","Sword","Sword","Sword","Sword","Battle-ax","Battle-ax","Lance","Lance","Sir Gawain"],"rank":0,"shields":0,"allies":[],"amours":[],"face_down":[],"fresh":[],"caught_up":6},{"hand":["Boar","Saxons","Robber Knight","Robber Knight","Robber Knight","Saxon Knight","Black Knight","Dagger","Horse","Sword","Battle-ax","Lance","Excalibur","Amour"],"rank":0,"shields":0,"allies":[],"amours":[],"face_down":[],"fresh":[],"caught_up":11},{"hand":["Thieves","Thieves","Thieves","Thieves","Thieves","Thieves","Robber Knight","Evil Knight","Dragon","Battle-ax","Battle-ax","King Arthur","King Pellinore","Sir Percival"],"rank":0,"shields":0,"allies":[],"amours":[],"face_down":[],"fresh":[],"caught_up":12}],"adventure":["Excalibur","Green Knight","Sword","Mordred","Horse","Horse","Sword","Amour","Robber Knight","Queen Iseult","Boar","Saxons","Thieves","Amour","Sir Tristan","Giant","Lance","Sir Galahad","Sword","Saxons","Saxon Knight","Amour","Saxon Knight","Dagger","Thieves","Saxons","Horse","Giant","Dagger","Evil Knight","Saxon Knight","Evil Knight","Horse","Evil Knight","Saxon Knight","Horse","Saxons","Saxon Knight","Evil Knight","Mordred","Sword","Boar","Battle-ax","Saxon Knight","Horse","Horse","Amour","Amour","Black Knight","Amour","Lance","Battle-ax","Sword","Horse","Sword","Green Knight","Dagger","Sir Lancelot","Horse","Saxon Knight","Boar","Battle-ax","Mordred","Mordred","Sword","Dagger","Sword","Lance","Amour","Horse","Sword","Black Knight","Evil Knight"],"story":["Repel the Saxon Raiders","Repel the Saxon Raiders","Search for the Holy Grail","Tournament at York","Tournament at Orkney","Search for the Questing Beast","King''s Recognition","Court Called to Camelot","Vanquish King Arthur''s Enemies","Chivalrous Deed","Tournament at Tintagel","Test of the Green Knight","Prosperity Throughout the Realm","Boar Hunt","Queen''s Favor","King''s Call to Arms","Slay the Dragon","Boar Hunt","Journey through the Enchanted Forest","Rescue the Fair Maiden","Tournament at Camelot"],"drawer":1,"discards":[],"story_discards":["Queen''s Favor","Defend the Queen''s Honor"],"adventure_shuffles":0,"story_shuffles":0,"turn":4,"card":"Vanquish King Arthur''s Enemies","waiting":["King''s Recognition"],"step":"offer-quest","open":{"0":[6,"sponsor"]},"asked":6,"queue":[],"contenders":[],"sealed":{},"quest":null,"prize":0,"tie_break":false,"final":false,"winners":[],"history":[{"turn":1,"drawer":1,"card":"Queen''s Favor","type":"turn"},{"seat":1,"count":2,"type":"drew"},{"seat":2,"count":2,"type":"drew"},{"seat":0,"count":2,"type":"drew"},{"turn":2,"drawer":2,"card":"Defend the Queen''s Honor","type":"turn"},{"seat":2,"kind":"sponsor","type":"declined"},{"seat":0,"kind":"sponsor","type":"declined"},{"seat":1,"kind":"sponsor","type":"declined"},{"type":"unsponsored"},{"turn":3,"drawer":0,"card":"King''s Recognition","type":"turn"},{"turn":4,"drawer":1,"card":"Vanquish King Arthur''s Enemies","type":"turn"},{"seat":1,"kind":"sponsor","type":"declined"},{"seat":2,"kind":"sponsor","type":"declined"}]}');
CREATE TABLE jobs (
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    key BIGINT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL, bulk INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (key, kind)
);
INSERT INTO "jobs" VALUES(1456074443980800015,'competition',970804115351691,1767229920.0,0);
INSERT INTO "jobs" VALUES(1456074443980800015,'post',1579063172142940,1767225665.0,0);
INSERT INTO "jobs" VALUES(1456074443980800015,'competition',4630896526698286,1767255850.0,0);
INSERT INTO "jobs" VALUES(1456074443980800015,'post',7995267043110582,1767225670.0,0);
CREATE TABLE members (
    member_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL, text_only INTEGER NOT NULL DEFAULT 0, legible TEXT,
    PRIMARY KEY (member_id, guild_id)
);
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800015,'Ann',0,'ann');
INSERT INTO "members" VALUES(1456074443980800020,1456074443980800015,'Ben',0,'ben');
INSERT INTO "members" VALUES(1456074443980800021,1456074443980800015,'Cat',0,'cat');
INSERT INTO "members" VALUES(1456074443980800022,1456074443980800015,'Dan',0,'dan');
INSERT INTO "members" VALUES(1456074464952320006,1456074443980800015,'Eve',0,'eve');
INSERT INTO "members" VALUES(1456074464952320005,1456074443980800015,'Olga',0,'olga');
CREATE TABLE migrations (number INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
INSERT INTO "migrations" VALUES(3);
INSERT INTO "migrations" VALUES(4);
INSERT INTO "migrations" VALUES(5);
INSERT INTO "migrations" VALUES(6);
INSERT INTO "migrations" VALUES(7);
CREATE TABLE moves (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
);
INSERT INTO "moves" VALUES(5381641691462860,1,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,2,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,3,0,'{"dice":[3],"type":"assign"}');
INSERT INTO "moves" VALUES(5381641691462860,4,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,5,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,6,0,'{"dice":[5],"type":"assign"}');
INSERT INTO "moves" VALUES(5381641691462860,7,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,8,0,'{"dice":[6],"type":"assign"}');
INSERT INTO "moves" VALUES(5381641691462860,9,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,10,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,11,0,'{"dice":[2],"type":"assign"}');
INSERT INTO "moves" VALUES(5381641691462860,12,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,13,0,'{"dice":[2],"type":"assign"}');
INSERT INTO "moves" VALUES(5381641691462860,14,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,15,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,16,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,17,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,18,0,'{"dice":3,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,19,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,20,0,'{"dice":[3,4],"type":"assign"}');
INSERT INTO "moves" VALUES(5381641691462860,21,0,'{"dice":3,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,22,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,23,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,24,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,25,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,26,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,27,0,'{"dice":[2,5],"type":"assign"}');
INSERT INTO "moves" VALUES(5381641691462860,28,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,29,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,30,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,31,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,32,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,33,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,34,0,'{"dice":[3],"type":"assign"}');
INSERT INTO "moves" VALUES(5381641691462860,35,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,36,0,'{"dice":3,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,37,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,38,0,'{"dice":[4],"type":"assign"}');
INSERT INTO "moves" VALUES(5381641691462860,39,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,40,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,41,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,42,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,43,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,44,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(5381641691462860,45,0,'{"dice":[3],"type":"assign"}');
INSERT INTO "moves" VALUES(5381641691462860,46,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(8089599548512205,1,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(8089599548512205,2,0,'{"dice":[5],"type":"assign"}');
INSERT INTO "moves" VALUES(8089599548512205,3,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(641574380899817,1,0,'{"dice":3,"type":"roll"}');
INSERT INTO "moves" VALUES(641574380899817,2,0,'{"take":true,"type":"second-wind"}');
INSERT INTO "moves" VALUES(641574380899817,3,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(7055361183966919,1,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(7055361183966919,2,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(7055361183966919,3,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(7772644434553548,1,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(7772644434553548,2,0,'{"dice":[6],"type":"assign"}');
INSERT INTO "moves" VALUES(7772644434553548,3,0,'{"dice":4,"type":"roll"}');
INSERT INTO "moves" VALUES(4656129889389710,1,0,'{"cards":["Horse","Battle-ax","Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,2,1,'{"cards":["Sword","Amour","Sir Lancelot"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,3,1,'{"cards":["Horse","Sir Galahad"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,4,0,'{"cards":["Horse","Sword","Battle-ax"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,5,1,'{"allies":[],"strikes":[],"stages":[["Boar"],["Robber Knight"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(4656129889389710,6,0,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,7,0,'{"cards":["Lance"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,8,0,'{"allies":[],"strikes":[],"stages":[["Thieves"],["Robber Knight"],["Mordred"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(4656129889389710,9,1,'{"cards":["Horse"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,10,1,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,11,1,'{"cards":["Sword","Lance"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,12,0,'{"allies":[],"strikes":[],"stages":[["Thieves"],["Saxon Knight"],["Evil Knight"],["Dragon","Sword"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(4656129889389710,13,1,'{"cards":["Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,14,1,'{"cards":["Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,15,1,'{"cards":["Dagger","Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,16,1,'{"cards":["Battle-ax"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,17,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(4656129889389710,18,0,'{"allies":[],"strikes":[],"stages":[["Thieves"],["Evil Knight"],["Giant","Dagger","Sword"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(4656129889389710,19,1,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,20,1,'{"cards":["Horse"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,21,1,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,22,0,'{"allies":[],"strikes":[],"stages":[["Thieves"],["Black Knight","Dagger","Horse"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(4656129889389710,23,1,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,24,1,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,25,1,'{"allies":[],"strikes":[],"stages":[["Evil Knight"],["Black Knight"],["Mordred"],["Giant"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(4656129889389710,26,0,'{"cards":["Dagger","Horse","Sword","Battle-ax","Lance","Excalibur","Amour","Sir Tristan","King Pellinore","Sir Percival"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,27,0,'{"cards":["Sir Gawain"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,28,0,'{"cards":["Battle-ax","King Arthur"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,29,0,'{"cards":["Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,30,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(4656129889389710,31,1,'{"allies":[],"strikes":[],"stages":[["Thieves"],["Saxons"],["Robber Knight"],["Black Knight","Battle-ax","Lance"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(4656129889389710,32,0,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,33,0,'{"cards":["Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,34,0,'{"cards":["Lance"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,35,0,'{"cards":["Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,36,0,'{"allies":[],"strikes":[],"stages":[["Thieves"],["Robber Knight"],["Mordred"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(4656129889389710,37,1,'{"cards":["Dagger","Horse","Battle-ax","Queen Iseult"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,38,1,'{"cards":["Dagger","Sword","Lance","Excalibur"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,39,1,'{"cards":["Horse","Sword","Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,40,1,'{"allies":[],"strikes":[],"stages":[["Boar","Sword"],["Saxon Knight","Sword"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(4656129889389710,41,0,'{"cards":["Dagger","Horse","Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(4656129889389710,42,0,'{"cards":["Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(8783194428559201,1,0,'{"allies":[],"strikes":[],"stages":[["Thieves"],["Mordred"],["Giant"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(8783194428559201,2,1,'{"cards":["Dagger","Sword","Lance","Excalibur"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(8783194428559201,3,1,'{"cards":["Dagger","Sir Tristan"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(8783194428559201,4,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(8783194428559201,5,0,'{"allies":[],"strikes":[],"stages":[["Thieves"],["Boar","Sword"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(8783194428559201,6,1,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(8783194428559201,7,1,'{"cards":["Battle-ax","Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(8783194428559201,8,0,'{"allies":[],"strikes":[],"cards":["Horse"],"type":"discard"}');
INSERT INTO "moves" VALUES(8783194428559201,9,1,'{"allies":[],"strikes":[],"cards":["Horse"],"type":"discard"}');
INSERT INTO "moves" VALUES(8783194428559201,10,0,'{"allies":[],"strikes":[],"stages":[["Thieves"],["Saxon Knight"],["Evil Knight"],["Green Knight"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(7198842892909010,1,0,'{"allies":[],"strikes":[],"type":"join"}');
INSERT INTO "moves" VALUES(7198842892909010,2,1,'{"allies":[],"strikes":[],"type":"join"}');
INSERT INTO "moves" VALUES(7198842892909010,3,0,'{"allies":[],"strikes":[],"cards":["Dagger"],"type":"discard"}');
INSERT INTO "moves" VALUES(7198842892909010,4,1,'{"allies":[],"strikes":[],"cards":["Saxon Knight"],"type":"discard"}');
INSERT INTO "moves" VALUES(7198842892909010,5,1,'{"cards":["Horse","Sword","Merlin"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(7198842892909010,6,0,'{"cards":["Horse","Sword","Battle-ax","Lance"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(7198842892909010,7,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(7198842892909010,8,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(7198842892909010,9,0,'{"allies":[],"strikes":[],"stages":[["Saxons"],["Mordred"],["Black Knight"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(7198842892909010,10,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(7198842892909010,11,1,'{"allies":[],"strikes":[],"type":"join"}');
INSERT INTO "moves" VALUES(7198842892909010,12,0,'{"allies":[],"strikes":[],"type":"join"}');
INSERT INTO "moves" VALUES(88932494028882,1,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,2,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,3,0,'{"dice":[2],"type":"assign"}');
INSERT INTO "moves" VALUES(88932494028882,4,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,5,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,6,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,7,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,8,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,9,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,10,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,11,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,12,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,13,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,14,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,15,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,16,0,'{"dice":3,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,17,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,18,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,19,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,20,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,21,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,22,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,23,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,24,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,25,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,26,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,27,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,28,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,29,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,30,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,31,0,'{"dice":[2],"type":"assign"}');
INSERT INTO "moves" VALUES(88932494028882,32,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,33,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,34,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,35,0,'{"dice":3,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,36,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,37,0,'{"dice":2,"type":"roll"}');
INSERT INTO "moves" VALUES(88932494028882,38,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(4916454067849170,1,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(4916454067849170,2,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(4916454067849170,3,0,'{"dice":[2],"type":"assign"}');
INSERT INTO "moves" VALUES(4916454067849170,4,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(4916454067849170,5,0,'{"dice":1,"type":"roll"}');
INSERT INTO "moves" VALUES(5472516638989543,1,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,2,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,3,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,4,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,5,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,6,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,7,0,'{"cards":["Horse","Sword","Lance","Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,8,1,'{"cards":["Sir Percival","Battle-ax","Sword","Dagger"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,9,2,'{"cards":["Horse","Battle-ax","Lance"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,10,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,11,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,12,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,13,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,14,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,15,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,16,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,17,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,18,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,19,1,'{"cards":["Sword","Battle-ax","Sir Lancelot"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,20,2,'{"cards":["Battle-ax","Excalibur"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,21,0,'{"cards":["King Arthur","King Pellinore","Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,22,1,'{"cards":["Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,23,2,'{"cards":["Horse","Sword","Battle-ax","Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,24,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,25,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,26,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,27,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,28,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,29,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,30,0,'{"allies":[],"strikes":[],"cards":["Thieves","Boar"],"type":"discard"}');
INSERT INTO "moves" VALUES(5472516638989543,31,2,'{"allies":[],"strikes":[],"cards":["Dagger"],"type":"discard"}');
INSERT INTO "moves" VALUES(5472516638989543,32,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,33,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,34,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,35,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,36,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,37,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,38,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,39,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,40,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,41,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,42,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,43,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,44,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,45,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,46,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,47,0,'{"cards":["Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,48,1,'{"cards":["Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,49,2,'{"cards":["Amour","Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,50,1,'{"cards":["Horse","Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,51,2,'{"cards":["Sword","Lance"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,52,0,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,53,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,54,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,55,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,56,2,'{"allies":[],"strikes":[],"cards":["Sword"],"type":"discard"}');
INSERT INTO "moves" VALUES(5472516638989543,57,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,58,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,59,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,60,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,61,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,62,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,63,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,64,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,65,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,66,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,67,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,68,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,69,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,70,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,71,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,72,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,73,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,74,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,75,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,76,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,77,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,78,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,79,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,80,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,81,2,'{"cards":["Sword","Lance"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,82,0,'{"cards":["Excalibur","Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,83,1,'{"cards":["Sword","Battle-ax","Lance"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,84,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,85,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,86,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,87,1,'{"cards":["Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,88,2,'{"cards":["Sir Galahad","Horse"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,89,0,'{"cards":["Amour","Battle-ax","Dagger"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,90,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,91,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,92,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,93,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,94,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,95,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,96,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,97,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,98,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5472516638989543,99,2,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,100,0,'{"cards":["Amour","Queen Iseult"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5472516638989543,101,1,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,1,0,'{"allies":[],"strikes":[],"stages":[["Saxons"],["Black Knight","Lance"]],"type":"sponsor"}');
INSERT INTO "moves" VALUES(488536727127187,2,1,'{"cards":["Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,3,2,'{"cards":["Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,4,1,'{"cards":["Amour","King Pellinore","Horse","Sword","Dagger"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,5,2,'{"cards":["Amour","Sir Percival","Lance","Battle-ax","Horse","Sword","Dagger"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,6,2,'{"cards":["Battle-ax","Excalibur"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,7,0,'{"cards":["Dagger","Horse","Battle-ax","Sir Lancelot"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,8,1,'{"cards":["Horse","Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,9,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,10,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,11,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,12,2,'{"allies":[],"strikes":[],"cards":["Saxons","Saxons"],"type":"discard"}');
INSERT INTO "moves" VALUES(488536727127187,13,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,14,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,15,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,16,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,17,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,18,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,19,1,'{"cards":["Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,20,2,'{"cards":["Horse"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,21,0,'{"cards":["Dagger","Horse","Battle-ax"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,22,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,23,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,24,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,25,0,'{"cards":["Horse","Lance"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,26,1,'{"cards":["Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,27,2,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,28,2,'{"cards":["Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,29,0,'{"cards":["Dagger","Sword","Battle-ax","Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,30,1,'{"cards":["Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,31,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,32,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,33,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,34,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,35,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,36,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,37,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,38,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,39,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,40,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,41,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,42,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,43,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,44,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,45,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,46,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,47,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,48,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,49,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,50,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,51,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,52,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,53,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,54,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,55,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,56,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,57,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,58,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,59,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,60,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,61,0,'{"cards":["Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,62,1,'{"cards":["Amour","Sir Tristan","Queen Iseult"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,63,2,'{"cards":["King Arthur"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,64,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,65,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,66,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,67,0,'{"allies":[],"strikes":[],"cards":["Sword"],"type":"discard"}');
INSERT INTO "moves" VALUES(488536727127187,68,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,69,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,70,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,71,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,72,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,73,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,74,0,'{"cards":["Lance"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,75,1,'{"cards":["Horse","Sir Gawain"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,76,2,'{"cards":["Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,77,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,78,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,79,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,80,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,81,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,82,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,83,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,84,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,85,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,86,0,'{"cards":["Sir Galahad"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,87,1,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,88,2,'{"cards":["Battle-ax"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,89,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,90,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,91,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,92,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,93,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,94,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,95,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,96,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,97,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,98,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,99,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,100,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,101,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,102,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,103,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(488536727127187,104,2,'{"cards":["Excalibur","Dagger"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,105,0,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(488536727127187,106,1,'{"cards":["Lance","Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,1,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,2,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,3,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,4,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,5,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,6,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,7,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,8,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,9,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,10,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,11,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,12,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,13,2,'{"cards":["Dagger","Horse","Sword","Amour","Sir Gawain"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,14,0,'{"cards":["Horse","Sword","Battle-ax","King Pellinore"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,15,1,'{"cards":["Horse","Sword","Lance","Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,16,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,17,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,18,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,19,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,20,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,21,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,22,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,23,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,24,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,25,0,'{"cards":["Sword","Battle-ax","Sir Lancelot"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,26,1,'{"cards":["Sword","Lance","Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,27,2,'{"cards":["Horse","Sword","Dagger"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,28,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,29,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,30,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,31,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,32,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,33,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,34,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,35,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,36,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,37,0,'{"allies":[],"strikes":[],"cards":["Battle-ax"],"type":"discard"}');
INSERT INTO "moves" VALUES(1680783087649184,38,1,'{"allies":[],"strikes":[],"cards":["Sword"],"type":"discard"}');
INSERT INTO "moves" VALUES(1680783087649184,39,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,40,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,41,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,42,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,43,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,44,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,45,1,'{"cards":["Amour","King Arthur","Horse"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,46,2,'{"cards":["Horse","Excalibur"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,47,0,'{"cards":["Battle-ax"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,48,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,49,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,50,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,51,2,'{"cards":["Horse","Battle-ax","Sir Percival"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,52,0,'{"cards":["Horse","Amour"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,53,1,'{"cards":["Amour","Queen Iseult"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,54,0,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,55,1,'{"cards":["Lance"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,56,2,'{"cards":["Battle-ax","Dagger"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,57,0,'{"cards":["Sir Galahad"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,58,1,'{"cards":["Sword","Dagger"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,59,2,'{"cards":["Dagger"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,60,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,61,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,62,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,63,0,'{"allies":[],"strikes":[],"cards":["Horse"],"type":"discard"}');
INSERT INTO "moves" VALUES(1680783087649184,64,0,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,65,1,'{"cards":["Battle-ax","Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,66,2,'{"cards":["Horse"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,67,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,68,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,69,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,70,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,71,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,72,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,73,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,74,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,75,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,76,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,77,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,78,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,79,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,80,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,81,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,82,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,83,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,84,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,85,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,86,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,87,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,88,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,89,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,90,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,91,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,92,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,93,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,94,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,95,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,96,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(1680783087649184,97,2,'{"cards":[],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,98,0,'{"cards":["Amour","Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(1680783087649184,99,1,'{"cards":["Sir Tristan","Sword"],"strikes":[],"type":"play"}');
INSERT INTO "moves" VALUES(5441659521081420,1,2,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5441659521081420,2,0,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5441659521081420,3,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5441659521081420,4,1,'{"allies":[],"strikes":[],"type":"pass"}');
INSERT INTO "moves" VALUES(5441659521081420,5,2,'{"allies":[],"strikes":[],"type":"pass"}');
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
CREATE TABLE posts (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    about TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    thread_name TEXT,
    send_by DOUBLE PRECISION,
    bulk INTEGER NOT NULL,
    message_id BIGINT,
    thread_id BIGINT,
    revision INTEGER NOT NULL,
    tried_at DOUBLE PRECISION,
    touched_at DOUBLE PRECISION NOT NULL
);
INSERT INTO "posts" VALUES(1579063172142940,1456074443980800015,'competition-board','970804115351691',1456074443980800266,NULL,NULL,0,1456074443980800268,NULL,5,1767225600.0,1767225605.0);
INSERT INTO "posts" VALUES(6167691823839293,1456074443980800015,'competition-call','970804115351691/1/1',1456074443980800266,NULL,NULL,0,1456074443980800272,NULL,0,1767225600.0,1767225600.0);
INSERT INTO "posts" VALUES(7995267043110582,1456074443980800015,'competition-board','4630896526698286',1456074443980800266,NULL,NULL,0,1456074464952320010,NULL,10,1767225605.0,1767225615.0);
INSERT INTO "posts" VALUES(235906888845376,1456074443980800015,'competition-call','4630896526698286/1/1',1456074443980800266,'Round 1, table 1 · Round Table tournament',NULL,0,1456074464952320024,1456074464952320024,0,1767225605.0,1767225605.0);
INSERT INTO "posts" VALUES(1149652180354465,1456074443980800015,'competition-call','4630896526698286/1/2',1456074443980800266,'Round 1, table 2 · Round Table tournament',NULL,0,1456074464952320026,1456074464952320026,0,1767225605.0,1767225605.0);
INSERT INTO "posts" VALUES(349657430371248,1456074443980800015,'competition-call','4630896526698286/2/1',1456074443980800266,'Round 2, table 1 · Round Table tournament',NULL,0,1456074485923840002,1456074485923840002,0,1767225610.0,1767225610.0);
INSERT INTO "posts" VALUES(3564537975070088,1456074443980800015,'competition-call','4630896526698286/2/2',1456074443980800266,'Round 2, table 2 · Round Table tournament',NULL,0,1456074485923840004,1456074485923840004,0,1767225610.0,1767225610.0);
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
    ended_at DOUBLE PRECISION NOT NULL, cut_short INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat)
);
INSERT INTO "results" VALUES(5381641691462860,0,1456074443980800015,1456074443980800019,1,'questathon','standard','dc31685f77c62e0011b0f280cf0c079d7a865d90955b4e5722fe822a1d78094b','questathon/standard/',NULL,1,1,24,4,NULL,NULL,1,1,1767225600.0,0);
INSERT INTO "results" VALUES(4656129889389710,0,1456074443980800015,1456074443980800019,2,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5',NULL,2,1,3,1,NULL,NULL,0,1,1767225600.0,0);
INSERT INTO "results" VALUES(4656129889389710,1,1456074443980800015,1456074443980800020,2,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5',NULL,2,2,2,5,NULL,NULL,0,1,1767225600.0,0);
INSERT INTO "results" VALUES(88932494028882,0,1456074443980800015,1456074443980800019,3,'questathon','standard','dc31685f77c62e0011b0f280cf0c079d7a865d90955b4e5722fe822a1d78094b',NULL,NULL,1,1,18,5,NULL,NULL,0,1,1767225605.0,0);
INSERT INTO "results" VALUES(5472516638989543,0,1456074443980800015,1456074443980800022,4,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5',NULL,3,3,1,0,NULL,NULL,0,1,1767225610.0,0);
INSERT INTO "results" VALUES(5472516638989543,1,1456074443980800015,1456074443980800021,4,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5',NULL,3,2,2,0,NULL,NULL,0,1,1767225610.0,0);
INSERT INTO "results" VALUES(5472516638989543,2,1456074443980800015,1456074464952320005,4,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5',NULL,3,1,3,1,NULL,NULL,0,1,1767225610.0,0);
INSERT INTO "results" VALUES(488536727127187,0,1456074443980800015,1456074464952320006,5,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5',NULL,3,2,2,1,NULL,NULL,0,1,1767225610.0,0);
INSERT INTO "results" VALUES(488536727127187,1,1456074443980800015,1456074443980800020,5,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5',NULL,3,1,3,1,NULL,NULL,0,1,1767225610.0,0);
INSERT INTO "results" VALUES(488536727127187,2,1456074443980800015,1456074443980800019,5,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5',NULL,3,3,1,3,NULL,NULL,0,1,1767225610.0,0);
INSERT INTO "results" VALUES(1680783087649184,0,1456074443980800015,1456074464952320005,6,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5',NULL,3,1,3,0,NULL,NULL,0,1,1767225615.0,0);
INSERT INTO "results" VALUES(1680783087649184,1,1456074443980800015,1456074443980800020,6,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5',NULL,3,3,1,2,NULL,NULL,0,1,1767225615.0,0);
INSERT INTO "results" VALUES(1680783087649184,2,1456074443980800015,1456074464952320006,6,'roundtable','standard','f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5',NULL,3,2,1,3,NULL,NULL,0,1,1767225615.0,0);
CREATE TABLE role_holders (
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, member_id, role_id)
);
CREATE TABLE seasons (
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, number)
);
CREATE TABLE seats (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    member_id BIGINT NOT NULL,
    PRIMARY KEY (game_id, seat)
);
INSERT INTO "seats" VALUES(5381641691462860,0,1456074443980800019);
INSERT INTO "seats" VALUES(8089599548512205,0,1456074443980800019);
INSERT INTO "seats" VALUES(641574380899817,0,1456074443980800020);
INSERT INTO "seats" VALUES(7055361183966919,0,1456074443980800021);
INSERT INTO "seats" VALUES(7772644434553548,0,1456074443980800022);
INSERT INTO "seats" VALUES(4656129889389710,0,1456074443980800019);
INSERT INTO "seats" VALUES(4656129889389710,1,1456074443980800020);
INSERT INTO "seats" VALUES(7531237977133574,0,1456074443980800019);
INSERT INTO "seats" VALUES(8783194428559201,0,1456074443980800019);
INSERT INTO "seats" VALUES(8783194428559201,1,1456074443980800020);
INSERT INTO "seats" VALUES(7198842892909010,0,1456074443980800019);
INSERT INTO "seats" VALUES(7198842892909010,1,1456074443980800020);
INSERT INTO "seats" VALUES(88932494028882,0,1456074443980800019);
INSERT INTO "seats" VALUES(4916454067849170,0,1456074443980800020);
INSERT INTO "seats" VALUES(5472516638989543,0,1456074443980800022);
INSERT INTO "seats" VALUES(5472516638989543,1,1456074443980800021);
INSERT INTO "seats" VALUES(5472516638989543,2,1456074464952320005);
INSERT INTO "seats" VALUES(488536727127187,0,1456074464952320006);
INSERT INTO "seats" VALUES(488536727127187,1,1456074443980800020);
INSERT INTO "seats" VALUES(488536727127187,2,1456074443980800019);
INSERT INTO "seats" VALUES(1680783087649184,0,1456074464952320005);
INSERT INTO "seats" VALUES(1680783087649184,1,1456074443980800020);
INSERT INTO "seats" VALUES(1680783087649184,2,1456074464952320006);
INSERT INTO "seats" VALUES(5441659521081420,0,1456074443980800019);
INSERT INTO "seats" VALUES(5441659521081420,1,1456074443980800022);
INSERT INTO "seats" VALUES(5441659521081420,2,1456074443980800021);
CREATE TABLE server_decks (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    name TEXT NOT NULL,
    deck_hash TEXT NOT NULL REFERENCES decks (hash),
    PRIMARY KEY (guild_id, game, folded_name)
);
INSERT INTO "server_decks" VALUES(1456074443980800015,'questathon','ours','Ours','d0e020f431dac991c60874e4911fa718597a56abbc2ca01664355800e8b9b946');
CREATE TABLE server_settings (
    guild_id BIGINT PRIMARY KEY,
    body TEXT NOT NULL
);
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    finished BIGINT NOT NULL DEFAULT 0,
    left_at DOUBLE PRECISION
);
INSERT INTO "servers" VALUES(1456074443980800015,6,NULL);
CREATE TABLE solutions (
    deck_hash TEXT NOT NULL REFERENCES decks (hash) ON DELETE CASCADE,
    rules TEXT NOT NULL,
    body TEXT NOT NULL, kept_until DOUBLE PRECISION,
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
INSERT INTO "standings" VALUES(1456074443980800015,'questathon/standard/','all',1456074443980800019,24,4,-1,1,0,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'questathon/standard/','2026-01',1456074443980800019,24,4,-1,1,0,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'questathon/standard/','2026-W01',1456074443980800019,24,4,-1,1,0,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','all',1456074443980800019,0,1,-2,2,1,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','2026-01',1456074443980800019,0,1,-2,2,1,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','2026-W01',1456074443980800019,0,1,-2,2,1,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','all',1456074443980800020,0,1,-2,3,1,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','2026-01',1456074443980800020,0,1,-2,3,1,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','2026-W01',1456074443980800020,0,1,-2,3,1,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','all',1456074443980800022,0,0,-4,1,0,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','2026-01',1456074443980800022,0,0,-4,1,0,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','2026-W01',1456074443980800022,0,0,-4,1,0,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','all',1456074443980800021,0,0,-4,1,0,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','2026-01',1456074443980800021,0,0,-4,1,0,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','2026-W01',1456074443980800021,0,0,-4,1,0,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','all',1456074464952320005,0,2,-4,2,2,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','2026-01',1456074464952320005,0,2,-4,2,2,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','2026-W01',1456074464952320005,0,2,-4,2,2,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','all',1456074464952320006,0,0,-5,2,0,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','2026-01',1456074464952320006,0,0,-5,2,0,0,0.0,NULL,NULL);
INSERT INTO "standings" VALUES(1456074443980800015,'roundtable//f42af22ea90852fc8182c2b2fcf215895a741e02e601dd75139cf9fb295ad8a5','2026-W01',1456074464952320006,0,0,-5,2,0,0,0.0,NULL,NULL);
CREATE TABLE titles (
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    name TEXT NOT NULL,
    won_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (member_id, guild_id, kind, number, name)
);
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
CREATE UNIQUE INDEX posts_by_subject ON posts (guild_id, kind, about);
CREATE INDEX titles_in_order ON titles (guild_id, won_at);
CREATE INDEX jobs_due ON jobs (bulk, due_at);
CREATE INDEX members_by_name ON members (guild_id, legible);
CREATE INDEX results_of_day ON results (guild_id, day) WHERE day IS NOT NULL;
CREATE INDEX solutions_to_drop ON solutions (kept_until);
CREATE INDEX competitions_by_server ON competitions (guild_id, status, ends_at);
CREATE INDEX competitions_by_deck ON competitions (deck_hash);
CREATE UNIQUE INDEX entrants_by_member ON entrants (member_id, competition_id);
COMMIT;
