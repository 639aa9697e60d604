import { DatabaseSync } from "node:sqlite";

/** Copies the one game in a database, as if the copies were played in turn or else all at once. */
export function multiply(file: string, copies: number, atOnce = false): void {
  const place = (id: string) => (atOnce ? `last + ${id} * ${copies} + n` : `last * n + ${id}`);
  const database = new DatabaseSync(file);
  database.exec(`
    BEGIN;
    CREATE TEMP TABLE copy AS WITH RECURSIVE each (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each
      WHERE n < ${copies}) SELECT n, 'COPY' || n AS name FROM each;
    CREATE TEMP TABLE first AS SELECT * FROM progress;
    INSERT INTO rooms SELECT name, teacher, class, practised_set, title, opened_at, stage_key, one_screen
      FROM copy, rooms;
    INSERT INTO setups SELECT name, setup, checksum FROM copy, setups;
    INSERT INTO words SELECT name, number, seat, words FROM copy, words;
    INSERT INTO progress SELECT id + n, name, ${place("last")}, entries, status, pupils, answers
      FROM copy, first;
    INSERT INTO log SELECT ${place("log.id")}, game + n, iif(previous = 0, 0, ${place("previous")}),
      at, seat, attempt, checksum, events FROM first, log CROSS JOIN copy ORDER BY 1;
    COMMIT`);
  database.close();
}
