BEGIN TRANSACTION;
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
INSERT INTO "auth_group" VALUES(1,'Editors');
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_group_permissions" VALUES(1,1,5);
INSERT INTO "auth_group_permissions" VALUES(2,1,6);
INSERT INTO "auth_group_permissions" VALUES(3,1,7);
INSERT INTO "auth_group_permissions" VALUES(4,1,8);
INSERT INTO "auth_group_permissions" VALUES(5,1,9);
INSERT INTO "auth_group_permissions" VALUES(6,1,10);
INSERT INTO "auth_group_permissions" VALUES(7,1,11);
INSERT INTO "auth_group_permissions" VALUES(8,1,12);
INSERT INTO "auth_group_permissions" VALUES(9,1,13);
INSERT INTO "auth_group_permissions" VALUES(10,1,14);
INSERT INTO "auth_group_permissions" VALUES(11,1,15);
INSERT INTO "auth_group_permissions" VALUES(12,1,16);
INSERT INTO "auth_group_permissions" VALUES(13,1,17);
INSERT INTO "auth_group_permissions" VALUES(14,1,18);
INSERT INTO "auth_group_permissions" VALUES(15,1,19);
INSERT INTO "auth_group_permissions" VALUES(16,1,20);
INSERT INTO "auth_group_permissions" VALUES(17,1,26);
INSERT INTO "auth_group_permissions" VALUES(18,1,27);
INSERT INTO "auth_group_permissions" VALUES(19,1,28);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_edition','Can add edition');
INSERT INTO "auth_permission" VALUES(2,1,'change_edition','Can change edition');
INSERT INTO "auth_permission" VALUES(3,1,'delete_edition','Can delete edition');
INSERT INTO "auth_permission" VALUES(4,1,'view_edition','Can view edition');
INSERT INTO "auth_permission" VALUES(5,2,'add_game','Can add game');
INSERT INTO "auth_permission" VALUES(6,2,'change_game','Can change game');
INSERT INTO "auth_permission" VALUES(7,2,'delete_game','Can delete game');
INSERT INTO "auth_permission" VALUES(8,2,'view_game','Can view game');
INSERT INTO "auth_permission" VALUES(9,3,'add_tutorial','Can add tutorial');
INSERT INTO "auth_permission" VALUES(10,3,'change_tutorial','Can change tutorial');
INSERT INTO "auth_permission" VALUES(11,3,'delete_tutorial','Can delete tutorial');
INSERT INTO "auth_permission" VALUES(12,3,'view_tutorial','Can view tutorial');
INSERT INTO "auth_permission" VALUES(13,4,'add_step','Can add step');
INSERT INTO "auth_permission" VALUES(14,4,'change_step','Can change step');
INSERT INTO "auth_permission" VALUES(15,4,'delete_step','Can delete step');
INSERT INTO "auth_permission" VALUES(16,4,'view_step','Can view step');
INSERT INTO "auth_permission" VALUES(17,5,'add_figure','Can add figure');
INSERT INTO "auth_permission" VALUES(18,5,'change_figure','Can change figure');
INSERT INTO "auth_permission" VALUES(19,5,'delete_figure','Can delete figure');
INSERT INTO "auth_permission" VALUES(20,5,'view_figure','Can view figure');
INSERT INTO "auth_permission" VALUES(21,6,'add_shipped','Can add shipped');
INSERT INTO "auth_permission" VALUES(22,6,'change_shipped','Can change shipped');
INSERT INTO "auth_permission" VALUES(23,6,'delete_shipped','Can delete shipped');
INSERT INTO "auth_permission" VALUES(24,6,'view_shipped','Can view shipped');
INSERT INTO "auth_permission" VALUES(25,7,'add_feedback','Can add feedback');
INSERT INTO "auth_permission" VALUES(26,7,'change_feedback','Can change feedback');
INSERT INTO "auth_permission" VALUES(27,7,'delete_feedback','Can delete feedback');
INSERT INTO "auth_permission" VALUES(28,7,'view_feedback','Can view feedback');
INSERT INTO "auth_permission" VALUES(29,8,'add_match','Can add match');
INSERT INTO "auth_permission" VALUES(30,8,'change_match','Can change match');
INSERT INTO "auth_permission" VALUES(31,8,'delete_match','Can delete match');
INSERT INTO "auth_permission" VALUES(32,8,'view_match','Can view match');
INSERT INTO "auth_permission" VALUES(33,9,'add_action','Can add action');
INSERT INTO "auth_permission" VALUES(34,9,'change_action','Can change action');
INSERT INTO "auth_permission" VALUES(35,9,'delete_action','Can delete action');
INSERT INTO "auth_permission" VALUES(36,9,'view_action','Can view action');
INSERT INTO "auth_permission" VALUES(37,10,'add_seat','Can add seat');
INSERT INTO "auth_permission" VALUES(38,10,'change_seat','Can change seat');
INSERT INTO "auth_permission" VALUES(39,10,'delete_seat','Can delete seat');
INSERT INTO "auth_permission" VALUES(40,10,'view_seat','Can view seat');
INSERT INTO "auth_permission" VALUES(41,11,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(42,11,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(43,11,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(44,11,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(45,12,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(46,12,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(47,12,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(48,12,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(49,13,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(50,13,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(51,13,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(52,13,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(53,14,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(54,14,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(55,14,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(56,14,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(57,15,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(58,15,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(59,15,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(60,15,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(61,16,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(62,16,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(63,16,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(64,16,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(65,17,'add_accessattempt','Can add access attempt');
INSERT INTO "auth_permission" VALUES(66,17,'change_accessattempt','Can change access attempt');
INSERT INTO "auth_permission" VALUES(67,17,'delete_accessattempt','Can delete access attempt');
INSERT INTO "auth_permission" VALUES(68,17,'view_accessattempt','Can view access attempt');
INSERT INTO "auth_permission" VALUES(69,18,'add_accesslog','Can add access log');
INSERT INTO "auth_permission" VALUES(70,18,'change_accesslog','Can change access log');
INSERT INTO "auth_permission" VALUES(71,18,'delete_accesslog','Can delete access log');
INSERT INTO "auth_permission" VALUES(72,18,'view_accesslog','Can view access log');
INSERT INTO "auth_permission" VALUES(73,19,'add_accessfailurelog','Can add access failure');
INSERT INTO "auth_permission" VALUES(74,19,'change_accessfailurelog','Can change access failure');
INSERT INTO "auth_permission" VALUES(75,19,'delete_accessfailurelog','Can delete access failure');
INSERT INTO "auth_permission" VALUES(76,19,'view_accessfailurelog','Can view access failure');
INSERT INTO "auth_permission" VALUES(77,20,'add_accessattemptexpiration','Can add access attempt expiration');
INSERT INTO "auth_permission" VALUES(78,20,'change_accessattemptexpiration','Can change access attempt expiration');
INSERT INTO "auth_permission" VALUES(79,20,'delete_accessattemptexpiration','Can delete access attempt expiration');
INSERT INTO "auth_permission" VALUES(80,20,'view_accessattemptexpiration','Can view access attempt expiration');
INSERT INTO "auth_permission" VALUES(81,21,'add_revision','Can add revision');
INSERT INTO "auth_permission" VALUES(82,21,'change_revision','Can change revision');
INSERT INTO "auth_permission" VALUES(83,21,'delete_revision','Can delete revision');
INSERT INTO "auth_permission" VALUES(84,21,'view_revision','Can view revision');
INSERT INTO "auth_permission" VALUES(85,22,'add_version','Can add version');
INSERT INTO "auth_permission" VALUES(86,22,'change_version','Can change version');
INSERT INTO "auth_permission" VALUES(87,22,'delete_version','Can delete version');
INSERT INTO "auth_permission" VALUES(88,22,'view_version','Can view version');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
INSERT INTO "auth_user" VALUES(1,'pbkdf2_sha256$1000000$lxGpL3UlbZlpGsMFpr5pFF$qmZkZIwWI578M69Qy88kbV8vhg5YKz9Mo9l6JSjclBg=','2026-12-25 08:25:12.984939',0,'edith','','',1,1,'2026-12-25 08:25:12.055769','');
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_user_groups" VALUES(1,1,1);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
INSERT INTO "axes_accesslog" VALUES(1,'<unknown>',NULL,'edith','<unknown>','<unknown>','2026-12-25 08:25:12.981700','2026-12-25 08:25:16.314862','4f30699547a40e58ccc7c8f750473640555b8b46fa7bd01db2052b5043b3cb3c');
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES(1,'13','The Board',2,'[{"changed": {"fields": ["Opening text"]}}]',4,1,'2026-12-25 08:25:13.996410');
INSERT INTO "django_admin_log" VALUES(2,'13','The Board',2,'[{"changed": {"fields": ["Opening text"]}}]',4,1,'2026-12-25 08:25:14.386242');
INSERT INTO "django_admin_log" VALUES(3,'26','The Box',1,'[{"added": {}}, {"added": {"name": "figure", "object": "Picture"}}]',4,1,'2026-12-25 08:25:14.868571');
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'tutorials','edition');
INSERT INTO "django_content_type" VALUES(2,'tutorials','game');
INSERT INTO "django_content_type" VALUES(3,'tutorials','tutorial');
INSERT INTO "django_content_type" VALUES(4,'tutorials','step');
INSERT INTO "django_content_type" VALUES(5,'tutorials','figure');
INSERT INTO "django_content_type" VALUES(6,'tutorials','shipped');
INSERT INTO "django_content_type" VALUES(7,'feedback','feedback');
INSERT INTO "django_content_type" VALUES(8,'play','match');
INSERT INTO "django_content_type" VALUES(9,'play','action');
INSERT INTO "django_content_type" VALUES(10,'play','seat');
INSERT INTO "django_content_type" VALUES(11,'admin','logentry');
INSERT INTO "django_content_type" VALUES(12,'auth','permission');
INSERT INTO "django_content_type" VALUES(13,'auth','group');
INSERT INTO "django_content_type" VALUES(14,'auth','user');
INSERT INTO "django_content_type" VALUES(15,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(16,'sessions','session');
INSERT INTO "django_content_type" VALUES(17,'axes','accessattempt');
INSERT INTO "django_content_type" VALUES(18,'axes','accesslog');
INSERT INTO "django_content_type" VALUES(19,'axes','accessfailurelog');
INSERT INTO "django_content_type" VALUES(20,'axes','accessattemptexpiration');
INSERT INTO "django_content_type" VALUES(21,'reversion','revision');
INSERT INTO "django_content_type" VALUES(22,'reversion','version');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-25 08:25:10.825674');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2026-12-25 08:25:10.858702');
INSERT INTO "django_migrations" VALUES(3,'admin','0001_initial','2026-12-25 08:25:10.869223');
INSERT INTO "django_migrations" VALUES(4,'admin','0002_logentry_remove_auto_add','2026-12-25 08:25:10.885736');
INSERT INTO "django_migrations" VALUES(5,'admin','0003_logentry_add_action_flag_choices','2026-12-25 08:25:10.898414');
INSERT INTO "django_migrations" VALUES(6,'contenttypes','0002_remove_content_type_name','2026-12-25 08:25:10.927771');
INSERT INTO "django_migrations" VALUES(7,'auth','0002_alter_permission_name_max_length','2026-12-25 08:25:10.945917');
INSERT INTO "django_migrations" VALUES(8,'auth','0003_alter_user_email_max_length','2026-12-25 08:25:10.962152');
INSERT INTO "django_migrations" VALUES(9,'auth','0004_alter_user_username_opts','2026-12-25 08:25:10.976799');
INSERT INTO "django_migrations" VALUES(10,'auth','0005_alter_user_last_login_null','2026-12-25 08:25:10.992921');
INSERT INTO "django_migrations" VALUES(11,'auth','0006_require_contenttypes_0002','2026-12-25 08:25:10.993518');
INSERT INTO "django_migrations" VALUES(12,'auth','0007_alter_validators_add_error_messages','2026-12-25 08:25:11.006458');
INSERT INTO "django_migrations" VALUES(13,'auth','0008_alter_user_username_max_length','2026-12-25 08:25:11.020042');
INSERT INTO "django_migrations" VALUES(14,'auth','0009_alter_user_last_name_max_length','2026-12-25 08:25:11.035679');
INSERT INTO "django_migrations" VALUES(15,'auth','0010_alter_group_name_max_length','2026-12-25 08:25:11.057349');
INSERT INTO "django_migrations" VALUES(16,'auth','0011_update_proxy_permissions','2026-12-25 08:25:11.072691');
INSERT INTO "django_migrations" VALUES(17,'auth','0012_alter_user_first_name_max_length','2026-12-25 08:25:11.094500');
INSERT INTO "django_migrations" VALUES(18,'axes','0001_initial','2026-12-25 08:25:11.103744');
INSERT INTO "django_migrations" VALUES(19,'axes','0002_auto_20151217_2044','2026-12-25 08:25:11.160279');
INSERT INTO "django_migrations" VALUES(20,'axes','0003_auto_20160322_0929','2026-12-25 08:25:11.175011');
INSERT INTO "django_migrations" VALUES(21,'axes','0004_auto_20181024_1538','2026-12-25 08:25:11.196492');
INSERT INTO "django_migrations" VALUES(22,'axes','0005_remove_accessattempt_trusted','2026-12-25 08:25:11.202055');
INSERT INTO "django_migrations" VALUES(23,'axes','0006_remove_accesslog_trusted','2026-12-25 08:25:11.213232');
INSERT INTO "django_migrations" VALUES(24,'axes','0007_alter_accessattempt_unique_together','2026-12-25 08:25:11.234320');
INSERT INTO "django_migrations" VALUES(25,'axes','0008_accessfailurelog','2026-12-25 08:25:11.246213');
INSERT INTO "django_migrations" VALUES(26,'axes','0009_add_session_hash','2026-12-25 08:25:11.256367');
INSERT INTO "django_migrations" VALUES(27,'axes','0010_accessattemptexpiration','2026-12-25 08:25:11.264346');
INSERT INTO "django_migrations" VALUES(28,'feedback','0001_initial','2026-12-25 08:25:11.265872');
INSERT INTO "django_migrations" VALUES(29,'play','0001_initial','2026-12-25 08:25:11.291826');
INSERT INTO "django_migrations" VALUES(30,'reversion','0001_squashed_0004_auto_20160611_1202','2026-12-25 08:25:11.362483');
INSERT INTO "django_migrations" VALUES(31,'reversion','0002_add_index_on_version_for_content_type_and_db','2026-12-25 08:25:11.369354');
INSERT INTO "django_migrations" VALUES(32,'sessions','0001_initial','2026-12-25 08:25:11.371121');
INSERT INTO "django_migrations" VALUES(33,'tutorials','0001_initial','2026-12-25 08:25:11.448705');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "feedback_feedback" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "message" text NOT NULL, "email" varchar(254) NOT NULL, "page" varchar(500) NOT NULL, "sent_at" datetime NOT NULL, "handled" bool NOT NULL);
CREATE TABLE "play_action" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "position" text NOT NULL, "action" varchar(40) NOT NULL, "source" varchar(10) NOT NULL, "match_id" bigint NOT NULL REFERENCES "play_match" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_action_a_number" UNIQUE ("match_id", "number"));
INSERT INTO "play_action" VALUES(1,1,1,'red=0 blue=0 turn=red','r2','person',1);
INSERT INTO "play_action" VALUES(2,2,2,'red=38 blue=0 turn=blue','r3','person',1);
INSERT INTO "play_action" VALUES(3,1,2,'red=0 blue=0 turn=red','r3','throw',2);
INSERT INTO "play_action" VALUES(4,1,1,'red=0,0,0,0 yellow=0,0,0,0 turn=red','r6','person',3);
INSERT INTO "play_action" VALUES(5,2,1,'red=0,0,0,0 yellow=0,0,0,0 turn=red die=6 sixes=1','m0','site',3);
CREATE TABLE "play_match" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(22) NOT NULL UNIQUE, "game" varchar(50) NOT NULL, "options" text NOT NULL CHECK ((JSON_VALID("options") OR "options" IS NULL)), "online" bool NOT NULL, "own_dice" bool NOT NULL, "setup" text NOT NULL CHECK ((JSON_VALID("setup") OR "setup" IS NULL)), "host" varchar(22) NOT NULL, "code" varchar(6) NULL UNIQUE, "stage" varchar(10) NOT NULL, "first_position" text NOT NULL, "position" text NOT NULL, "seed" varchar(64) NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "arranged" integer unsigned NOT NULL CHECK ("arranged" >= 0), "length" integer unsigned NOT NULL CHECK ("length" >= 0), "throws" integer unsigned NOT NULL CHECK ("throws" >= 0), "tally" text NOT NULL CHECK ((JSON_VALID("tally") OR "tally" IS NULL)), "lessons" text NOT NULL CHECK ((JSON_VALID("lessons") OR "lessons" IS NULL)), "moved_at" datetime NOT NULL, "rematch_id" bigint NULL REFERENCES "play_match" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "play_match" VALUES(1,'bHjtKVq1eoswgW4eRYtaoA','snakes-and-ladders','{"finish": "exact", "six_again": true}',0,1,'{"dice": "own", "players": 2, "finish": "exact", "six_again": true, "name_1": "", "color_1": "red", "computer_1": "", "name_2": "", "color_2": "blue", "computer_2": "", "name_3": "", "color_3": "green", "computer_3": "", "name_4": "", "color_4": "yellow", "computer_4": "", "first": ""}','9oCUAX0PNQO_m8JrIGfbKA',NULL,'playing','red=0 blue=0 turn=red','red=38 blue=3 turn=red','96d9a973057d731ee4c7d951d1098f7cd0766296bd0d0d543341e9773724e7c0',2,0,2,0,'{"red": {"roll": 1, "move": 1, "climb": 1, "r2": 1}, "blue": {"roll": 1, "move": 1, "r3": 1}}','{"climb": 1}','2026-12-25 08:25:15.359714',NULL);
INSERT INTO "play_match" VALUES(2,'60nfShvC4d2EzuqZY7yEtA','snakes-and-ladders','{"finish": "exact", "six_again": true}',1,0,'{"name": "", "players": 2, "finish": "exact", "six_again": true}','KHqwbABjrXnQNApR8CVOnQ',NULL,'playing','red=0 blue=0 turn=red','red=3 blue=0 turn=blue','2ff035df38b6bcc0b22a688073f733a193c59b6ed04ee44905c7f8d801853789',2,1,1,1,'{"red": {"roll": 1, "move": 1, "r3": 1}}','{}','2026-12-25 08:25:15.761283',NULL);
INSERT INTO "play_match" VALUES(3,'s86hBuxLqBUbOiF7uz10AA','ludo','{"tokens": 4, "easy_start": false, "bonus_roll": false, "blockades": false}',0,1,'{"dice": "own", "players": 2, "tokens": 4, "easy_start": false, "bonus_roll": false, "blockades": false, "name_1": "", "color_1": "red", "computer_1": "", "name_2": "", "color_2": "yellow", "computer_2": "", "name_3": "", "color_3": "green", "computer_3": "", "name_4": "", "color_4": "blue", "computer_4": "", "first": ""}','f3jAnsry-dnNi8BeF_2_zQ',NULL,'playing','red=0,0,0,0 yellow=0,0,0,0 turn=red','red=0,0,0,1 yellow=0,0,0,0 turn=red sixes=1','32b257acd4e00ce2be0079ea3253c20748b6d517cc41f7d9502bc547c4ff259e',1,0,2,0,'{"red": {"roll": 1, "r6": 1, "move": 1, "leave": 1, "safe": 1, "again": 1}}','{"leave": 1}','2026-12-25 08:25:15.987908',NULL);
CREATE TABLE "play_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "color" varchar(20) NOT NULL, "name" varchar(40) NOT NULL, "player" varchar(22) NOT NULL, "computer" varchar(20) NOT NULL, "secret" varchar(22) NOT NULL, "match_id" bigint NOT NULL REFERENCES "play_match" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_seat_a_color" UNIQUE ("match_id", "color"));
INSERT INTO "play_seat" VALUES(1,'red','','','','qo4w0wQfhYiBDlLywC7mmg',1);
INSERT INTO "play_seat" VALUES(2,'blue','','','','BqMe3gapbjifMQftJFby7w',1);
INSERT INTO "play_seat" VALUES(3,'red','','KHqwbABjrXnQNApR8CVOnQ','','IJacKbxe9lrxpGUVReoyig',2);
INSERT INTO "play_seat" VALUES(4,'blue','Bo','CAdwaSm1GZmxUkWCCZ_EZw','','h33KT65oIl-XAFw0xkIWIw',2);
INSERT INTO "play_seat" VALUES(5,'red','','','','FnR6eyJduCtzY7QZSC0ReA',3);
INSERT INTO "play_seat" VALUES(6,'yellow','','','','44FihdB8eN4XuTRctLYp2g',3);
CREATE TABLE "reversion_revision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "date_created" datetime NOT NULL, "comment" text NOT NULL, "user_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "reversion_revision" VALUES(1,'2026-12-25 08:25:11.650002','Imported from a file.',NULL);
INSERT INTO "reversion_revision" VALUES(2,'2026-12-25 08:25:11.768321','Imported from a file.',NULL);
INSERT INTO "reversion_revision" VALUES(3,'2026-12-25 08:25:11.874277','Imported from a file.',NULL);
INSERT INTO "reversion_revision" VALUES(4,'2026-12-25 08:25:11.956431','Imported from a file.',NULL);
INSERT INTO "reversion_revision" VALUES(5,'2026-12-25 08:25:13.997004','Changed Opening text.',1);
INSERT INTO "reversion_revision" VALUES(6,'2026-12-25 08:25:14.386771','Changed Opening text.',1);
INSERT INTO "reversion_revision" VALUES(7,'2026-12-25 08:25:14.873591','Added. Added figure “Picture”.',1);
CREATE TABLE "reversion_version" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" varchar(191) NOT NULL, "format" varchar(255) NOT NULL, "serialized_data" text NOT NULL, "object_repr" text NOT NULL, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "revision_id" integer NOT NULL REFERENCES "reversion_revision" ("id") DEFERRABLE INITIALLY DEFERRED, "db" varchar(191) NOT NULL);
INSERT INTO "reversion_version" VALUES(1,'1','json','[{"model": "tutorials.tutorial", "pk": 1, "fields": {"game": 1, "title": "Learn Snakes & Ladders: Tutorial", "slug": "tutorial", "summary": "Learn Snakes & Ladders in seven short steps, with a picture of the board for each and moves to try.", "layout": "steps", "published": true}}]','Learn Snakes & Ladders: Tutorial',3,1,'default');
INSERT INTO "reversion_version" VALUES(2,'1','json','[{"model": "tutorials.step", "pk": 1, "fields": {"tutorial": 1, "order": 1, "title": "The Board", "key": "the-board", "text": "Snakes & Ladders is a race for 2 to 4 players, with one piece each.\n\nThe board has 10 rows of 10 squares, numbered in a zigzag from the bottom left. The first row, 1 to 10, runs left to right. The second, 11 to 20, runs back from right to left, and so on to the top.\n\nEveryone starts off the board, on 0. The first to land on **exactly 100** wins.", "explains": "", "published": true}}]','The Board',4,1,'default');
INSERT INTO "reversion_version" VALUES(3,'1','json','[{"model": "tutorials.figure", "pk": 1, "fields": {"step": 1, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=0 blue=0 turn=red", "moves": "", "show": "after", "arrows": "1>10 11>20", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Both pieces wait on 0. The arrows show the way along the first two rows.", "text": ""}}]','Diagram',5,1,'default');
INSERT INTO "reversion_version" VALUES(4,'2','json','[{"model": "tutorials.step", "pk": 2, "fields": {"tutorial": 1, "order": 2, "title": "Rolling & Moving", "key": "rolling-moving", "text": "On your turn, roll one die and move that many squares forward. Just add the roll to the number you are on: a 4 from the start takes you to square 4.\n\nThen the next player goes, unless you rolled a **6**. A 6 lets you roll again.\n\nPieces never bump each other, so several can share a square.", "explains": "roll move", "published": true}}]','Rolling & Moving',4,1,'default');
INSERT INTO "reversion_version" VALUES(5,'2','json','[{"model": "tutorials.figure", "pk": 2, "fields": {"step": 2, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=0 blue=0 turn=red", "moves": "r5 r3", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Red rolled a 5 and moved to 5. Then Blue rolled a 3 and moved to 3.", "text": ""}}]','Diagram',5,1,'default');
INSERT INTO "reversion_version" VALUES(6,'3','json','[{"model": "tutorials.figure", "pk": 3, "fields": {"step": 2, "order": 2, "kind": "exercise", "title": "", "prompt": "Red is on 9 and rolls a 4. Where does Red end up?", "position": "red=9 blue=3 turn=red", "moves": "r4", "show": "after", "arrows": "", "marks": "", "goal": "landing", "hint": "Add 4 to 9. After 10, the path turns up and runs to the left.", "file": "", "alt": "", "caption": "", "text": ""}}]','Red is on 9 and rolls a 4. Where does Red end up?',5,1,'default');
INSERT INTO "reversion_version" VALUES(7,'3','json','[{"model": "tutorials.step", "pk": 3, "fields": {"tutorial": 1, "order": 3, "title": "Climbing Ladders", "key": "climbing-ladders", "text": "End your move on the **foot** of a ladder and you climb straight to its top. Walking past it doesn’t count.\n\nThere are eleven ladders: 2→38, 7→14, 8→31, 15→26, 21→42, 28→84, 36→44, 51→67, 71→91, 78→98 and 87→94.\n\nThe longest is 28→84, which lifts you 56 squares.", "explains": "climb", "published": true}}]','Climbing Ladders',4,1,'default');
INSERT INTO "reversion_version" VALUES(8,'4','json','[{"model": "tutorials.figure", "pk": 4, "fields": {"step": 3, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=0 blue=0 turn=red", "moves": "r2", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Red rolls a 2, lands at the foot of a ladder and climbs to 38.", "text": ""}}]','Diagram',5,1,'default');
INSERT INTO "reversion_version" VALUES(9,'5','json','[{"model": "tutorials.figure", "pk": 5, "fields": {"step": 3, "order": 2, "kind": "exercise", "title": "", "prompt": "Blue is on 25. Which roll climbs a ladder?", "position": "red=38 blue=25 turn=blue", "moves": "", "show": "after", "arrows": "", "marks": "", "goal": "climb", "hint": "Ladders start on the green squares. Count from 25 to the next one.", "file": "", "alt": "", "caption": "", "text": ""}}]','Blue is on 25. Which roll climbs a ladder?',5,1,'default');
INSERT INTO "reversion_version" VALUES(10,'4','json','[{"model": "tutorials.step", "pk": 4, "fields": {"tutorial": 1, "order": 4, "title": "Sliding Down Snakes", "key": "sliding-down-snakes", "text": "End your move on a snake’s **head** and you slide down to its tail. Landing on a tail does nothing.\n\nThere are ten snakes: 16→6, 46→25, 49→11, 62→19, 64→60, 74→53, 89→68, 92→88, 95→75 and 99→80.\n\nThe longest is 62→19, which costs you 43 squares.", "explains": "slide", "published": true}}]','Sliding Down Snakes',4,1,'default');
INSERT INTO "reversion_version" VALUES(11,'6','json','[{"model": "tutorials.figure", "pk": 6, "fields": {"step": 4, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=38 blue=45 turn=blue", "moves": "r4", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Blue lands on the snake’s head on 49 and slides down to 11.", "text": ""}}]','Diagram',5,1,'default');
INSERT INTO "reversion_version" VALUES(12,'7','json','[{"model": "tutorials.figure", "pk": 7, "fields": {"step": 4, "order": 2, "kind": "exercise", "title": "", "prompt": "Red is on 43 and rolls a 3. Where does Red end up?", "position": "red=43 blue=11 turn=red", "moves": "r3", "show": "after", "arrows": "", "marks": "", "goal": "landing", "hint": "Count three squares. If a snake’s head is there, follow it to its tail.", "file": "", "alt": "", "caption": "", "text": ""}}]','Red is on 43 and rolls a 3. Where does Red end up?',5,1,'default');
INSERT INTO "reversion_version" VALUES(13,'5','json','[{"model": "tutorials.step", "pk": 5, "fields": {"tutorial": 1, "order": 5, "title": "Rolling a Six", "key": "rolling-a-six", "text": "Roll a **6**, and you make your move and then roll again. Another 6? Move and roll once more. There is no limit to how many sixes you can chain.\n\nOnly a 6 does this. Snakes and ladders give no extra roll.", "explains": "again", "published": true}}]','Rolling a Six',4,1,'default');
INSERT INTO "reversion_version" VALUES(14,'8','json','[{"model": "tutorials.figure", "pk": 8, "fields": {"step": 5, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=38 blue=11 turn=red", "moves": "r6", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Red rolls a 6 and goes from 38 to 44. It is still Red’s turn.", "text": ""}}]','Diagram',5,1,'default');
INSERT INTO "reversion_version" VALUES(15,'9','json','[{"model": "tutorials.figure", "pk": 9, "fields": {"step": 5, "order": 2, "kind": "exercise", "title": "", "prompt": "Blue is on 11 and rolls a 6, and then a 3. Where does Blue end up?", "position": "red=44 blue=11 turn=blue", "moves": "r6 r3", "show": "after", "arrows": "", "marks": "", "goal": "landing", "hint": "Move 6 squares first, and count the 3 from there.", "file": "", "alt": "", "caption": "", "text": ""}}]','Blue is on 11 and rolls a 6, and then a 3. Where does Blue end up?',5,1,'default');
INSERT INTO "reversion_version" VALUES(16,'6','json','[{"model": "tutorials.step", "pk": 6, "fields": {"tutorial": 1, "order": 6, "title": "Reaching Square 100", "key": "reaching-square-100", "text": "You need the **exact roll** to land on 100. If you roll too high, you stay where you are: a 5 on square 98 does nothing.\n\nFrom 98, a 2 wins, but a 1 meets the snake on 99!\n\nSo the leader can be stuck for a while, and the others get a chance to catch up.", "explains": "overshoot", "published": true}}]','Reaching Square 100',4,1,'default');
INSERT INTO "reversion_version" VALUES(17,'10','json','[{"model": "tutorials.figure", "pk": 10, "fields": {"step": 6, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=93 blue=80 turn=red", "moves": "r4", "show": "after", "arrows": "", "marks": "100", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Red has reached 97 and needs exactly a 3.", "text": ""}}]','Diagram',5,1,'default');
INSERT INTO "reversion_version" VALUES(18,'11','json','[{"model": "tutorials.figure", "pk": 11, "fields": {"step": 6, "order": 2, "kind": "exercise", "title": "", "prompt": "Red is on 96. Which roll wins the game?", "position": "red=96 blue=80 turn=red", "moves": "", "show": "after", "arrows": "", "marks": "", "goal": "win", "hint": "How many squares is it from 96 to 100?", "file": "", "alt": "", "caption": "", "text": ""}}]','Red is on 96. Which roll wins the game?',5,1,'default');
INSERT INTO "reversion_version" VALUES(19,'7','json','[{"model": "tutorials.step", "pk": 7, "fields": {"tutorial": 1, "order": 7, "title": "Winning & Tips", "key": "winning-tips", "text": "The first piece on 100 wins, and the game ends there.\n\nLuck decides everything, so the youngest player has as good a chance as the oldest. But it is more fun when you know what to cheer for:\n\n- **Hope for** the ladders 28→84 and 71→91.\n- **Beware of** the snake 62→19, and of 99→80, which costs 19 squares when you are one short of the goal.", "explains": "win", "published": true}}]','Winning & Tips',4,1,'default');
INSERT INTO "reversion_version" VALUES(20,'12','json','[{"model": "tutorials.figure", "pk": 12, "fields": {"step": 7, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=97 blue=80 turn=red", "moves": "r3", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Red rolls the 3, lands on 100 and wins.", "text": ""}}]','Diagram',5,1,'default');
INSERT INTO "reversion_version" VALUES(21,'13','json','[{"model": "tutorials.figure", "pk": 13, "fields": {"step": 7, "order": 2, "kind": "exercise", "title": "", "prompt": "Blue is on 93, and danger is near. Find a roll that meets a snake.", "position": "red=85 blue=93 turn=blue", "moves": "", "show": "after", "arrows": "", "marks": "", "goal": "slide", "hint": "There are two snakes’ heads within reach. Either will do.", "file": "", "alt": "", "caption": "", "text": ""}}]','Blue is on 93, and danger is near. Find a roll that meets a snake.',5,1,'default');
INSERT INTO "reversion_version" VALUES(22,'2','json','[{"model": "tutorials.tutorial", "pk": 2, "fields": {"game": 1, "title": "Snakes & Ladders", "slug": "rules", "summary": "The complete rules of Snakes & Ladders, with diagrams, exact odds and quick answers for disputes at the table.", "layout": "article", "published": true}}]','Snakes & Ladders',3,2,'default');
INSERT INTO "reversion_version" VALUES(23,'8','json','[{"model": "tutorials.step", "pk": 8, "fields": {"tutorial": 2, "order": 1, "title": "Objective and Setup", "key": "objective-and-setup", "text": "Be the first to land on square 100. You need the board, one die, and a piece for each of 2 to 4 players.\n\nAll pieces start off the board, on 0. Red goes first, then Blue, Green and Yellow.", "explains": "", "published": true}}]','Objective and Setup',4,2,'default');
INSERT INTO "reversion_version" VALUES(24,'14','json','[{"model": "tutorials.figure", "pk": 14, "fields": {"step": 8, "order": 1, "kind": "diagram", "title": "The start of a 4-player game", "prompt": "", "position": "red=0 blue=0 green=0 yellow=0 turn=red", "moves": "", "show": "after", "arrows": "1>10 11>20", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "The squares run in a zigzag, from 1 at the bottom left to 100 at the top left.", "text": ""}}]','The start of a 4-player game',5,2,'default');
INSERT INTO "reversion_version" VALUES(25,'9','json','[{"model": "tutorials.step", "pk": 9, "fields": {"tutorial": 2, "order": 2, "title": "Rolling and Moving", "key": "rolling-and-moving", "text": "Roll the die and move forward by that many squares. Pieces can share a square and never affect each other.", "explains": "", "published": true}}]','Rolling and Moving',4,2,'default');
INSERT INTO "reversion_version" VALUES(26,'15','json','[{"model": "tutorials.figure", "pk": 15, "fields": {"step": 9, "order": 1, "kind": "diagram", "title": "Around the corner", "prompt": "", "position": "red=9 blue=13 turn=red", "moves": "r4", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Red rolls a 4, turns up at the end of the row and joins Blue on 13.", "text": "A 6 gives you another roll, as often as you roll one. Nothing else does."}}]','Around the corner',5,2,'default');
INSERT INTO "reversion_version" VALUES(27,'10','json','[{"model": "tutorials.step", "pk": 10, "fields": {"tutorial": 2, "order": 3, "title": "Ladders and Snakes", "key": "ladders-and-snakes", "text": "Only the square on which your move ends counts. If it is the foot of a ladder, climb to the top. The ladders are 2→38, 7→14, 8→31, 15→26, 21→42, 28→84, 36→44, 51→67, 71→91, 78→98 and 87→94.", "explains": "", "published": true}}]','Ladders and Snakes',4,2,'default');
INSERT INTO "reversion_version" VALUES(28,'16','json','[{"model": "tutorials.figure", "pk": 16, "fields": {"step": 10, "order": 1, "kind": "diagram", "title": "Climbing a ladder", "prompt": "", "position": "red=25 blue=13 turn=red", "moves": "r3", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "A 3 takes Red to 28, and the ladder takes Red to 84.", "text": "If it is the head of a snake, slide down to the tail. The snakes are 16→6, 46→25, 49→11, 62→19, 64→60, 74→53, 89→68, 92→88, 95→75 and 99→80."}}]','Climbing a ladder',5,2,'default');
INSERT INTO "reversion_version" VALUES(29,'17','json','[{"model": "tutorials.figure", "pk": 17, "fields": {"step": 10, "order": 2, "kind": "diagram", "title": "Sliding down a snake", "prompt": "", "position": "red=84 blue=58 turn=blue", "moves": "r4", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "A 4 takes Blue to 62, and the snake takes Blue to 19.", "text": "You never go down a ladder or up a snake."}}]','Sliding down a snake',5,2,'default');
INSERT INTO "reversion_version" VALUES(30,'11','json','[{"model": "tutorials.step", "pk": 11, "fields": {"tutorial": 2, "order": 4, "title": "Winning and Tips", "key": "winning-and-tips", "text": "You need the exact roll to reach 100. A roll that would take you past it leaves you where you are. The first piece on 100 wins, and the game ends.", "explains": "", "published": true}}]','Winning and Tips',4,2,'default');
INSERT INTO "reversion_version" VALUES(31,'18','json','[{"model": "tutorials.figure", "pk": 18, "fields": {"step": 11, "order": 1, "kind": "diagram", "title": "The exact roll", "prompt": "", "position": "red=98 blue=85 turn=red", "moves": "", "show": "after", "arrows": "", "marks": "99 100", "goal": "", "hint": "", "file": "", "alt": "", "caption": "From 98, a 2 wins, a 1 meets the snake, and anything higher does nothing.", "text": "There is nothing to choose in this game, so its odds can be worked out exactly:\n\n- On average, a piece needs 33.8 turns to finish. With perfect luck it takes just 6 rolls.\n- Going first hardly matters: with two players, the first wins 50.9% of games.\n- The best ladder is 28→84, which saves 15.0 turns on average. Next comes 51→67, which saves 7.3 turns.\n- The worst snake is not the longest. The short 99→80 costs 13.5 turns, because it drops you behind so many other snakes. The long 62→19 costs 8.2 turns."}}]','The exact roll',5,2,'default');
INSERT INTO "reversion_version" VALUES(32,'12','json','[{"model": "tutorials.step", "pk": 12, "fields": {"tutorial": 2, "order": 5, "title": "Quick answers", "key": "quick-answers", "text": "- **Do I need a 6 to start?** No, any roll starts you. Some sets ask for a 1 or a 6.\n- **What if I roll too high for 100?** You stay put. Some sets bounce you back, or let you win anyway.\n- **If I cannot use a 6, do I still roll again?** Yes. Some sets give no extra roll for any 6.\n- **Do three sixes lose the turn?** No, keep rolling. Some sets send you back to the start.\n- **Can two pieces share a square?** Yes. Some sets send the first one back.\n- **Does a ladder earn another roll?** No, only a 6 does. Some families give one.", "explains": "", "published": true}}]','Quick answers',4,2,'default');
INSERT INTO "reversion_version" VALUES(33,'3','json','[{"model": "tutorials.tutorial", "pk": 3, "fields": {"game": 2, "title": "Learn Ludo: Tutorial", "slug": "tutorial", "summary": "Learn Ludo in eight short steps, with a picture of the board for each and moves to try.", "layout": "steps", "published": true}}]','Learn Ludo: Tutorial',3,3,'default');
INSERT INTO "reversion_version" VALUES(34,'13','json','[{"model": "tutorials.step", "pk": 13, "fields": {"tutorial": 3, "order": 1, "title": "The Board", "key": "the-board", "text": "Ludo is a race for 2 to 4 players. Each has **four tokens**, which begin in the base of their color, in a corner.\n\nYour tokens go once around the board, then up the lane of your color to your triangle at the center. That triangle is **home**.\n\nBring all four home first, and you win.", "explains": "", "published": true}}]','The Board',4,3,'default');
INSERT INTO "reversion_version" VALUES(35,'19','json','[{"model": "tutorials.figure", "pk": 19, "fields": {"step": 13, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=0,0,0,0 green=0,0,0,0 yellow=0,0,0,0 blue=0,0,0,0 turn=red", "moves": "", "show": "after", "arrows": "red:1>red:57", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "The whole journey of a red token, from its start square to home.", "text": ""}}]','Diagram',5,3,'default');
INSERT INTO "reversion_version" VALUES(36,'14','json','[{"model": "tutorials.step", "pk": 14, "fields": {"tutorial": 3, "order": 2, "title": "Leaving Base", "key": "leaving-base", "text": "It takes a **6** to bring a token out. Put it on your start square, the star on your color beside your base. That uses up the whole roll.\n\nIf no token of yours can play the roll, you pass. Don’t worry: everyone waits for a 6 sometimes.", "explains": "leave pass", "published": true}}]','Leaving Base',4,3,'default');
INSERT INTO "reversion_version" VALUES(37,'20','json','[{"model": "tutorials.figure", "pk": 20, "fields": {"step": 14, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=0,0,0,0 yellow=0,0,0,0 turn=red", "moves": "r6 m0", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Red rolls a 6 and brings a token out to the start square.", "text": ""}}]','Diagram',5,3,'default');
INSERT INTO "reversion_version" VALUES(38,'21','json','[{"model": "tutorials.figure", "pk": 21, "fields": {"step": 14, "order": 2, "kind": "exercise", "title": "", "prompt": "All of Yellow’s tokens are in base. Which roll brings one out?", "position": "red=0,0,0,4 yellow=0,0,0,0 turn=yellow", "moves": "", "show": "after", "arrows": "", "marks": "", "goal": "leave", "hint": "Only the highest roll opens the door.", "file": "", "alt": "", "caption": "", "text": ""}}]','All of Yellow’s tokens are in base. Which roll brings one out?',5,3,'default');
INSERT INTO "reversion_version" VALUES(39,'15','json','[{"model": "tutorials.step", "pk": 15, "fields": {"tutorial": 3, "order": 3, "title": "Moving Around the Board", "key": "moving-around-the-board", "text": "Roll the die and move **one** token that many squares, clockwise. With several tokens out, you choose which. You cannot split a roll, and if you can move, you must.\n\nTokens hop over each other freely, and your own can share a square.", "explains": "roll move", "published": true}}]','Moving Around the Board',4,3,'default');
INSERT INTO "reversion_version" VALUES(40,'22','json','[{"model": "tutorials.figure", "pk": 22, "fields": {"step": 15, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=0,0,3,16 yellow=0,0,0,6 turn=red", "moves": "r5 m3", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Red rolls a 5 and chooses the rear token, which follows the track around the corner.", "text": ""}}]','Diagram',5,3,'default');
INSERT INTO "reversion_version" VALUES(41,'23','json','[{"model": "tutorials.figure", "pk": 23, "fields": {"step": 15, "order": 2, "kind": "exercise", "title": "", "prompt": "Red rolls a 4. Where does the highlighted token end up?", "position": "red=0,0,0,10 yellow=0,0,0,6 turn=red", "moves": "r4 m10", "show": "after", "arrows": "", "marks": "", "goal": "landing", "hint": "Count four squares clockwise: up, across the top, and down. The token is on its 10th square now.", "file": "", "alt": "", "caption": "", "text": ""}}]','Red rolls a 4. Where does the highlighted token end up?',5,3,'default');
INSERT INTO "reversion_version" VALUES(42,'16','json','[{"model": "tutorials.step", "pk": 16, "fields": {"tutorial": 3, "order": 4, "title": "Rolling a Six", "key": "rolling-a-six", "text": "A **6** gives you another roll, even if you could not move with it.\n\nBut luck has a limit. A **third 6** in a row is not played, and your turn ends. The moves that you made with the first two stand.", "explains": "again forfeit", "published": true}}]','Rolling a Six',4,3,'default');
INSERT INTO "reversion_version" VALUES(43,'24','json','[{"model": "tutorials.figure", "pk": 24, "fields": {"step": 16, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=0,0,0,0 yellow=0,0,0,6 turn=red", "moves": "r6 m0 r6 m1 r6", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "The first 6 brings a token out, the second moves it, and the third is lost.", "text": ""}}]','Diagram',5,3,'default');
INSERT INTO "reversion_version" VALUES(44,'25','json','[{"model": "tutorials.figure", "pk": 25, "fields": {"step": 16, "order": 2, "kind": "exercise", "title": "", "prompt": "Red has just rolled two sixes in a row. Which roll would now be lost?", "position": "red=0,0,0,7 yellow=0,0,0,6 turn=red sixes=2", "moves": "", "show": "after", "arrows": "", "marks": "", "goal": "forfeit", "hint": "Two are fine. Three are too many.", "file": "", "alt": "", "caption": "", "text": ""}}]','Red has just rolled two sixes in a row. Which roll would now be lost?',5,3,'default');
INSERT INTO "reversion_version" VALUES(45,'17','json','[{"model": "tutorials.step", "pk": 17, "fields": {"tutorial": 3, "order": 5, "title": "Capturing", "key": "capturing", "text": "End your move exactly on an opponent’s token and you **capture** it. It goes all the way back to its base, and needs a 6 to come out again.\n\nPassing over a token does nothing.", "explains": "capture", "published": true}}]','Capturing',4,3,'default');
INSERT INTO "reversion_version" VALUES(46,'26','json','[{"model": "tutorials.figure", "pk": 26, "fields": {"step": 17, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=0,0,0,15 green=0,0,0,6 turn=red", "moves": "r4 m15", "show": "before", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Green is four squares ahead, and Red has rolled a 4.", "text": ""}}]','Diagram',5,3,'default');
INSERT INTO "reversion_version" VALUES(47,'27','json','[{"model": "tutorials.figure", "pk": 27, "fields": {"step": 17, "order": 2, "kind": "exercise", "title": "", "prompt": "You are Red, and you rolled a 3. Capture Green.", "position": "red=0,4,17,30 green=0,0,7,22 turn=red die=3", "moves": "", "show": "after", "arrows": "", "marks": "", "goal": "capture", "hint": "Count three squares ahead of each red token.", "file": "", "alt": "", "caption": "", "text": ""}}]','You are Red, and you rolled a 3. Capture Green.',5,3,'default');
INSERT INTO "reversion_version" VALUES(48,'18','json','[{"model": "tutorials.step", "pk": 18, "fields": {"tutorial": 3, "order": 6, "title": "Safe Squares", "key": "safe-squares", "text": "The eight squares with a **star** are safe. Nobody can be captured there, so different colors can share one.\n\nAll four start squares are stars, so a token that has just come out cannot be hit.", "explains": "safe", "published": true}}]','Safe Squares',4,3,'default');
INSERT INTO "reversion_version" VALUES(49,'28','json','[{"model": "tutorials.figure", "pk": 28, "fields": {"step": 18, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=0,0,0,19 green=0,0,0,9 turn=red", "moves": "r3 m19", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Red lands on Green’s square, but it is a star, so both tokens stay.", "text": ""}}]','Diagram',5,3,'default');
INSERT INTO "reversion_version" VALUES(50,'29','json','[{"model": "tutorials.figure", "pk": 29, "fields": {"step": 18, "order": 2, "kind": "exercise", "title": "", "prompt": "Blue is right behind you. Which roll takes Red to a star?", "position": "red=0,0,0,5 blue=0,0,0,15 turn=red", "moves": "", "show": "after", "arrows": "", "marks": "", "goal": "safe", "hint": "Count along the track from the red token to the gray star.", "file": "", "alt": "", "caption": "", "text": ""}}]','Blue is right behind you. Which roll takes Red to a star?',5,3,'default');
INSERT INTO "reversion_version" VALUES(51,'19','json','[{"model": "tutorials.step", "pk": 19, "fields": {"tutorial": 3, "order": 7, "title": "The Home Stretch", "key": "the-home-stretch", "text": "Just before a token finishes its lap, it turns at the arrow into the lane of its own color. That is its **home stretch**.\n\nNo other color may enter it, so a token there is safe for good.", "explains": "stretch", "published": true}}]','The Home Stretch',4,3,'default');
INSERT INTO "reversion_version" VALUES(52,'30','json','[{"model": "tutorials.figure", "pk": 30, "fields": {"step": 19, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=0,0,20,49 yellow=0,0,0,21 turn=red", "moves": "r5 m49", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Red rolls a 5 and turns into the stretch, where Yellow cannot follow.", "text": ""}}]','Diagram',5,3,'default');
INSERT INTO "reversion_version" VALUES(53,'31','json','[{"model": "tutorials.figure", "pk": 31, "fields": {"step": 19, "order": 2, "kind": "exercise", "title": "", "prompt": "You are Red, and you rolled a 4. Get a token into the home stretch.", "position": "red=0,12,42,49 yellow=0,0,0,20 turn=red die=4", "moves": "", "show": "after", "arrows": "", "marks": "", "goal": "stretch", "hint": "Which token is closest to the red arrow?", "file": "", "alt": "", "caption": "", "text": ""}}]','You are Red, and you rolled a 4. Get a token into the home stretch.',5,3,'default');
INSERT INTO "reversion_version" VALUES(54,'20','json','[{"model": "tutorials.step", "pk": 20, "fields": {"tutorial": 3, "order": 8, "title": "Getting Home", "key": "getting-home", "text": "A token needs the **exact roll** to reach home, and the triangle counts as one square. If the roll is too high, move another token, or pass if you have none that can move.\n\nBring your fourth token home and you **win**!", "explains": "home win", "published": true}}]','Getting Home',4,3,'default');
INSERT INTO "reversion_version" VALUES(55,'32','json','[{"model": "tutorials.figure", "pk": 32, "fields": {"step": 20, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=54,57,57,57 yellow=0,30,53,57 turn=red", "moves": "r3 m54", "show": "before", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Red’s last token is three squares from home, and the die shows 3.", "text": ""}}]','Diagram',5,3,'default');
INSERT INTO "reversion_version" VALUES(56,'33','json','[{"model": "tutorials.figure", "pk": 33, "fields": {"step": 20, "order": 2, "kind": "exercise", "title": "", "prompt": "Yellow has one token left. Which roll wins the game?", "position": "red=40,55,57,57 yellow=53,57,57,57 turn=yellow", "moves": "", "show": "after", "arrows": "", "marks": "", "goal": "win", "hint": "Count the squares to the center. The triangle counts as one.", "file": "", "alt": "", "caption": "", "text": ""}}]','Yellow has one token left. Which roll wins the game?',5,3,'default');
INSERT INTO "reversion_version" VALUES(57,'4','json','[{"model": "tutorials.tutorial", "pk": 4, "fields": {"game": 2, "title": "Ludo", "slug": "rules", "summary": "The complete rules of Ludo, with diagrams, strategy tips and quick answers for disputes at the table.", "layout": "article", "published": true}}]','Ludo',3,4,'default');
INSERT INTO "reversion_version" VALUES(58,'21','json','[{"model": "tutorials.step", "pk": 21, "fields": {"tutorial": 4, "order": 1, "title": "Objective and Setup", "key": "objective-and-setup", "text": "Be the first to bring all four of your tokens home, to the triangle of your color at the center.\n\nTwo players take Red and Yellow. Three take Red, Green and Yellow, and a fourth takes Blue.", "explains": "", "published": true}}]','Objective and Setup',4,4,'default');
INSERT INTO "reversion_version" VALUES(59,'34','json','[{"model": "tutorials.figure", "pk": 34, "fields": {"step": 21, "order": 1, "kind": "diagram", "title": "A 2-player game", "prompt": "", "position": "red=0,0,0,0 yellow=0,0,0,0 turn=red", "moves": "", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Red and Yellow sit in opposite corners, and the other bases stay empty.", "text": "Every token begins in its base. Red goes first, and turns pass clockwise."}}]','A 2-player game',5,4,'default');
INSERT INTO "reversion_version" VALUES(60,'22','json','[{"model": "tutorials.step", "pk": 22, "fields": {"tutorial": 4, "order": 2, "title": "Rolling and Moving", "key": "rolling-and-moving", "text": "Roll one die on your turn. You need a **6** to bring a token out of base and onto your start square, and that uses the whole roll.", "explains": "", "published": true}}]','Rolling and Moving',4,4,'default');
INSERT INTO "reversion_version" VALUES(61,'35','json','[{"model": "tutorials.figure", "pk": 35, "fields": {"step": 22, "order": 1, "kind": "diagram", "title": "Leaving base", "prompt": "", "position": "red=0,0,0,0 yellow=0,0,0,0 turn=red", "moves": "r6 m0", "show": "before", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "The die shows 6, so a red token may come out to its start square.", "text": "Once a token is out, move it by the number that you roll. If you have a move, you must make one. If you have none, you pass.\n\nA 6 gives you another roll. A third 6 in a row is lost and ends your turn, but the first two moves stand.\n\nEveryone travels clockwise."}}]','Leaving base',5,4,'default');
INSERT INTO "reversion_version" VALUES(62,'36','json','[{"model": "tutorials.figure", "pk": 36, "fields": {"step": 22, "order": 2, "kind": "diagram", "title": "Direction of travel", "prompt": "", "position": "red=0,0,3,17 yellow=0,0,0,0 turn=red", "moves": "", "show": "after", "arrows": "red:3>red:17", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "The rear token will follow the same track as the front one.", "text": "Just short of a full circuit, each color turns into its own **home stretch**, which no other color may enter."}}]','Direction of travel',5,4,'default');
INSERT INTO "reversion_version" VALUES(63,'37','json','[{"model": "tutorials.figure", "pk": 37, "fields": {"step": 22, "order": 3, "kind": "diagram", "title": "Entering your home stretch", "prompt": "", "position": "red=0,0,49,55 yellow=0,0,0,0 turn=red", "moves": "", "show": "after", "arrows": "red:49>red:53", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "One red token is about to turn in, and another is already on the stretch.", "text": ""}}]','Entering your home stretch',5,4,'default');
INSERT INTO "reversion_version" VALUES(64,'23','json','[{"model": "tutorials.step", "pk": 23, "fields": {"tutorial": 4, "order": 3, "title": "Capturing and Safe Squares", "key": "capturing-and-safe-squares", "text": "Land exactly on an opponent’s token and you send it back to its base, where it needs a 6 again. Passing over it does nothing.", "explains": "", "published": true}}]','Capturing and Safe Squares',4,4,'default');
INSERT INTO "reversion_version" VALUES(65,'38','json','[{"model": "tutorials.figure", "pk": 38, "fields": {"step": 23, "order": 1, "kind": "diagram", "title": "A capture", "prompt": "", "position": "red=0,0,0,15 green=0,0,0,6 turn=red", "moves": "r4 m15", "show": "before", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "With this 4, Red lands on Green’s token and sends it back to base.", "text": "Nobody can be captured on the eight **stars**. The four start squares are among them, so a token that has just come out cannot be hit."}}]','A capture',5,4,'default');
INSERT INTO "reversion_version" VALUES(66,'39','json','[{"model": "tutorials.figure", "pk": 39, "fields": {"step": 23, "order": 2, "kind": "diagram", "title": "Sharing a safe square", "prompt": "", "position": "green=0,0,0,1 blue=0,0,0,27 turn=green", "moves": "", "show": "after", "arrows": "", "marks": "green:1", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Blue and Green stand together on Green’s start square, and both are safe.", "text": ""}}]','Sharing a safe square',5,4,'default');
INSERT INTO "reversion_version" VALUES(67,'24','json','[{"model": "tutorials.step", "pk": 24, "fields": {"tutorial": 4, "order": 4, "title": "Winning and Strategy", "key": "winning-and-strategy", "text": "A token needs the exact roll to reach home. If you roll too high, move another token, or pass. As soon as your fourth token is home, you win.", "explains": "", "published": true}}]','Winning and Strategy',4,4,'default');
INSERT INTO "reversion_version" VALUES(68,'40','json','[{"model": "tutorials.figure", "pk": 40, "fields": {"step": 24, "order": 1, "kind": "diagram", "title": "The exact roll", "prompt": "", "position": "red=55,57,57,57 yellow=0,0,12,40 turn=red", "moves": "r2 m55", "show": "before", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "Red is two from the center and the die shows 2. A 1 would also move it, but 3 or more could not.", "text": "Three tips:\n\n- **Spread your tokens early.** With several out, most rolls give you a choice.\n- **Check the stars before a risky move.** Another token may be able to reach one.\n- **Think twice about a 6.** When opponents crowd your start, it may be better spent on another token than on leaving base."}}]','The exact roll',5,4,'default');
INSERT INTO "reversion_version" VALUES(69,'25','json','[{"model": "tutorials.step", "pk": 25, "fields": {"tutorial": 4, "order": 5, "title": "Quick answers", "key": "quick-answers", "text": "- **Do the first two sixes stand after a third?** Yes, only the third is lost. Some sets cancel all three.\n- **Must I move?** Yes, if any token can. Some families allow a pass.\n- **If I cannot play a 6, do I still roll again?** Yes. Some sets end the turn.\n- **Can my tokens share a square, or block?** They can share, but never block. In many sets, two make a blockade.\n- **Are two captured at once?** Yes, all on that square go back. In sets with blockades, a pair is safe.\n- **Is the home stretch safe?** Yes, no other color can enter it. Nearly all sets agree.\n- **Does a capture earn a roll?** No, only a 6 does. Many apps give one.", "explains": "", "published": true}}]','Quick answers',4,4,'default');
INSERT INTO "reversion_version" VALUES(70,'13','json','[{"model": "tutorials.step", "pk": 13, "fields": {"tutorial": 3, "order": 1, "title": "The Board", "key": "the-board", "text": "Our first try.", "explains": "", "published": true}}]','The Board',4,5,'default');
INSERT INTO "reversion_version" VALUES(71,'19','json','[{"model": "tutorials.figure", "pk": 19, "fields": {"step": 13, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=0,0,0,0 green=0,0,0,0 yellow=0,0,0,0 blue=0,0,0,0 turn=red", "moves": "", "show": "after", "arrows": "red:1>red:57", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "The whole journey of a red token, from its start square to home.", "text": ""}}]','Diagram',5,5,'default');
INSERT INTO "reversion_version" VALUES(72,'13','json','[{"model": "tutorials.step", "pk": 13, "fields": {"tutorial": 3, "order": 1, "title": "The Board", "key": "the-board", "text": "Our club''s **own** words: 5 < 6 & <b>no tags</b>, a note[^1], ![a die](die.png).\n\n• a bullet from Word\n- a list\n- with [a link](https://example.com/rules)\n\nUnderlined\n---\n\n| Roll | Then |\n|---|---|\n| 6 | लूडो, لودو |\n\n[^1]: not a footnote", "explains": "", "published": true}}]','The Board',4,6,'default');
INSERT INTO "reversion_version" VALUES(73,'19','json','[{"model": "tutorials.figure", "pk": 19, "fields": {"step": 13, "order": 1, "kind": "diagram", "title": "", "prompt": "", "position": "red=0,0,0,0 green=0,0,0,0 yellow=0,0,0,0 blue=0,0,0,0 turn=red", "moves": "", "show": "after", "arrows": "red:1>red:57", "marks": "", "goal": "", "hint": "", "file": "", "alt": "", "caption": "The whole journey of a red token, from its start square to home.", "text": ""}}]','Diagram',5,6,'default');
INSERT INTO "reversion_version" VALUES(74,'26','json','[{"model": "tutorials.step", "pk": 26, "fields": {"tutorial": 3, "order": 9, "title": "The Box", "key": "the-box", "text": "", "explains": "", "published": true}}]','The Box',4,7,'default');
INSERT INTO "reversion_version" VALUES(75,'41','json','[{"model": "tutorials.figure", "pk": 41, "fields": {"step": 26, "order": 1, "kind": "picture", "title": "", "prompt": "", "position": "", "moves": "", "show": "after", "arrows": "", "marks": "", "goal": "", "hint": "", "file": "box-2f961a9005ca.webp", "alt": "Our box", "caption": "", "text": ""}}]','Picture',5,7,'default');
CREATE TABLE "tutorials_edition" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "stamp" varchar(32) NOT NULL);
INSERT INTO "tutorials_edition" VALUES(1,'fdf0a1bb6b644b6f1748396b2be42019');
CREATE TABLE "tutorials_figure" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "order" integer unsigned NOT NULL CHECK ("order" >= 0), "kind" varchar(10) NOT NULL, "title" varchar(200) NOT NULL, "prompt" varchar(1000) NOT NULL, "position" varchar(300) NOT NULL, "moves" varchar(1000) NOT NULL, "show" varchar(10) NOT NULL, "arrows" varchar(5000) NOT NULL, "marks" varchar(2500) NOT NULL, "goal" varchar(30) NOT NULL, "hint" varchar(1000) NOT NULL, "file" varchar(200) NOT NULL, "alt" varchar(1000) NOT NULL, "caption" varchar(1000) NOT NULL, "text" text NOT NULL, "step_id" bigint NOT NULL REFERENCES "tutorials_step" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "tutorials_figure" VALUES(1,1,'diagram','','','red=0 blue=0 turn=red','','after','1>10 11>20','','','','','','Both pieces wait on 0. The arrows show the way along the first two rows.','',1);
INSERT INTO "tutorials_figure" VALUES(2,1,'diagram','','','red=0 blue=0 turn=red','r5 r3','after','','','','','','','Red rolled a 5 and moved to 5. Then Blue rolled a 3 and moved to 3.','',2);
INSERT INTO "tutorials_figure" VALUES(3,2,'exercise','','Red is on 9 and rolls a 4. Where does Red end up?','red=9 blue=3 turn=red','r4','after','','','landing','Add 4 to 9. After 10, the path turns up and runs to the left.','','','','',2);
INSERT INTO "tutorials_figure" VALUES(4,1,'diagram','','','red=0 blue=0 turn=red','r2','after','','','','','','','Red rolls a 2, lands at the foot of a ladder and climbs to 38.','',3);
INSERT INTO "tutorials_figure" VALUES(5,2,'exercise','','Blue is on 25. Which roll climbs a ladder?','red=38 blue=25 turn=blue','','after','','','climb','Ladders start on the green squares. Count from 25 to the next one.','','','','',3);
INSERT INTO "tutorials_figure" VALUES(6,1,'diagram','','','red=38 blue=45 turn=blue','r4','after','','','','','','','Blue lands on the snake’s head on 49 and slides down to 11.','',4);
INSERT INTO "tutorials_figure" VALUES(7,2,'exercise','','Red is on 43 and rolls a 3. Where does Red end up?','red=43 blue=11 turn=red','r3','after','','','landing','Count three squares. If a snake’s head is there, follow it to its tail.','','','','',4);
INSERT INTO "tutorials_figure" VALUES(8,1,'diagram','','','red=38 blue=11 turn=red','r6','after','','','','','','','Red rolls a 6 and goes from 38 to 44. It is still Red’s turn.','',5);
INSERT INTO "tutorials_figure" VALUES(9,2,'exercise','','Blue is on 11 and rolls a 6, and then a 3. Where does Blue end up?','red=44 blue=11 turn=blue','r6 r3','after','','','landing','Move 6 squares first, and count the 3 from there.','','','','',5);
INSERT INTO "tutorials_figure" VALUES(10,1,'diagram','','','red=93 blue=80 turn=red','r4','after','','100','','','','','Red has reached 97 and needs exactly a 3.','',6);
INSERT INTO "tutorials_figure" VALUES(11,2,'exercise','','Red is on 96. Which roll wins the game?','red=96 blue=80 turn=red','','after','','','win','How many squares is it from 96 to 100?','','','','',6);
INSERT INTO "tutorials_figure" VALUES(12,1,'diagram','','','red=97 blue=80 turn=red','r3','after','','','','','','','Red rolls the 3, lands on 100 and wins.','',7);
INSERT INTO "tutorials_figure" VALUES(13,2,'exercise','','Blue is on 93, and danger is near. Find a roll that meets a snake.','red=85 blue=93 turn=blue','','after','','','slide','There are two snakes’ heads within reach. Either will do.','','','','',7);
INSERT INTO "tutorials_figure" VALUES(14,1,'diagram','The start of a 4-player game','','red=0 blue=0 green=0 yellow=0 turn=red','','after','1>10 11>20','','','','','','The squares run in a zigzag, from 1 at the bottom left to 100 at the top left.','',8);
INSERT INTO "tutorials_figure" VALUES(15,1,'diagram','Around the corner','','red=9 blue=13 turn=red','r4','after','','','','','','','Red rolls a 4, turns up at the end of the row and joins Blue on 13.','A 6 gives you another roll, as often as you roll one. Nothing else does.',9);
INSERT INTO "tutorials_figure" VALUES(16,1,'diagram','Climbing a ladder','','red=25 blue=13 turn=red','r3','after','','','','','','','A 3 takes Red to 28, and the ladder takes Red to 84.','If it is the head of a snake, slide down to the tail. The snakes are 16→6, 46→25, 49→11, 62→19, 64→60, 74→53, 89→68, 92→88, 95→75 and 99→80.',10);
INSERT INTO "tutorials_figure" VALUES(17,2,'diagram','Sliding down a snake','','red=84 blue=58 turn=blue','r4','after','','','','','','','A 4 takes Blue to 62, and the snake takes Blue to 19.','You never go down a ladder or up a snake.',10);
INSERT INTO "tutorials_figure" VALUES(18,1,'diagram','The exact roll','','red=98 blue=85 turn=red','','after','','99 100','','','','','From 98, a 2 wins, a 1 meets the snake, and anything higher does nothing.','There is nothing to choose in this game, so its odds can be worked out exactly:

- On average, a piece needs 33.8 turns to finish. With perfect luck it takes just 6 rolls.
- Going first hardly matters: with two players, the first wins 50.9% of games.
- The best ladder is 28→84, which saves 15.0 turns on average. Next comes 51→67, which saves 7.3 turns.
- The worst snake is not the longest. The short 99→80 costs 13.5 turns, because it drops you behind so many other snakes. The long 62→19 costs 8.2 turns.',11);
INSERT INTO "tutorials_figure" VALUES(19,1,'diagram','','','red=0,0,0,0 green=0,0,0,0 yellow=0,0,0,0 blue=0,0,0,0 turn=red','','after','red:1>red:57','','','','','','The whole journey of a red token, from its start square to home.','',13);
INSERT INTO "tutorials_figure" VALUES(20,1,'diagram','','','red=0,0,0,0 yellow=0,0,0,0 turn=red','r6 m0','after','','','','','','','Red rolls a 6 and brings a token out to the start square.','',14);
INSERT INTO "tutorials_figure" VALUES(21,2,'exercise','','All of Yellow’s tokens are in base. Which roll brings one out?','red=0,0,0,4 yellow=0,0,0,0 turn=yellow','','after','','','leave','Only the highest roll opens the door.','','','','',14);
INSERT INTO "tutorials_figure" VALUES(22,1,'diagram','','','red=0,0,3,16 yellow=0,0,0,6 turn=red','r5 m3','after','','','','','','','Red rolls a 5 and chooses the rear token, which follows the track around the corner.','',15);
INSERT INTO "tutorials_figure" VALUES(23,2,'exercise','','Red rolls a 4. Where does the highlighted token end up?','red=0,0,0,10 yellow=0,0,0,6 turn=red','r4 m10','after','','','landing','Count four squares clockwise: up, across the top, and down. The token is on its 10th square now.','','','','',15);
INSERT INTO "tutorials_figure" VALUES(24,1,'diagram','','','red=0,0,0,0 yellow=0,0,0,6 turn=red','r6 m0 r6 m1 r6','after','','','','','','','The first 6 brings a token out, the second moves it, and the third is lost.','',16);
INSERT INTO "tutorials_figure" VALUES(25,2,'exercise','','Red has just rolled two sixes in a row. Which roll would now be lost?','red=0,0,0,7 yellow=0,0,0,6 turn=red sixes=2','','after','','','forfeit','Two are fine. Three are too many.','','','','',16);
INSERT INTO "tutorials_figure" VALUES(26,1,'diagram','','','red=0,0,0,15 green=0,0,0,6 turn=red','r4 m15','before','','','','','','','Green is four squares ahead, and Red has rolled a 4.','',17);
INSERT INTO "tutorials_figure" VALUES(27,2,'exercise','','You are Red, and you rolled a 3. Capture Green.','red=0,4,17,30 green=0,0,7,22 turn=red die=3','','after','','','capture','Count three squares ahead of each red token.','','','','',17);
INSERT INTO "tutorials_figure" VALUES(28,1,'diagram','','','red=0,0,0,19 green=0,0,0,9 turn=red','r3 m19','after','','','','','','','Red lands on Green’s square, but it is a star, so both tokens stay.','',18);
INSERT INTO "tutorials_figure" VALUES(29,2,'exercise','','Blue is right behind you. Which roll takes Red to a star?','red=0,0,0,5 blue=0,0,0,15 turn=red','','after','','','safe','Count along the track from the red token to the gray star.','','','','',18);
INSERT INTO "tutorials_figure" VALUES(30,1,'diagram','','','red=0,0,20,49 yellow=0,0,0,21 turn=red','r5 m49','after','','','','','','','Red rolls a 5 and turns into the stretch, where Yellow cannot follow.','',19);
INSERT INTO "tutorials_figure" VALUES(31,2,'exercise','','You are Red, and you rolled a 4. Get a token into the home stretch.','red=0,12,42,49 yellow=0,0,0,20 turn=red die=4','','after','','','stretch','Which token is closest to the red arrow?','','','','',19);
INSERT INTO "tutorials_figure" VALUES(32,1,'diagram','','','red=54,57,57,57 yellow=0,30,53,57 turn=red','r3 m54','before','','','','','','','Red’s last token is three squares from home, and the die shows 3.','',20);
INSERT INTO "tutorials_figure" VALUES(33,2,'exercise','','Yellow has one token left. Which roll wins the game?','red=40,55,57,57 yellow=53,57,57,57 turn=yellow','','after','','','win','Count the squares to the center. The triangle counts as one.','','','','',20);
INSERT INTO "tutorials_figure" VALUES(34,1,'diagram','A 2-player game','','red=0,0,0,0 yellow=0,0,0,0 turn=red','','after','','','','','','','Red and Yellow sit in opposite corners, and the other bases stay empty.','Every token begins in its base. Red goes first, and turns pass clockwise.',21);
INSERT INTO "tutorials_figure" VALUES(35,1,'diagram','Leaving base','','red=0,0,0,0 yellow=0,0,0,0 turn=red','r6 m0','before','','','','','','','The die shows 6, so a red token may come out to its start square.','Once a token is out, move it by the number that you roll. If you have a move, you must make one. If you have none, you pass.

A 6 gives you another roll. A third 6 in a row is lost and ends your turn, but the first two moves stand.

Everyone travels clockwise.',22);
INSERT INTO "tutorials_figure" VALUES(36,2,'diagram','Direction of travel','','red=0,0,3,17 yellow=0,0,0,0 turn=red','','after','red:3>red:17','','','','','','The rear token will follow the same track as the front one.','Just short of a full circuit, each color turns into its own **home stretch**, which no other color may enter.',22);
INSERT INTO "tutorials_figure" VALUES(37,3,'diagram','Entering your home stretch','','red=0,0,49,55 yellow=0,0,0,0 turn=red','','after','red:49>red:53','','','','','','One red token is about to turn in, and another is already on the stretch.','',22);
INSERT INTO "tutorials_figure" VALUES(38,1,'diagram','A capture','','red=0,0,0,15 green=0,0,0,6 turn=red','r4 m15','before','','','','','','','With this 4, Red lands on Green’s token and sends it back to base.','Nobody can be captured on the eight **stars**. The four start squares are among them, so a token that has just come out cannot be hit.',23);
INSERT INTO "tutorials_figure" VALUES(39,2,'diagram','Sharing a safe square','','green=0,0,0,1 blue=0,0,0,27 turn=green','','after','','green:1','','','','','Blue and Green stand together on Green’s start square, and both are safe.','',23);
INSERT INTO "tutorials_figure" VALUES(40,1,'diagram','The exact roll','','red=55,57,57,57 yellow=0,0,12,40 turn=red','r2 m55','before','','','','','','','Red is two from the center and the die shows 2. A 1 would also move it, but 3 or more could not.','Three tips:

- **Spread your tokens early.** With several out, most rolls give you a choice.
- **Check the stars before a risky move.** Another token may be able to reach one.
- **Think twice about a 6.** When opponents crowd your start, it may be better spent on another token than on leaving base.',24);
INSERT INTO "tutorials_figure" VALUES(41,1,'picture','','','','','after','','','','','box-2f961a9005ca.webp','Our box','','',26);
CREATE TABLE "tutorials_game" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL, "slug" varchar(50) NOT NULL UNIQUE, "facts" varchar(200) NOT NULL, "summary" varchar(300) NOT NULL, "order" integer unsigned NOT NULL CHECK ("order" >= 0));
INSERT INTO "tutorials_game" VALUES(1,'Snakes & Ladders','snakes-and-ladders','2–4 players · 10–20 min · Easy to learn','Race to 100. Ladders lift you up, snakes drag you down, and anyone can win.',1);
INSERT INTO "tutorials_game" VALUES(2,'Ludo','ludo','2–4 players · 20–45 min · Easy to learn','Bring four tokens around the board and home, and send your rivals back to base.',2);
CREATE TABLE "tutorials_shipped" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(200) NOT NULL UNIQUE);
INSERT INTO "tutorials_shipped" VALUES(1,'snakes-and-ladders/game.toml');
INSERT INTO "tutorials_shipped" VALUES(2,'snakes-and-ladders/tutorial.md');
INSERT INTO "tutorials_shipped" VALUES(3,'snakes-and-ladders/rules.md');
INSERT INTO "tutorials_shipped" VALUES(4,'ludo/game.toml');
INSERT INTO "tutorials_shipped" VALUES(5,'ludo/tutorial.md');
INSERT INTO "tutorials_shipped" VALUES(6,'ludo/rules.md');
CREATE TABLE "tutorials_step" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "order" integer unsigned NOT NULL CHECK ("order" >= 0), "title" varchar(200) NOT NULL, "key" varchar(60) NOT NULL, "text" text NOT NULL, "explains" varchar(300) NOT NULL, "published" bool NOT NULL, "tutorial_id" bigint NOT NULL REFERENCES "tutorials_tutorial" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_step_a_key" UNIQUE ("tutorial_id", "key"));
INSERT INTO "tutorials_step" VALUES(1,1,'The Board','the-board','Snakes & Ladders is a race for 2 to 4 players, with one piece each.

The board has 10 rows of 10 squares, numbered in a zigzag from the bottom left. The first row, 1 to 10, runs left to right. The second, 11 to 20, runs back from right to left, and so on to the top.

Everyone starts off the board, on 0. The first to land on **exactly 100** wins.','',1,1);
INSERT INTO "tutorials_step" VALUES(2,2,'Rolling & Moving','rolling-moving','On your turn, roll one die and move that many squares forward. Just add the roll to the number you are on: a 4 from the start takes you to square 4.

Then the next player goes, unless you rolled a **6**. A 6 lets you roll again.

Pieces never bump each other, so several can share a square.','roll move',1,1);
INSERT INTO "tutorials_step" VALUES(3,3,'Climbing Ladders','climbing-ladders','End your move on the **foot** of a ladder and you climb straight to its top. Walking past it doesn’t count.

There are eleven ladders: 2→38, 7→14, 8→31, 15→26, 21→42, 28→84, 36→44, 51→67, 71→91, 78→98 and 87→94.

The longest is 28→84, which lifts you 56 squares.','climb',1,1);
INSERT INTO "tutorials_step" VALUES(4,4,'Sliding Down Snakes','sliding-down-snakes','End your move on a snake’s **head** and you slide down to its tail. Landing on a tail does nothing.

There are ten snakes: 16→6, 46→25, 49→11, 62→19, 64→60, 74→53, 89→68, 92→88, 95→75 and 99→80.

The longest is 62→19, which costs you 43 squares.','slide',1,1);
INSERT INTO "tutorials_step" VALUES(5,5,'Rolling a Six','rolling-a-six','Roll a **6**, and you make your move and then roll again. Another 6? Move and roll once more. There is no limit to how many sixes you can chain.

Only a 6 does this. Snakes and ladders give no extra roll.','again',1,1);
INSERT INTO "tutorials_step" VALUES(6,6,'Reaching Square 100','reaching-square-100','You need the **exact roll** to land on 100. If you roll too high, you stay where you are: a 5 on square 98 does nothing.

From 98, a 2 wins, but a 1 meets the snake on 99!

So the leader can be stuck for a while, and the others get a chance to catch up.','overshoot',1,1);
INSERT INTO "tutorials_step" VALUES(7,7,'Winning & Tips','winning-tips','The first piece on 100 wins, and the game ends there.

Luck decides everything, so the youngest player has as good a chance as the oldest. But it is more fun when you know what to cheer for:

- **Hope for** the ladders 28→84 and 71→91.
- **Beware of** the snake 62→19, and of 99→80, which costs 19 squares when you are one short of the goal.','win',1,1);
INSERT INTO "tutorials_step" VALUES(8,1,'Objective and Setup','objective-and-setup','Be the first to land on square 100. You need the board, one die, and a piece for each of 2 to 4 players.

All pieces start off the board, on 0. Red goes first, then Blue, Green and Yellow.','',1,2);
INSERT INTO "tutorials_step" VALUES(9,2,'Rolling and Moving','rolling-and-moving','Roll the die and move forward by that many squares. Pieces can share a square and never affect each other.','',1,2);
INSERT INTO "tutorials_step" VALUES(10,3,'Ladders and Snakes','ladders-and-snakes','Only the square on which your move ends counts. If it is the foot of a ladder, climb to the top. The ladders are 2→38, 7→14, 8→31, 15→26, 21→42, 28→84, 36→44, 51→67, 71→91, 78→98 and 87→94.','',1,2);
INSERT INTO "tutorials_step" VALUES(11,4,'Winning and Tips','winning-and-tips','You need the exact roll to reach 100. A roll that would take you past it leaves you where you are. The first piece on 100 wins, and the game ends.','',1,2);
INSERT INTO "tutorials_step" VALUES(12,5,'Quick answers','quick-answers','- **Do I need a 6 to start?** No, any roll starts you. Some sets ask for a 1 or a 6.
- **What if I roll too high for 100?** You stay put. Some sets bounce you back, or let you win anyway.
- **If I cannot use a 6, do I still roll again?** Yes. Some sets give no extra roll for any 6.
- **Do three sixes lose the turn?** No, keep rolling. Some sets send you back to the start.
- **Can two pieces share a square?** Yes. Some sets send the first one back.
- **Does a ladder earn another roll?** No, only a 6 does. Some families give one.','',1,2);
INSERT INTO "tutorials_step" VALUES(13,1,'The Board','the-board','Our club''s **own** words: 5 < 6 & <b>no tags</b>, a note[^1], ![a die](die.png).

• a bullet from Word
- a list
- with [a link](https://example.com/rules)

Underlined
---

| Roll | Then |
|---|---|
| 6 | लूडो, لودو |

[^1]: not a footnote','',1,3);
INSERT INTO "tutorials_step" VALUES(14,2,'Leaving Base','leaving-base','It takes a **6** to bring a token out. Put it on your start square, the star on your color beside your base. That uses up the whole roll.

If no token of yours can play the roll, you pass. Don’t worry: everyone waits for a 6 sometimes.','leave pass',1,3);
INSERT INTO "tutorials_step" VALUES(15,3,'Moving Around the Board','moving-around-the-board','Roll the die and move **one** token that many squares, clockwise. With several tokens out, you choose which. You cannot split a roll, and if you can move, you must.

Tokens hop over each other freely, and your own can share a square.','roll move',1,3);
INSERT INTO "tutorials_step" VALUES(16,4,'Rolling a Six','rolling-a-six','A **6** gives you another roll, even if you could not move with it.

But luck has a limit. A **third 6** in a row is not played, and your turn ends. The moves that you made with the first two stand.','again forfeit',1,3);
INSERT INTO "tutorials_step" VALUES(17,5,'Capturing','capturing','End your move exactly on an opponent’s token and you **capture** it. It goes all the way back to its base, and needs a 6 to come out again.

Passing over a token does nothing.','capture',1,3);
INSERT INTO "tutorials_step" VALUES(18,6,'Safe Squares','safe-squares','The eight squares with a **star** are safe. Nobody can be captured there, so different colors can share one.

All four start squares are stars, so a token that has just come out cannot be hit.','safe',1,3);
INSERT INTO "tutorials_step" VALUES(19,7,'The Home Stretch','the-home-stretch','Just before a token finishes its lap, it turns at the arrow into the lane of its own color. That is its **home stretch**.

No other color may enter it, so a token there is safe for good.','stretch',1,3);
INSERT INTO "tutorials_step" VALUES(20,8,'Getting Home','getting-home','A token needs the **exact roll** to reach home, and the triangle counts as one square. If the roll is too high, move another token, or pass if you have none that can move.

Bring your fourth token home and you **win**!','home win',1,3);
INSERT INTO "tutorials_step" VALUES(21,1,'Objective and Setup','objective-and-setup','Be the first to bring all four of your tokens home, to the triangle of your color at the center.

Two players take Red and Yellow. Three take Red, Green and Yellow, and a fourth takes Blue.','',1,4);
INSERT INTO "tutorials_step" VALUES(22,2,'Rolling and Moving','rolling-and-moving','Roll one die on your turn. You need a **6** to bring a token out of base and onto your start square, and that uses the whole roll.','',1,4);
INSERT INTO "tutorials_step" VALUES(23,3,'Capturing and Safe Squares','capturing-and-safe-squares','Land exactly on an opponent’s token and you send it back to its base, where it needs a 6 again. Passing over it does nothing.','',1,4);
INSERT INTO "tutorials_step" VALUES(24,4,'Winning and Strategy','winning-and-strategy','A token needs the exact roll to reach home. If you roll too high, move another token, or pass. As soon as your fourth token is home, you win.','',1,4);
INSERT INTO "tutorials_step" VALUES(25,5,'Quick answers','quick-answers','- **Do the first two sixes stand after a third?** Yes, only the third is lost. Some sets cancel all three.
- **Must I move?** Yes, if any token can. Some families allow a pass.
- **If I cannot play a 6, do I still roll again?** Yes. Some sets end the turn.
- **Can my tokens share a square, or block?** They can share, but never block. In many sets, two make a blockade.
- **Are two captured at once?** Yes, all on that square go back. In sets with blockades, a pair is safe.
- **Is the home stretch safe?** Yes, no other color can enter it. Nearly all sets agree.
- **Does a capture earn a roll?** No, only a 6 does. Many apps give one.','',1,4);
INSERT INTO "tutorials_step" VALUES(26,9,'The Box','the-box','','',1,3);
CREATE TABLE "tutorials_tutorial" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "title" varchar(200) NOT NULL, "slug" varchar(50) NOT NULL, "summary" varchar(300) NOT NULL, "layout" varchar(10) NOT NULL, "published" bool NOT NULL, "game_id" bigint NOT NULL REFERENCES "tutorials_game" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_slug_a_game" UNIQUE ("game_id", "slug"));
INSERT INTO "tutorials_tutorial" VALUES(1,'Learn Snakes & Ladders: Tutorial','tutorial','Learn Snakes & Ladders in seven short steps, with a picture of the board for each and moves to try.','steps',1,1);
INSERT INTO "tutorials_tutorial" VALUES(2,'Snakes & Ladders','rules','The complete rules of Snakes & Ladders, with diagrams, exact odds and quick answers for disputes at the table.','article',1,1);
INSERT INTO "tutorials_tutorial" VALUES(3,'Learn Ludo: Tutorial','tutorial','Learn Ludo in eight short steps, with a picture of the board for each and moves to try.','steps',1,2);
INSERT INTO "tutorials_tutorial" VALUES(4,'Ludo','rules','The complete rules of Ludo, with diagrams, strategy tips and quick answers for disputes at the table.','article',1,2);
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_user_groups_user_id_group_id_94350c0c_uniq" ON "auth_user_groups" ("user_id", "group_id");
CREATE INDEX "auth_user_groups_user_id_6a12ed8b" ON "auth_user_groups" ("user_id");
CREATE INDEX "auth_user_groups_group_id_97559544" ON "auth_user_groups" ("group_id");
CREATE UNIQUE INDEX "auth_user_user_permissions_user_id_permission_id_14a6b632_uniq" ON "auth_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "auth_user_user_permissions_user_id_a95ead1b" ON "auth_user_user_permissions" ("user_id");
CREATE INDEX "auth_user_user_permissions_permission_id_1fbb5f2c" ON "auth_user_user_permissions" ("permission_id");
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "axes_accessattempt_user_agent_ad89678b" ON "axes_accessattempt" ("user_agent");
CREATE INDEX "axes_accessattempt_ip_address_10922d9c" ON "axes_accessattempt" ("ip_address");
CREATE INDEX "axes_accessattempt_username_3f2d4ca0" ON "axes_accessattempt" ("username");
CREATE UNIQUE INDEX "axes_accessattempt_username_ip_address_user_agent_8ea22282_uniq" ON "axes_accessattempt" ("username", "ip_address", "user_agent");
CREATE INDEX "axes_accessfailurelog_user_agent_ea145dda" ON "axes_accessfailurelog" ("user_agent");
CREATE INDEX "axes_accessfailurelog_ip_address_2e9f5a7f" ON "axes_accessfailurelog" ("ip_address");
CREATE INDEX "axes_accessfailurelog_username_a8b7e8a4" ON "axes_accessfailurelog" ("username");
CREATE INDEX "axes_accesslog_user_agent_0e659004" ON "axes_accesslog" ("user_agent");
CREATE INDEX "axes_accesslog_ip_address_86b417e5" ON "axes_accesslog" ("ip_address");
CREATE INDEX "axes_accesslog_username_df93064b" ON "axes_accesslog" ("username");
CREATE INDEX "play_match_host_f80638ee" ON "play_match" ("host");
CREATE INDEX "play_match_rematch_id_e2e308c9" ON "play_match" ("rematch_id");
CREATE INDEX "play_seat_player_af93410f" ON "play_seat" ("player");
CREATE UNIQUE INDEX "reversion_version_db_content_type_id_object_id_revision_id_b2c54f65_uniq" ON "reversion_version" ("db", "content_type_id", "object_id", "revision_id");
CREATE INDEX "reversion_revision_date_created_96f7c20c" ON "reversion_revision" ("date_created");
CREATE INDEX "reversion_revision_user_id_17095f45" ON "reversion_revision" ("user_id");
CREATE INDEX "reversion_version_content_type_id_7d0ff25c" ON "reversion_version" ("content_type_id");
CREATE INDEX "reversion_version_revision_id_af9f6a9d" ON "reversion_version" ("revision_id");
CREATE INDEX "reversion_v_content_f95daf_idx" ON "reversion_version" ("content_type_id", "db");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE INDEX "tutorials_figure_step_id_5a15b854" ON "tutorials_figure" ("step_id");
CREATE INDEX "tutorials_tutorial_slug_8ba73004" ON "tutorials_tutorial" ("slug");
CREATE INDEX "tutorials_tutorial_game_id_99573a82" ON "tutorials_tutorial" ("game_id");
CREATE INDEX "tutorials_step_key_80f3a559" ON "tutorials_step" ("key");
CREATE INDEX "tutorials_step_tutorial_id_1da9eaab" ON "tutorials_step" ("tutorial_id");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',33);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',3);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',22);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',88);
INSERT INTO "sqlite_sequence" VALUES('auth_group',1);
INSERT INTO "sqlite_sequence" VALUES('auth_user',1);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',1);
INSERT INTO "sqlite_sequence" VALUES('tutorials_tutorial',4);
INSERT INTO "sqlite_sequence" VALUES('tutorials_step',26);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',19);
INSERT INTO "sqlite_sequence" VALUES('tutorials_shipped',6);
INSERT INTO "sqlite_sequence" VALUES('tutorials_game',2);
INSERT INTO "sqlite_sequence" VALUES('tutorials_edition',1);
INSERT INTO "sqlite_sequence" VALUES('tutorials_figure',41);
INSERT INTO "sqlite_sequence" VALUES('reversion_revision',7);
INSERT INTO "sqlite_sequence" VALUES('reversion_version',75);
INSERT INTO "sqlite_sequence" VALUES('auth_user_groups',1);
INSERT INTO "sqlite_sequence" VALUES('play_match',3);
INSERT INTO "sqlite_sequence" VALUES('play_seat',6);
INSERT INTO "sqlite_sequence" VALUES('play_action',5);
COMMIT;
