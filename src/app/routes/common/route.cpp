#include "app/routes/common/route.hpp"

#include <format>

namespace qi::app {

Result<formats::Picture> uploaded_picture(const net::Request& request) {
  const std::optional<std::string_view> file = request.form_part("file");
  if (!file) return refuse(Cause::malformed, "Send the picture as the multipart field \"file\".");
  return formats::read_picture(*file);
}

net::Response picture_response(const std::optional<std::string>& bytes) {
  auto picture = formats::read_picture(bytes.value_or(""));
  if (!picture) return net::failure(404, say("There is no such background."));
  return {200, picture->media_type, std::move(picture->bytes)};
}

void set_questions(const Later& call, formats::LessonQuestions questions) {
  Lesson& lesson = call.teacher.lesson;
  lesson.set_questions(std::move(questions),
                       reply_when_done(call, [&lesson] { return lesson.questions(); }));
}

net::Response not_first_teacher() {
  return net::failure(403, say("Only the teacher who set up this server can do that."));
}

net::Response as_download(net::Response response, std::string_view name) {
  response.headers.emplace_back("Content-Disposition",
                                std::format("attachment; filename={}", name));
  return response;
}

net::Response csv_response(const net::Request& request, std::span<const formats::AnswerRow> rows) {
  const bool semicolons = request.parameter("separator") == ";";
  return as_download({200, "text/csv; charset=utf-8", formats::write_csv(rows, semicolons)},
                     "quizisles-answers.csv");
}

}  // namespace qi::app
