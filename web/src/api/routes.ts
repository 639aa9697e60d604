// Written by ./run generate, from the C++. Do not edit.
import type { About, AccountChange, AnswerToMark, Backgrounds, BackupList, Board, BoardFaults, BoardList, BoardTrial, BreakPlan, Chores, ChosenSet, ClassChange, ClassDetails, ClassList, Config, ConnectionCheck, Console, DrillList, Endpoint, EntryFault, Export, ExportLosses, HandoverCode, HandoverWanted, HarbourChange, HarbourDetails, Illustration, ImportPreview, Invitation, InvitationReply, Job, JobList, JobOutcome, LessonList, LessonName, LessonQuestions, LessonSummary, ListReading, Marking, ModelList, NewClass, NewLesson, NewPupils, NewSet, NewTeacher, NextClass, Nothing, Order, Pairing, PhoneCode, PhoneList, PracticeDetails, PracticeOffer, PracticeRoom, PupilChange, Question, Reading, Report, RoomDetails, RoomList, ScriptList, ScriptText, SetDetails, SetEdits, SetList, SignIn, Sound, SpellingList, Task, TeacherList, TeacherSummary, Ticket, TownChoice, TownList, Utterance, Voices, WantedDrill } from "./protocol.ts";

export interface ApiRoutes {
  "GET /lessons": {
    given: Record<string, never>;
    reply: LessonList;
  };
  "POST /lessons": {
    given: { body?: NewLesson; };
    reply: LessonSummary;
  };
  "POST /lessons/{id}": {
    given: { id: string | number; body: LessonName; };
    reply: LessonSummary;
  };
  "DELETE /lessons/{id}": {
    given: { id: string | number; };
    reply: LessonList;
  };
  "POST /lessons/{id}/current": {
    given: { id: string | number; };
    reply: LessonSummary;
  };
  "GET /sets/{id}/config": {
    given: { id: string | number; };
    reply: Config;
  };
  "GET /config/get-questions": {
    given: { query?: { lesson?: string; }; };
    reply: LessonQuestions;
  };
  "POST /config/confirm-questions": {
    given: { query?: { lesson?: string; }; body: LessonQuestions; };
    reply: LessonQuestions;
  };
  "GET /config/get-config": {
    given: { query?: { lesson?: string; }; };
    reply: Config;
  };
  "POST /config/set-config": {
    given: { query?: { lesson?: string; }; body: { [Key in keyof Config]?: Config[Key] | null }; };
    reply: Config;
  };
  "GET /config/get-backgrounds": {
    given: { query?: { lesson?: string; }; };
    reply: Backgrounds;
  };
  "POST /config/confirm-background": {
    given: { query?: { lesson?: string; }; body: FormData; };
    reply: Backgrounds;
  };
  "POST /config/confirm-quiz-background": {
    given: { query?: { lesson?: string; }; body: FormData; };
    reply: Backgrounds;
  };
  "DELETE /config/background": {
    given: { query?: { lesson?: string; }; };
    reply: Backgrounds;
  };
  "DELETE /config/quiz-background": {
    given: { query?: { lesson?: string; }; };
    reply: Backgrounds;
  };
  "GET /config/get-background-image": {
    given: { query?: { lesson?: string; }; };
    reply: Blob;
  };
  "GET /config/get-quiz-background-image": {
    given: { query?: { lesson?: string; }; };
    reply: Blob;
  };
  "GET /boards": {
    given: Record<string, never>;
    reply: BoardList;
  };
  "POST /boards/faults": {
    given: { body: Blob; };
    reply: BoardFaults;
  };
  "POST /boards/trial": {
    given: { query?: { lesson?: string; }; body: Blob; };
    reply: BoardTrial;
  };
  "POST /config/confirm-board": {
    given: { query?: { lesson?: string; }; body: Blob; };
    reply: Config;
  };
  "POST /rooms": {
    given: { query?: { lesson?: string; }; };
    reply: RoomDetails;
  };
  "POST /lessons/{id}/rooms": {
    given: { id: string | number; body: { [Key in keyof Config]?: Config[Key] | null }; };
    reply: RoomDetails;
  };
  "POST /sets/{id}/rooms": {
    given: { id: string | number; body: { [Key in keyof Config]?: Config[Key] | null }; };
    reply: RoomDetails;
  };
  "GET /rooms": {
    given: { query?: { limit?: string; }; };
    reply: RoomList;
  };
  "GET /rooms/{code}": {
    given: { code: string | number; };
    reply: RoomDetails;
  };
  "DELETE /rooms/{code}": {
    given: { code: string | number; };
    reply: Nothing;
  };
  "POST /rooms/{code}/again": {
    given: { code: string | number; body?: NextClass; };
    reply: RoomDetails;
  };
  "GET /rooms/{code}/console": {
    given: { code: string | number; };
    reply: Console;
  };
  "GET /rooms/{code}/report": {
    given: { code: string | number; };
    reply: Report;
  };
  "GET /rooms/{code}/answers.csv": {
    given: { code: string | number; query?: { separator?: string; }; };
    reply: Blob;
  };
  "POST /rooms/{code}/missed-set": {
    given: { code: string | number; query?: { lesson?: string; }; };
    reply: LessonQuestions;
  };
  "POST /rooms/{code}/orders": {
    given: { code: string | number; body: Order; };
    reply: Nothing;
  };
  "POST /rooms/{code}/handover": {
    given: { code: string | number; body: HandoverWanted; };
    reply: HandoverCode;
  };
  "POST /rooms/{code}/start": {
    given: { code: string | number; };
    reply: Nothing;
  };
  "POST /rooms/{code}/pause": {
    given: { code: string | number; };
    reply: Nothing;
  };
  "POST /rooms/{code}/resume": {
    given: { code: string | number; };
    reply: Nothing;
  };
  "POST /rooms/{code}/skip": {
    given: { code: string | number; };
    reply: Nothing;
  };
  "POST /rooms/{code}/next": {
    given: { code: string | number; };
    reply: Nothing;
  };
  "POST /rooms/{code}/add-time": {
    given: { code: string | number; };
    reply: Nothing;
  };
  "POST /rooms/{code}/delay-bell": {
    given: { code: string | number; };
    reply: Nothing;
  };
  "POST /rooms/{code}/end": {
    given: { code: string | number; };
    reply: Nothing;
  };
  "GET /connection": {
    given: Record<string, never>;
    reply: ConnectionCheck;
  };
  "POST /class-list": {
    given: { body: NewPupils; };
    reply: ListReading;
  };
  "GET /classes": {
    given: Record<string, never>;
    reply: ClassList;
  };
  "POST /classes": {
    given: { body: NewClass; };
    reply: ClassDetails;
  };
  "GET /classes/{id}": {
    given: { id: string | number; query?: { limit?: string; }; };
    reply: ClassDetails;
  };
  "POST /classes/{id}": {
    given: { id: string | number; body: ClassChange; };
    reply: ClassDetails;
  };
  "DELETE /classes/{id}": {
    given: { id: string | number; };
    reply: Nothing;
  };
  "POST /classes/{id}/pupils": {
    given: { id: string | number; body: NewPupils; };
    reply: ClassDetails;
  };
  "POST /pupils/{id}": {
    given: { id: string | number; body: PupilChange; };
    reply: ClassDetails;
  };
  "DELETE /pupils/{id}": {
    given: { id: string | number; };
    reply: Nothing;
  };
  "GET /chores": {
    given: Record<string, never>;
    reply: Chores;
  };
  "GET /sets": {
    given: { query?: { search?: string; }; };
    reply: SetList;
  };
  "POST /sets": {
    given: { body: NewSet; };
    reply: SetDetails;
  };
  "GET /sets/{id}": {
    given: { id: string | number; };
    reply: SetDetails;
  };
  "DELETE /sets/{id}": {
    given: { id: string | number; };
    reply: Nothing;
  };
  "POST /sets/{id}/edits": {
    given: { id: string | number; body: SetEdits; };
    reply: SetDetails;
  };
  "POST /sets/{id}/restore": {
    given: { id: string | number; };
    reply: Nothing;
  };
  "DELETE /deleted-sets/{id}": {
    given: { id: string | number; };
    reply: Nothing;
  };
  "POST /sets/{id}/shared": {
    given: { id: string | number; };
    reply: Nothing;
  };
  "DELETE /sets/{id}/shared": {
    given: { id: string | number; };
    reply: Nothing;
  };
  "POST /config/choose-set": {
    given: { query?: { lesson?: string; }; body: ChosenSet; };
    reply: LessonQuestions;
  };
  "POST /pictures": {
    given: { body: Blob; };
    reply: Illustration;
  };
  "POST /import": {
    given: { query?: { tables?: string; reverse?: string; choices?: string; }; body: Blob; };
    reply: ImportPreview;
  };
  "GET /sets/{id}/export/{format}": {
    given: { id: string | number; format: string | number; query?: { separator?: string; }; };
    reply: Blob;
  };
  "GET /sets/{id}/export/{format}/losses": {
    given: { id: string | number; format: string | number; };
    reply: ExportLosses;
  };
  "GET /sets/{id}/worksheet": {
    given: { id: string | number; };
    reply: LessonQuestions;
  };
  "POST /mark": {
    given: { body: AnswerToMark; };
    reply: Marking;
  };
  "POST /questions/faults": {
    given: { body: Question[]; };
    reply: EntryFault[];
  };
  "POST /sounds": {
    given: { body: Blob; };
    reply: Sound;
  };
  "GET /voices": {
    given: Record<string, never>;
    reply: Voices;
  };
  "POST /sounds/spoken": {
    given: { body: Utterance; };
    reply: Sound;
  };
  "POST /questions/spelling": {
    given: { body: SpellingList; };
    reply: Question[];
  };
  "GET /sets/{id}/practice": {
    given: { id: string | number; };
    reply: PracticeDetails;
  };
  "POST /sets/{id}/practice": {
    given: { id: string | number; };
    reply: PracticeDetails;
  };
  "DELETE /sets/{id}/practice": {
    given: { id: string | number; };
    reply: PracticeDetails;
  };
  "GET /harbours/{classId}": {
    given: { classId: string | number; };
    reply: HarbourDetails;
  };
  "POST /harbours/{classId}": {
    given: { classId: string | number; body: HarbourChange; };
    reply: HarbourDetails;
  };
  "DELETE /records/{id}": {
    given: { id: string | number; };
    reply: Nothing;
  };
  "DELETE /courses/{id}": {
    given: { id: string | number; };
    reply: Nothing;
  };
  "GET /dialogues": {
    given: { query?: { language?: string; }; };
    reply: ScriptList;
  };
  "POST /dialogues/{id}": {
    given: { id: string | number; body: ScriptText; };
    reply: Nothing;
  };
  "DELETE /dialogues/{id}": {
    given: { id: string | number; };
    reply: Nothing;
  };
  "POST /dialogue-preview": {
    given: { body: ScriptText; };
    reply: Reading;
  };
  "GET /config/breaks": {
    given: { query?: { lesson?: string; }; };
    reply: BreakPlan;
  };
  "GET /rooms/{code}/breaks": {
    given: { code: string | number; };
    reply: BreakPlan;
  };
  "GET /rooms/{code}/towns": {
    given: { code: string | number; };
    reply: TownList;
  };
  "POST /rooms/{code}/towns": {
    given: { code: string | number; body: TownChoice; };
    reply: TownList;
  };
  "GET /ai/models": {
    given: Record<string, never>;
    reply: ModelList;
  };
  "POST /ai/models/{name}/use": {
    given: { name: string | number; };
    reply: ModelList;
  };
  "DELETE /ai/models/{name}": {
    given: { name: string | number; };
    reply: ModelList;
  };
  "POST /ai/endpoint": {
    given: { body: Endpoint; };
    reply: ModelList;
  };
  "DELETE /ai/endpoint": {
    given: Record<string, never>;
    reply: ModelList;
  };
  "POST /ai/jobs": {
    given: { body: Task; };
    reply: Job;
  };
  "POST /ai/jobs/photo": {
    given: { body: Blob; };
    reply: Job;
  };
  "GET /ai/jobs": {
    given: Record<string, never>;
    reply: JobList;
  };
  "GET /ai/jobs/{id}": {
    given: { id: string | number; };
    reply: Job;
  };
  "POST /ai/jobs/{id}/cancel": {
    given: { id: string | number; };
    reply: Job;
  };
  "DELETE /ai/jobs/{id}": {
    given: { id: string | number; };
    reply: Nothing;
  };
  "GET /ai/jobs/{id}/picture": {
    given: { id: string | number; };
    reply: Blob;
  };
  "GET /ai/generate": {
    given: { query: { subject: string; ageGroup: string; number: string; item?: string; language?: string; }; };
    reply: JobOutcome;
  };
  "POST /ai/recognize": {
    given: { body: FormData; };
    reply: JobOutcome;
  };
  "GET /ai/generate-background-image": {
    given: { query: { subject: string; ageGroup: string; }; };
    reply: Blob;
  };
  "GET /ai/generate-quiz-background-image": {
    given: { query: { subject: string; ageGroup: string; }; };
    reply: Blob;
  };
  "GET /phones": {
    given: Record<string, never>;
    reply: PhoneList;
  };
  "POST /phones": {
    given: { body: PhoneCode; };
    reply: PhoneList;
  };
  "DELETE /phones": {
    given: Record<string, never>;
    reply: PhoneList;
  };
  "GET /account": {
    given: Record<string, never>;
    reply: TeacherSummary;
  };
  "POST /account": {
    given: { body: AccountChange; };
    reply: TeacherSummary;
  };
  "GET /teachers": {
    given: Record<string, never>;
    reply: TeacherList;
  };
  "POST /teachers": {
    given: { body: NewTeacher; };
    reply: Invitation;
  };
  "POST /teachers/{id}/invite": {
    given: { id: string | number; };
    reply: Invitation;
  };
  "DELETE /teachers/{id}": {
    given: { id: string | number; };
    reply: Nothing;
  };
  "GET /backups": {
    given: Record<string, never>;
    reply: BackupList;
  };
  "POST /backups": {
    given: Record<string, never>;
    reply: BackupList;
  };
  "POST /backup-file": {
    given: { body: Blob; };
    reply: BackupList;
  };
  "GET /backups/{name}": {
    given: { name: string | number; };
    reply: Blob;
  };
  "DELETE /backups/{name}": {
    given: { name: string | number; };
    reply: BackupList;
  };
  "POST /backups/{name}/restore": {
    given: { name: string | number; };
    reply: BackupList;
  };
  "GET /about": {
    given: Record<string, never>;
    reply: About;
  };
  "POST /tickets": {
    given: Record<string, never>;
    reply: Ticket;
  };
  "GET /drills": {
    given: { query?: { language?: string; }; };
    reply: DrillList;
  };
  "POST /drills/{name}": {
    given: { name: string | number; body?: WantedDrill; };
    reply: LessonQuestions;
  };
  "GET /classes/{id}/export.json": {
    given: { id: string | number; };
    reply: Export;
  };
  "GET /classes/{id}/answers.csv": {
    given: { id: string | number; query?: { separator?: string; }; };
    reply: Blob;
  };
  "GET /pupils/{id}/export.json": {
    given: { id: string | number; };
    reply: Export;
  };
  "GET /pupils/{id}/answers.csv": {
    given: { id: string | number; query?: { separator?: string; }; };
    reply: Blob;
  };
}

export interface RootRoutes {
  "GET /boards/{code}": {
    given: { code: string | number; };
    reply: Board;
  };
  "GET /api/practice/{key}": {
    given: { key: string | number; };
    reply: PracticeOffer;
  };
  "POST /api/practice/{key}": {
    given: { key: string | number; };
    reply: PracticeRoom;
  };
  "GET /pictures/{id}": {
    given: { id: string | number; };
    reply: Blob;
  };
  "GET /sounds/{id}": {
    given: { id: string | number; };
    reply: Blob;
  };
  "GET /backgrounds/{code}": {
    given: { code: string | number; query: { key: string; place?: string; }; };
    reply: Blob;
  };
  "GET /healthz": {
    given: Record<string, never>;
    reply: Blob;
  };
  "POST /session": {
    given: { body: SignIn; };
    reply: TeacherSummary;
  };
  "DELETE /session": {
    given: Record<string, never>;
    reply: Nothing;
  };
  "POST /invitation": {
    given: { body: InvitationReply; };
    reply: TeacherSummary;
  };
  "POST /pairing": {
    given: Record<string, never>;
    reply: Pairing;
  };
  "GET /metrics": {
    given: Record<string, never>;
    reply: Blob;
  };
}
