import { Navigate, useParams } from "react-router";
import { lessonPage } from "../data/lessons.ts";
import { useResource } from "../data/useResource.ts";
import { Pending } from "../parts/Failure.tsx";

/** An address that names no lesson leads to that page of the current one. */
export function ToCurrentLesson() {
  const { "*": page = "" } = useParams();
  const { data, error, reload } = useResource("GET /lessons");
  if (!data) return <Pending error={error} retry={reload} />;
  return <Navigate to={lessonPage(data.current, /^\D/.test(page) ? page : undefined)} replace />;
}
