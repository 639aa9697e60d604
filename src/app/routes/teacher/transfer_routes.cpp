#include <algorithm>
#include <utility>

#include "app/routes/teacher/routes.hpp"
#include "app/school/library.hpp"
#include "formats/json/loose.hpp"
#include "quiz/card.hpp"
#include "sets/export/export.hpp"
#include "sets/import/import.hpp"

namespace qi::app {
namespace {

// The pictures are stored at once, so that the preview can show them.
void preview_import(const Call& call) {
  const std::string tables = call.request.parameter("tables");
  auto chosen = formats::from_text<std::vector<sets::TableChoice>>(tables.empty() ? "[]" : tables);
  if (!chosen) return call.reply(refused(chosen.error()));
  auto read = [bytes = call.request.body, chosen = std::move(*chosen)] mutable {
    return sets::import_questions(std::move(bytes), chosen);
  };
  call.school.loop.offload(std::move(read), [&store = call.teacher.own,
                                             reply = call.reply](Result<sets::Harvest> found) {
    if (!found) return reply(refused(found.error()));
    if (found->questions.size() + found->skipped.size() > 2 * quiz::most_questions ||
        found->questions.size() > quiz::most_questions) {
      return reply(net::failure(
          413, say("A set can have {} questions at most. Split the file.", quiz::most_questions)));
    }
    net::Response preview = json_response(
        sets::ImportPreview{found->format, found->title, found->tags, std::move(found->questions),
                            found->skipped, found->changed, found->tables});
    store.library().keep(std::move(found->pictures),
                         [reply, preview = std::move(preview)](const Result<>& kept) {
                           reply(kept ? preview : refused(kept.error()));
                         });
  });
}

net::Response written(const sets::Export& set, sets::ExportFormat format, bool semicolons) {
  switch (format) {
    case sets::ExportFormat::json:
      return {200, "application/json", sets::write_json(set)};
    case sets::ExportFormat::csv:
      return {200, "text/csv; charset=utf-8", sets::write_csv(set, semicolons)};
    case sets::ExportFormat::gift:
      return {200, "text/plain; charset=utf-8", sets::write_gift(set)};
    case sets::ExportFormat::xml:
      return {200, "application/xml", sets::write_moodle_xml(set)};
  }
  std::unreachable();
}

// The page names the file, so that no user's text goes into a header.
void export_set(const Call& call) {
  const auto format = formats::loose_enum<sets::ExportFormat>(call.parts.back());
  if (!format)
    return call.reply(net::failure(404, say("The formats are json, csv, gift and xml.")));
  const Result<sets::Set> set = find_set(call.teacher, call.parts.front());
  if (!set) return call.reply(refused(set.error()));
  std::vector<quiz::Question> questions = sets::playable(*set);
  // Moodle would shuffle "All of the above" with the rest.
  for (quiz::Question& question : questions) {
    if (format == sets::ExportFormat::xml &&
        std::ranges::contains(pins_of(question, call.school.content.tuning.quiz), true))
      question.keep_order = true;
  }
  formats::Pictures pictures;
  for (const quiz::Question& question : questions) {
    if (!question.picture || pictures.contains(question.picture->id)) continue;
    if (auto bytes = call.teacher.own.library().picture(question.picture->id))
      pictures[question.picture->id] = std::move(*bytes);
  }
  net::Response response = written({set->title, set->tags, questions, pictures}, *format,
                                   call.request.parameter("separator") == ";");
  response.headers.emplace_back("Content-Disposition", "attachment");
  call.reply(std::move(response));
}

// Choices are laid out as in a game, and the same each time, so that a key fits every printing.
void get_worksheet(const Call& call) {
  call.reply(response_of(
      questions_of(call.teacher, call.parts.front()).transform([&](formats::LessonQuestions set) {
        Random random(1);
        for (quiz::Question& question : set.questions) {
          const quiz::Card card =
              lay_out({}, question, pins_of(question, call.school.content.tuning.quiz), random);
          const std::vector<std::string> written = std::exchange(question.choices, {});
          for (const int choice : card.order) question.choices.push_back(written[choice]);
        }
        return set;
      })));
}

}  // namespace

std::vector<Route> transfer_routes() {
  return {
      {"POST", "import", preview_import, net::largest_upload},
      {"GET", "sets/*/export/*", export_set},
      {"GET", "sets/*/worksheet", get_worksheet},
  };
}

}  // namespace qi::app
