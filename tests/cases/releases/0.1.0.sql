BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "challenges" VALUES('gszok53vbrspldg2jsih','ee0720cdbe3ed50354d846e48b7f3a26','nihaudkohzbycsdphuii',0);
CREATE TABLE dailies (
	profile TEXT NOT NULL, 
	day DATE NOT NULL, 
	table_id TEXT NOT NULL, 
	completed BOOLEAN NOT NULL, 
	PRIMARY KEY (profile, day), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "dailies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','2026-12-25','qv4kudknbzkpuxjehllj',1);
CREATE TABLE daily_pars (
	day DATE NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "daily_pars" VALUES('2026-12-25','[[[3,0,1,2],[4,0,1,2],[4,10,11,12]],[[1,2,1,0],[1,3,1,0],[11,3,11,10]],[[0,2,1,1],[0,1,1,1],[10,1,11,11]],[[1,0,0,1],[1,0,0,0],[11,10,10,0]],[[0,0,0,0],[2,1,0,0],[2,1,10,10]],[[0,0,2,2],[0,0,3,2],[10,10,3,12]],[[1,2,0,3],[1,2,1,3],[11,12,1,13]]]');
CREATE TABLE events (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	kind TEXT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',1,1.79816990987206602094e+09,'opened','{"setup":{"rules":{"preset":"tia","hand_sizes":[2,1],"pack":"full","trump":"turn-up","hook_from":1,"bidding":"in-turn","first_lead":"left-of-dealer","must_trump":false,"break_trump":false,"forehead":false,"scoring":{"made":{"base":10,"per_trick":1,"per_trick_squared":0,"zero":null},"missed":{"per_trick":1,"per_off":0,"per_off_squared":0}}},"public":false,"timer":null,"set_deal":null,"tag":null,"spectators":true,"help":true,"sealed_until":null,"secret":"0cce6fd1d73e5e931c340037fc9e0e7ba090ab6bcbe2a981f4b6b0fd652ab75b"},"seats":[{"kind":"person","name":"Anna","level":null,"host":true,"person":0,"salt":null,"tokens":[],"profiles":["ee0720cdbe3ed50354d846e48b7f3a26"],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Hekla","level":"easy","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Grettir","level":"easy","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null}]}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',2,1.79816990991650915146e+09,'start','{"seats":[{"kind":"person","name":"Anna","level":null,"host":true,"person":0,"salt":null,"tokens":[],"profiles":["ee0720cdbe3ed50354d846e48b7f3a26"],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Hekla","level":"easy","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Grettir","level":"easy","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null}]}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',3,1.79816990997174215314e+09,'move','{"seat":0,"move":0,"id":"95f57179903dd756"}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',4,1.79816990998361349099e+09,'move','{"seat":1,"move":1,"id":null}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',5,1.79816991000247645374e+09,'move','{"seat":2,"move":0,"id":null}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',6,1.79816991004823946952e+09,'move','{"seat":0,"move":"H4","id":"e75da64291a62a98"}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',7,1.79816991005889415737e+09,'move','{"seat":1,"move":"CJ","id":null}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',8,1.79816991007245445249e+09,'move','{"seat":2,"move":"C2","id":null}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',9,1.79816991012679982184e+09,'move','{"seat":0,"move":"D9","id":"65d99362bc598a26"}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',10,1.7981699101383168697e+09,'move','{"seat":1,"move":"S9","id":null}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',11,1.7981699101560642719e+09,'move','{"seat":2,"move":"S7","id":null}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',12,1.7981699101560642719e+09,'scored','{}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',13,1.7981699101560642719e+09,'deal','{}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',14,1.79816991017037463183e+09,'move','{"seat":1,"move":0,"id":null}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',15,1.79816991018482446674e+09,'move','{"seat":2,"move":0,"id":null}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',16,1.79816991021771335605e+09,'move','{"seat":0,"move":0,"id":"50fcf48d0d944fe9"}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',17,1.79816991022659230237e+09,'move','{"seat":1,"move":"CQ","id":null}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',18,1.79816991023670601839e+09,'move','{"seat":2,"move":"H4","id":null}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',19,1.79816991028657340999e+09,'move','{"seat":0,"move":"C7","id":"2506d6cd68964f89"}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',20,1.79816991028657340999e+09,'scored','{}');
INSERT INTO "events" VALUES('nihaudkohzbycsdphuii',21,1.79816991028657340999e+09,'over','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',1,1.79816991057576513286e+09,'opened','{"setup":{"rules":{"preset":"tia","hand_sizes":[7,5,3,1,3,5,7],"pack":"full","trump":"turn-up","hook_from":1,"bidding":"in-turn","first_lead":"left-of-dealer","must_trump":false,"break_trump":false,"forehead":false,"scoring":{"made":{"base":10,"per_trick":1,"per_trick_squared":0,"zero":null},"missed":{"per_trick":1,"per_off":0,"per_off_squared":0}}},"public":false,"timer":null,"set_deal":{"deals":[{"dealer":0,"hands":[["CJ","SQ","HQ","DA","CT","D8","H3"],["CQ","D4","S8","C6","S9","ST","S2"],["H7","DJ","D5","DQ","C3","C7","D6"],["SA","C5","SJ","C8","DT","C4","HJ"]],"turn_up":"HT"},{"dealer":1,"hands":[["D9","S5","S4","SA","DA"],["HQ","S7","C8","D6","H8"],["DQ","S9","SJ","DT","HT"],["D2","SQ","C3","S3","CK"]],"turn_up":"H7"},{"dealer":2,"hands":[["D9","CJ","H5"],["ST","HJ","H9"],["D2","D8","H7"],["S4","D6","HQ"]],"turn_up":"H8"},{"dealer":3,"hands":[["CK"],["SJ"],["H4"],["H2"]],"turn_up":"CQ"},{"dealer":0,"hands":[["C8","SA","ST"],["H8","S5","SJ"],["CA","S9","C7"],["C5","S7","H4"]],"turn_up":"H2"},{"dealer":1,"hands":[["D3","HQ","DQ","H8","D2"],["SQ","C6","SK","S7","S5"],["H2","CA","D4","DK","C7"],["CJ","SA","D6","HT","C8"]],"turn_up":"CT"},{"dealer":2,"hands":[["D5","C6","H8","S5","HA","H5","D4"],["C2","SK","D7","C9","ST","C4","S6"],["H3","C5","S9","H7","D3","SQ","CT"],["S3","CJ","S4","HQ","DT","DQ","CA"]],"turn_up":"C3"}],"moves":[],"script":[]},"tag":"daily","spectators":false,"help":false,"sealed_until":1798243200.0,"secret":"1239f6599452d809283e5ada104c9b6bf394248cb6b93e585deccea54faaaff5"},"seats":[{"kind":"person","name":"Player","level":null,"host":true,"person":0,"salt":null,"tokens":[],"profiles":["ee0720cdbe3ed50354d846e48b7f3a26"],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Hekla","level":"strong","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Grettir","level":"strong","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Katla","level":"strong","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null}]}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',2,1.79816991064977693562e+09,'start','{"seats":[{"kind":"person","name":"Player","level":null,"host":true,"person":0,"salt":null,"tokens":[],"profiles":["ee0720cdbe3ed50354d846e48b7f3a26"],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Hekla","level":"strong","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Grettir","level":"strong","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Katla","level":"strong","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null}]}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',3,1.79816991368277144429e+09,'move','{"seat":1,"move":0,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',4,1.7981699137135338783e+09,'move','{"seat":2,"move":1,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',5,1.79816991373746871952e+09,'move','{"seat":3,"move":2,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',6,1.79816991383720517156e+09,'move','{"seat":0,"move":0,"id":"ebb86a0fd1fd58d2"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',7,1.79816991386375093454e+09,'move','{"seat":1,"move":"D4","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',8,1.79816991390733885766e+09,'move','{"seat":2,"move":"D5","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',9,1.79816991395395803449e+09,'move','{"seat":3,"move":"DT","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',10,1.79816991402369475358e+09,'move','{"seat":0,"move":"DA","id":"5dd1533dbd04395d"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',11,1.79816991407818794253e+09,'move','{"seat":0,"move":"SQ","id":"24e128d73caf3b71"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',12,1.79816991408740592004e+09,'move','{"seat":1,"move":"ST","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',13,1.7981699141354010105e+09,'move','{"seat":2,"move":"H7","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',14,1.7981699141776692867e+09,'move','{"seat":3,"move":"SJ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',15,1.79816991421677803992e+09,'move','{"seat":2,"move":"C7","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',16,1.79816991425826501853e+09,'move','{"seat":3,"move":"C8","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',17,1.79816991438023471836e+09,'move','{"seat":0,"move":"CJ","id":"4d4235f461226b4a"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',18,1.79816991443112683297e+09,'move','{"seat":1,"move":"C6","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',19,1.79816991451026272777e+09,'move','{"seat":0,"move":"HQ","id":"885261dffa8d3f31"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',20,1.79816991453338146213e+09,'move','{"seat":1,"move":"CQ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',21,1.79816991454917359354e+09,'move','{"seat":2,"move":"C3","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',22,1.79816991457864379889e+09,'move','{"seat":3,"move":"HJ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',23,1.79816991466949057578e+09,'move','{"seat":0,"move":"H3","id":"26d129db2552a3e0"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',24,1.79816991467946505549e+09,'move','{"seat":1,"move":"S9","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',25,1.79816991474242734907e+09,'move','{"seat":2,"move":"DQ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',26,1.79816991475152206415e+09,'move','{"seat":3,"move":"C4","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',27,1.79816991485894060133e+09,'move','{"seat":0,"move":"D8","id":"b26ec276d5828b96"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',28,1.79816991490257811541e+09,'move','{"seat":1,"move":"S8","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',29,1.7981699149303731919e+09,'move','{"seat":2,"move":"D6","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',30,1.7981699149752936363e+09,'move','{"seat":3,"move":"C5","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',31,1.7981699150481152534e+09,'move','{"seat":0,"move":"CT","id":"85a14e6567a31669"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',32,1.79816991505973649027e+09,'move','{"seat":1,"move":"S2","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',33,1.79816991507625174523e+09,'move','{"seat":2,"move":"DJ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',34,1.79816991510999584199e+09,'move','{"seat":3,"move":"SA","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',35,1.79816991510999584199e+09,'scored','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',36,1.79816991510999584199e+09,'deal','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',37,1798169915.12347,'move','{"seat":2,"move":1,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',38,1.79816991517833924289e+09,'move','{"seat":3,"move":1,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',39,1.79816991525147056585e+09,'move','{"seat":0,"move":0,"id":"d28e95011017ec6f"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',40,1.79816991525946712499e+09,'move','{"seat":1,"move":2,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',41,1.79816991531567287442e+09,'move','{"seat":2,"move":"S9","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',42,1.79816991532714891429e+09,'move','{"seat":3,"move":"SQ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',43,1.79816991545587134358e+09,'move','{"seat":0,"move":"SA","id":"af662c9f33022972"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',44,1.79816991548538088795e+09,'move','{"seat":1,"move":"S7","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',45,1.79816991553283739083e+09,'move','{"seat":0,"move":"S5","id":"b6596d7a5062b877"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',46,1.79816991555572295189e+09,'move','{"seat":1,"move":"H8","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',47,1.79816991557528042789e+09,'move','{"seat":2,"move":"SJ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',48,1.79816991558800625804e+09,'move','{"seat":3,"move":"S3","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',49,1.79816991560885810859e+09,'move','{"seat":1,"move":"D6","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',50,1.7981699156433727741e+09,'move','{"seat":2,"move":"DT","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',51,1.79816991569024848931e+09,'move','{"seat":3,"move":"D2","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',52,1798169915.75725,'move','{"seat":0,"move":"DA","id":"86e22e1c8203923c"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',53,1.79816991584787559512e+09,'move','{"seat":0,"move":"S4","id":"8c2751ad0f9c76e0"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',54,1.798169915882443428e+09,'move','{"seat":1,"move":"C8","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',55,1.79816991595187020301e+09,'move','{"seat":2,"move":"DQ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',56,1.79816991601524066917e+09,'move','{"seat":3,"move":"C3","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',57,1.79816991615475606919e+09,'move','{"seat":0,"move":"D9","id":"3e84510f283baf30"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',58,1.79816991623806238177e+09,'move','{"seat":1,"move":"HQ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',59,1.79816991631120800965e+09,'move','{"seat":2,"move":"HT","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',60,1798169916.3702,'move','{"seat":3,"move":"CK","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',61,1798169916.3702,'scored','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',62,1798169916.3702,'deal','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',63,1.79816991641086959836e+09,'move','{"seat":3,"move":1,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',64,1.79816991658163261415e+09,'move','{"seat":0,"move":0,"id":"4ac8c9a960d6b116"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',65,1.79816991660295557977e+09,'move','{"seat":1,"move":2,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',66,1.79816991666437482836e+09,'move','{"seat":2,"move":1,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',67,1.79816991671650505063e+09,'move','{"seat":3,"move":"S4","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',68,1.79816991687449765201e+09,'move','{"seat":0,"move":"H5","id":"d2a59886fb5f3988"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',69,1.79816991693018126494e+09,'move','{"seat":1,"move":"ST","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',70,1.7981699169943389893e+09,'move','{"seat":2,"move":"H7","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',71,1.79816991701465153695e+09,'move','{"seat":2,"move":"D2","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',72,1.79816991707047557831e+09,'move','{"seat":3,"move":"D6","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',73,1.79816991723072314266e+09,'move','{"seat":0,"move":"D9","id":"0d5ee544864db596"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',74,1798169917.25089,'move','{"seat":1,"move":"H9","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',75,1.79816991729053306586e+09,'move','{"seat":1,"move":"HJ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',76,1.7981699173403549194e+09,'move','{"seat":2,"move":"D8","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',77,1.7981699174239664078e+09,'move','{"seat":3,"move":"HQ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',78,1.79816991759113907816e+09,'move','{"seat":0,"move":"CJ","id":"96082d70f069d17a"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',79,1.79816991759113907816e+09,'scored','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',80,1.79816991759113907816e+09,'deal','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',81,1.79816991768239498135e+09,'move','{"seat":0,"move":0,"id":"95c3044873c91510"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',82,1.79816991776153373714e+09,'move','{"seat":1,"move":0,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',83,1.7981699178012366295e+09,'move','{"seat":2,"move":0,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',84,1.79816991784440040587e+09,'move','{"seat":3,"move":0,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',85,1.79816991795255279543e+09,'move','{"seat":0,"move":"CK","id":"e97e6660bf8c1483"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',86,1.7981699179692726135e+09,'move','{"seat":1,"move":"SJ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',87,1.79816991797435331342e+09,'move','{"seat":2,"move":"H4","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',88,1.79816991799438881871e+09,'move','{"seat":3,"move":"H2","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',89,1.79816991799438881871e+09,'scored','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',90,1.79816991799438881871e+09,'deal','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',91,1.7981699180041258335e+09,'move','{"seat":1,"move":1,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',92,1.79816991802329421046e+09,'move','{"seat":2,"move":0,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',93,1.79816991803893685346e+09,'move','{"seat":3,"move":0,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',94,1.79816991812702918051e+09,'move','{"seat":0,"move":0,"id":"86f208d17cd89c6b"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',95,1.79816991814798951155e+09,'move','{"seat":1,"move":"S5","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',96,1.79816991818258810039e+09,'move','{"seat":2,"move":"S9","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',97,1.7981699181881811619e+09,'move','{"seat":3,"move":"S7","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',98,1.79816991828670644758e+09,'move','{"seat":0,"move":"SA","id":"e17323196eb31023"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',99,1.79816991833157920838e+09,'move','{"seat":0,"move":"ST","id":"f84e7ad9938f3fbb"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',100,1.7981699183385756016e+09,'move','{"seat":1,"move":"SJ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',101,1.79816991834694170958e+09,'move','{"seat":2,"move":"CA","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',102,1.79816991837753939629e+09,'move','{"seat":3,"move":"C5","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',103,1.79816991838922619817e+09,'move','{"seat":1,"move":"H8","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',104,1.79816991840476894377e+09,'move','{"seat":2,"move":"C7","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',105,1.79816991842966651922e+09,'move','{"seat":3,"move":"H4","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',106,1.79816991849111127853e+09,'move','{"seat":0,"move":"C8","id":"f712c6b855d7f4fe"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',107,1.79816991849111127853e+09,'scored','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',108,1.79816991849111127853e+09,'deal','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',109,1.7981699185180690288e+09,'move','{"seat":2,"move":2,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',110,1.79816991852403044701e+09,'move','{"seat":3,"move":2,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',111,1.79816991860069274903e+09,'move','{"seat":0,"move":0,"id":"2e846b35a6ec5262"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',112,1.79816991862103891372e+09,'move','{"seat":1,"move":0,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',113,1.79816991865818214414e+09,'move','{"seat":2,"move":"H2","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',114,1.79816991866639614098e+09,'move','{"seat":3,"move":"HT","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',115,1.79816991869344091408e+09,'move','{"seat":0,"move":"HQ","id":"1ed814099b1085ec"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',116,1.79816991871731376648e+09,'move','{"seat":1,"move":"SK","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',117,1.79816991876431107521e+09,'move','{"seat":0,"move":"H8","id":"1e2912b25fe6f2d0"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',118,1.79816991877371883394e+09,'move','{"seat":1,"move":"SQ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',119,1.79816991879755806922e+09,'move','{"seat":2,"move":"C7","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',120,1.79816991884129428859e+09,'move','{"seat":3,"move":"C8","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',121,1.79816991884798645972e+09,'move','{"seat":3,"move":"D6","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',122,1.79816991887165713312e+09,'move','{"seat":0,"move":"DQ","id":"d3d445e3db6ba64d"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',123,1.7981699188827404976e+09,'move','{"seat":1,"move":"S7","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',124,1.79816991890689635274e+09,'move','{"seat":2,"move":"DK","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',125,1.79816991892074799536e+09,'move','{"seat":2,"move":"D4","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',126,1.79816991893845129013e+09,'move','{"seat":3,"move":"SA","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',127,1.79816991898075771334e+09,'move','{"seat":0,"move":"D3","id":"2d22d56ccf76ad87"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',128,1.79816991899402809145e+09,'move','{"seat":1,"move":"S5","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',129,1.79816991901755833622e+09,'move','{"seat":2,"move":"CA","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',130,1.79816991903073453897e+09,'move','{"seat":3,"move":"CJ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',131,1.79816991904967141144e+09,'move','{"seat":0,"move":"D2","id":"fb8ac6778924e10f"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',132,1.798169919060464859e+09,'move','{"seat":1,"move":"C6","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',133,1.798169919060464859e+09,'scored','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',134,1.798169919060464859e+09,'deal','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',135,1.79816991908310675621e+09,'move','{"seat":3,"move":3,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',136,1.79816991912068700788e+09,'move','{"seat":0,"move":0,"id":"becf26e02727ad23"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',137,1.79816991912810301783e+09,'move','{"seat":1,"move":2,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',138,1.79816991915488386157e+09,'move','{"seat":2,"move":1,"id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',139,1.79816991919139575954e+09,'move','{"seat":3,"move":"S3","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',140,1.79816991925075745587e+09,'move','{"seat":0,"move":"S5","id":"6ccb095842356a35"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',141,1.79816991928125596042e+09,'move','{"seat":1,"move":"S6","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',142,1.79816991929864239689e+09,'move','{"seat":2,"move":"SQ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',143,1.79816991930687689778e+09,'move','{"seat":2,"move":"CT","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',144,1.79816991932873201367e+09,'move','{"seat":3,"move":"CA","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',145,1.79816991939578723911e+09,'move','{"seat":0,"move":"C6","id":"c46b8fd537471a03"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',146,1.7981699194071347714e+09,'move','{"seat":1,"move":"C2","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',147,1.79816991943151092527e+09,'move','{"seat":3,"move":"S4","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',148,1.79816991956229472156e+09,'move','{"seat":0,"move":"HA","id":"0d078b8be844ba02"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',149,1.79816991957932424545e+09,'move','{"seat":1,"move":"SK","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',150,1.79816991959318184853e+09,'move','{"seat":2,"move":"S9","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',151,1.79816991959657812116e+09,'move','{"seat":1,"move":"D7","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',152,1.79816991962355327604e+09,'move','{"seat":2,"move":"D3","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',153,1.7981699196449902057e+09,'move','{"seat":3,"move":"DQ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',154,1.79816991974260807036e+09,'move','{"seat":0,"move":"D5","id":"fc52d22b6927a30b"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',155,1.79816991975468039519e+09,'move','{"seat":3,"move":"DT","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',156,1.79816991987523055072e+09,'move','{"seat":0,"move":"D4","id":"873b28f733a6843a"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',157,1.79816991991113948826e+09,'move','{"seat":1,"move":"ST","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',158,1.79816991993287062642e+09,'move','{"seat":2,"move":"H7","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',159,1.79816991997914290427e+09,'move','{"seat":3,"move":"CJ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',160,1.79816992004065203669e+09,'move','{"seat":0,"move":"H8","id":"219c073b19cfb1b6"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',161,1.7981699200782594681e+09,'move','{"seat":1,"move":"C4","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',162,1.79816992008809614176e+09,'move','{"seat":2,"move":"C5","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',163,1.79816992011022543911e+09,'move','{"seat":3,"move":"HQ","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',164,1.7981699201747021675e+09,'move','{"seat":0,"move":"H5","id":"8208d076df8fe083"}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',165,1.79816992020857191088e+09,'move','{"seat":1,"move":"C9","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',166,1.79816992028566431998e+09,'move','{"seat":2,"move":"H3","id":null}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',167,1.79816992028566431998e+09,'scored','{}');
INSERT INTO "events" VALUES('qv4kudknbzkpuxjehllj',168,1.79816992028566431998e+09,'over','{}');
INSERT INTO "events" VALUES('s5cjx4q4bsjxajo6gc6o',1,1.79816991036860752105e+09,'opened','{"setup":{"rules":{"preset":"tia","hand_sizes":[2,1],"pack":"full","trump":"turn-up","hook_from":1,"bidding":"in-turn","first_lead":"left-of-dealer","must_trump":false,"break_trump":false,"forehead":false,"scoring":{"made":{"base":10,"per_trick":1,"per_trick_squared":0,"zero":null},"missed":{"per_trick":1,"per_off":0,"per_off_squared":0}}},"public":false,"timer":null,"set_deal":null,"tag":null,"spectators":true,"help":true,"sealed_until":null,"secret":"d91c3336bfa164aa957c30a2002cbcc20eba9feda33edb9c266e7a384ff0034b"},"seats":[{"kind":"person","name":"Anna","level":null,"host":true,"person":0,"salt":null,"tokens":[],"profiles":["ee0720cdbe3ed50354d846e48b7f3a26"],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Hekla","level":"easy","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Grettir","level":"easy","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null}]}');
INSERT INTO "events" VALUES('s5cjx4q4bsjxajo6gc6o',2,1.79816991039719557767e+09,'start','{"seats":[{"kind":"person","name":"Anna","level":null,"host":true,"person":0,"salt":null,"tokens":[],"profiles":["ee0720cdbe3ed50354d846e48b7f3a26"],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Hekla","level":"easy","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null},{"kind":"bot","name":"Grettir","level":"easy","host":false,"person":null,"salt":null,"tokens":[],"profiles":[],"handover":null,"handovers":0,"covered":null}]}');
INSERT INTO "events" VALUES('s5cjx4q4bsjxajo6gc6o',3,1.79816991041702723503e+09,'move','{"seat":2,"move":0,"id":null}');
INSERT INTO "events" VALUES('s5cjx4q4bsjxajo6gc6o',4,1.79816991047704458238e+09,'move','{"seat":0,"move":0,"id":"cef8736bc50ba7c5"}');
INSERT INTO "events" VALUES('s5cjx4q4bsjxajo6gc6o',5,1.79816991049136519435e+09,'move','{"seat":1,"move":0,"id":null}');
INSERT INTO "events" VALUES('s5cjx4q4bsjxajo6gc6o',6,1.79816991058288979526e+09,'move','{"seat":2,"move":"D8","id":null}');
CREATE TABLE pad_holders (
	profile TEXT NOT NULL, 
	pad_id TEXT NOT NULL, 
	keeper BOOLEAN NOT NULL, 
	seat INTEGER, 
	open_since DOUBLE, 
	PRIMARY KEY (profile, pad_id), 
	FOREIGN KEY(pad_id) REFERENCES pads (id) ON DELETE CASCADE
);
INSERT INTO "pad_holders" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','sh2jmnqx6h6rjy2w4zta',1,0,NULL);
CREATE TABLE pads (
	id TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	pen INTEGER NOT NULL, 
	serial INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pads" VALUES('sh2jmnqx6h6rjy2w4zta',1.79816992068083953857e+09,1,1,0,'{"rules":{"preset":"tia","hand_sizes":[3,2,1],"pack":"full","trump":"turn-up","hook_from":1,"bidding":"in-turn","first_lead":"left-of-dealer","must_trump":false,"break_trump":false,"forehead":false,"scoring":{"made":{"base":10,"per_trick":1,"per_trick_squared":0,"zero":null},"missed":{"per_trick":1,"per_off":0,"per_off_squared":0}}},"names":["Anna","Björn","Dóra"],"first_dealer":2,"sizes":[3,2,1],"lines":[{"bids":[2,1,2],"tricks":[2,0,1],"trump":null},{"bids":[1,1,2],"tricks":[0,1,1],"trump":null},{"bids":[0,0,0],"tricks":[0,0,1],"trump":null}],"ended_early":false}');
CREATE TABLE presence (
	table_id TEXT NOT NULL, 
	person INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	phrase TEXT, 
	said_at DOUBLE, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "presence" VALUES('nihaudkohzbycsdphuii',0,1.79816991034912943836e+09,NULL,NULL);
INSERT INTO "presence" VALUES('s5cjx4q4bsjxajo6gc6o',0,1.79816992124309587477e+09,NULL,NULL);
INSERT INTO "presence" VALUES('qv4kudknbzkpuxjehllj',0,1.79816992041009759907e+09,NULL,NULL);
CREATE TABLE results (
	profile TEXT NOT NULL, 
	game TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, 
	shelf TEXT NOT NULL, 
	seat INTEGER, 
	data TEXT NOT NULL, 
	PRIMARY KEY (profile, game)
);
INSERT INTO "results" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','nihaudkohzbycsdphuii',1.79816990991650915146e+09,'screen',0,'{"kind":"game","names":["Anna","Hekla","Grettir"],"levels":[null,"easy","easy"],"totals":[11,12,20],"rounds":2,"ended_early":false,"scoring":"tia","attempts":[[2,0,1],[1,0,0]]}');
INSERT INTO "results" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','qv4kudknbzkpuxjehllj',1.79816991064977693562e+09,'screen',0,'{"kind":"daily","names":["Player","Hekla","Grettir","Katla"],"levels":[null,"strong","strong","strong"],"totals":[32,57,56,36],"rounds":7,"ended_early":false,"scoring":"tia","attempts":[[7,0,6],[5,0,3],[3,0,0],[1,0,1],[3,0,1],[5,0,1],[7,0,0]]}');
INSERT INTO "results" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','sh2jmnqx6h6rjy2w4zta',1.79816992068083953857e+09,'paper',0,'{"kind":"paper","names":["Anna","Björn","Dóra"],"levels":[null,null,null],"totals":[22,21,3],"rounds":3,"ended_early":false,"scoring":"tia","attempts":[[3,2,2],[2,1,0],[1,0,0]]}');
CREATE TABLE reviews (
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	table_id TEXT, 
	upload_id TEXT, 
	claimed_until DOUBLE NOT NULL, 
	rounds INTEGER NOT NULL, 
	points_lost DOUBLE, 
	findings TEXT NOT NULL, 
	PRIMARY KEY (game, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(upload_id) REFERENCES uploads (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('e58295f3536f44f49f1c58f69b683caf',0,NULL,'e58295f3536f44f49f1c58f69b683caf',1.79816995053058838842e+09,2,10.0,'[{"decisions": [{"round": 0, "turn": 2, "move": 0, "best": 2, "loss": 10.0, "grade": "blunder", "chance": 0.0, "best_chance": 1.0, "sacrifice": null, "deals": 256}, {"round": 0, "turn": 5, "move": "HK", "best": "HK", "loss": 0.0, "grade": "good", "chance": 0.0, "best_chance": 0.0, "sacrifice": null, "deals": 128}], "points_lost": 10.0, "lost_in_bidding": 10.0, "lost_in_play": 0.0, "moments": [0], "hands": [{"round": 0, "worth": 12.0, "average": 5.75, "luck": 6.25}], "luck": 6.25}, {"decisions": [{"round": 1, "turn": 1, "move": 0, "best": 0, "loss": 0.0, "grade": "good", "chance": 1.0, "best_chance": 1.0, "sacrifice": null, "deals": 128}], "points_lost": 0.0, "lost_in_bidding": 0.0, "lost_in_play": 0.0, "moments": [], "hands": [{"round": 1, "worth": 9.98, "average": 9.22, "luck": 0.76}], "luck": 0.76}]');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('key','0279579c61b72583f9b0a143d77117ab16234f127034c2dce510edf39ca8cec6');
CREATE TABLE sitters (
	profile TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	PRIMARY KEY (profile, table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "sitters" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','nihaudkohzbycsdphuii');
INSERT INTO "sitters" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','s5cjx4q4bsjxajo6gc6o');
INSERT INTO "sitters" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','qv4kudknbzkpuxjehllj');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	status TEXT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	due_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('nihaudkohzbycsdphuii',1.79816990987206602094e+09,'over',0,NULL);
INSERT INTO "tables" VALUES('s5cjx4q4bsjxajo6gc6o',1.79816991036860752105e+09,'playing',0,NULL);
INSERT INTO "tables" VALUES('qv4kudknbzkpuxjehllj',1.79816991057576513286e+09,'over',0,NULL);
CREATE TABLE tallies (
	profile TEXT NOT NULL, 
	shelf TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	times INTEGER NOT NULL, 
	above INTEGER NOT NULL, 
	below INTEGER NOT NULL, 
	PRIMARY KEY (profile, shelf, topic, subject)
);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','all','bot','easy',2,0,2);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','all','games','',3,1,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','all','size','1',3,1,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','all','size','2',2,1,1);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','screen','bot','easy',2,0,2);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','screen','games','',2,0,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','screen','size','1',2,1,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','screen','size','2',1,1,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','all','bot','strong',3,0,3);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','all','size','3',3,1,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','all','size','5',2,2,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','all','size','7',2,1,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','screen','bot','strong',3,0,3);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','screen','size','3',2,1,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','screen','size','5',2,2,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','screen','size','7',2,1,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','all','person','Björn',1,1,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','all','person','Dóra',1,1,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','paper','games','',1,1,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','paper','person','Björn',1,1,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','paper','person','Dóra',1,1,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','paper','size','1',1,0,0);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','paper','size','2',1,0,1);
INSERT INTO "tallies" VALUES('ee0720cdbe3ed50354d846e48b7f3a26','paper','size','3',1,0,0);
CREATE TABLE uploads (
	id TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	uploaded_at DOUBLE NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uploads" VALUES('e58295f3536f44f49f1c58f69b683caf','ee0720cdbe3ed50354d846e48b7f3a26',1.79816992112646126741e+09,'{"format": "tia-game", "version": 1, "rules": {"preset": "tia", "hand_sizes": [2, 1], "pack": "full", "trump": "turn-up", "hook_from": 1, "bidding": "in-turn", "first_lead": "left-of-dealer", "must_trump": false, "break_trump": false, "forehead": false, "scoring": {"made": {"base": 10, "per_trick": 1, "per_trick_squared": 0, "zero": null}, "missed": {"per_trick": 1, "per_off": 0, "per_off_squared": 0}}}, "players": ["Anna", "Björn", "Dóra"], "rounds": [{"dealer": 0, "hands": [["HA", "HK"], ["S5", "C9"], ["S9", "C4"]], "turn_up": "H2", "bids": [0, 0, 1], "plays": ["S5", "S9", "HK", "HA", "C9", "C4"]}, {"dealer": 1, "hands": [["S3"], ["D8"], ["SJ"]], "turn_up": "C5", "bids": [0, 1, 1], "plays": ["SJ", "S3", "D8"]}]}
');
CREATE INDEX tables_by_status ON tables (status, opened_at);
CREATE INDEX tables_by_due_time ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX sitters_by_table ON sitters (table_id);
CREATE INDEX uploads_by_profile ON uploads (profile, uploaded_at);
CREATE INDEX reviews_by_table ON reviews (table_id);
CREATE INDEX reviews_by_upload ON reviews (upload_id);
CREATE INDEX pad_holders_by_pad ON pad_holders (pad_id);
CREATE INDEX pad_holders_by_opening ON pad_holders (profile, open_since);
CREATE INDEX results_by_time ON results (profile, played_at, game);
CREATE INDEX results_by_shelf ON results (profile, shelf, played_at, game);
CREATE INDEX tallies_by_times ON tallies (profile, shelf, topic, times, subject);
CREATE INDEX dailies_by_table ON dailies (table_id);
CREATE INDEX challenges_by_profile ON challenges (profile);
CREATE INDEX challenges_by_table ON challenges (table_id);
COMMIT;
