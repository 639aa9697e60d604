// Stores a peer's answers as Quiz Isles does: on a thread of its own, in a write-ahead log that is
// synced at each commit, with all the answers of 12 ms in one commit.
import { DatabaseSync } from "node:sqlite";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

const gatheringMs = 12;

type Row = [room: string, pupil: string, attempt: number, picked: number, at: number];

export class Journal {
  private readonly worker: Worker;
  private rows: Row[] = [];
  private waiting: (() => void)[] = [];
  private readonly underWay: (() => void)[][] = [];

  constructor(file: string) {
    this.worker = new Worker(import.meta.filename, { workerData: file });
    this.worker.on("message", () => {
      for (const stored of this.underWay.shift() ?? []) stored();
    });
    setInterval(() => this.commit(), gatheringMs);
  }

  add(row: Row, stored: () => void): void {
    this.rows.push(row);
    this.waiting.push(stored);
  }

  private commit(): void {
    if (this.rows.length === 0) return;
    this.worker.postMessage(this.rows);
    this.underWay.push(this.waiting);
    this.rows = [];
    this.waiting = [];
  }
}

if (!isMainThread) {
  const database = new DatabaseSync(workerData);
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    CREATE TABLE answers (room TEXT, pupil TEXT, attempt INTEGER, picked INTEGER, at INTEGER)`);
  const begin = database.prepare("BEGIN");
  const insert = database.prepare("INSERT INTO answers VALUES (?, ?, ?, ?, ?)");
  const commit = database.prepare("COMMIT");
  parentPort?.on("message", (rows: Row[]) => {
    begin.run();
    for (const row of rows) insert.run(...row);
    commit.run();
    parentPort?.postMessage(null);
  });
}
