BEGIN TRANSACTION;
CREATE TABLE conversations (
            id TEXT PRIMARY KEY,
            pixel_hash TEXT NOT NULL,
            inputs TEXT NOT NULL,
            started_at REAL NOT NULL
        );
INSERT INTO "conversations" VALUES('fd97f200f469','060511807aa0cd59a8b07a0b171df606ad3b7f7cd141c6d86ecc9f6009f0f49c','{"image": "/surveys/OSBS_029.tif", "detections": "/surveys/OSBS_029.csv", "zones": "/surveys/stands.geojson", "settings": {"llm": "none", "weights": "bundled"}}',1.79855764852083396905e+09);
CREATE TABLE edits (
            pixel_hash TEXT NOT NULL,
            author TEXT NOT NULL,
            revision INTEGER NOT NULL,
            edit TEXT NOT NULL,
            made_at REAL NOT NULL,
            PRIMARY KEY (pixel_hash, author, revision)
        );
CREATE TABLE evidence (
            result TEXT NOT NULL,
            conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
            PRIMARY KEY (result, conversation)
        );
CREATE TABLE logs (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            conversation TEXT NOT NULL,
            answer TEXT,
            question TEXT NOT NULL,
            steps TEXT NOT NULL,
            logged_at REAL NOT NULL
        );
INSERT INTO "logs" VALUES(1,'fd97f200f469','016f1a3e538f61a4d55ece4d06946010','"How many trees are within 5 m of West Stand?"','[{"agent": "planner", "input": "How many trees are within 5 m of West Stand?", "output": {"queries": [{"subject": {"labels": ["Tree"], "regions": [{"places": [{"name": "West Stand", "distance": {"value": 5.0}}]}]}}]}, "tools": [], "skipped": null, "error": null, "seconds": 0.012318549001065549, "memory_mb": 217, "did": "How many trees are within 5 m of West Stand?"}, {"agent": "memory", "input": {"earlier turns": 0}, "output": "A new question.", "tools": [{"tool": "earlier answers", "cache": "miss"}], "skipped": null, "error": null, "seconds": 1.0219999239780009e-05, "memory_mb": 217, "did": "A new question. | earlier answers: cache miss"}, {"agent": "detection", "input": ["Tree"], "output": ["Tree: the question names it; its boxes were given, so no detector runs."], "tools": [{"tool": "Tree boxes", "cache": "hit", "boxes": 61}], "skipped": null, "error": null, "seconds": 0.0003202400002919603, "memory_mb": 218, "did": "Tree boxes: cache hit"}, {"agent": "analysis", "input": "The number of trees within 5 m of West Stand.", "output": [["count", 33, null]], "tools": [], "skipped": null, "error": null, "seconds": 0.0013688569997611921, "memory_mb": 218, "did": "The number of trees within 5 m of West Stand."}, {"agent": "wording", "input": ["count"], "output": "33 trees within 5 m of West Stand.", "tools": [], "skipped": null, "error": null, "seconds": 0.00014493199705611914, "memory_mb": 218, "did": "33 trees within 5 m of West Stand."}]',1798557648.54145);
CREATE TABLE parts (
            result TEXT NOT NULL REFERENCES results ON DELETE CASCADE,
            position INTEGER NOT NULL,
            data BLOB NOT NULL,
            PRIMARY KEY (result, position)
        );
CREATE TABLE results (
            key TEXT PRIMARY KEY,
            recipe TEXT NOT NULL,
            used_at REAL NOT NULL
        );
CREATE TABLE samples (
            pixel_hash TEXT NOT NULL,
            author TEXT NOT NULL,
            label TEXT NOT NULL,
            since INTEGER NOT NULL,
            design TEXT NOT NULL,
            boxes BLOB NOT NULL,
            drawn_at REAL NOT NULL,
            PRIMARY KEY (pixel_hash, author, label, since)
        );
CREATE TABLE scans (
            key TEXT PRIMARY KEY,
            scan TEXT NOT NULL,
            stored_at REAL NOT NULL
        );
CREATE TABLE turns (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
            question TEXT NOT NULL,
            answer TEXT NOT NULL,
            asked_at REAL NOT NULL
        );
INSERT INTO "turns" VALUES(1,'fd97f200f469','How many trees are within 5 m of West Stand?','{"status": "answered", "text": "33 trees within 5 m of West Stand.", "question": "How many trees are within 5 m of West Stand?", "understood_as": "The number of trees within 5 m of West Stand.", "value": 33, "unit": null, "findings": [{"name": "count", "value": 33, "unit": null, "interval": null, "ids": [2, 8, 9, 10, 11, 13, 14, 15, 17, 18, 19, 20, 21, 25, 26, 27, 28, 29, 30, 35, 36, 37, 38, 39, 42, 43, 44, 52, 53, 54, 55, 56, 57], "table": []}], "caveats": [], "plan": {"action": "compute", "queries": [{"measure": "count", "subject": {"labels": ["Tree"], "health": null, "score": null, "size": null, "regions": [{"places": [{"kind": "near_zone", "name": "West Stand", "distance": {"value": 5.0, "unit": "m"}}], "outside": false}], "relations": []}, "part": null, "other": null, "distance": null, "attribute": "diameter", "statistic": "mean", "limit": 1, "unit": null, "by": null, "among": [], "compare": null, "test": null, "basis": null, "margin": null}], "message": "", "awaiting": null, "gsd": null, "settings": {}, "planner": "instant", "then": null, "restated": "", "language": null, "reasons": ["Tree: the question names it; its boxes were given, so no detector runs."]}, "provenance": {"image": "OSBS_029.tif", "pixel_hash": "060511807aa0cd59a8b07a0b171df606ad3b7f7cd141c6d86ecc9f6009f0f49c", "planner": "instant", "models": {}, "layers": {"Tree": {"source": "imported", "file": "OSBS_029.csv"}}}, "timings": {"planner": 0.012318549001065549, "memory": 1.0219999239780009e-05, "detection": 0.0003202400002919603, "analysis": 0.0013688569997611921, "wording": 0.00014493199705611914}, "highlight": {"ids": [2, 8, 9, 10, 11, 13, 14, 15, 17, 18, 19, 20, 21, 25, 26, 27, 28, 29, 30, 35, 36, 37, 38, 39, 42, 43, 44, 52, 53, 54, 55, 56, 57], "outline": "POLYGON ((0 0, 0 400, 200 400, 200 0, 0 0))"}}',1.79855764854056310655e+09);
CREATE INDEX turns_by_conversation ON turns (conversation, id);
CREATE INDEX logs_by_conversation ON logs (conversation, id);
CREATE INDEX logs_by_answer ON logs (answer);
CREATE INDEX logs_by_age ON logs (logged_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('turns',1);
INSERT INTO "sqlite_sequence" VALUES('logs',1);
COMMIT;
PRAGMA user_version = 3;
