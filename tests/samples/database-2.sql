-- A database as release 42db8de wrote it, with sample accounts. Never edit it: add a later sample.
BEGIN TRANSACTION;
CREATE TABLE "account_emailaddress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "verified" bool NOT NULL, "primary" bool NOT NULL, "user_id" bigint NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "email" varchar(254) NOT NULL);
CREATE TABLE "account_emailconfirmation" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "sent" datetime NULL, "key" varchar(64) NOT NULL UNIQUE, "email_address_id" integer NOT NULL REFERENCES "account_emailaddress" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_dailydeal','Can add daily deal');
INSERT INTO "auth_permission" VALUES(2,1,'change_dailydeal','Can change daily deal');
INSERT INTO "auth_permission" VALUES(3,1,'delete_dailydeal','Can delete daily deal');
INSERT INTO "auth_permission" VALUES(4,1,'view_dailydeal','Can view daily deal');
INSERT INTO "auth_permission" VALUES(5,2,'add_salt','Can add salt');
INSERT INTO "auth_permission" VALUES(6,2,'change_salt','Can change salt');
INSERT INTO "auth_permission" VALUES(7,2,'delete_salt','Can delete salt');
INSERT INTO "auth_permission" VALUES(8,2,'view_salt','Can view salt');
INSERT INTO "auth_permission" VALUES(9,3,'view_dailytable','Can view pars and lines');
INSERT INTO "auth_permission" VALUES(10,4,'add_player','Can add player');
INSERT INTO "auth_permission" VALUES(11,4,'change_player','Can change player');
INSERT INTO "auth_permission" VALUES(12,4,'delete_player','Can delete player');
INSERT INTO "auth_permission" VALUES(13,4,'view_player','Can view player');
INSERT INTO "auth_permission" VALUES(14,5,'add_playersession','Can add session');
INSERT INTO "auth_permission" VALUES(15,5,'change_playersession','Can change session');
INSERT INTO "auth_permission" VALUES(16,5,'delete_playersession','Can delete session');
INSERT INTO "auth_permission" VALUES(17,5,'view_playersession','Can view session');
INSERT INTO "auth_permission" VALUES(18,6,'add_syncedrecord','Can add synced record');
INSERT INTO "auth_permission" VALUES(19,6,'change_syncedrecord','Can change synced record');
INSERT INTO "auth_permission" VALUES(20,6,'delete_syncedrecord','Can delete synced record');
INSERT INTO "auth_permission" VALUES(21,6,'view_syncedrecord','Can view synced record');
INSERT INTO "auth_permission" VALUES(22,7,'add_level','Can add level');
INSERT INTO "auth_permission" VALUES(23,7,'change_level','Can change level');
INSERT INTO "auth_permission" VALUES(24,7,'delete_level','Can delete level');
INSERT INTO "auth_permission" VALUES(25,7,'view_level','Can view level');
INSERT INTO "auth_permission" VALUES(26,8,'add_result','Can add result');
INSERT INTO "auth_permission" VALUES(27,8,'change_result','Can change result');
INSERT INTO "auth_permission" VALUES(28,8,'delete_result','Can delete result');
INSERT INTO "auth_permission" VALUES(29,8,'view_result','Can view result');
INSERT INTO "auth_permission" VALUES(30,9,'add_entry','Can add entry');
INSERT INTO "auth_permission" VALUES(31,9,'change_entry','Can change entry');
INSERT INTO "auth_permission" VALUES(32,9,'delete_entry','Can delete entry');
INSERT INTO "auth_permission" VALUES(33,9,'view_entry','Can view entry');
INSERT INTO "auth_permission" VALUES(34,10,'add_attempt','Can add attempt');
INSERT INTO "auth_permission" VALUES(35,10,'change_attempt','Can change attempt');
INSERT INTO "auth_permission" VALUES(36,10,'delete_attempt','Can delete attempt');
INSERT INTO "auth_permission" VALUES(37,10,'view_attempt','Can view attempt');
INSERT INTO "auth_permission" VALUES(38,11,'add_post','Can add post');
INSERT INTO "auth_permission" VALUES(39,11,'change_post','Can change post');
INSERT INTO "auth_permission" VALUES(40,11,'delete_post','Can delete post');
INSERT INTO "auth_permission" VALUES(41,11,'view_post','Can view post');
INSERT INTO "auth_permission" VALUES(42,12,'add_report','Can add report');
INSERT INTO "auth_permission" VALUES(43,12,'change_report','Can change report');
INSERT INTO "auth_permission" VALUES(44,12,'delete_report','Can delete report');
INSERT INTO "auth_permission" VALUES(45,12,'view_report','Can view report');
INSERT INTO "auth_permission" VALUES(46,13,'add_storedpuzzle','Can add stored puzzle');
INSERT INTO "auth_permission" VALUES(47,13,'change_storedpuzzle','Can change stored puzzle');
INSERT INTO "auth_permission" VALUES(48,13,'delete_storedpuzzle','Can delete stored puzzle');
INSERT INTO "auth_permission" VALUES(49,13,'view_storedpuzzle','Can view stored puzzle');
INSERT INTO "auth_permission" VALUES(50,14,'add_dailypuzzle','Can add daily puzzle');
INSERT INTO "auth_permission" VALUES(51,14,'change_dailypuzzle','Can change daily puzzle');
INSERT INTO "auth_permission" VALUES(52,14,'delete_dailypuzzle','Can delete daily puzzle');
INSERT INTO "auth_permission" VALUES(53,14,'view_dailypuzzle','Can view daily puzzle');
INSERT INTO "auth_permission" VALUES(54,15,'add_syncedtry','Can add synced try');
INSERT INTO "auth_permission" VALUES(55,15,'change_syncedtry','Can change synced try');
INSERT INTO "auth_permission" VALUES(56,15,'delete_syncedtry','Can delete synced try');
INSERT INTO "auth_permission" VALUES(57,15,'view_syncedtry','Can view synced try');
INSERT INTO "auth_permission" VALUES(58,16,'add_emailaddress','Can add email address');
INSERT INTO "auth_permission" VALUES(59,16,'change_emailaddress','Can change email address');
INSERT INTO "auth_permission" VALUES(60,16,'delete_emailaddress','Can delete email address');
INSERT INTO "auth_permission" VALUES(61,16,'view_emailaddress','Can view email address');
INSERT INTO "auth_permission" VALUES(62,17,'add_emailconfirmation','Can add email confirmation');
INSERT INTO "auth_permission" VALUES(63,17,'change_emailconfirmation','Can change email confirmation');
INSERT INTO "auth_permission" VALUES(64,17,'delete_emailconfirmation','Can delete email confirmation');
INSERT INTO "auth_permission" VALUES(65,17,'view_emailconfirmation','Can view email confirmation');
INSERT INTO "auth_permission" VALUES(66,18,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(67,18,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(68,18,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(69,18,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(70,19,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(71,19,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(72,19,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(73,19,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(74,20,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(75,20,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(76,20,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(77,20,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(78,21,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(79,21,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(80,21,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(81,21,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(82,22,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(83,22,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(84,22,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(85,22,'view_session','Can view session');
CREATE TABLE "community_post" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "topic" varchar(10) NOT NULL, "day" date NULL, "text" text NOT NULL, "is_spoiler" bool NOT NULL, "created" datetime NOT NULL, "edited" datetime NULL, "is_hidden" bool NOT NULL, "author_id" bigint NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "parent_id" bigint NULL REFERENCES "community_post" ("id") DEFERRABLE INITIALLY DEFERRED, "result_id" bigint NULL REFERENCES "leaderboard_result" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "community_post" VALUES(1,'record',NULL,'Won ♠ <at last>',0,'2026-12-29 14:03:20.313000',NULL,0,1,NULL,1);
INSERT INTO "community_post" VALUES(2,'',NULL,'A sample reply',0,'2026-12-29 14:03:21.074000',NULL,0,2,1,NULL);
CREATE TABLE "community_report" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reason" varchar(10) NOT NULL, "created" datetime NOT NULL, "is_handled" bool NOT NULL, "reporter_id" bigint NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "text" text DEFAULT '' NOT NULL, "post_id" bigint NOT NULL REFERENCES "community_post" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "community_report" VALUES(1,'spoiler','2026-12-29 14:03:21.090000',0,2,'Won ♠ <at last>',1);
CREATE TABLE "daily_dailydeal" ("date" date NOT NULL PRIMARY KEY, "cards" varchar(104) NOT NULL);
INSERT INTO "daily_dailydeal" VALUES('2026-12-29','4D3C5D9C8S8CJDKHQDAS5HQC2DADAH4H2SQS4S7HTHKCAC6C7S6HJCKS9D7D9SQH6D3D5SJH2C9H2H5C7CJSKD6STD3HTSTC3S8H4C8D');
INSERT INTO "daily_dailydeal" VALUES('2026-12-30','QSAC7D3SJH5C4HAD4SKSTDTCJC5HQD9HKDAS7S3D8C9DAH8H6H4CTS9S6S9C6DKC2CJD3CQH5DTH5S2DJSKH7C8S3HQC8D7H2H6C2S4D');
INSERT INTO "daily_dailydeal" VALUES('2026-03-08','TSTCKC6H5H2H7SAD8D4S3H3C7CJHQS9H5SKSJS6DQD9S2CJDAS8S9DAC9C7H8CTD5CAH6S2D3S5D2SQH8H4CKHKDTH6CJC3DQC4D4H7D');
CREATE TABLE "daily_dailytable" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "draw" smallint unsigned NOT NULL CHECK ("draw" >= 0), "passes" smallint unsigned NULL CHECK ("passes" >= 0), "par" smallint unsigned NOT NULL CHECK ("par" >= 0), "best" smallint unsigned NOT NULL CHECK ("best" >= 0), "par_line" text NOT NULL, "best_line" text NOT NULL, "grade" varchar(10) NOT NULL, "daily_id" date NOT NULL REFERENCES "daily_dailydeal" ("date") DEFERRABLE INITIALLY DEFERRED, "fair_moves" smallint unsigned NULL CHECK ("fair_moves" >= 0), CONSTRAINT "one_limited_table" UNIQUE ("daily_id", "draw", "passes"), CONSTRAINT "par_can_be_beaten" CHECK ("best" < ("par")));
INSERT INTO "daily_dailytable" VALUES(1,1,NULL,131,112,'AC-F AD-F QD-7 4S-3 AH-F AS-F draw draw draw draw draw draw draw 5S-6 4D-6 KS-1 JC-1 6H-7 6C-5 9C-6 TH-1 2S-F QC-2 7H-6 KH-4 draw JH-4 draw 2C-F 3C-F 3D-3 draw draw 2H-F draw draw draw draw KD-2 draw draw draw 3H-F 4H-F 5H-F draw draw TC-4 draw 3S-F draw draw draw redeal draw 9D-4 8S-4 draw 7D-4 draw draw draw draw draw draw draw draw 6S-4 draw draw draw 8H-1 7S-1 draw draw redeal draw draw QH-7 KC-5 QS-2 2D-F 3D-F 4D-F 4S-F 5S-F 5D-F 6S-F draw 6D-F 6H-F 7S-F 7D-F 8S-F 9S-F draw draw draw 7C-1 draw JS-5 draw TD-5 draw TS-F draw 4C-F 5C-F 6C-F 7C-F 7H-F 8H-F 8C-F 9C-F 9H-F TH-F draw 8D-F 9D-F TD-F TC-F JC-F JS-F JD-F JH-F QD-F QH-F QC-F QS-F KC-F KS-F KD-F KH-F','AC-F AD-F draw draw draw draw draw draw 3D-4 draw draw draw 2C-F draw draw draw 5C-6 4D-6 QD-7 KS-1 JC-1 6H-7 6C-5 4S-3 AH-F AS-F 2H-F 5D-5 draw draw draw KD-3 draw draw draw 3H-F TH-1 2S-F QC-3 draw draw draw 3S-F draw draw draw 8D-4 7H-6 4H-F 7S-4 9C-1 KH-4 3C-F 5H-F KC-2 4C-F QS-4 2D-F 3D-F 4D-F 4S-F 5C-F 5D-F 6H-F 6C-F 7H-F 8H-F TC-7 redeal draw draw 7D-6 draw draw draw 6D-F draw 5S-F 7D-F draw draw draw 7C-F 8C-F 9H-F draw draw 6S-F 7S-F 8D-F 9C-F TC-F 8S-F TH-F JC-F JS-1 JH-F QH-F 9S-F 9D-F draw TD-F QC-F JD-F draw TS-F JS-F QD-F QS-F KC-F KS-F KD-F KH-F','easy','2026-12-29',185);
INSERT INTO "daily_dailytable" VALUES(2,3,NULL,104,89,'AC-F AD-F QD-7 4S-3 AH-F AS-F draw draw draw draw 5C-6 4D-6 KS-1 JC-1 6H-7 6C-5 TH-1 2S-F QC-2 5D-5 7H-6 KH-3 2H-F 9C-1 draw KD-4 draw draw draw redeal draw draw 3D-6 draw 2C-F 3C-F draw draw 3H-F 4H-F draw 3S-F 5H-F draw 8D-1 7S-1 KC-2 QS-4 2D-F 3D-F 4D-F 4S-F 5D-F 4C-F 5C-F 6H-F 6C-F redeal draw draw 5S-F 7H-F 6D-F draw 7C-F 8C-F draw draw 8H-F TC-7 redeal draw draw 9H-F JH-3 draw draw redeal draw draw 6S-F 7S-F 8S-F draw redeal draw 9S-F 7D-F 8D-F 9C-F TH-F TC-F JH-F 9D-F JC-F draw TD-F JD-F QC-F draw TS-F QD-F KC-F JS-F QS-F KS-F KD-F QH-F KH-F','AC-F AD-F draw draw 3D-4 draw 2C-F draw 5C-6 4D-6 QD-7 KS-1 JC-1 6H-7 6C-5 4S-3 AH-F AS-F 9C-6 TH-1 2S-F 2H-F draw draw draw 3S-F draw 8D-1 7S-1 KC-4 QS-2 2D-F 3D-F 4D-F 4S-F 5D-F KH-3 3C-F 4C-F redeal draw draw 5S-F 6D-F 5C-F 6C-F draw 7C-F draw 6S-F KD-2 draw TS-7 3H-F QC-2 7H-6 4H-F 5H-F 6H-F 7S-F 7H-F 8C-F 8S-F draw 8H-F redeal draw 9S-F 7D-F 8D-F 9C-F TS-F 9D-F draw 9H-F TH-F draw TC-F JC-F TD-F QC-F JD-F QD-F JS-F QS-F KD-F JH-F KC-F KS-F QH-F KH-F','medium','2026-12-29',131);
INSERT INTO "daily_dailytable" VALUES(3,3,3,98,89,'AC-F AD-F QD-7 4S-3 AH-F AS-F draw draw draw draw 5C-6 4D-6 KS-1 JC-1 6H-7 6C-5 TH-1 2S-F QC-2 9C-1 7H-6 KH-4 3C-7 2H-F draw KD-2 draw 3H-F 4H-F 5H-F 5D-6 draw 3S-F draw redeal draw draw draw 2C-F 3C-F JH-4 4S-F 5S-F draw draw TS-4 draw 4C-F 8H-1 7S-1 KC-3 QS-2 2D-F draw redeal draw draw 3D-F 4D-F 5C-F 5D-F 6H-F 6C-F 7H-F 6D-F QH-3 draw JS-3 7C-F 8C-F draw TC-7 TD-3 6S-F 7S-F 8H-F 8S-F 9H-F 9S-F 7D-F 9C-F TH-F draw 8D-F TC-F TS-F JH-F 9D-F TD-F JC-F JS-F JD-F QD-F QH-F QC-F QS-F KC-F KS-F KD-F KH-F','AC-F AD-F draw draw 3D-4 draw 2C-F draw 5C-6 4D-6 KH-1 3C-F QD-7 KS-2 4S-3 AH-F AS-F JC-2 6H-7 6C-5 TH-2 2S-F 2H-F draw draw 3H-F draw 3S-F draw 8D-4 7S-4 9C-2 KC-4 4C-F QS-1 2D-F 3D-F 4D-F 4S-F 5C-F 5D-F redeal draw draw 5S-F 6D-F QH-4 6C-F draw 7C-F draw 6S-F KD-3 QC-3 7H-6 4H-F 5H-F 6H-F 7S-F 7H-F 8C-F 8S-F draw draw 8H-F redeal draw 9S-F 7D-F 8D-F 9C-F 9D-F draw draw TC-F TS-F TD-F JD-F JS-F 9H-F TH-F JC-F QD-F QC-F QS-F KD-F JH-F QH-F KC-F KS-F KH-F','medium','2026-12-29',NULL);
INSERT INTO "daily_dailytable" VALUES(4,1,NULL,125,108,'AD-F AC-F AH-F 3D-6 4C-3 8H-7 8C-5 KD-2 7S-7 9H-6 9S-5 draw draw draw 6D-5 QS-2 draw KC-1 QD-1 draw 2C-F draw JD-2 TS-2 draw 3C-F draw QH-4 draw draw draw 5S-7 draw 2D-F draw JS-1 TD-1 TC-5 3D-F 4C-F 5C-F draw KH-6 draw draw draw draw QC-6 JH-6 draw draw 7H-6 draw 2H-F draw draw draw redeal draw 6S-6 KS-5 5H-6 draw draw draw draw draw draw 3H-3 draw draw 6C-F draw 2S-3 draw 4D-F redeal draw draw 5D-F 6D-F 6H-1 9D-2 AS-F 2S-F 3H-F 3S-F 4S-F 5S-F JC-5 4H-F 5H-F 6H-F 6S-F 7S-F 7H-F 8H-F 7D-F draw TH-5 draw 7C-F 8C-F 9H-F 9C-F draw 8S-F 9S-F TH-F draw 8D-F 9D-F TD-F TC-F TS-F JC-F JS-F JD-F JH-F QD-F QH-F QC-F QS-F KC-F KS-F KD-F KH-F','AD-F AC-F AH-F draw draw draw draw draw 2C-F draw draw 3C-F 4C-F 7S-6 JD-1 KC-2 QD-2 draw QH-4 draw draw draw draw 2D-F 3D-F 8H-7 8C-5 QS-6 KD-1 9H-6 9S-5 TS-1 6H-5 5S-5 9D-1 AS-F TD-7 TC-5 5C-F draw draw KH-6 JS-2 TH-2 draw draw 8S-1 draw draw QC-6 draw draw draw 2H-F draw 6C-F draw 2S-F 7H-5 draw 4D-F redeal draw draw draw draw draw draw 3H-F JC-4 4H-F 5H-F KS-7 3S-F 4S-F 5S-F 6H-F 7H-F 7C-F 5D-F 6D-F 8C-F 7D-F 9C-F 6S-F 7S-F 8H-F 8S-F 9S-F 9H-F TH-F draw 8D-F 9D-F TD-F TC-F TS-F JC-F JS-F JD-F QD-F QC-F QS-F KD-F JH-F QH-F KC-F KS-F KH-F','easy','2026-12-30',118);
INSERT INTO "daily_dailytable" VALUES(5,3,NULL,102,90,'AD-F AC-F AH-F 4C-3 3D-3 8H-7 8C-5 KD-2 9H-6 9S-5 QS-2 7S-5 draw draw JD-2 TS-2 6H-5 9D-2 AS-F JC-4 TD-4 TC-5 4H-6 2C-F KC-1 QD-1 KS-7 draw draw 2D-F 3D-F 5C-1 draw draw draw 2H-F draw 4D-F redeal draw draw 5D-F QH-7 3C-F 4C-F 6D-F draw JS-7 draw 8S-2 draw draw redeal draw TH-7 9C-7 draw draw draw redeal draw KH-6 draw QC-6 3H-F draw draw 2S-F 3S-F 4H-F 5C-F 5H-F 4S-F 6H-F 7D-F 6C-F 7H-F 8D-F 7C-F 5S-F 8C-F 6S-F 7S-F 8H-F 8S-F 9C-F 9S-F 9D-F 9H-F TD-F TH-F TC-F TS-F JC-F JS-F JD-F JH-F QD-F QH-F QC-F QS-F KC-F KS-F KD-F KH-F','AD-F AC-F AH-F 3D-6 4C-3 8H-7 8C-5 draw draw JD-1 KD-2 9H-6 9S-5 TS-1 6H-4 9D-1 AS-F TD-7 TC-5 5C-4 2C-F KC-6 draw draw 2D-F 3D-F draw draw QC-2 3H-3 draw 2H-F 3H-F draw 4D-F 2S-F 7S-7 redeal draw draw 5D-F QD-6 QH-4 JC-6 4H-F 3C-F 4C-F 5C-F draw JS-4 KS-7 3S-F 5H-F 4S-F 6H-F 5S-F TH-7 6D-F 7D-F 9C-7 6S-F 7S-F draw draw 6C-F 7H-F 8H-F 8D-F 8S-F 9S-F 7C-F 8C-F 9C-F 9D-F 9H-F TD-F TH-F TC-F TS-F JC-F JS-F JD-F QD-F QC-F KD-F JH-F QH-F KC-F QS-F KS-F KH-F','medium','2026-12-30',147);
INSERT INTO "daily_dailytable" VALUES(6,3,3,101,90,'AD-F AC-F AH-F 4C-3 3D-3 8H-7 8C-5 KD-2 9H-6 9S-5 QS-2 7S-5 draw draw JD-2 TS-2 6H-5 9D-2 AS-F JC-4 TD-4 TC-5 4H-6 2C-F KC-1 QD-1 KS-7 draw draw 2D-F 3D-F draw draw draw 2H-F 7H-5 draw 4D-F redeal draw draw 5D-F QH-7 3C-F 4C-F 6D-F draw JS-7 draw draw draw 2S-F 3S-F 6C-5 5H-5 4S-F 7D-F 8D-F redeal draw TH-7 9C-7 8D-7 draw 7C-7 KH-3 5S-F 6S-F draw QC-3 3H-F 4H-F 5C-F 5H-F 6H-F 6C-F 7C-F 7S-F 7H-F 8D-F 8H-F 8C-F 8S-F 9C-F 9S-F 9D-F 9H-F TD-F TH-F TC-F TS-F JC-F JS-F JD-F QD-F QC-F QS-F KD-F JH-F QH-F KC-F KS-F KH-F','AD-F AC-F AH-F 3D-6 4C-3 8H-7 8C-5 draw draw JD-1 KD-2 9H-6 9S-5 TS-1 6H-4 9D-1 AS-F 2C-F TD-7 TC-5 5C-4 7S-7 KC-6 JC-4 QD-6 draw draw 2D-F 3D-F draw draw QC-2 3H-3 draw 2H-F 3H-F draw 4D-F 4H-F 2S-F redeal draw draw 5D-F QH-4 3C-F 4C-F 5C-F KS-7 3S-F 5H-F 4S-F 6H-F 6D-F 7D-F draw JS-7 5S-F TH-7 9C-7 6S-F 7S-F draw 8S-F draw 6C-F 7H-F 8H-F 9S-F 8D-F 7C-F 8C-F 9C-F 9D-F 9H-F TD-F TH-F TC-F TS-F JC-F JS-F JD-F QD-F QC-F KD-F JH-F QH-F KC-F QS-F KS-F KH-F','medium','2026-12-30',NULL);
INSERT INTO "daily_dailytable" VALUES(7,1,NULL,110,100,'AC-F AD-F 2C-F 9D-2 AS-F TC-3 8S-3 TS-6 draw draw draw draw TD-4 9S-4 KS-1 6D-7 9H-6 8C-6 7H-6 draw draw AH-F draw 6S-6 draw 2D-F draw draw draw 2S-F 5D-6 3S-F draw QH-1 JS-1 JH-4 7C-3 5C-3 draw 8H-1 draw 4C-6 draw KH-2 QS-2 4S-F 7S-1 draw KD-7 draw draw draw draw 3D-F draw QC-7 JD-7 draw 4D-F JC-6 draw 4H-3 draw 7D-2 6C-2 TH-6 9C-6 8D-6 QD-3 5S-F 3C-F 2H-F 3H-F 4H-F 4C-F 5C-F 5D-F 5H-F 6D-F 6H-F 6C-F 6S-F 7C-F 7S-F 7D-F 7H-F 8D-F 8H-F 8C-F 8S-F 9C-F 9S-F 9D-F 9H-F TD-F TH-F TC-F TS-F JC-F JS-F JD-F JH-F QD-F QH-F QC-F QS-F KC-F KS-F KD-F KH-F','AC-F AD-F 2C-F draw draw 7H-6 9D-2 AS-F draw draw TD-4 draw draw AH-F draw 6S-6 9S-4 draw 2D-F draw draw draw 2S-F draw QH-7 TC-3 8S-3 5D-3 3S-F draw draw draw draw KD-2 TS-6 KH-1 JS-7 QS-2 draw draw draw draw 3D-F draw draw 4D-F 5D-F 6D-F 4S-F JD-2 QC-1 draw draw 7D-F JH-1 8D-F 9H-2 QD-3 5S-F 3C-F 2H-F 3H-F 4H-F 6S-F 5H-F 6H-F JC-3 6C-1 TH-3 4C-F 8H-7 5C-F 6C-F 7H-F 8H-F KS-4 7C-F 7S-F 8S-F 9S-F 9D-F 9H-F TS-F 8C-F TD-F TH-F JS-F 9C-F TC-F JC-F JD-F JH-F QD-F QH-F QC-F QS-F KC-F KS-F KD-F KH-F','easy','2026-03-08',140);
INSERT INTO "daily_dailytable" VALUES(8,3,NULL,103,92,'AC-F AD-F 2C-F 9D-2 AS-F 8S-2 draw draw AH-F TC-6 5C-5 TD-4 9S-4 KS-2 6D-7 9H-1 8C-1 TS-3 draw draw QH-2 JS-2 JH-4 7C-3 8D-2 2S-F draw KH-1 QS-1 3H-4 4S-5 draw draw draw 7D-1 redeal draw 6S-1 6H-7 7H-6 draw 5D-1 3S-F 2D-F draw KD-4 4C-1 draw draw draw redeal draw draw 3D-F draw 4H-2 4D-F QC-4 JD-4 QD-3 3H-1 4S-F 5S-F 3C-F 2H-F 3H-F 4H-F 4C-F 5C-F 5D-F 6D-F 6S-F 7D-F 5H-F 6H-F 7H-F 7S-F 8S-F JC-3 6C-F 7C-F 8D-F 8C-F 9S-F 9D-F TD-F TH-3 8H-F 9H-F TH-F TS-F JS-F 9C-F TC-F JC-F JD-F JH-F QD-F QH-F QC-F QS-F KC-F KS-F KD-F KH-F','AC-F AD-F 2C-F draw draw AH-F 5C-5 9D-2 AS-F TD-4 9S-4 draw draw QH-7 2S-F TC-3 draw KH-2 draw draw draw 7D-6 redeal draw draw 3S-F 8S-3 2D-F draw draw 6C-3 draw QC-2 3D-F TS-6 JC-7 TH-7 JD-2 JS-6 JH-4 KD-1 QS-1 8D-6 4S-F QD-3 5S-F 3C-F 2H-F KS-6 4C-F 5C-F 6C-F 7C-F 6D-7 9H-2 3H-F draw 4H-F 5H-F 6H-F 4D-F redeal draw 8C-F 7H-F draw 8H-F 5D-F 6D-F 7D-F 6S-F 8D-F 7S-F 8S-F 9S-F 9D-F 9H-F TD-F TH-F TS-F JS-F 9C-F TC-F JC-F JD-F JH-F QD-F QH-F QC-F QS-F KC-F KS-F KD-F KH-F','easy','2026-03-08',170);
INSERT INTO "daily_dailytable" VALUES(9,3,3,100,92,'AC-F AD-F 2C-F 9D-2 AS-F 8S-2 draw draw AH-F TC-6 5C-5 TD-4 9S-4 KS-2 6D-7 9H-1 8C-1 TS-3 draw draw QH-2 JS-2 JH-4 7C-3 8D-2 2S-F draw KH-1 QS-1 3H-4 4S-5 draw draw draw 7D-1 redeal draw 6S-1 6H-7 7H-6 draw 5D-1 3S-F 2D-F draw KD-4 draw draw 4D-2 QC-4 JD-4 QD-3 5S-7 3C-F 2H-F 3H-F 4S-F draw 4H-F 5H-F 3D-F 4D-F 5S-F 5D-F 6S-F redeal draw 4C-F 5C-F 6D-F 6H-F 7D-F 7H-F 7S-F 8S-F 8H-F draw JC-3 6C-F 7C-F 8D-F 8C-F 9S-F 9D-F 9H-F TD-F TS-F JS-F TH-F 9C-F TC-F JC-F JD-F JH-F QD-F QH-F QC-F QS-F KC-F KS-F KD-F KH-F','AC-F AD-F 2C-F draw 8C-7 7H-7 draw AH-F draw draw draw draw 6C-7 9D-2 AS-F TC-3 TH-4 9S-4 KS-2 6D-7 8S-5 TS-6 KD-1 draw QC-1 JD-1 QD-2 draw 7D-5 9H-1 5S-7 3C-F 2H-F 3H-F 4H-F 4D-7 redeal draw draw 3S-7 2D-F draw draw KH-6 4C-F JS-2 QS-6 draw 3D-F redeal draw draw 2S-F 3S-F 4D-F 4S-F 5S-F 5H-F 6H-F 5D-F 6D-F 6S-F JH-6 7D-F 8D-F 5C-F 6C-F 7H-F 7C-F 8C-F 7S-F 8S-F 9S-F 9D-F TD-F 9C-F TC-F draw JC-F 8H-F 9H-F TH-F TS-F JS-F JD-F JH-F QD-F QC-F QS-F KC-F KS-F KD-F QH-F KH-F','easy','2026-03-08',NULL);
CREATE TABLE "daily_salt" ("id" smallint unsigned NOT NULL PRIMARY KEY CHECK ("id" >= 0), "secret" varchar(64) NOT NULL, CONSTRAINT "one_salt" CHECK ("id" = 1));
INSERT INTO "daily_salt" VALUES(1,'b43d97883b520d461b29ee522081dd87cfee575047dafdec57734f084d9ff8d0');
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'daily','dailydeal');
INSERT INTO "django_content_type" VALUES(2,'daily','salt');
INSERT INTO "django_content_type" VALUES(3,'daily','dailyvariant');
INSERT INTO "django_content_type" VALUES(4,'players','player');
INSERT INTO "django_content_type" VALUES(5,'players','playersession');
INSERT INTO "django_content_type" VALUES(6,'players','syncedrecord');
INSERT INTO "django_content_type" VALUES(7,'leaderboard','level');
INSERT INTO "django_content_type" VALUES(8,'leaderboard','result');
INSERT INTO "django_content_type" VALUES(9,'leaderboard','entry');
INSERT INTO "django_content_type" VALUES(10,'leaderboard','attempt');
INSERT INTO "django_content_type" VALUES(11,'community','post');
INSERT INTO "django_content_type" VALUES(12,'community','report');
INSERT INTO "django_content_type" VALUES(13,'puzzles','storedpuzzle');
INSERT INTO "django_content_type" VALUES(14,'puzzles','dailypuzzle');
INSERT INTO "django_content_type" VALUES(15,'puzzles','syncedtry');
INSERT INTO "django_content_type" VALUES(16,'account','emailaddress');
INSERT INTO "django_content_type" VALUES(17,'account','emailconfirmation');
INSERT INTO "django_content_type" VALUES(18,'admin','logentry');
INSERT INTO "django_content_type" VALUES(19,'auth','permission');
INSERT INTO "django_content_type" VALUES(20,'auth','group');
INSERT INTO "django_content_type" VALUES(21,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(22,'sessions','session');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-29 14:02:10.396005');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0002_remove_content_type_name','2026-12-29 14:02:10.410534');
INSERT INTO "django_migrations" VALUES(3,'auth','0001_initial','2026-12-29 14:02:10.437569');
INSERT INTO "django_migrations" VALUES(4,'auth','0002_alter_permission_name_max_length','2026-12-29 14:02:10.458360');
INSERT INTO "django_migrations" VALUES(5,'auth','0003_alter_user_email_max_length','2026-12-29 14:02:10.472554');
INSERT INTO "django_migrations" VALUES(6,'auth','0004_alter_user_username_opts','2026-12-29 14:02:10.485234');
INSERT INTO "django_migrations" VALUES(7,'auth','0005_alter_user_last_login_null','2026-12-29 14:02:10.497486');
INSERT INTO "django_migrations" VALUES(8,'auth','0006_require_contenttypes_0002','2026-12-29 14:02:10.498215');
INSERT INTO "django_migrations" VALUES(9,'auth','0007_alter_validators_add_error_messages','2026-12-29 14:02:10.506205');
INSERT INTO "django_migrations" VALUES(10,'auth','0008_alter_user_username_max_length','2026-12-29 14:02:10.520675');
INSERT INTO "django_migrations" VALUES(11,'auth','0009_alter_user_last_name_max_length','2026-12-29 14:02:10.533023');
INSERT INTO "django_migrations" VALUES(12,'auth','0010_alter_group_name_max_length','2026-12-29 14:02:10.542449');
INSERT INTO "django_migrations" VALUES(13,'auth','0011_update_proxy_permissions','2026-12-29 14:02:10.558671');
INSERT INTO "django_migrations" VALUES(14,'auth','0012_alter_user_first_name_max_length','2026-12-29 14:02:10.572512');
INSERT INTO "django_migrations" VALUES(15,'players','0001_initial','2026-12-29 14:02:10.623652');
INSERT INTO "django_migrations" VALUES(16,'account','0001_initial','2026-12-29 14:02:10.661088');
INSERT INTO "django_migrations" VALUES(17,'account','0002_email_max_length','2026-12-29 14:02:10.688489');
INSERT INTO "django_migrations" VALUES(18,'account','0003_alter_emailaddress_create_unique_verified_email','2026-12-29 14:02:10.722027');
INSERT INTO "django_migrations" VALUES(19,'account','0004_alter_emailaddress_drop_unique_email','2026-12-29 14:02:10.751855');
INSERT INTO "django_migrations" VALUES(20,'account','0005_emailaddress_idx_upper_email','2026-12-29 14:02:10.763915');
INSERT INTO "django_migrations" VALUES(21,'account','0006_emailaddress_lower','2026-12-29 14:02:10.789069');
INSERT INTO "django_migrations" VALUES(22,'account','0007_emailaddress_idx_email','2026-12-29 14:02:10.833057');
INSERT INTO "django_migrations" VALUES(23,'account','0008_emailaddress_unique_primary_email_fixup','2026-12-29 14:02:10.860732');
INSERT INTO "django_migrations" VALUES(24,'account','0009_emailaddress_unique_primary_email','2026-12-29 14:02:10.881287');
INSERT INTO "django_migrations" VALUES(25,'admin','0001_initial','2026-12-29 14:02:10.918855');
INSERT INTO "django_migrations" VALUES(26,'admin','0002_logentry_remove_auto_add','2026-12-29 14:02:10.949436');
INSERT INTO "django_migrations" VALUES(27,'admin','0003_logentry_add_action_flag_choices','2026-12-29 14:02:10.966849');
INSERT INTO "django_migrations" VALUES(28,'leaderboard','0001_initial','2026-12-29 14:02:11.155666');
INSERT INTO "django_migrations" VALUES(29,'community','0001_initial','2026-12-29 14:02:11.465979');
INSERT INTO "django_migrations" VALUES(30,'community','0002_reported_words','2026-12-29 14:02:11.635750');
INSERT INTO "django_migrations" VALUES(31,'community','0003_fill_reported_words','2026-12-29 14:02:11.670566');
INSERT INTO "django_migrations" VALUES(32,'daily','0001_initial','2026-12-29 14:02:11.693536');
INSERT INTO "django_migrations" VALUES(33,'daily','0002_name_variants','2026-12-29 14:02:11.756778');
INSERT INTO "django_migrations" VALUES(34,'daily','0003_fair_moves','2026-12-29 14:02:11.760849');
INSERT INTO "django_migrations" VALUES(35,'leaderboard','0002_name_fields','2026-12-29 14:02:11.999803');
INSERT INTO "django_migrations" VALUES(36,'leaderboard','0003_attempt_options','2026-12-29 14:02:12.188785');
INSERT INTO "django_migrations" VALUES(37,'players','0002_find_by_browser_key','2026-12-29 14:02:12.236870');
INSERT INTO "django_migrations" VALUES(38,'players','0003_forget_deleted_addresses','2026-12-29 14:02:12.274310');
INSERT INTO "django_migrations" VALUES(39,'puzzles','0001_initial','2026-12-29 14:02:12.298295');
INSERT INTO "django_migrations" VALUES(40,'sessions','0001_initial','2026-12-29 14:02:12.300759');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "leaderboard_attempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "deal_key" varchar(16) NOT NULL, "game_id" varchar(16) NOT NULL, "started_ms" bigint NOT NULL, "unranked" varchar(16) NOT NULL, "is_over" bool NOT NULL, "trail" BLOB NOT NULL, "batch_start" integer unsigned NOT NULL CHECK ("batch_start" >= 0), "batch_digest" varchar(16) NOT NULL, "player_id" bigint NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "options" smallint unsigned NULL CHECK ("options" >= 0), CONSTRAINT "one_first_attempt" UNIQUE ("player_id", "deal_key"));
INSERT INTO "leaderboard_attempt" VALUES(1,'55b7c99f9a60badc','33b93e8bbeb92e76',1798552959430,'',1,X'810100000000F600AF0056010000000000000000E600050120013F008C01000000007300000000000C0100000000D2000000DA002F00E200EA0069010000000000009D01C500910000000000CC0000000000580000002100000000003A0100000200010000005C000000000000000000B8000000240184016A007200480096013500000027000000950000000000BE00EF004F0100005D010100000000004E0063002B010A00A0007A0000001601760142014A01EA0052015A01F2002500FA0012001A0022008C0062016A01A30082008A0092002A0032009A000201A2000A013A00720142007A01AA001201B2001A014A00820152008A01BA002201C2002A015A00920162009A01CA003201',266,'359a61aac1eb07b3',1,0);
INSERT INTO "leaderboard_attempt" VALUES(2,'4c982eedb7ebf867','4ff30fbff7b8384d',1798552993904,'chosen',1,X'0000EC03',2,'40fe5f8c5d8000c8',1,0);
INSERT INTO "leaderboard_attempt" VALUES(3,'a13023ea8bbf1993','f659df8a047654c7',1798552996945,'',0,X'00000000',2,'37ce077796398c70',1,18);
CREATE TABLE "leaderboard_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "board" varchar(40) NOT NULL, "key" bigint NOT NULL, "player_id" bigint NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "result_id" bigint NULL REFERENCES "leaderboard_result" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_line_each" UNIQUE ("player_id", "board"));
INSERT INTO "leaderboard_entry" VALUES(1,'score:d2026-12-29:1:standard',-16557067598688,1,1);
INSERT INTO "leaderboard_entry" VALUES(2,'wins:d2026-12-29',-4263639904,1,NULL);
INSERT INTO "leaderboard_entry" VALUES(3,'score:w2026-12-28:1:standard',-16557067598688,1,1);
INSERT INTO "leaderboard_entry" VALUES(4,'wins:w2026-12-28',-4263639904,1,NULL);
INSERT INTO "leaderboard_entry" VALUES(5,'score:all:1:standard',-16557067598688,1,1);
INSERT INTO "leaderboard_entry" VALUES(6,'wins:all',-4263639904,1,NULL);
CREATE TABLE "leaderboard_level" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "board" varchar(40) NOT NULL, "level" integer NOT NULL, "players" integer NOT NULL, CONSTRAINT "one_row_a_level" UNIQUE ("board", "level"));
INSERT INTO "leaderboard_level" VALUES(1,'score:all:1:standard',-3855,1);
INSERT INTO "leaderboard_level" VALUES(2,'score:d2026-12-29:1:standard',-3855,1);
INSERT INTO "leaderboard_level" VALUES(3,'score:w2026-12-28:1:standard',-3855,1);
INSERT INTO "leaderboard_level" VALUES(4,'wins:all',-1,1);
INSERT INTO "leaderboard_level" VALUES(5,'wins:d2026-12-29',-1,1);
INSERT INTO "leaderboard_level" VALUES(6,'wins:w2026-12-28',-1,1);
CREATE TABLE "leaderboard_result" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game_id" varchar(16) NOT NULL UNIQUE, "finished" datetime NOT NULL, "kind" varchar(10) NOT NULL, "day" date NULL, "draw" smallint unsigned NOT NULL CHECK ("draw" >= 0), "rules" varchar(10) NOT NULL, "scoring" varchar(10) NOT NULL, "challenge" varchar(10) NOT NULL, "won" bool NOT NULL, "moves_made" integer unsigned NOT NULL CHECK ("moves_made" >= 0), "ms" bigint NOT NULL, "score" integer unsigned NOT NULL CHECK ("score" >= 0), "par" smallint unsigned NULL CHECK ("par" >= 0), "unranked" varchar(16) NOT NULL, "cards" varchar(104) NOT NULL, "log" BLOB NOT NULL, "player_id" bigint NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "leaderboard_result" VALUES(1,'33b93e8bbeb92e76','2026-12-29 14:03:12.660000','winnable',NULL,1,'standard','points','none',1,132,33230,3855,NULL,'','3S5D6SKH3C2S4DQD8C9C6H8S8D4S6CQS2C7S9SADQH3DTSJS7D9D4HTHQC5HKCTC7H3H7C2DTD8HJHAH2H5C6DKS9HKDJDJC4C5SASAC',X'8101000000C6020000F60100F61A0200AF7402005637020000D4010000DE0100009C010000EE0100E6C8010005F70100209901003F0002008C37020000C60100001002007304020000DA010000EC01000C0B020000FE010000EE0100D214020000440200DAF001002F220200E2440200EAFC01006923020000C601000012020000C601009D2F0200C5B60100910A020000BE010000F40100CCFE010000D2010000640200584E02000002020021CE0100009A0100008801003A05020000BE010002DC010001E6010000D001005C0A020000FC010000DA01000000020000BC0100B83C020000EA0100241D0200840902006ADC010072E2010048E4010096B9010035F801000026020027F6010000D8010095D2010000FE010000B20200BE100200EF3802004F05020000FC01005D09020001CE010000D4010000DC01004E2C020063DC01002B0502000A340200A0E001007AEE010000B8010016EF010076E30100422302004AED0100EA04020052A501005A370200F232020025F00100FAD6010012C001001AE8010022EC01008CE6010062CB01006ADF0100A3060200822002008AB6010092E601002AA40100327001009A90010002C70100A2FC01000AE901003A20020072BB010042CC01007ACB0100AA0C020012090200B2D801001A3B02004AD6010082B30100528E01008AED0100BA9E010022290200C2F401002AE501005A40020092010200620602009AFB0100CA8E010032F30100',1);
INSERT INTO "leaderboard_result" VALUES(2,'4ff30fbff7b8384d','2026-12-29 14:03:14.140000','link',NULL,1,'standard','points','none',0,1,236,0,NULL,'chosen','3D4HTC9D5C7CKSAHTDQD9C9HJH6D2S5H7S8C8D6HJS6S8SKC3S2DQCACAS2C8H5DTH3HTS7HKD2H9SQH3C5SADKH4D7D4SJCJDQS6C4C',X'00000000A9A50100',1);
CREATE TABLE "players_player" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(30) NOT NULL UNIQUE, "name_key" text NOT NULL UNIQUE, "email" varchar(254) NOT NULL, "joined" datetime NOT NULL, "is_active" bool NOT NULL, "is_staff" bool NOT NULL, "is_suspended" bool NOT NULL, "browser_key" varchar(16) NOT NULL);
INSERT INTO "players_player" VALUES(1,'pbkdf2_sha256$1000000$XMQc1SppD2U3SnvzGWDsIm$tmRWGKSRkBqa0fo2Z2wLBjLQh7f5KAGdrP0P5c0Ovvk=','2026-12-29 14:03:20.272984',0,'Sample Zoë','samplezoë','','2026-12-29 14:02:34.485000',1,0,0,'e97a06a2c877ee80');
INSERT INTO "players_player" VALUES(2,'pbkdf2_sha256$1000000$N3scovpCvqKNftleYEexVQ$uWammfuWhcl/WmufbrgcGtt8LijDWTmC7IuSXR4B6vY=','2026-12-29 14:03:21.058571',0,'Sample two','sampletwo','','2026-12-29 14:03:21.053000',1,0,0,'7ccb7ad9f685cd64');
CREATE TABLE "players_player_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "players_player_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "players_playersession" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL, "player_id" bigint NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "players_playersession" VALUES('6edvpn6791eu729da2hv8tcasetpilwm','.eJxVjMsKwyAQRf_FdQmOEh_ZtT8io45Eag0k2k3pvzcp2YS7uq_zYRjC0mtzb1pzyhQdvTAXNtVeyo057G12faPV5cgmBuySeQxPqkeBpRzxcOKG_-ast-G-O6otB2x5qY_zdUHNuM07RyYFXJPlIAR6EsaA8rs4j0CYZFDWBgtSJ2m8hNFabdAH0DoKpdTIvj9jfkbH:1xiXmc:nM5z4lCbKoO2pW2L70S_qjuoMf8nEFivYCXdfNb_jhs','2027-06-27 14:02:34.504583',1);
INSERT INTO "players_playersession" VALUES('ug3m7xjhym4tfegvq32odrk7p5oqm9ff','.eJyFkMtqxDAMRX-leB2CH_iVXfsL3bVTgmwrJDQvYodpGebfa6fZDF0UbcTVvUdINwLeL_ucWthTj3MaPKRhmdsJU7-ESJr3G_ntSUNWiPG6bIFUBBJpmLZGSkEprbnixuiK7BG3GSbM5leY1hGf3pbLTik6cv-o_lnWlnROssw_LIfQDuGv5sB_4lwGMI5Frk90fXjOcayfHxa9nKkHVA-xzxzRKUY1Wso4B4f5HKZcLkoDQ-iEV9Z6y4TuhHGCSWu1AeeZ1oErpWSBRoyx3INf67B95wdJKXl-z_0HHZd30A:1xiXnM:31nS12D0PmMepg7FPZHJho9sEMoKTMBdy9kHX6Jklvk','2027-06-27 14:03:20.274159',1);
INSERT INTO "players_playersession" VALUES('ocpmvfksezt3wkdar2etuvgbafubck72','.eJxVjM0OgjAQhN9lz4b0D6Tc9EWa7XYbGmtJpPVifHfBcOE438x8H0CipZXq3vxKMXFw_MSUYSot5ws4bHV2beWXSwEmUHBiHunBZS8w5x13h677b4567W5b4lITYU1LuR-vk2rGdd48HKgfoxDeCmWsGVFuRAlvohysNJY9miiuGD2ZMHCPZtRaodaBUEpC-P4AkAZITg:1xiXnN:3M7621FLYxhyFfTjgP4wWkZVo8KZU1rsbIbOvwNd_zk','2027-06-27 14:03:21.059578',2);
CREATE TABLE "players_syncedrecord" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game_id" varchar(16) NOT NULL, "serial" bigint NOT NULL, "record" text NOT NULL CHECK ((JSON_VALID("record") OR "record" IS NULL)), "player_id" bigint NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_record_a_game" UNIQUE ("player_id", "game_id"), CONSTRAINT "records_in_order" UNIQUE ("player_id", "serial"));
INSERT INTO "players_syncedrecord" VALUES(1,'33b93e8bbeb92e76',3,'{"id": "33b93e8bbeb92e76", "revision": 134, "kind": "winnable", "day": null, "draw": 1, "rules": "standard", "scoring": "points", "challenge": "none", "result": "won", "moves": 132, "ms": 33127, "score": 6705, "par": 129, "goals": ["no-undo", "quick"], "assisted": false, "begunDay": "2026-12-29", "begunAt": 1798552959316, "updatedAt": 1798552992600, "best": 119, "zone": 540}',1);
INSERT INTO "players_syncedrecord" VALUES(4,'4ff30fbff7b8384d',7,'{"id": "4ff30fbff7b8384d", "revision": 3, "kind": "link", "day": null, "draw": 1, "rules": "standard", "scoring": "points", "challenge": "none", "result": "lost", "moves": 1, "ms": 210, "score": 0, "par": null, "goals": [], "assisted": false, "begunDay": "2026-12-29", "begunAt": 1798552993808, "updatedAt": 1798552994099, "zone": 540}',1);
INSERT INTO "players_syncedrecord" VALUES(8,'f659df8a047654c7',8,'{"id": "f659df8a047654c7", "revision": 0, "kind": "random", "day": null, "draw": 3, "rules": "classic", "scoring": "points", "challenge": "none", "result": "playing", "moves": 1, "ms": 17, "score": 0, "par": null, "goals": [], "assisted": false, "begunDay": "2026-12-29", "begunAt": 1798552996787, "updatedAt": 1798552996804, "zone": 540}',1);
CREATE TABLE "puzzles_dailypuzzle" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "day" date NOT NULL, "place" smallint unsigned NOT NULL CHECK ("place" >= 0), "puzzle_id" bigint NOT NULL REFERENCES "puzzles_storedpuzzle" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_puzzle_a_place" UNIQUE ("day", "place"));
INSERT INTO "puzzles_dailypuzzle" VALUES(1,'2026-12-29',0,58);
INSERT INTO "puzzles_dailypuzzle" VALUES(2,'2026-12-29',1,7);
INSERT INTO "puzzles_dailypuzzle" VALUES(3,'2026-12-29',2,68);
INSERT INTO "puzzles_dailypuzzle" VALUES(4,'2026-12-29',3,24);
INSERT INTO "puzzles_dailypuzzle" VALUES(5,'2026-12-29',4,20);
CREATE TABLE "puzzles_storedpuzzle" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "code" varchar(13) NOT NULL UNIQUE, "cards" text NOT NULL, "theme" varchar(16) NOT NULL, "level" smallint unsigned NOT NULL CHECK ("level" >= 0), "options" text NOT NULL CHECK ((JSON_VALID("options") OR "options" IS NULL)), "plan" text NOT NULL);
INSERT INTO "puzzles_storedpuzzle" VALUES(1,'1c37dfd3e1fb5','1: KS QD JC TH 9C 8H
2: KD QS JD TC
3: 5D
4: ?? ?? ?? 8S 7H
5: -
6: 9S 8D 7S 6H 5S 4H 3S
7: ?? ?? ?? KH
Stock: -
Waste: 6D TD JS 7D 2S KC 4D 6S TS 4S QH
Foundations: 8C 3D 3H
Draw: 3
Pass: 1','kings',1390,'[["redeal draw draw KC-5", 0.7421, "The Queen of hearts needs a black King. Then you can play 6 more cards, starting with the 4 of spades and the 3 of hearts, and the King of hearts moves to turn a card."], ["KH-5", 0.4166, "That turns a card now, but it takes the only empty column from the King of clubs. The best line finds room for the King of hearts as well."]]','redeal draw draw KC-5 draw draw redeal draw draw draw 4S-3 3H-3 draw QH-5 redeal draw JS-5 TD-5 9S-5 KH-6');
INSERT INTO "puzzles_storedpuzzle" VALUES(2,'185198dd94be2','1: KD
2: KS QH JC TH
3: ?? ?? 7S 6H 5S 4D 3C
4: ?? 8S 7D 6S 5H 4S 3H
5: ?? ?? ?? TC 9D
6: ?? ?? QD JS TD 9C 8H 7C 6D 5C 4H
7: ?? ?? ?? ?? ?? 7H
Stock: 8C
Waste: 8D JD 5D KH
Foundations: AC 2D AH 2S
Draw: 1
Pass: 1','twins',1170,'[["draw 8C-5", 0.5738, "The 7 of hearts needs a black 8. Moving it turns a card."], ["8S-5", 0.1973, "That turns a card now, but it takes the only place for the 8 of clubs. The best line digs a column with 5 hidden cards, not 1."]]','draw 8C-5 7H-5');
INSERT INTO "puzzles_storedpuzzle" VALUES(3,'1dd3104b34999','1: TD 9C 8D
2: ?? TC 9D 8C 7H 6S 5D 4C 3H
3: 9H
4: ?? 6H
5: ?? ?? ?? ?? 2C
6: ?? ?? ?? ?? 3C
7: ?? ?? ?? KD QS
Stock: -
Waste: 2D AC 4H JS 2S 7C 7S 5S TH KH QD 4D QC JD TS AS 8S JC 6D KC
Foundations: 2H
Draw: 3
Pass: 1 of 3','raising',1200,'[["3H-F", 0.6513, "Then you can play the 4 of hearts and the Ace of clubs, and the 2 of clubs moves to turn a card."], ["redeal draw draw 7C-1", 0.3573, "That uses up a pass through the stock."], ["2C-2", 0.2399, "That turns a card now, but it covers the 3 of hearts, which could go up now. The best line finds room for the 2 of clubs as well."]]','3H-F redeal draw 4H-F AC-F 2C-F');
INSERT INTO "puzzles_storedpuzzle" VALUES(4,'15d19b358ed7c','1: KD QC JD TS 9H 8C 7H 6C 5D
2: KC
3: ?? KH
4: ?? QD JC
5: ?? ?? 2D
6: ?? ?? ?? ?? ?? QH JS TH 9C 8D 7S 6D
7: ?? ?? 9S
Stock: 4C 3D
Waste: 6H JH 7D 7C
Foundations: 2C 5H 6S
Draw: 3
Pass: 1','digging',870,'[["QH-2", 0.3831, "That turns a card, in the deepest column that you can open now."], ["QD-2", 0.1544, "That takes the only place for the Queen of hearts, which hides 5 cards."]]','QH-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(5,'119249c49a3f9','1: KC QH JC TH 9S 8D 7C 6H 5C 4H
2: 3H
3: KH QC JD TS 9D
4: -
5: ?? ?? JH TC 9H 8C 7H 6C
6: TD
7: -
Stock: JS
Waste: KS QD KD QS 9C 5H 8H 2H
Foundations: 3C 7D 8S
Draw: 3
Pass: 2 of 3','taking-back',1530,'[["3C-1 2H-1", 0.9758, "The first move gives the 2 of hearts a place. Then you can play the King of diamonds, the 5 of hearts, the 9 of clubs and the Queen of spades, and the Jack of hearts moves to turn a card."], ["draw redeal draw KD-4", 0.5455, "That draws past the 2 of hearts, and no draw brings it back to the top."], ["draw redeal draw draw 5H-5", 0.0, "That draws past the 2 of hearts, and no draw brings it back to the top."]]','3C-1 2H-1 draw redeal draw KD-4 draw 5H-5 9C-6 QS-4 JH-4');
INSERT INTO "puzzles_storedpuzzle" VALUES(6,'17168bb5c614c','1: KH QS JH
2: ?? 3H
3: ?? 7C
4: ?? ?? ?? 3C 2H
5: ?? ?? ?? ?? 6S
6: ?? ?? ?? ?? ?? 9H
7: ?? ?? ?? JD TC 9D 8S
Stock: KD TH 2S JC TS 5S 6H 3S KC
Waste: AH 3D QD 4D 4H 6C AS QC JS TD
Foundations: AC 2D
Draw: 3
Pass: 1','draws',1200,'[["draw draw draw redeal draw draw draw draw draw TS-1", 0.2551, "The 9 of hearts needs a black 10. Moving it turns a card."], ["draw 2S-2", 0.0, "After that, no draw brings the 10 of spades to the top when it is needed."]]','draw draw draw redeal draw draw draw draw draw TS-1 9H-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(7,'1702906bef916','1: KH QS JD
2: KC QD JC
3: 4H 3C
4: ?? ?? 8H 7C
5: ?? ?? ?? ?? 6H 5S
6: ?? ?? ?? ?? ?? 3H
7: ?? ?? ?? ?? 5H
Stock: 8S JS 6D 7S JH 7H 9D 6S TD 8C 3S
Waste: AC 9C 9H 5D 4C
Foundations: 4D AH 2S
Draw: 3
Pass: 1','twins',1020,'[["6H-4", 0.5653, "That turns the card under it."], ["4C-7", 0.5604, "Then the 3 of hearts can move onto it, which turns a card."], ["4D-5 draw draw draw draw 3S-5", 0.3052, "After that, no draw brings the 4 of clubs to the top when it is needed."], ["draw draw draw draw 3S-F", 0.3051, "That draws past the 4 of clubs, and no draw brings it back to the top."], ["draw draw draw TD-2", 0.2895, "That draws past the 4 of clubs, and no draw brings it back to the top."], ["draw 6D-4", 0.0, "That takes the only place for the 6 of hearts, which hides 4 cards."]]','6H-4');
INSERT INTO "puzzles_storedpuzzle" VALUES(8,'15589c6a2b1aa','1: KC QD JC TD 9S 8H
2: KD QS JH TC
3: ?? ?? 9H 8S 7H 6C 5D 4C 3D
4: KH QC
5: ?? 8D 7C 6H 5C
6: ?? ?? 3H
7: ?? ?? ?? 8C
Stock: 4H KS 5S 4D 6S TS TH QH 5H JS
Waste: 7S 6D 9D
Foundations: 3C AH 2S
Draw: 3
Pass: 1','twins',1150,'[["9D-2", 0.8178, "The 8 of clubs needs a red 9. Moving it turns a card."], ["9H-2", 0.3375, "That turns a card now, but it takes the only place for the 9 of diamonds. The best line digs a column with 3 hidden cards, not 2."]]','9D-2 8C-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(9,'1697982efb044','1: 4H 3S
2: KS QH JS TH 9S 8D 7S 6D 5S
3: ?? 8C 7H 6C 5D
4: 8H 7C
5: KH QC JD
6: ?? ?? ?? 7D 6S 5H 4S
7: ?? QS
Stock: 9H
Waste: TD JH 9C 8S 4D KC QD 9D KD
Foundations: 5C 3D 3H AS
Draw: 3
Pass: 2 of 3','kings',1290,'[["4H-2 KD-1", 0.716, "The first move empties a column for the King of diamonds. The Queen of spades needs a red King. Moving it turns a card."], ["4H-2 draw redeal draw draw KC-1", 0.0, "That takes the only empty column from the King of diamonds."]]','4H-2 KD-1 QS-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(10,'1366d73361061','1: KC QH JS TD 9S
2: ?? QC JH TC 9H
3: ?? ?? 6S 5D 4C 3D 2C
4: ?? QS JD TS 9D 8C 7H
5: ?? ?? 5S 4H 3S
6: ?? ?? 6H 5C 4D 3C
7: ?? ?? QD JC TH 9C
Stock: 6C 4S 7C 7D 7S
Waste: -
Foundations: 2D 3H AS
Draw: 1
Pass: 1','twins',600,'[["6S-4", 0.7433, "That turns the card under it."], ["draw 6C-4", 0.0, "That takes the only place for the 6 of spades, which hides 2 cards."]]','6S-4');
INSERT INTO "puzzles_storedpuzzle" VALUES(11,'12b786b199955','1: KS QH
2: 9H 8C 7D 6S 5D 4S 3D
3: ?? ?? KH QC JD TS 9D
4: ?? 7C 6D 5S
5: ?? ?? 4C
6: ?? ?? 2D
7: ?? ?? ?? TH
Stock: 6H 9C 8D 8H 5C 4H JH QS KC TD KD 3H 5H
Waste: 8S QD
Foundations: 2C 2H 3S
Draw: 3
Pass: 1','draws',1130,'[["draw draw 4H-4", 0.9301, "Then you can play the 3 of hearts, the 4 of hearts, the 3 of diamonds and the 4 of spades, and the 4 of clubs moves to turn a card."], ["3D-5 4S-F", 0.9301, "The first move frees the 4 of spades for the 3 of hearts. The last move frees the 5 of diamonds for the 4 of clubs."], ["draw draw draw draw 3H-F", 0.7071, "After that, no draw brings the 4 of hearts to the top when it is needed."], ["draw draw draw draw 3H-5", 0.7071, "After that, no draw brings the 4 of hearts to the top when it is needed."]]','draw draw 4H-4 draw draw 3H-F 4H-F 3D-5 4S-F 4C-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(12,'1f143903c5fc7','1: KH
2: KD QC JH
3: 2D
4: ?? ?? ?? JD TC 9D 8S 7H 6C 5D
5: ?? ?? ?? ?? QH
6: ?? 7C
7: ?? ?? ?? ?? 7S 6H 5C 4D 3S 2H
Stock: 4C 3C 9C 9H 4H KS TS 2S
Waste: 3H AD 3D 9S 4S TD 7D 8H TH JS
Foundations: AC AS
Draw: 3
Pass: 1','draws',990,'[["JS-5", 0.49, "The 10 of diamonds needs a black Jack. Then you can play the 10 of diamonds, the 4 of spades, the 9 of clubs and the 8 of hearts, and the 7 of spades moves to turn a card."], ["draw draw draw 2S-F", 0.0, "That draws past the Jack of spades, and no draw brings it back to the top."]]','JS-5 draw draw draw redeal draw draw TD-5 4S-4 draw draw 9C-5 draw draw redeal draw draw 8H-5 7S-5');
INSERT INTO "puzzles_storedpuzzle" VALUES(13,'149db205518e4','1: KS QD JS
2: 8C 7D
3: ?? 8D
4: TH 9C 8H 7C 6D 5S
5: ?? JC
6: ?? ?? JH
7: ?? ?? ?? ?? 8S 7H 6S 5D 4S
Stock: KD
Waste: 9S TC KC JD 7S KH QS
Foundations: 6C 4D 5H 2S
Draw: 3
Pass: 1','kings',1440,'[["TH-1 draw redeal draw draw KH-4", 0.6989, "The first move empties a column for the King of hearts. The Queen of spades needs a red King. Then you can play the 6 of clubs, the 5 of hearts and the Queen of spades, and the Jack of hearts moves to turn a card."], ["TH-1 draw KD-4", 0.6948, "The first move empties a column for the King of diamonds. With the Queen of spades on it, the Jack of hearts can move and turn a card."], ["TH-1 draw redeal draw KC-4", 0.0, "That takes the only empty column from the King of hearts."]]','TH-1 draw redeal draw draw KH-4 6C-2 5H-2 draw redeal draw draw QS-4 JH-4');
INSERT INTO "puzzles_storedpuzzle" VALUES(14,'1b84894da02f4','1: KH
2: KD QC JD TC 9H 8C 7H 6S 5H
3: KC QD JS TD 9S
4: ?? JH
5: ?? ?? 8D 7S 6D 5C 4D
6: ?? 7D 6C 5D 4S 3D
7: ?? JC
Stock: 8S TS 9D TH 6H QH 9C 4H
Waste: KS 8H
Foundations: 4C 3H 3S
Draw: 3
Pass: 1','twins',1440,'[["8H-3", 0.9989, "That shifts the draws, so that the 10 of spades comes up to be played. Then you can play 6 more cards, starting with the 3 of spades and the 10 of spades, and the 8 of diamonds moves to turn a card."], ["draw draw draw 4H-F", 0.5102, "That draws past the 8 of hearts, and no draw brings it back to the top."], ["draw draw draw redeal draw draw TH-7", 0.4851, "That draws past the 8 of hearts, and no draw brings it back to the top."], ["8D-3", 0.4239, "That turns a card now, but it takes the only place for the 8 of hearts. The best line finds room for the 8 of diamonds as well."]]','8H-3 3S-5 draw draw draw redeal draw TS-4 draw draw redeal draw 9D-4 4C-2 draw draw redeal draw TH-7 draw 9C-7 8D-7');
INSERT INTO "puzzles_storedpuzzle" VALUES(15,'1ad020130cfd4','1: TD 9C 8H 7S 6D 5C 4H 3C
2: 6S 5H
3: 8D
4: KH QS
5: 5S
6: ?? ?? ?? ?? ?? KD QC JD TC 9D
7: ?? ?? ?? ?? ?? KS
Stock: 6H 9H 7D JH QD KC 4S 5D QH 6C 4C 2S 3S 7H 2C 9S
Waste: TH
Foundations: AD 3H AS
Draw: 3
Pass: 1','draws',1260,'[["draw draw draw draw 2S-F", 0.915, "Then you can play 6 more cards, starting with the 4 of clubs and the Queen of diamonds, and the King of diamonds moves to turn a card."], ["draw draw draw draw draw draw redeal draw draw draw draw 4C-2", 0.915, "That shifts the draws, so that the 2 of spades comes up to be played."], ["draw draw draw QH-7", 0.0, "That takes the only place for the Queen of diamonds."], ["draw draw draw draw draw draw redeal draw draw QD-7", 0.0, "After that, no draw brings the Jack of hearts to the top when it is needed."]]','draw draw draw draw 2S-F 4C-2 draw draw redeal draw draw QD-7 JH-4 draw draw 3S-F draw redeal draw draw 4S-F 5S-F KD-5');
INSERT INTO "puzzles_storedpuzzle" VALUES(16,'1ea0186943fdb','1: KD
2: ?? KS QD JC TD 9S 8D
3: -
4: ?? ?? TH 9C 8H 7C 6H 5C 4H
5: -
6: ?? JD TC 9H 8C 7D 6S 5H
7: ?? ?? 8S 7H 6C 5D
Stock: TS 4C JH QC 2H 4D KC 3H JS
Waste: 9D QS
Foundations: 3C 3D 4S
Draw: 3
Pass: 1','twins',1020,'[["QS-1", 0.9962, "Then the King of spades can move, which turns a card."], ["KS-3", 0.9961, "That turns the last hidden card of its column."], ["draw draw draw redeal draw draw draw KC-3", 0.7531, "That draws past the Queen of spades, and no draw brings it back to the top."], ["draw draw 4D-F", 0.7434, "That draws past the Queen of spades, and no draw brings it back to the top."], ["draw draw draw redeal draw draw QC-1", 0.674, "After that, no column has a place for the Queen of spades when the best line needs one."]]','QS-1 KS-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(17,'1c0a055456438','1: TD 9S 8H
2: KS QD JS TH 9C 8D
3: JC
4: ?? 6C
5: ?? ?? ?? JD
6: ?? ?? ?? ?? 6D 5C 4H
7: ?? ?? ?? ?? ?? 7H 6S 5H 4C
Stock: JH 5D 3C 3H
Waste: 7D 9D QC KC TS 6H KD
Foundations: AC 3D AH 4S
Draw: 3
Pass: 1','draws',1480,'[["TD-3 KD-1", 0.3616, "The first move empties a column for the King of diamonds. The Queen of clubs needs a red King. Then you can play the Queen of clubs, and the Jack of diamonds moves to turn a card."], ["draw 3C-6", 0.0, "That draws past the King of diamonds, and no draw brings it back to the top."], ["draw draw 3H-7", 0.0, "That draws past the King of diamonds, and no draw brings it back to the top."], ["draw draw redeal draw draw draw 5D-4", 0.0, "That draws past the King of diamonds, and no draw brings it back to the top."]]','TD-3 KD-1 draw draw redeal draw QC-1 JD-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(18,'197a9676c184a','1: QS JD TC 9H
2: TH
3: ?? ?? 5S 4D
4: ?? ?? QD JS
5: ?? ?? 5D
6: ?? ?? ?? ?? ?? QH
7: ?? ?? ?? ?? ?? ?? 7D
Stock: 8H 8S 7C 6H JH TD 5C 7H 8D 7S 4S 4H
Waste: JC 4C 2H AH 3D KH 2C 2D
Foundations: AC 2S
Draw: 3
Pass: 1','draws',1410,'[["TH-4 draw draw draw draw redeal draw draw KH-2", 0.3133, "The first move empties a column for the King of hearts. The last move shifts the draws, so that the 2 of clubs comes up to be played. Then you can play the 8 of spades, and the 7 of diamonds moves to turn a card."], ["draw draw TD-4", 0.0, "After that, no column has a place for the 10 of hearts when the best line needs one."]]','TH-4 draw draw draw draw redeal draw draw KH-2 draw draw draw draw draw redeal draw draw draw 8S-1 7D-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(19,'10092ac8f21ee','1: KH QS JH
2: KD
3: ?? ?? 5C 4D 3C 2H
4: 8D
5: ?? ?? JC TD 9C 8H
6: ?? ?? ?? ?? ?? 8C 7D 6C 5D 4S 3H
7: ?? ?? QH JS
Stock: 8S KS TS 9D 6D 3D QC 6H 9H 5S TH
Waste: 7H QD
Foundations: 2C 2D 3S
Draw: 3
Pass: 1','draws',1070,'[["draw TS-1", 0.3284, "The 9 of hearts needs a black 10. Then you can play the 3 of diamonds, the 10 of hearts and the 9 of hearts, and the 8 of clubs moves to turn a card."], ["draw draw 3D-F", 0.0, "After that, no draw brings the 10 of spades to the top when it is needed."], ["draw draw draw draw TH-7", 0.0, "After that, no draw brings the 10 of spades to the top when it is needed."], ["draw draw draw draw redeal draw draw draw QC-2", 0.0, "After that, no draw brings the 10 of spades to the top when it is needed."]]','draw TS-1 draw 3D-F draw draw TH-7 redeal draw draw draw 9H-1 8C-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(20,'1648defab3a23','1: KS QD
2: KH QS JD TS 9D
3: 7S 6D
4: ?? QH JS TH 9S
5: ?? ?? JH
6: ?? KD
7: ?? ?? 7H
Stock: KC
Waste: 4C TD 5D 8C 4D 8S 8D 5C 7C 9H 6C
Foundations: 3C 3D 6H 6S
Draw: 3
Pass: 2 of 3','raising',1500,'[["6C-7", 0.9609, "The 5 of diamonds needs a black 6. Then you can play 6 more cards, starting with the 5 of diamonds and the 8 of spades, and the 7 of hearts moves to turn a card."], ["6S-7 draw redeal draw 5D-7", 0.9435, "The first move gives the 5 of diamonds a place. The last move gets it out of the waste while it has a place."], ["7H-F", 0.7413, "The 7 of hearts is still useful as a place for the 6 of clubs."], ["draw redeal draw draw 8S-2", 0.617, "That draws past the 6 of clubs, and no draw brings it back to the top."]]','6C-7 draw redeal draw 5D-7 draw 8S-2 4D-F 5D-F 6D-F 7S-F 8S-F 8C-2 7H-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(21,'1556235883d5c','1: KC QH JC TD 9S 8D 7C 6D 5S
2: KH QC JH TC
3: -
4: ?? 9H 8S 7D 6S
5: -
6: ?? ?? ?? ?? 9D 8C
7: KS QD JS TH 9C 8H
Stock: -
Waste: QS 7S KD
Foundations: 6C 4D 6H 3S
Draw: 3
Pass: 3 of 3','digging',860,'[["9D-2", 0.8989, "That turns a card, in the deepest column that you can open now."], ["KD-3", 0.8989, "That uncovers the 7 of spades, which can be played."], ["9H-2", 0.3998, "That takes the only place for the 9 of diamonds, which hides 4 cards."]]','9D-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(22,'1136fa937f396','1: JD TC 9D 8C 7D 6S 5D 4C
2: ?? JH TS
3: KD
4: ?? ?? 7S 6H 5C 4D
5: ?? ?? ?? 7H
6: ?? ?? ?? 2C
7: ?? ?? ?? ?? ?? ?? 8H
Stock: -
Waste: 4H QH QD 5S 8D JS 9S TD TH KS 8S 7C
Foundations: 2D 2H 3S
Draw: 1
Pass: 1','twins',600,'[["7S-7", 0.4447, "That turns the card under it."], ["7C-7", 0.0, "That takes the only place for the 7 of spades, which hides 2 cards."]]','7S-7');
INSERT INTO "puzzles_storedpuzzle" VALUES(23,'149b43d9eaf14','1: TD 9S 8H 7C 6H 5S 4H
2: KH QC JH TS 9D 8S 7D 6S 5D 4C
3: ?? 9H 8C
4: JC TH 9C 8D 7S
5: ?? ?? ?? QS
6: ?? ?? ?? QH
7: 5H
Stock: JS 6C KS
Waste: 3D KC 2H QD TC 6D 2D 4S 3H KD
Foundations: 2C AD 2S
Draw: 3
Pass: 2 of 3','kings',1450,'[["JC-6 KD-4", 0.6733, "The first move empties a column for the King of diamonds. The Queen of spades needs a red King. Moving it turns a card."], ["JC-6 draw KS-4", 0.3423, "After that, no empty column is left for the King of diamonds when the best line needs one."], ["draw redeal draw draw 6D-4", 0.0038, "That draws past the King of diamonds, and no draw brings it back to the top."], ["draw redeal draw draw draw 3H-2", 0.0038, "That draws past the King of diamonds, and no draw brings it back to the top."]]','JC-6 KD-4 QS-4');
INSERT INTO "puzzles_storedpuzzle" VALUES(24,'1eaec437a9ba6','1: JD TC 9H 8S 7D 6C 5D
2: -
3: ?? ?? TD 9S 8H 7C 6H 5C
4: 4S
5: ?? ?? QD JS TH 9C
6: ?? ?? ?? ?? QC JH TS
7: ?? ?? 6D
Stock: 5H 2C KS QH 9D KD 6S 7H 3C JC
Waste: 4C
Foundations: AC 3D 3H 2S
Draw: 3
Pass: 3 of 3','kings',1280,'[["draw KS-2", 0.892, "Then you can play the 4 of spades and the King of diamonds, and the Queen of clubs moves to turn a card."], ["4C-1", 0.5136, "After that, no column has a place for the 4 of spades when the best line needs one."], ["draw draw KD-2", 0.2876, "After that, no empty column is left for the King of spades when the best line needs one."]]','draw KS-2 4S-1 draw KD-4 QC-4');
INSERT INTO "puzzles_storedpuzzle" VALUES(25,'1e4d27964b385','1: KH QS JD
2: 8H 7C 6D
3: ?? KD
4: 9H 8S 7H
5: KC QH JS TD 9C 8D 7S
6: ?? 4D
7: ?? ?? ?? ?? ?? 6S 5D
Stock: 5S TS 6C 5H JH KS
Waste: QC TH 9D 3D 9S 8C
Foundations: 4C 2D 3H 4S
Draw: 3
Pass: 2 of 3','twins',1280,'[["draw 6C-4", 0.8382, "The 5 of diamonds needs a black 6. Then you can play the 10 of spades, the 5 of spades and the 5 of diamonds, and the 6 of spades moves to turn a card."], ["6S-4", 0.457, "That turns a card now, but it takes the only place for the 6 of clubs. The best line finds room for the 6 of spades as well."]]','draw 6C-4 TS-1 5S-F 5D-4 6S-F');
INSERT INTO "puzzles_storedpuzzle" VALUES(26,'1f56fe38869d1','1: JC TD 9S 8D 7S
2: -
3: KC QD
4: ?? ?? 7C
5: ?? ?? ?? ?? 5S 4H 3S 2H
6: ?? ?? ?? 8C
7: KD QC JH TS
Stock: 6S QH QS 5H
Waste: 4S KH 9D 6D TC 9H 2S JD 9C 7H 8S
Foundations: 5C 5D AS
Draw: 3
Pass: 1','twins',1160,'[["draw draw redeal draw 9D-7", 0.9082, "The 8 of clubs needs a red 9. Moving it turns a card."], ["draw draw redeal draw draw 9H-7", 0.4443, "That takes the only place for the 9 of diamonds."]]','draw draw redeal draw 9D-7 8C-7');
INSERT INTO "puzzles_storedpuzzle" VALUES(27,'1a5a9f2be6bfb','1: KH QC
2: KS QH JS TH 9C 8H 7S 6H 5C
3: TD 9S 8D 7C 6D 5S 4H 3S
4: ?? ?? 8S
5: ?? ?? QD JC
6: KD
7: ?? TS 9H 8C 7D 6C 5H 4C 3H 2S
Stock: 4S JH
Waste: 2H 7H TC JD
Foundations: 3C 5D AH
Draw: 3
Pass: 1','twins',1210,'[["draw JH-1", 0.4211, "The 10 of spades needs a red Jack. Moving it turns a card."], ["JD-1", 0.21, "That takes the only place for the Jack of hearts."]]','draw JH-1 TS-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(28,'10ffd2344609f','1: 7D 6C
2: ?? 4C
3: ?? ?? KD QS JD
4: ?? ?? ?? KS QH JS TD 9S 8D 7S 6H 5C 4H 3S
5: 6S
6: ?? ?? ?? TC
7: ?? ?? ?? ?? 5S
Stock: -
Waste: TH 3C QD 7H JC KH 8S QC 8C 4S KC TS
Foundations: AC 2D 3H AS
Draw: 1
Pass: 1','twins',600,'[["TC-3", 0.5163, "That turns the card under it."], ["TS-3", 0.0, "That takes the only place for the 10 of clubs, which hides 3 cards."]]','TC-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(29,'110e6c0a62b17','1: 7H 6C 5D 4S 3H 2S
2: KC QH JS TD
3: ?? TH
4: ?? ?? ?? 6D
5: ?? ?? ?? ?? JH TS
6: ?? ?? KS QD
7: ?? ?? ?? 4H 3S
Stock: QC 4D 8D 3D 7D 9S 5S 5H 9D
Waste: 2H 6S KD JC AS 7C 2C 6H 9H
Foundations: AC AD AH
Draw: 3
Pass: 1','draws',1250,'[["draw draw 9S-2", 0.8364, "Then you can play the 5 of spades, and the 4 of hearts moves to turn a card."], ["draw draw draw 9D-5", 0.8194, "That does no harm, and leaves the real choice for your next move."], ["9H-5", 0.4545, "That takes the only place for the 9 of diamonds."]]','draw draw 9S-2 draw redeal draw draw draw draw draw 5S-4 4H-4');
INSERT INTO "puzzles_storedpuzzle" VALUES(30,'1fb8b5432f3bd','1: JC TD 9S 8H 7C
2: JH TS 9D 8S 7H 6S 5H 4C
3: ?? ?? JS
4: ?? ?? ?? QS JD TC
5: ?? 7D
6: -
7: ?? ?? ?? ?? ?? ?? 4H 3C 2H
Stock: 5C 8D KD 6C QD
Waste: QC 9H KC 9C 6H 4S 2C 5S
Foundations: 4D 2S
Draw: 3
Pass: 1','kings',1330,'[["draw draw redeal draw KC-6", 0.7327, "Then you can play the 9 of hearts, the 6 of hearts and the 5 of clubs, and the 4 of hearts moves to turn a card."], ["draw draw redeal draw draw draw draw 6C-5", 0.725, "That uncovers the King of diamonds, which can be played."], ["draw KD-6", 0.4203, "That takes the only empty column from the King of clubs."]]','draw draw redeal draw KC-6 9H-4 draw draw draw draw redeal draw 6H-1 draw draw draw redeal draw draw 5C-1 4H-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(31,'1f6e600a7537f','1: 8S 7H
2: KH QC JH
3: 4C
4: ?? QH
5: ?? ?? ?? ?? 8C
6: ?? ?? ?? ?? ?? 5H 4S
7: ?? ?? ?? ?? 8D 7C 6D 5S
Stock: QS TC KS JC 8H KD AC 5C TD 7S 9D QD JD
Waste: 2S 5D 7D KC 6C
Foundations: 2D 3H AS
Draw: 3
Pass: 1','draws',980,'[["6C-1", 0.6051, "The 5 of hearts needs a black 6. Moving it turns a card."], ["draw draw draw draw draw redeal draw 7D-5", 0.3454, "That draws past the 6 of clubs, and no draw brings it back to the top."], ["draw draw draw draw draw redeal draw draw draw JC-4", 0.3016, "That draws past the 6 of clubs, and no draw brings it back to the top."], ["draw draw draw draw draw redeal draw draw draw draw AC-F", 0.3016, "That draws past the 6 of clubs, and no draw brings it back to the top."]]','6C-1 5H-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(32,'17a3495a0b941','1: JS
2: ?? 5H
3: ?? ?? 9S 8H
4: ?? ?? 5D
5: ?? ?? ?? ?? 6D 5S 4H 3C 2H
6: ?? ?? ?? ?? ?? JD TC
7: ?? ?? ?? ?? 3S
Stock: 6S 3D 7H 6H QD 7C 7D 6C KD TS
Waste: 5C 2S 7S AS 4S 8D KS 2C 8S 2D QC
Foundations: -
Draw: 3
Pass: 1','twins',1180,'[["draw draw draw draw redeal draw 7S-3", 0.5434, "The 6 of diamonds needs a black 7. Moving it turns a card."], ["draw draw 7C-3", 0.1981, "That takes the only place for the 7 of spades."]]','draw draw draw draw redeal draw 7S-3 6D-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(33,'13eab91dcbac8','1: 8S 7D 6S 5D 4S
2: ?? TC
3: TS
4: 6C 5H
5: ?? 8C 7H
6: ?? ?? ?? ?? ?? JS TD 9C 8D 7S
7: ?? ?? ?? ?? 4D 3S 2H
Stock: 3C KC 4H TH 9H 7C 9S QC QS KD QD JH 3H 4C 5S
Waste: KS 6D
Foundations: AC 2D 2S
Draw: 3
Pass: 1','draws',1290,'[["6D-6", 0.8287, "The 5 of spades needs a red 6. Then you can play the 6 of clubs, the 5 of spades and the 9 of hearts, and the 8 of clubs moves to turn a card."], ["6C-5 draw draw draw draw draw redeal draw draw draw draw KD-4", 0.287, "After that, no draw brings the 6 of diamonds to the top when it is needed."], ["draw draw draw draw draw redeal draw draw draw draw draw 3H-1", 0.2787, "That draws past the 6 of diamonds, and no draw brings it back to the top."]]','6D-6 6C-5 draw draw draw draw draw 5S-6 redeal draw draw 9H-2 8C-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(34,'10eed2876f9b3','1: QS JH TC 9H
2: KH QC
3: ?? TS 9D 8S
4: ?? 3S
5: ?? ?? ?? 8H 7S 6D 5C 4D 3C
6: ?? ?? 6C 5D 4S 3D 2S
7: ?? ?? ?? TH 9C
Stock: KS
Waste: QH 8C 8D JD 5S KC 4H QD JS 6H AS 5H 6S
Foundations: AC 2D 2H
Draw: 3
Pass: 1','twins',1280,'[["draw redeal draw 8D-7", 0.8984, "Then you can play the Jack of diamonds, the Ace of spades and the 2 of spades, and the 3 of spades moves to turn a card."], ["8H-7", 0.5027, "That turns a card now, but it takes the only place for the 8 of diamonds."]]','draw redeal draw 8D-7 draw draw draw draw redeal draw JD-2 draw draw draw draw redeal draw draw draw AS-F 2S-F 3S-F');
INSERT INTO "puzzles_storedpuzzle" VALUES(35,'180c97f6dae8d','1: KS QH JC
2: 6D
3: ?? QC JH
4: ?? ?? ?? 8S
5: ?? ?? KH QS JD
6: ?? ?? ?? ?? 6S
7: ?? ?? ?? ?? ?? 7S 6H 5S 4D
Stock: 4H 2D TD AD JS 8D
Waste: TS 7C TH 9H 9S 9D 8H
Foundations: 6C 3H
Draw: 3
Pass: 2 of 3','twins',1300,'[["draw draw redeal draw TH-1", 0.2901, "Then you can play the 7 of clubs, the 10 of spades and the 9 of diamonds, and the 8 of spades moves to turn a card."], ["draw TD-1", 0.0, "That takes the only place for the 10 of hearts."]]','draw draw redeal draw TH-1 7C-F TS-5 draw 9D-5 8S-5');
INSERT INTO "puzzles_storedpuzzle" VALUES(36,'12359541cd447','1: KD QC JD TS 9H 8S 7H 6C 5H 4S
2: ?? 8D 7S 6H 5S 4D 3S
3: -
4: ?? JS TD
5: ?? ?? ?? ?? QH JC TH 9S 8H
6: KS
7: KH QS JH TC
Stock: 8C 9C 5D 6D 6S
Waste: KC QD
Foundations: 3C 3D 4H AS
Draw: 3
Pass: 1','twins',1220,'[["QD-6", 0.9391, "Then you can play the King of clubs, and the Queen of hearts moves to turn a card."], ["QH-6", 0.6045, "That turns a card now, but it takes the only place for the Queen of diamonds. The best line finds room for the Queen of hearts as well."]]','QD-6 KC-3 QH-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(37,'1fd8c0bf429ee','1: KS QD JS TD 9C 8H 7C 6D 5S 4D 3S
2: ?? KC
3: ?? 2C
4: ?? ?? ?? 5C 4H
5: ?? 2D
6: ?? ?? QC JH TC 9H 8C 7H 6C
7: ?? TS
Stock: 4C 8D 9S 4S TH AS 5D 8S
Waste: KD 9D 3D 2S 3C JC AC JD 2H QS KH
Foundations: -
Draw: 3
Pass: 1','twins',970,'[["2D-1", 0.8307, "That turns the last hidden card of its column."], ["draw draw draw redeal draw draw draw draw draw draw 5D-6", 0.8163, "With the 4 of clubs and the 3 of diamonds on it, the 2 of clubs can move and turn a card."], ["draw draw AS-F", 0.4818, "After that, no draw brings the 5 of diamonds to the top when it is needed."], ["draw draw AS-5", 0.4818, "After that, no draw brings the 5 of diamonds to the top when it is needed."], ["draw draw draw redeal draw draw draw 2H-1", 0.0, "That takes the only place for the 2 of diamonds, which hides one card."]]','2D-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(38,'1d46e4f4a58cc','1: 8C 7D 6C
2: -
3: ?? ?? 4S 3H
4: ?? ?? ?? JH TC
5: ?? JD TS
6: ?? ?? ?? ?? ?? JC TD 9S 8H 7C 6H 5C 4D 3C
7: ?? ?? ?? ?? ?? KD
Stock: KH
Waste: QC QD 9H 5D 7H 4C KC 6D 8S KS
Foundations: 3D AH 2S
Draw: 3
Pass: 2 of 3','kings',1350,'[["KS-2", 0.3526, "Then you can play the 9 of hearts and the 8 of clubs, and the King of diamonds moves to turn a card."], ["KD-2", 0.1093, "That turns a card now, but it takes the only empty column from the King of spades. The best line finds room for the King of diamonds as well."], ["draw redeal draw 9H-4", 0.0629, "That draws past the King of spades, and no draw brings it back to the top."], ["draw KH-2", 0.0597, "That takes the only empty column from the King of spades."]]','KS-2 draw redeal draw 9H-4 8C-4 KD-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(39,'19d99c1a48b4d','1: 7H 6C
2: ?? 4C
3: ?? ?? TD
4: ?? ?? 9D
5: ?? ?? ?? ?? 8D 7S
6: ?? ?? ?? ?? ?? 2D
7: ?? ?? ?? ?? ?? ?? 4D
Stock: AS JH 7C 2C 9H 5H QC QS 8H 6D AD QD
Waste: TH 5C 4S JC AC TS 2H 9S JS KD 7D
Foundations: -
Draw: 3
Pass: 1','draws',1020,'[["draw draw 5H-1", 0.7334, "Then you can play the Ace of diamonds, and the 2 of diamonds moves to turn a card."], ["draw draw draw draw redeal draw draw draw draw AS-F", 0.5274, "After that, no draw brings the 5 of hearts to the top when it is needed."], ["draw draw draw draw redeal draw draw draw draw AS-6", 0.5274, "After that, no draw brings the 5 of hearts to the top when it is needed."], ["draw draw draw draw redeal draw draw draw draw draw draw draw 6D-5", 0.5231, "After that, no draw brings the 5 of hearts to the top when it is needed."]]','draw draw 5H-1 draw draw redeal draw draw draw draw draw draw draw AD-F 2D-F');
INSERT INTO "puzzles_storedpuzzle" VALUES(40,'18fb30b10e77b','1: KC QD JS TH
2: 6H 5S 4H 3C 2H
3: ?? JD TC
4: ?? ?? 9S 8D 7S 6D 5C
5: ?? ?? ?? ?? 8S 7D 6C 5H
6: ?? ?? ?? ?? 3D
7: ?? 7H
Stock: -
Waste: QS 4D 8H 9C 8C 9D JH TD 7C 4C 6S 3S KS
Foundations: AC 2D 2S
Draw: 3
Pass: 2 of 3','digging',950,'[["3D-F", 0.5093, "That turns a card, in the deepest column that you can open now."], ["redeal draw draw 9D-3", 0.5093, "Then the 8 of spades can move onto it, which turns a card."], ["9S-1", 0.2607, "The 9 of spades hides only 2 cards, and the 3 of diamonds hides 4."], ["redeal draw draw draw draw 3S-F", 0.0413, "After that, no draw brings the 9 of diamonds to the top when it is needed."]]','3D-F');
INSERT INTO "puzzles_storedpuzzle" VALUES(41,'130c6cf43ebfd','1: TH 9C 8H 7C 6D 5S 4D
2: KH QC JH TC 9H 8C 7H 6S 5H 4S 3H 2S
3: 3C
4: ?? ?? 8S
5: KD QS JD TS
6: ?? ?? TD
7: ?? ?? ?? 6C 5D 4C
Stock: JC 7D 5C 8D KS 3S JS 7S 6H
Waste: 3D 9D
Foundations: AC 2D 2H
Draw: 3
Pass: 1','draws',1060,'[["9D-5", 0.9712, "The 8 of spades needs a red 9. Moving it turns a card."], ["draw draw 3S-1", 0.0, "That draws past the 9 of diamonds, and no draw brings it back to the top."]]','9D-5 8S-5');
INSERT INTO "puzzles_storedpuzzle" VALUES(42,'11741006e1aba','1: KD QC
2: KC QH
3: KS QD JC TD 9S 8H 7C 6H
4: ?? ?? KH QS
5: ?? ?? 5C 4H 3S
6: ?? ?? 4C
7: ?? ?? ?? ?? ?? ?? 9H 8S 7H 6S 5H 4S
Stock: 8D 6C 7S 2S 3C TH
Waste: 2C 5S TS TC 9D
Foundations: 5D
Draw: 1
Pass: 1','twins',600,'[["5C-3", 0.4135, "That turns the card under it."], ["draw draw draw draw draw draw redeal draw draw 5S-3", 0.0, "That takes the only place for the 5 of clubs, which hides 2 cards."]]','5C-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(43,'1675c4f033119','1: KS QH JS
2: ?? QS JD TC 9H 8C 7H 6C 5H 4C
3: ?? KC QD JC TD
4: 8H
5: ?? ?? ?? 5C
6: ?? ?? ?? ?? 6S
7: ?? ?? ?? ?? ?? 6H 5S 4D 3C
Stock: TS 2C 7S 2H KH 9D
Waste: 8S KD 7C
Foundations: AC 3D 2S
Draw: 3
Pass: 2 of 3','twins',1270,'[["draw 7S-4", 0.7806, "Then you can play the 2 of clubs, the 3 of clubs and the 4 of clubs, and the 5 of clubs moves to turn a card."], ["7C-4", 0.3491, "That takes the only place for the 7 of spades."]]','draw 7S-4 2C-F 3C-F 4C-F 5C-F');
INSERT INTO "puzzles_storedpuzzle" VALUES(44,'1e7ade4a6a4a2','1: JD
2: KD QS JH TS 9D 8S
3: KS QH JC TH
4: 7S
5: KC
6: ?? ?? 9S 8D
7: 6D
Stock: KH 7D TD
Waste: 5D QD JS
Foundations: TC 4D 9H 5S
Draw: 3
Pass: 3 of 3','raising',1140,'[["TH-F", 0.9998, "Then you can play the Jack of clubs, the Jack of spades and the 10 of hearts, and the 9 of spades moves to turn a card."], ["TC-1 TH-F draw TD-3", 0.201, "That covers the Jack of clubs, which could soon go up."], ["9S-3", 0.0, "That turns a card now, but it covers the 10 of hearts, which could go up now. The best line finds room for the 9 of spades as well."]]','TH-F JC-F JS-3 TH-3 9S-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(45,'151c25e99b914','1: QC
2: ?? 6D 5S 4D 3S
3: ?? QD JC
4: ?? ?? QH JS
5: ?? ?? ?? ?? KH QS JD TS
6: ?? ?? ?? ?? 8S 7H 6C 5H
7: ?? ?? ?? 8D 7S
Stock: KD 9S KS 3H 8H
Waste: TH 9H 6H 2D TC 3D 7C
Foundations: 3C AD AH AS
Draw: 3
Pass: 1','twins',1240,'[["draw draw redeal draw 6H-7", 0.403, "Then you can play the 9 of hearts, and the 8 of spades moves to turn a card."], ["6D-7", 0.1677, "That turns a card now, but it takes the only place for the 6 of hearts. The best line digs a column with 4 hidden cards, not 1."]]','draw draw redeal draw 6H-7 9H-5 8S-5');
INSERT INTO "puzzles_storedpuzzle" VALUES(46,'11409d976ee04','1: KH QS JH TC
2: KS QD
3: KD QC
4: 8S
5: -
6: ?? ?? TD
7: ?? ?? ?? ?? QH JC TH 9C 8H 7C 6H
Stock: 9D 7H 4C TS
Waste: 9H 8D 6C 2C 8C
Foundations: AC 7D 5H 7S
Draw: 3
Pass: 1','raising',1380,'[["draw draw redeal draw draw 9D-1", 0.6006, "Then you can play 5 more cards, starting with the 7 of hearts and the 6 of clubs, and the 10 of diamonds moves to turn a card."], ["6H-F", 0.6006, "That does no harm, and leaves the real choice for your next move."], ["8S-F", 0.0, "After that, no column has a place for the 7 of hearts when the best line needs one."], ["7D-4 draw draw redeal draw 6C-4", 0.0, "After that, no column has a place for the 7 of hearts when the best line needs one."]]','draw draw redeal draw draw 9D-1 draw redeal draw draw 7H-4 draw redeal draw 6C-4 8D-F 5H-4 9D-F TD-F');
INSERT INTO "puzzles_storedpuzzle" VALUES(47,'1a859c6103538','1: JD TS
2: 6D 5S 4H 3C 2D
3: ?? 9C 8D 7S
4: ?? ?? ?? 4C 3D
5: ?? ?? KC QH JC
6: 6H
7: ?? ?? ?? ?? ?? 8H
Stock: QD 7H
Waste: 7C 6C 9S AH TD 8C 9D TH KD 9H KH TC 7D 2H JH QS 3S 5D 5H 4S
Foundations: AC AS
Draw: 3
Pass: 1','kings',1490,'[["6D-3 draw redeal draw draw draw KD-2", 0.9118, "The first move empties a column for the King of diamonds. Then you can play the 9 of hearts, the 10 of hearts and the 9 of spades, and the 8 of hearts moves to turn a card."], ["6H-3 draw redeal draw draw draw KD-6", 0.896, "The first move empties a column for the King of diamonds. The last move gives the Queen of spades a place."], ["6D-3 KC-2", 0.2649, "That turns a card now, but it takes the only empty column from the King of diamonds. The best line digs a column with 5 hidden cards, not 2."], ["6H-3 KC-6", 0.264, "That turns a card now, but it takes the only empty column from the King of diamonds. The best line digs a column with 5 hidden cards, not 2."]]','6D-3 draw redeal draw draw draw KD-2 draw draw draw draw draw redeal draw draw draw 9H-1 TH-5 draw draw draw draw redeal draw 9S-5 8H-5');
INSERT INTO "puzzles_storedpuzzle" VALUES(48,'197c22e2ca38d','1: 6D 5C 4D 3S 2D
2: ?? 8H 7S 6H 5S
3: KS QH JS TH 9S 8D
4: KH QS
5: KC QD
6: ?? ?? ?? ?? JD TC 9H 8C 7D 6S 5H 4S
7: ?? JH
Stock: TD 8S JC 7C 4C 7H 3C 6C KD 9D
Waste: AD
Foundations: AC 4H 2S
Draw: 3
Pass: 1','digging',930,'[["JD-4", 0.9996, "That turns a card, in the deepest column that you can open now."], ["AD-F", 0.9992, "Then the 2 of diamonds can follow it."], ["draw JC-5", 0.6902, "That draws past the Ace of diamonds, and no draw brings it back to the top."], ["JH-4", 0.5518, "That takes the only place for the Jack of diamonds, which hides 4 cards."]]','JD-4');
INSERT INTO "puzzles_storedpuzzle" VALUES(49,'14752e43120f5','1: 9D 8C
2: KD QS JD TC 9H 8S
3: 5C
4: 7C
5: ?? ?? ?? ?? 9S 8D 7S
6: ?? ?? ?? ?? ?? 5D
7: ?? ?? ?? ?? ?? JS
Stock: 6H 5S 2C 9C 6S
Waste: 4D 8H QH 4C TS 3C KC 3S 6C JC 3H
Foundations: AC 2D 2H 2S
Draw: 3
Pass: 1','raising',1420,'[["draw 2C-F", 0.232, "Then you can play 5 more cards, starting with the 6 of hearts and the 5 of clubs, and the Jack of spades moves to turn a card."], ["draw draw redeal draw draw draw draw 6H-4", 0.232, "That gives the 5 of spades a place."], ["3H-F", 0.0, "The 3 of hearts is still useful as a place for the 2 of clubs."]]','draw 2C-F draw redeal draw draw draw draw 6H-4 5C-4 draw redeal draw draw 3C-F draw draw draw redeal draw draw KC-3 draw draw draw redeal draw QH-3 JS-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(50,'1ec84ae2fa2a2','1: KC QD
2: ?? 3D
3: ?? ?? 7D 6C
4: ?? ?? ?? 3H
5: ?? ?? ?? ?? QS
6: ?? ?? ?? 6H
7: ?? ?? ?? ?? ?? 4H 3S
Stock: 9C 9H TS 6D 4S 2H 8C 7H 4D TC 2C TH 7S 5D QH 3C 9D AS
Waste: 8H JH QC 5H JD
Foundations: AC
Draw: 3
Pass: 1','draws',990,'[["JD-5", 0.3444, "Then you can play the 5 of diamonds and the 4 of spades, and the 3 of hearts moves to turn a card."], ["draw draw 2H-7", 0.0, "That draws past the Jack of diamonds, and no draw brings it back to the top."], ["draw draw draw draw draw draw AS-F", 0.0, "That draws past the Jack of diamonds, and no draw brings it back to the top."]]','JD-5 draw draw draw draw draw draw redeal draw draw draw draw draw draw 5D-3 draw draw redeal draw draw draw 4S-3 3H-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(51,'1a67ccda7d609','1: 9D 8C 7D
2: JS TH 9S 8H
3: ?? JD TC
4: ?? ?? ?? 7H 6S
5: ?? ?? ?? ?? 8D 7C 6H
6: ?? ?? ?? ?? ?? JC
7: ?? ?? ?? ?? ?? 3S
Stock: -
Waste: 4S 5S 2S QH KS KC 4D 3C 4H QC 3H KH
Foundations: 3D 2H AS
Draw: 3
Pass: 2 of 3','kings',1470,'[["9D-3 KH-1", 0.2151, "The first move empties a column for the King of hearts. The Queen of clubs needs a red King. Then you can play the 3 of hearts, the Queen of clubs, the 4 of hearts and the 2 of spades, and the 3 of spades moves to turn a card."], ["redeal draw 2S-F", 0.2133, "Then the 3 of spades can follow it, which turns a card."], ["9D-3 redeal draw draw KC-1", 0.0, "That takes the only empty column from the King of hearts."]]','9D-3 KH-1 3H-F QC-1 4H-F redeal draw 2S-F 3S-F');
INSERT INTO "puzzles_storedpuzzle" VALUES(52,'1ef4f8158e2a0','1: KD QS JD TS 9D
2: ?? 5D 4S 3D
3: ?? ?? 9S 8H 7C 6H 5C 4H 3C 2H
4: JS
5: ?? ?? ?? 3H 2S
6: ?? ?? ?? 9C 8D 7S
7: ?? ?? ?? ?? ?? ?? QD
Stock: 5S 7D KH QH 9H 7H KS QC JC 6S JH
Waste: 8C 4D
Foundations: AD
Draw: 3
Pass: 1','kings',1430,'[["JS-7 draw draw draw draw redeal draw draw draw KS-4", 0.2441, "The first move empties a column for the King of spades. The Queen of diamonds needs a black King. Moving it turns a card."], ["JS-7 draw KH-4", 0.0, "After that, no empty column is left for the King of spades when the best line needs one."], ["draw draw draw JC-7", 0.0, "After that, no column has a place for the Jack of spades when the best line needs one."]]','JS-7 draw draw draw draw redeal draw draw draw KS-4 QD-4');
INSERT INTO "puzzles_storedpuzzle" VALUES(53,'18721f14f6aab','1: QH
2: ?? 9S 8D
3: 4D 3S
4: ?? ?? ?? QS JD TS 9H 8C 7D 6S 5H 4S
5: ?? ?? 9C 8H 7S 6H
6: ?? KD
7: ?? ?? ?? ?? ?? 9D 8S 7H
Stock: JH JC KH 6C TH TD 4C QD TC 5D
Waste: 5C QC
Foundations: AC 2D 2H AS
Draw: 3
Pass: 3 of 3','twins',1200,'[["QC-6", 0.813, "Then you can play the 5 of clubs, the 4 of diamonds and the King of hearts, and the Queen of spades moves to turn a card."], ["QS-6", 0.0538, "That turns a card now, but it takes the only place for the Queen of clubs. The best line finds room for the Queen of spades as well."]]','QC-6 5C-5 4D-5 draw KH-3 QS-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(54,'12d4e06b818fb','1: KD QS
2: 4H 3S 2D
3: ?? JD TC 9H 8C 7D
4: ?? ?? 5S 4D
5: ?? ?? ?? 4S
6: ?? ?? ?? ?? ?? JS TH 9S 8H 7S 6D 5C
7: ?? JC
Stock: 4C 6S 5H 7C QH
Waste: 3H AS JH TS QD KH 5D 8D 9C 7H KC
Foundations: 2C AH
Draw: 3
Pass: 1','twins',1430,'[["draw draw redeal draw JH-1", 0.8074, "Then you can play the 4 of hearts, the Ace of spades, the King of clubs and the Queen of diamonds, and the Jack of spades moves to turn a card."], ["4H-6 KC-2", 0.8074, "The first move empties a column for the King of clubs. With the Queen of hearts on it, the Jack of spades can move and turn a card."], ["JD-1", 0.5827, "That turns a card now, but it takes the only place for the Jack of hearts. The best line digs a column with 5 hidden cards, not 1."], ["4H-6 draw draw redeal draw draw KH-2", 0.4713, "That takes the only empty column from the King of clubs."]]','draw draw redeal draw JH-1 4H-6 AS-F draw draw draw draw draw redeal draw draw draw KC-2 draw draw redeal draw QD-2 JS-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(55,'1e23ca691528e','1: KC QD JC TD 9S 8H 7S 6H
2: KH QS JD TS 9D
3: -
4: ?? ?? ?? 6C 5H 4S 3H 2S
5: ?? ?? TH 9C 8D 7C 6D 5S 4H 3S
6: ?? 6S 5D
7: ?? 9H 8C 7H
Stock: QH JH TC
Waste: 7D
Foundations: 4C 4D 2H
Draw: 1
Pass: 1','digging',900,'[["6C-7", 0.9135, "That turns a card, in the deepest column that you can open now."], ["5D-F", 0.9135, "That does no harm, and leaves the real choice for your next move."], ["6S-7", 0.6413, "That takes the only place for the 6 of clubs, which hides 3 cards."]]','6C-7');
INSERT INTO "puzzles_storedpuzzle" VALUES(56,'1e368ea60725d','1: QH JC TH 9S 8H 7S 6H 5C 4D 3S 2H
2: 9D
3: TD
4: ?? ?? 7C
5: ?? ?? ?? 3D
6: ?? ?? ?? ?? 5D 4C 3H
7: ?? ?? ?? ?? ?? JH TC 9H 8C
Stock: KD 6C AS QD 5H 4S 2C KC 8D TS JS 7D KH
Waste: AC 8S
Foundations: AD
Draw: 3
Pass: 1','draws',1090,'[["8S-2", 0.273, "The 7 of diamonds needs a black 8. Then you can play the 7 of diamonds and the 6 of clubs, and the 5 of diamonds moves to turn a card."], ["draw AS-F", 0.0, "That draws past the 8 of spades, and no draw brings it back to the top."], ["draw AS-1", 0.0, "That draws past the 8 of spades, and no draw brings it back to the top."], ["draw draw draw draw 7D-7", 0.0, "That draws past the 8 of spades, and no draw brings it back to the top."], ["draw draw draw draw draw redeal draw draw draw 2C-6", 0.0, "That draws past the 8 of spades, and no draw brings it back to the top."]]','8S-2 draw draw draw draw 7D-2 draw redeal draw 6C-2 5D-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(57,'11f7af6115f85','1: 4C 3H
2: ?? 6C 5D 4S
3: ?? ?? 9C 8H 7C 6H 5S 4D 3S
4: ?? ?? QC
5: ?? ?? ?? ?? QS JD
6: ?? ?? ?? 8D 7S
7: ?? ?? ?? ?? ?? 9D 8C 7D 6S
Stock: 9H KH 9S JS KC
Waste: AH 2D AS JH 2H QH JC 2S
Foundations: AD
Draw: 3
Pass: 1','draws',1110,'[["2S-1", 0.2684, "Then you can play 6 more cards, starting with the Ace of spades and the 2 of spades, and the Queen of spades moves to turn a card."], ["draw draw redeal draw AS-F", 0.0, "That draws past the 2 of spades, and no draw brings it back to the top."]]','2S-1 draw draw redeal draw AS-F 2S-F 3S-F 4S-F 4C-2 draw draw KH-1 QS-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(58,'12ffa4ad8a3ea','1: KC QD JC
2: KD QS JH
3: ?? JS TD 9S 8D
4: 7S 6D 5S 4D
5: ?? TC
6: ?? ?? ?? ?? TS 9D 8S 7D 6S 5D
7: -
Stock: 3D KS
Waste: JD QC
Foundations: 8C AD 9H 3S
Draw: 3
Pass: 1','digging',840,'[["TS-2", 0.9997, "That turns a card, in the deepest column that you can open now."], ["draw KS-7", 0.998, "That does no harm, and leaves the real choice for your next move."], ["TC-2", 0.3989, "That takes the only place for the 10 of spades, which hides 4 cards."]]','TS-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(59,'17374eb3fc7ce','1: KS QH JS TD 9C 8D 7S 6D
2: 7C 6H 5S 4H 3S
3: KD QS JD TC 9H 8C
4: ?? ?? 6C 5D 4S
5: ?? QD
6: JC
7: 9D 8S 7D 6S
Stock: 8H 5C 3C 9S 4C KC 2S QC TH 5H 7H
Waste: TS KH
Foundations: 4D 3H AS
Draw: 3
Pass: 3 of 3','kings',1500,'[["JC-5 KH-6", 0.9928, "The first move empties a column for the King of hearts. The Queen of clubs needs a red King. Then you can play 6 more cards, starting with the 3 of hearts and the 10 of hearts, and the 6 of clubs moves to turn a card."], ["JC-5 draw draw KC-6", 0.0344, "After that, no empty column is left for the King of hearts when the best line needs one."], ["draw draw draw TH-6", 0.0073, "That draws past the King of hearts, and no draw brings it back to the top."], ["draw draw draw draw 7H-3", 0.0066, "That draws past the King of hearts, and no draw brings it back to the top."]]','JC-5 KH-6 3H-4 draw draw draw TH-5 QC-6 2S-F 3S-F draw 7H-3 6C-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(60,'1d7b82e5a41d3','1: KS QH
2: ?? 8H 7C 6D 5C 4D 3S
3: 5H
4: KC QD JS TD 9S 8D 7S 6H
5: ?? ?? ?? QC
6: ?? QS JD TC 9D 8S
7: ?? ?? ?? ?? 9H
Stock: 6C 2S 4S 8C KD 6S 7D JH
Waste: 3D 2H 7H 3H
Foundations: 4C 2D AH
Draw: 3
Pass: 3 of 3','taking-back',1570,'[["4C-3 3H-3", 0.5073, "The first move gives the 3 of hearts a place. Then you can play 5 more cards, starting with the 7 of hearts and the 2 of hearts, and the Queen of clubs moves to turn a card."], ["draw 4S-3", 0.0865, "After that, no column has a place for the 4 of clubs when the best line needs one."], ["draw draw draw JH-5", 0.0814, "That draws past the 3 of hearts, and no draw brings it back to the top."]]','4C-3 3H-3 7H-6 2H-F draw draw 6S-6 5H-6 KD-3 QC-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(61,'1c22655118adc','1: KH QS JD TS
2: ?? 9H 8S 7D
3: ?? 3C
4: ?? ?? 8C
5: ?? ?? 6C 5H 4S 3H 2C
6: ?? ?? ?? 6D
7: ?? ?? ?? ?? QH JS TH 9S 8D 7S 6H 5C 4H 3S 2D
Stock: -
Waste: QC 5D 9D AS KD TD KS 9C 7C JC 4D
Foundations: 2H
Draw: 3
Pass: 1','digging',890,'[["6C-2", 0.6066, "That turns a card, in the deepest column that you can open now."], ["redeal draw 9D-1", 0.6066, "Then the 8 of clubs can move onto it, which turns a card."], ["9H-1", 0.2667, "The 9 of hearts hides only one card, and the 6 of clubs hides 2."]]','6C-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(62,'1c0530f2272ee','1: 7D 6C 5D 4C
2: JD
3: ?? KC QH JS TD 9S 8H 7S 6D
4: ?? ?? 7H
5: ?? ?? ?? ?? 3S
6: ?? ?? TH
7: ?? ?? ?? ?? ?? ?? KH
Stock: 9H 3C TC 2S KS 9D
Waste: 5C 2H 4H JC 4S KD 2C 8D
Foundations: 4D AH AS
Draw: 3
Pass: 1','draws',1090,'[["draw draw redeal draw draw draw draw 2S-F", 0.3002, "Then the 3 of spades can move, which turns a card."], ["draw TC-2", 0.0, "After that, no draw brings the 2 of spades to the top when it is needed."]]','draw draw redeal draw draw draw draw 2S-F 3S-F');
INSERT INTO "puzzles_storedpuzzle" VALUES(63,'1b5fbbc2e3180','1: 7S 6H
2: KC QH JC
3: 9C 8D 7C 6D 5C 4D
4: ?? 7H
5: KD QS JH
6: ?? ?? ?? ?? ?? 8C 7D 6C
7: ?? ?? ?? ?? ?? ?? 5H 4S
Stock: TC 2D 5D 6S QD 8H KS
Waste: JD 9D 9S
Foundations: 4C AD 4H AS
Draw: 3
Pass: 2 of 3','twins',1240,'[["draw 5D-6", 0.5222, "The 4 of spades needs a red 5. Then you can play the 4 of spades, and the 5 of hearts moves to turn a card."], ["5H-6", 0.2907, "That turns a card now, but it takes the only place for the 5 of diamonds. The best line finds room for the 5 of hearts as well."]]','draw 5D-6 4S-6 5H-F');
INSERT INTO "puzzles_storedpuzzle" VALUES(64,'16bcec86b0a64','1: KS QD
2: ?? 9C 8H 7S
3: ?? 8C
4: 3S
5: ?? ?? ?? ?? 9S
6: ?? ?? 4H
7: ?? ?? ?? ?? TS 9D 8S 7H 6C 5H 4C 3H 2S
Stock: KC 9H 2H AH QC 5C 7C TC QH JS QS JH 6S 6D 5S
Waste: KH
Foundations: 2C 4D
Draw: 3
Pass: 1','draws',1580,'[["3S-6 KH-4", 0.5582, "The first move empties a column for the King of hearts. Then you can play the 2 of hearts, the Ace of hearts, the 6 of diamonds and the 5 of spades, and the 4 of hearts moves to turn a card."], ["draw draw draw draw draw redeal draw draw draw draw draw 6D-2", 0.2047, "That draws past the King of hearts, and no draw brings it back to the top."], ["draw 2H-4", 0.0, "That draws past the King of hearts, and no draw brings it back to the top."]]','3S-6 KH-4 draw 2H-6 draw draw draw draw redeal draw AH-F 2H-F draw draw draw draw redeal draw draw draw draw 6D-2 draw 5S-2 4H-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(65,'1cae44e2ffbf2','1: KD QS JH TS 9H 8C 7D
2: 8S 7H 6S 5D
3: KH QC JD TC 9D
4: ?? ?? ?? TH 9S 8H 7S 6D
5: ?? 5H
6: KS QD JC
7: ?? TD 9C 8D 7C 6H
Stock: QH KC
Waste: -
Foundations: 5C 2D 3H 5S
Draw: 1
Pass: 1','digging',840,'[["TH-6", 1.0, "That turns a card, in the deepest column that you can open now."], ["8S-3 draw draw KC-2", 0.9998, "The first move empties a column for the King of clubs. The last move gives the Queen of hearts a place."], ["TD-6", 0.4, "That takes the only place for the 10 of hearts, which hides 3 cards."]]','TH-6');
INSERT INTO "puzzles_storedpuzzle" VALUES(66,'1de1f9480d629','1: 6C
2: ?? 4H
3: ?? 7C
4: ?? ?? ?? 9D
5: ?? ?? ?? ?? 2H
6: ?? ?? ?? ?? ?? 5C 4D
7: ?? ?? ?? ?? ?? ?? TC
Stock: -
Waste: 6H 3C 9H KC JD 2S QS 8S 4S TH AS 5S 8H 8D 7S 5D JC TD 3H TS 6S 5H KH QC
Foundations: -
Draw: 3
Pass: 1','twins',1240,'[["redeal draw 9H-7", 0.3085, "Then you can play the 3 of clubs, and the 2 of hearts moves to turn a card."], ["9D-7", 0.0656, "That turns a card now, but it takes the only place for the 9 of hearts. The best line digs a column with 4 hidden cards, not 3."]]','redeal draw 9H-7 3C-2 2H-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(67,'1dc813a073e34','1: 8S 7H 6C
2: KH QC
3: ?? 2H
4: ?? ?? 8D 7C 6H 5C 4D
5: ?? ?? TH
6: ?? ?? ?? ?? TS 9H
7: ?? ?? ?? ?? 4C 3D
Stock: 7S JD KS TD
Waste: 2S KD 8H JS 6S JC 3S TC 9D 3H 5H 8C 6D QS 4S
Foundations: 2C AD AS
Draw: 3
Pass: 1','draws',1230,'[["draw draw redeal draw draw draw draw 8C-6", 0.6011, "Then you can play the 5 of hearts, and the 4 of clubs moves to turn a card."], ["8S-6 draw KS-1", 0.338, "After that, no column has a place for the 8 of clubs when the best line needs one."]]','draw draw redeal draw draw draw draw 8C-6 5H-1 4C-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(68,'107f7ed55ab9b','1: QC JD TC 9H 8C 7H 6S 5H
2: -
3: 8D 7S 6H 5S 4H 3C 2H
4: ?? 9D 8S
5: KS QD JC TD 9S
6: ?? ?? ?? ?? 5C
7: ?? ?? ?? QS JH
Stock: QH
Waste: 4S 7C 4D JS TS 6C 9C TH 4C KD 5D 3D 2C
Foundations: 2D 3S
Draw: 3
Pass: 1','draws',1200,'[["draw redeal draw draw draw 4C-1", 0.8469, "The 3 of diamonds needs a black 4. Then you can play the 3 of diamonds and the King of diamonds, and the Queen of spades moves to turn a card."], ["draw redeal draw draw draw draw 3D-F", 0.8352, "Then the 4 of diamonds can follow it."], ["draw redeal draw 4D-6", 0.5522, "After that, no draw brings the King of diamonds to the top when it is needed."]]','draw redeal draw draw draw 4C-1 draw 3D-1 draw redeal draw draw draw KD-2 QS-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(69,'173ecd103fd05','1: KC QH JS TD 9C
2: 9D 8S 7D 6S
3: ?? QC
4: KH
5: -
6: 8D 7S
7: ?? ?? ?? ?? QS JH TC 9H 8C
Stock: 5S JC 9S TH TS
Waste: -
Foundations: 6C 6D 8H 4S
Draw: 1
Pass: 1','digging',880,'[["QS-4", 0.9499, "That turns a card, in the deepest column that you can open now."], ["draw 5S-F", 0.9499, "Then the 6 of spades can follow it."], ["QC-4", 0.55, "That takes the only place for the Queen of spades, which hides 4 cards."]]','QS-4');
INSERT INTO "puzzles_storedpuzzle" VALUES(70,'14079c306eb9c','1: QC JH
2: ?? 6D
3: TS 9H 8S 7H 6C
4: ?? ?? 5D 4S 3H
5: ?? ?? 4C
6: ?? ?? 6H
7: ?? ?? ?? ?? ?? ?? JS
Stock: KS 5S QS KD 6S JC
Waste: 9C 2H 5H 8C 2C 9S AH 4H QD TD TH 9D
Foundations: AC 4D 2S
Draw: 3
Pass: 1','twins',1180,'[["draw draw redeal draw 5H-3", 0.838, "The 4 of spades needs a red 5. Then you can play the 4 of spades, and the 5 of diamonds moves to turn a card."], ["5D-3", 0.3074, "That turns a card now, but it takes the only place for the 5 of hearts. The best line finds room for the 5 of diamonds as well."]]','draw draw redeal draw 5H-3 4S-3 5D-F');
INSERT INTO "puzzles_storedpuzzle" VALUES(71,'1ceb6315b9e01','1: KH QS JD TC 9H 8C
2: -
3: ?? JC
4: ?? ?? QH JS
5: ?? ?? ?? 5D
6: ?? ?? ?? ?? ?? 9C
7: ?? ?? ?? ?? ?? 6H 5C 4H 3S
Stock: 8S 4C KS 4D 9D KC 7C
Waste: 8D 8H TS JH 5S 9S TH
Foundations: 3C 3H AS
Draw: 3
Pass: 1','draws',1010,'[["TH-4", 0.3965, "The 9 of clubs needs a red 10. Moving it turns a card."], ["draw draw KC-2", 0.1045, "That draws past the 10 of hearts, and no draw brings it back to the top."], ["draw KS-2", 0.1027, "That draws past the 10 of hearts, and no draw brings it back to the top."], ["draw draw draw redeal draw draw draw 4C-F", 0.0643, "That draws past the 10 of hearts, and no draw brings it back to the top."], ["draw draw draw redeal draw draw draw 4C-5", 0.0643, "That draws past the 10 of hearts, and no draw brings it back to the top."]]','TH-4 9C-4');
INSERT INTO "puzzles_storedpuzzle" VALUES(72,'1d43dc5c6303c','1: QS JD TC
2: ?? KS QD
3: 9D 8C 7H 6S 5H
4: ?? ?? ?? TD 9S 8H
5: TS 9H 8S 7D
6: ?? TH 9C 8D
7: ?? ?? ?? ?? ?? 5S
Stock: QC QH
Waste: KC KH 6D JH
Foundations: 6C 3D 3H 3S
Draw: 1
Pass: 1','kings',1340,'[["9D-1 KS-3", 0.4848, "The first move empties a column for the King of spades. The last move turns the last hidden card of its column."], ["9D-1 draw draw redeal draw draw KH-3", 0.4762, "The first move empties a column for the King of hearts. The last move gives the Queen of clubs a place."], ["9D-1 draw draw redeal draw KC-3", 0.0, "That takes the only empty column from the King of spades, which hides one card."]]','9D-1 KS-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(73,'1071cf6a3a446','1: KC QD JC TH
2: 9C 8H 7S
3: KD
4: KH QC JD TS 9H 8C 7D 6S 5D 4S 3D 2S
5: JS
6: ?? 5S 4D 3S
7: ?? ?? ?? ?? ?? JH TC 9D 8S 7H
Stock: QH 9S TD
Waste: 7C QS
Foundations: 6C AD 5H
Draw: 3
Pass: 1','draws',1050,'[["QS-3", 0.9924, "The Jack of hearts needs a black Queen. Moving it turns a card."], ["draw TD-5", 0.0, "That draws past the Queen of spades, and no draw brings it back to the top."]]','QS-3 JH-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(74,'1b44a34011750','1: QS JH TS 9D 8C 7H 6C
2: ?? JC TD 9S 8D 7C 6H 5C 4H
3: KC QD JS TH
4: ?? QC JD TC 9H
5: ?? 6S
6: ?? ?? 5S 4D 3S 2D
7: ?? ?? ?? 7S
Stock: 3D 4C 4S 8S 6D KH QH 8H 2C KD 2H
Waste: 3H 9C
Foundations: AH AS
Draw: 3
Pass: 1','draws',970,'[["9C-3", 0.9998, "The 8 of hearts needs a black 9. Then you can play the 8 of hearts, and the 7 of spades moves to turn a card."], ["draw draw draw draw redeal draw draw 8S-4", 0.7263, "That draws past the 9 of clubs, and no draw brings it back to the top."], ["draw draw draw draw 2H-F", 0.7108, "That draws past the 9 of clubs, and no draw brings it back to the top."]]','9C-3 draw draw draw draw redeal draw draw draw 8H-3 7S-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(75,'12a4fb362eccb','1: QH
2: JC TH 9C 8H 7C 6H 5C 4D 3C 2D
3: KD QS JD TC 9D 8C 7D 6C 5H 4C 3D 2C
4: ?? ?? 3S
5: ?? QD
6: ?? ?? ?? 6D
7: ?? ?? ?? ?? 4S
Stock: 8D KS 4H 8S KH
Waste: QC 5S TD 6S 9S 9H 5D
Foundations: 2H AS
Draw: 3
Pass: 1','kings',1390,'[["JC-5 draw draw redeal draw draw draw KS-2", 0.2206, "The first move empties a column for the King of spades. The Queen of diamonds needs a black King. Moving it turns a card."], ["JC-5 draw draw KH-2", 0.0, "That takes the only empty column from the King of spades."]]','JC-5 draw draw redeal draw draw draw KS-2 QD-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(76,'153abdee19d54','1: KH QS JH TC
2: ?? 4H
3: ?? ?? 4S
4: ?? ?? KC
5: 7S 6D
6: ?? ?? ?? ?? KS QD JC TD 9C
7: ?? ?? ?? ?? ?? 6S
Stock: 7D 8H TH TS 9S 9H 2H JS 5S QC JD
Waste: 7H 8C 7C 5D QH
Foundations: AC 3D AH 2S
Draw: 3
Pass: 1','draws',980,'[["QH-4", 0.79, "Then you can play the 5 of spades, and the 4 of hearts moves to turn a card."], ["draw draw draw 5S-5", 0.3479, "That draws past the Queen of hearts, and no draw brings it back to the top."], ["draw draw draw draw redeal draw draw draw draw 2H-F", 0.2914, "That draws past the Queen of hearts, and no draw brings it back to the top."], ["draw draw 9H-1", 0.2686, "That draws past the Queen of hearts, and no draw brings it back to the top."]]','QH-4 draw draw draw 5S-5 4H-5');
INSERT INTO "puzzles_storedpuzzle" VALUES(77,'19f860cacdaba','1: 6D
2: ?? JS TD 9C
3: ?? 7H
4: ?? ?? ?? KH QS JH TC 9H
5: ?? ?? ?? ?? 5D
6: ?? ?? ?? 8D
7: ?? ?? ?? ?? ?? KS
Stock: JD 8S 8H 3S 9S 2H KD 2D QH 4S 7S JC 5C 6H 7D 3H
Waste: 3D 6C
Foundations: 3C AH
Draw: 3
Pass: 1','twins',1030,'[["8D-2", 0.8348, "That turns the card under it."], ["6C-3", 0.8297, "Then the 5 of diamonds can move onto it, which turns a card."], ["draw draw 2H-F", 0.6145, "That draws past the 6 of clubs, and no draw brings it back to the top."], ["draw draw draw draw draw draw redeal draw draw draw draw 4S-5", 0.5781, "That draws past the 6 of clubs, and no draw brings it back to the top."], ["draw draw draw QH-7", 0.564, "That draws past the 6 of clubs, and no draw brings it back to the top."], ["draw draw draw draw draw draw redeal draw draw draw draw draw 5C-1", 0.5258, "That draws past the 6 of clubs, and no draw brings it back to the top."], ["draw 8H-2", 0.471, "That takes the only place for the 8 of diamonds, which hides 3 cards."]]','8D-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(78,'1e64cd573aea9','1: 5D 4S 3D
2: ?? 9C 8D 7C 6H 5S
3: ?? 6D 5C 4H
4: -
5: ?? ?? ?? ?? JD TC 9D 8C 7D 6C 5H
6: ?? ?? TS
7: ?? ?? ?? QH JS
Stock: -
Waste: 6S QS 9S TD TH KC QC 8S 9H KS 7S 8H KH
Foundations: 2C AD AH 3S
Draw: 3
Pass: 2 of 3','kings',1240,'[["redeal draw draw KC-4", 0.4311, "The Queen of hearts needs a black King. Moving it turns a card."], ["KH-4", 0.1772, "That takes the only empty column from the King of clubs."], ["redeal draw draw draw 9H-6", 0.0, "After that, no draw brings the King of clubs to the top when it is needed."]]','redeal draw draw KC-4 QH-4');
INSERT INTO "puzzles_storedpuzzle" VALUES(79,'17fa4eda466dc','1: KH QC
2: ?? 9S 8D 7C 6H
3: TS
4: ?? ?? ?? KC
5: ?? TH
6: ?? ?? ?? ?? 8S 7H 6S 5H 4C
7: ?? ?? ?? ?? ?? 8H
Stock: 9C JH JC
Waste: 2C QS TD 7S TC
Foundations: 6D 4H 5S
Draw: 3
Pass: 1','twins',1200,'[["draw redeal draw draw 9C-5", 0.6227, "The 8 of hearts needs a black 9. Moving it turns a card."], ["9S-5", 0.3727, "That turns a card now, but it takes the only place for the 9 of clubs. The best line digs a column with 5 hidden cards, not 1."]]','draw redeal draw draw 9C-5 8H-5');
INSERT INTO "puzzles_storedpuzzle" VALUES(80,'19b0022bcded2','1: TC 9H 8C 7H 6C
2: 3S 2H
3: ?? ?? 4C 3D 2S
4: 5S
5: ?? ?? ?? ?? QD JC TH 9S
6: ?? ?? ?? ?? 6S
7: ?? ?? ?? ?? ?? TS
Stock: 8H 7S TD JS KS 6H QH 7C 7D 3H KH 4S 4D 5C 8D
Waste: 2D JH
Foundations: 2C AD
Draw: 3
Pass: 1','twins',1340,'[["draw draw draw draw draw redeal draw 8H-5", 0.2738, "Then you can play the 4 of diamonds, the 3 of spades and the King of spades, and the Queen of diamonds moves to turn a card."], ["draw draw draw draw draw redeal draw draw draw draw draw 4D-4", 0.2738, "That does no harm, and leaves the real choice for your next move."], ["draw draw draw draw draw 8D-5", 0.0, "That takes the only place for the 8 of hearts."]]','draw draw draw draw draw redeal draw 8H-5 draw draw draw draw 4D-4 3S-4 draw redeal draw draw KS-2 QD-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(81,'14b02df245b74','1: 2S
2: ?? JS
3: ?? ?? 4C
4: ?? ?? 7C 6H
5: ?? ?? ?? ?? 9S
6: ?? ?? ?? ?? QS JH TC 9H 8C
7: ?? ?? ?? ?? ?? 3C
Stock: KC 2H 3S 5S JC 4D 7S 6S 6D
Waste: 4S TS KD AH 7D 8S 9D 6C 5H 2C
Foundations: 3D
Draw: 3
Pass: 1','taking-back',1590,'[["3D-3 2S-3 draw draw draw redeal draw KD-1", 0.5754, "The first move gives the 2 of spades a place. The Queen of spades needs a red King. Moving it turns a card."], ["draw draw draw redeal draw draw draw draw 2H-7", 0.5747, "That shifts the draws, so that the 4 of diamonds comes up to be played."], ["3D-3 2C-3", 0.0, "That covers the 3 of diamonds, which could go up now."], ["draw draw 4D-F", 0.0, "The 4 of diamonds is still useful as a place for the 3 of clubs."]]','3D-3 2S-3 draw draw draw redeal draw KD-1 QS-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(82,'1b4a644b9496b','1: KS QD
2: JS TH 9C 8D 7S 6H 5C 4H 3S 2H
3: ?? 5S
4: ?? ?? ?? KH
5: ?? ?? 9D 8S 7D
6: ?? ?? ?? 8C 7H 6C 5H 4C 3H
7: ?? 5D 4S
Stock: JD 7C 6D 8H TD JH
Waste: KD 9H TS 9S TC QH KC
Foundations: 3D AS
Draw: 1
Pass: 1','kings',1310,'[["JS-1 KH-2", 0.6735, "The first move empties a column for the King of hearts. The last move turns the card under it."], ["JS-1 KC-2", 0.0, "That takes the only empty column from the King of hearts, which hides 3 cards."], ["JS-1 draw draw draw draw draw draw redeal draw KD-2", 0.0, "That takes the only empty column from the King of hearts, which hides 3 cards."]]','JS-1 KH-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(83,'167a23fa9cb0f','1: 4D
2: KC QH
3: 7D 6S 5D
4: ?? ?? 7H 6C 5H 4C 3D 2C
5: ?? ?? ?? KS QD
6: ?? ?? ?? ?? TH 9C
7: ?? ?? ?? ?? ?? 9D
Stock: 5S QC 6H KH JD 2S QS KD 8S 9S 4S TS
Waste: 7C 9H JH 2D JS
Foundations: 3H AS
Draw: 3
Pass: 1','draws',930,'[["JS-5", 0.7601, "The 10 of hearts needs a black Jack. Moving it turns a card."], ["draw draw 2S-F", 0.4365, "That draws past the Jack of spades, and no draw brings it back to the top."], ["draw draw draw 8S-7", 0.3994, "That draws past the Jack of spades, and no draw brings it back to the top."]]','JS-5 TH-5');
INSERT INTO "puzzles_storedpuzzle" VALUES(84,'129c4b2638d30','1: KC QH JS
2: KS
3: -
4: -
5: ?? ?? TH 9C 8D 7C 6D 5C
6: ?? TD
7: ?? ?? ?? QS JH TC 9H 8S 7H 6C 5D 4C
Stock: 7D TS 9D 8C 6H 9S JD QC 8H
Waste: JC
Foundations: 2C 4D 4H 6S
Draw: 1
Pass: 1','digging',910,'[["TH-1", 0.8039, "That turns a card, in the deepest column that you can open now."], ["draw draw draw draw draw draw 9S-6", 0.7956, "That gives the 8 of hearts a place."], ["TD-1", 0.5789, "That takes the only place for the 10 of hearts, which hides 2 cards."]]','TH-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(85,'10c812f860a5f','1: 9C 8D 7S 6D
2: 4C
3: ?? TD
4: ?? ?? ?? 6S 5D
5: ?? ?? ?? ?? 8H
6: ?? ?? ?? ?? JD
7: ?? ?? ?? ?? ?? ?? 5C 4H
Stock: 6C 8S 7H 9D KH 4S 5H 3S
Waste: 8C 2S 6H KD 7D 7C 3C JH
Foundations: 4D AH AS
Draw: 3
Pass: 1','raising',1310,'[["5D-F", 0.6674, "Then you can play the 6 of diamonds, the 3 of spades and the 6 of hearts, and the 5 of clubs moves to turn a card."], ["draw draw draw 3S-7", 0.6674, "That does no harm, and leaves the real choice for your next move."], ["draw draw 4S-4", 0.3487, "That covers the 5 of diamonds, which could go up now."], ["5C-1", 0.336, "That turns a card now, but it covers the 6 of diamonds, which could soon go up. The best line finds room for the 5 of clubs as well."], ["draw draw draw redeal draw draw 7C-5", 0.3188, "That changes which cards the draws bring up, for the worse."]]','5D-F 6D-F draw draw draw 3S-7 redeal draw 6H-1 5C-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(86,'1d4dce3c05bbc','1: KD QC
2: QH JC TD 9S 8D 7S 6D 5C 4H 3S
3: 9C 8H 7C
4: KH
5: ?? ?? 8C 7D 6S 5D
6: ?? ?? ?? KS
7: ?? ?? TS 9D 8S 7H 6C 5H 4S 3H 2C
Stock: -
Waste: QS 6H 3C 3D QD 9H TH 4C TC 5S JS KC 4D
Foundations: 2D
Draw: 3
Pass: 1','kings',1260,'[["QH-6 KS-2", 0.7171, "The first move empties a column for the King of spades. The last move turns the card under it."], ["QH-6 redeal draw draw draw draw KC-2", 0.0, "That takes the only empty column from the King of spades, which hides 3 cards."]]','QH-6 KS-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(87,'123612ed225e8','1: KC QH JS TH 9S 8D
2: TC
3: ?? ?? 8C
4: KD
5: ?? 7S 6D 5S 4D 3S
6: ?? ?? ?? ?? ?? 8S 7H
7: ?? ?? ?? ?? 7C
Stock: -
Waste: TD JC 9C 6H 7D 4H TS QC KH 5D JD 4S 8H QS QD 5C
Foundations: 3C AD 2H AS
Draw: 3
Pass: 1 of 3','digging',870,'[["7C-1", 0.2856, "That turns a card, in the deepest column that you can open now."], ["7S-1", 0.041, "That takes the only place for the 7 of clubs, which hides 4 cards."]]','7C-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(88,'18b2decea8dbb','1: -
2: 7H 6C 5H 4S 3H
3: ?? 6D 5C
4: ?? ?? ?? 3S
5: ?? ?? ?? ?? QD JS TD 9S 8H
6: ?? JC
7: ?? ?? ?? ?? ?? ?? QC JH TS 9D
Stock: 8D KC KD KS 2S JD 7D 4D 3D 9C 6S 3C QH
Waste: 5S 6H
Foundations: 2C AH AS
Draw: 3
Pass: 2 of 3','kings',950,'[["draw KD-1", 0.3131, "The Queen of clubs needs a red King. Moving it turns a card."], ["draw draw draw draw 3C-F", 0.112, "After that, no draw brings the King of diamonds to the top when it is needed."], ["draw draw draw draw draw redeal draw draw KS-1", 0.0803, "That takes the only empty column from the King of diamonds."]]','draw KD-1 QC-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(89,'18e27ecbfd618','1: KH QC JH TS 9H 8S 7H 6C 5H
2: 7C
3: ?? ?? 6H
4: ?? KS
5: ?? ?? ?? JC TH
6: ?? ?? ?? ?? 4D 3C
7: ?? ?? QS
Stock: 5D 4H TD KC 8H
Waste: 9D 5S JS 2C JD 6D 5C TC
Foundations: AC 3D 2H 4S
Draw: 3
Pass: 1','twins',1290,'[["draw draw redeal draw draw 6D-2", 0.7209, "Then you can play the Jack of diamonds, the 2 of clubs and the 3 of clubs, and the 4 of diamonds moves to turn a card."], ["6H-2", 0.3918, "That turns a card now, but it takes the only place for the 6 of diamonds. The best line digs a column with 4 hidden cards, not 2."]]','draw draw redeal draw draw 6D-2 JD-7 2C-F 3C-F 4D-F');
INSERT INTO "puzzles_storedpuzzle" VALUES(90,'134d1069703f4','1: KH
2: KS
3: ?? JH
4: ?? 8C
5: ?? 4S
6: ?? ?? ?? ?? ?? JC TH 9C
7: ?? ?? ?? ?? ?? ?? 4D 3S
Stock: JD 9D QS 9H 2C 7C 5C 7D 4C
Waste: 4H QH 6C KD AC 5H QD TS 5S 7H 7S 6H TD
Foundations: 2D 3H AS
Draw: 3
Pass: 1','draws',1320,'[["draw draw draw redeal draw draw draw draw draw draw draw 7D-4", 0.6563, "The 6 of clubs needs a red 7. Then you can play the 6 of clubs, the 3 of hearts and the Queen of hearts, and the Jack of clubs moves to turn a card."], ["3H-5 draw draw draw redeal draw draw draw draw draw draw 2C-5", 0.654, "The first move gives the 2 of clubs a place. The last move gets it out of the waste while it has a place."], ["draw QS-1", 0.2854, "After that, no draw brings the 7 of diamonds to the top when it is needed."]]','draw draw draw redeal draw draw draw draw draw draw draw 7D-4 draw redeal draw 6C-4 3H-5 QH-2 JC-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(91,'15cf63e5ed564','1: KH QC
2: KS QD JS TD 9S 8H 7C 6D 5S
3: 7S
4: ?? ?? TC 9H 8S 7D 6S
5: ?? TH
6: ?? JH TS
7: ?? ?? ?? JD
Stock: 8D KC JC KD
Waste: 9D 8C
Foundations: 5C 4D 6H 3S
Draw: 3
Pass: 1','digging',900,'[["JD-1", 0.9987, "That turns a card, in the deepest column that you can open now."], ["TC-7", 0.9986, "That turns the card under it."], ["JH-1", 0.7449, "That takes the only place for the Jack of diamonds, which hides 3 cards."]]','JD-1');
INSERT INTO "puzzles_storedpuzzle" VALUES(92,'1c9c547dc68de','1: KS QD JC TH
2: ?? 6S 5H 4S 3H
3: ?? QS
4: ?? JH TC
5: JS TD 9C 8H 7S 6H 5S 4H 3S 2H
6: ?? ?? ?? ?? ?? 8C 7H
7: ?? ?? ?? JD
Stock: -
Waste: 6C 8S KC KD 7C
Foundations: 5C 6D AS
Draw: 3
Pass: 1','digging',900,'[["6S-6", 0.8126, "That turns the last hidden card of its column."], ["JD-3", 0.8123, "That turns a card, in the deepest column that you can open now."], ["JH-3", 0.5419, "That takes the only place for the Jack of diamonds, which hides 3 cards."]]','6S-6');
INSERT INTO "puzzles_storedpuzzle" VALUES(93,'10884fcb51ed6','1: KH QS JD TC 9H 8S 7D 6S 5H
2: KC QH JS
3: ?? 6H 5C 4H 3C 2H
4: ?? ?? ?? 3D
5: ?? ?? TD
6: ?? ?? ?? ?? 6C 5D
7: ?? ?? ?? QC
Stock: KS TS 9D 8H 3H 8C 7S TH
Waste: KD 8D QD JC
Foundations: AC AD 3S
Draw: 1
Pass: 1','twins',600,'[["TD-2", 0.4359, "That turns the card under it."], ["draw draw draw draw draw draw draw draw TH-2", 0.0, "That takes the only place for the 10 of diamonds, which hides 2 cards."]]','TD-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(94,'16c2c18168a3b','1: 6H 5S 4H
2: ?? JD TS 9H 8C 7H 6S
3: KD QS
4: ?? ?? ?? 7D 6C 5H 4S 3H
5: ?? ?? ?? ?? JH TC 9D
6: ?? ?? QH JS TH 9C 8H
7: ?? ?? ?? TD
Stock: KH 8D
Waste: QD 6D 9S
Foundations: 2C 4D AH 2S
Draw: 3
Pass: 3 of 3','digging',900,'[["JH-3", 0.4036, "That turns a card, in the deepest column that you can open now."], ["9S-7", 0.4036, "That gives the 8 of diamonds a place."], ["JD-3", 0.121, "That takes the only place for the Jack of hearts, which hides 4 cards."]]','JH-3');
INSERT INTO "puzzles_storedpuzzle" VALUES(95,'1f6609d18bba9','1: KD QC JH TC 9H
2: ?? 9S 8D 7S
3: 3H
4: ?? ?? ?? 3C
5: ?? ?? ?? ?? 5S
6: ?? ?? ?? ?? 8S 7D 6S
7: ?? ?? ?? ?? ?? ?? JS
Stock: 8H
Waste: 2D KS 8C 4C JC 6C 2C 5C QD 6D 7C 4S KC JD
Foundations: AC AD 2H
Draw: 3
Pass: 1','twins',1210,'[["draw redeal draw 8C-1", 0.5525, "That shifts the draws, so that the 2 of clubs comes up to be played. Then you can play the 3 of hearts and the 2 of clubs, and the 3 of clubs moves to turn a card."], ["3H-F", 0.5418, "That does no harm, and leaves the real choice for your next move."], ["8S-1", 0.2809, "That turns a card now, but it takes the only place for the 8 of clubs."]]','draw redeal draw 8C-1 3H-F draw draw draw draw redeal draw draw 2C-F 3C-F');
INSERT INTO "puzzles_storedpuzzle" VALUES(96,'10de4b4589596','1: TS
2: ?? 7H 6S 5D
3: KS QD JC TD 9S 8D 7S 6H 5S 4D 3S
4: 5H 4S
5: -
6: ?? ?? KD QC JD
7: ?? ?? ?? ?? TH
Stock: 4H TC 8H JH 3H QH 9D 8S KH 7D
Waste: JS KC
Foundations: 6C 3D 2H AS
Draw: 3
Pass: 1','kings',1460,'[["KC-5", 0.9989, "The Queen of hearts needs a black King. Then you can play 5 more cards, starting with the Queen of hearts and the 3 of hearts, and the 10 of hearts moves to turn a card."], ["KD-5", 0.7912, "That turns a card now, but it takes the only empty column from the King of clubs. The best line digs a column with 4 hidden cards, not 2."], ["draw draw draw draw redeal draw draw draw 9D-1", 0.5384, "That draws past the King of clubs, and no draw brings it back to the top."], ["draw draw draw KH-5", 0.5331, "After that, no empty column is left for the King of clubs when the best line needs one."]]','KC-5 draw draw QH-5 3H-F draw draw redeal draw TC-6 4H-F JS-5 TH-5');
INSERT INTO "puzzles_storedpuzzle" VALUES(97,'1d5f852089018','1: KS
2: ?? 4C
3: ?? 9C 8D 7C 6D 5C
4: ?? KC QH
5: ?? ?? ?? ?? 4S
6: ?? ?? 2C
7: ?? ?? ?? ?? ?? ?? KD QC JD TS 9H 8S 7D
Stock: 3C
Waste: TH 6H 4H 5H 7H 7S 5S TD 9S KH
Foundations: 4D 2H 2S
Draw: 1
Pass: 1','taking-back',1580,'[["4D-3 3D-2 2C-2", 0.2317, "The first move gives the 3 of clubs a place. The last move turns the card under it."], ["4D-3 draw 3C-3", 0.2211, "The first move gives the 3 of clubs a place. The last move gets it out of the waste while it has a place."], ["draw redeal draw draw draw 4H-3", 0.0, "After that, no column has a place for the 4 of diamonds when the best line needs one."]]','4D-3 3D-2 2C-2');
INSERT INTO "puzzles_storedpuzzle" VALUES(98,'175df8640044b','1: KD QC JH
2: QS JD TC 9H 8S 7D 6S
3: TH 9C 8H 7C
4: ?? ?? TD 9S 8D 7S 6D 5C
5: ?? ?? ?? ?? 3H 2S
6: ?? ?? ?? ?? KS
7: ?? ?? ?? ?? ?? 4D 3S
Stock: KC 4H 4S 9D JC 8C 4C
Waste: JS 3D
Foundations: 2C AD
Draw: 1
Pass: 1','twins',600,'[["4D-4", 0.4869, "That turns the card under it."], ["draw draw 4H-4", 0.0, "That takes the only place for the 4 of diamonds, which hides 5 cards."]]','4D-4');
INSERT INTO "puzzles_storedpuzzle" VALUES(99,'18f09afe1175f','1: KS QD JC TH 9C 8H
2: 9D 8C 7D
3: ?? 6D 5C 4D
4: ?? ?? ?? 3H 2C
5: ?? ?? 6H
6: ?? QS JD TC
7: ?? ?? ?? ?? ?? 8D
Stock: 9H TD QH JH 2D
Waste: 7S JS TS KD 5H 7H 7C KC
Foundations: 2H 6S
Draw: 3
Pass: 1','draws',1440,'[["9D-6 KC-2", 0.3233, "The first move empties a column for the King of clubs. Then you can play the 6 of spades and the 7 of clubs, and the 6 of hearts moves to turn a card."], ["draw draw redeal draw draw draw 9H-6", 0.0, "After that, no column has a place for the 9 of diamonds when the best line needs one."]]','9D-6 KC-2 6S-6 7C-7 6H-7');
INSERT INTO "puzzles_storedpuzzle" VALUES(100,'15bf808f62462','1: KS QH JS TD
2: KH QS
3: 7D
4: ?? ?? ?? KD QC JH TS 9H 8C 7H 6C 5D 4S
5: ?? ?? 4D 3C
6: 9S 8D 7C 6D 5C 4H 3S
7: ?? 9D
Stock: JC TH 3H 5S 6S 8S 9C 7S 6H 5H 8H 4C
Waste: QD KC
Foundations: 3D AH AS
Draw: 3
Pass: 3 of 3','kings',1610,'[["9S-1 KC-6", 0.5838, "The first move empties a column for the King of clubs. The Queen of diamonds needs a black King. Then you can play the Queen of diamonds, the 3 of hearts, the 8 of spades and the 7 of diamonds, and the King of diamonds moves to turn a card."], ["draw draw 8S-7", 0.3458, "That draws past the King of clubs, and no draw brings it back to the top."], ["9S-1 KD-6", 0.2845, "That turns a card now, but it takes the only empty column from the King of clubs. The best line finds room for the King of diamonds as well."], ["draw 3H-4", 0.1888, "That draws past the King of clubs, and no draw brings it back to the top."]]','9S-1 KC-6 QD-6 draw 3H-4 draw 8S-7 7D-7 KD-3');
CREATE TABLE "puzzles_syncedtry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "code" varchar(13) NOT NULL, "note" text NOT NULL CHECK ((JSON_VALID("note") OR "note" IS NULL)), "player_id" bigint NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_note_a_puzzle" UNIQUE ("player_id", "code"));
INSERT INTO "puzzles_syncedtry" VALUES(1,'12ffa4ad8a3ea','{"code": "12ffa4ad8a3ea", "theme": "digging", "level": 840, "at": 1798552998706, "right": false, "cards": "", "due": 0}',1);
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE UNIQUE INDEX "players_player_groups_player_id_group_id_f0f08112_uniq" ON "players_player_groups" ("player_id", "group_id");
CREATE INDEX "players_player_groups_player_id_05fbd2b9" ON "players_player_groups" ("player_id");
CREATE INDEX "players_player_groups_group_id_d49437ee" ON "players_player_groups" ("group_id");
CREATE UNIQUE INDEX "players_player_user_permissions_player_id_permission_id_2eab507e_uniq" ON "players_player_user_permissions" ("player_id", "permission_id");
CREATE INDEX "players_player_user_permissions_player_id_9f79ca06" ON "players_player_user_permissions" ("player_id");
CREATE INDEX "players_player_user_permissions_permission_id_a765c573" ON "players_player_user_permissions" ("permission_id");
CREATE INDEX "players_playersession_expire_date_5077073c" ON "players_playersession" ("expire_date");
CREATE INDEX "players_playersession_player_id_2cd03304" ON "players_playersession" ("player_id");
CREATE INDEX "account_emailconfirmation_email_address_id_5b7f8c58" ON "account_emailconfirmation" ("email_address_id");
CREATE UNIQUE INDEX "account_emailaddress_user_id_email_987c8728_uniq" ON "account_emailaddress" ("user_id", "email");
CREATE UNIQUE INDEX "unique_verified_email" ON "account_emailaddress" ("email") WHERE "verified";
CREATE INDEX "account_emailaddress_user_id_2c513194" ON "account_emailaddress" ("user_id");
CREATE INDEX "account_emailaddress_email_03be32b2" ON "account_emailaddress" ("email");
CREATE UNIQUE INDEX "unique_primary_email" ON "account_emailaddress" ("user_id", "primary") WHERE "primary";
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE INDEX "results_of_a_player" ON "leaderboard_result" ("player_id", "id");
CREATE INDEX "leaderboard_entry_result_id_88b6bf81" ON "leaderboard_entry" ("result_id");
CREATE INDEX "board_order" ON "leaderboard_entry" ("board", "key", "id");
CREATE INDEX "feed" ON "community_post" ("id") WHERE (NOT "is_hidden" AND "parent_id" IS NULL);
CREATE INDEX "feed_by_topic" ON "community_post" ("topic", "id") WHERE (NOT "is_hidden" AND "parent_id" IS NULL);
CREATE INDEX "feed_by_day" ON "community_post" ("day", "id") WHERE (NOT "is_hidden" AND "parent_id" IS NULL);
CREATE INDEX "feed_by_both" ON "community_post" ("day", "topic", "id") WHERE (NOT "is_hidden" AND "parent_id" IS NULL);
CREATE INDEX "replies_in_order" ON "community_post" ("parent_id", "id", "is_hidden") WHERE "parent_id" IS NOT NULL;
CREATE INDEX "community_post_author_id_a6c5f564" ON "community_post" ("author_id");
CREATE INDEX "community_post_result_id_0f37d9b7" ON "community_post" ("result_id");
CREATE INDEX "community_report_reporter_id_140ae3f3" ON "community_report" ("reporter_id");
CREATE INDEX "community_report_post_id_cbf47c40" ON "community_report" ("post_id");
CREATE UNIQUE INDEX "one_unlimited_table" ON "daily_dailytable" ("daily_id", "draw") WHERE "passes" IS NULL;
CREATE INDEX "daily_dailytable_daily_id_53afa7ec" ON "daily_dailytable" ("daily_id");
CREATE INDEX "players_player_email_3a55cceb" ON "players_player" ("email");
CREATE INDEX "players_player_browser_key_0e9f70ff" ON "players_player" ("browser_key");
CREATE INDEX "puzzles_storedpuzzle_level_326cd2f8" ON "puzzles_storedpuzzle" ("level");
CREATE INDEX "puzzles_dailypuzzle_puzzle_id_0a7f2696" ON "puzzles_dailypuzzle" ("puzzle_id");
CREATE INDEX "puzzles_syncedtry_player_id_0c746fe6" ON "puzzles_syncedtry" ("player_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',40);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',22);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',85);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('account_emailaddress',0);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('leaderboard_entry',6);
INSERT INTO "sqlite_sequence" VALUES('community_report',1);
INSERT INTO "sqlite_sequence" VALUES('players_player',2);
INSERT INTO "sqlite_sequence" VALUES('daily_dailytable',9);
INSERT INTO "sqlite_sequence" VALUES('players_syncedrecord',8);
INSERT INTO "sqlite_sequence" VALUES('leaderboard_attempt',3);
INSERT INTO "sqlite_sequence" VALUES('leaderboard_result',2);
INSERT INTO "sqlite_sequence" VALUES('leaderboard_level',6);
INSERT INTO "sqlite_sequence" VALUES('puzzles_storedpuzzle',100);
INSERT INTO "sqlite_sequence" VALUES('puzzles_dailypuzzle',5);
INSERT INTO "sqlite_sequence" VALUES('puzzles_syncedtry',1);
INSERT INTO "sqlite_sequence" VALUES('community_post',2);
COMMIT;
