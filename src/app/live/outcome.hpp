#pragma once

#include "ai/protocol/job.hpp"
#include "formats/json/json.hpp"

namespace qi::app {

// What a script is given of a job: {"model"}, with its "questions" or "items" and any "message".
inline formats::Json outcome_of(const ai::Job& job) {
  formats::Json json{{"model", job.model}};
  if (job.kind == ai::TaskKind::find_objects) json["items"] = formats::encode(job.items);
  if (job.kind <= ai::TaskKind::check_questions) json["questions"] = formats::encode(job.questions);
  if (job.message) json["message"] = job.message->english();
  return json;
}

}  // namespace qi::app
