import { useState } from "react";
import { useNavigate } from "react-router";
import type { Config, NewLesson, RoomDetails } from "../../api/protocol.ts";
import { reword } from "../../ui/server/reword.ts";
import { lessonPage, planLesson } from "../data/lessons.ts";
import { useComplain, useToast } from "./Toaster.tsx";

interface Leaving {
  /** While it is true, whatever would make a second room or lesson should be disabled. */
  busy: boolean;
  toRoom(open: () => Promise<RoomDetails>): void;
  toNewLesson(lesson?: NewLesson, changes?: Partial<Config>, page?: string): void;
}

/** Makes a room or a lesson, and goes to its page. */
export function useLeaving(): Leaving {
  const toast = useToast();
  const complain = useComplain();
  const navigate = useNavigate();
  const [busy, setBusy] = useState(false);
  const leave = async (make: () => Promise<string>) => {
    setBusy(true);
    await make().then((address) => navigate(address), complain);
    setBusy(false);
  };
  return {
    busy,
    toRoom: (open) =>
      leave(async () => {
        const { code, noticePhrase } = await open();
        if (noticePhrase) toast({ text: reword(noticePhrase) });
        return `/teacher/rooms/${code}`;
      }),
    toNewLesson: (lesson = {}, changes = {}, page = undefined) =>
      leave(async () => lessonPage(await planLesson(lesson, changes), page)),
  };
}
