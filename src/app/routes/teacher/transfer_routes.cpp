#include <algorithm>
#include <utility>

#include "app/routes/common/shared.hpp"
#include "app/routes/teacher/routes.hpp"
#include "app/school/library.hpp"
#include "drills/drawing.hpp"
#include "formats/json/loose.hpp"
#include "quiz/card.hpp"
#include "sets/export/export.hpp"
#include "sets/export/fitting.hpp"
#include "sets/import/import.hpp"

namespace qi::app {
namespace {

struct ImportQuery {
  std::optional<std::string> tables;   // A JSON list of `TableChoice`.
  std::optional<std::string> reverse;  // "true", as is the next, for a list of pairs.
  std::optional<std::string> choices;
};

// The pictures are stored at once, so that the preview can show them.
void preview_import(Teacher& teacher, const Query<ImportQuery>& query, Bytes<media::any> file,
                    const Reply<sets::ImportPreview>& reply) {
  const std::string tables = query.tables.value_or("");
  auto chosen = formats::from_text<std::vector<sets::TableChoice>>(tables.empty() ? "[]" : tables);
  if (!chosen) return reply(pass_on(chosen));
  const sets::Asking asking{query.reverse == "true", query.choices == "true"};
  auto read = [bytes = std::string(file.bytes), asking, chosen = std::move(*chosen)] mutable {
    return sets::import_questions(std::move(bytes), chosen, asking);
  };
  teacher.school.loop.offload(std::move(read), [&teacher, reply](Result<sets::Harvest> found) {
    if (!found) return reply(pass_on(found));
    if (found->questions.size() + found->skipped.size() > 2 * quiz::most_questions ||
        found->questions.size() > quiz::most_questions) {
      return reply(refuse(Cause::too_large, "A set can have {} questions at most. Split the file.",
                          quiz::most_questions));
    }
    sets::ImportPreview preview{
        found->format,   found->title,   found->tags,   std::move(found->questions),
        found->skipped,  found->changed, found->tables, std::move(found->unfinished),
        found->has_pairs};
    teacher.own.library().keep(std::move(found->pictures), reply.when_stored(std::move(preview)));
  });
}

File<media::any> written(const sets::Export& set, sets::ExportFormat format, bool semicolons) {
  switch (format) {
    case sets::ExportFormat::json:
      return {sets::write_json(set), "application/json"};
    case sets::ExportFormat::csv:
      return {sets::write_csv(set, semicolons), "text/csv; charset=utf-8"};
    case sets::ExportFormat::gift:
      return {sets::write_gift(set), "text/plain; charset=utf-8"};
    case sets::ExportFormat::xml:
      return {sets::write_moodle_xml(set), "application/xml"};
  }
  std::unreachable();
}

Result<sets::ExportFormat> format_in(const Call& call) {
  if (const auto format = formats::loose_enum<sets::ExportFormat>(call.parts.at(1))) return *format;
  return refuse(Cause::not_found, "The formats are json, csv, gift and xml.");
}

// The page names the file, so that no user's text goes into a header.
Result<WithHeader<File<media::any>>> export_set(const Call& call, const std::string& id,
                                                const Query<CsvQuery>& query) {
  const auto format = format_in(call);
  if (!format) return pass_on(format);
  const Result<sets::Set> set = find_set(call.teacher, id);
  if (!set) return pass_on(set);
  std::vector<quiz::Question> questions = sets::playable(*set);
  // Moodle would shuffle "All of the above" with the rest.
  for (quiz::Question& question : questions) {
    if (*format == sets::ExportFormat::xml &&
        std::ranges::contains(pins_of(question, call.school.content.tuning.quiz), true))
      question.keep_order = true;
  }
  formats::Pictures pictures;
  for (const quiz::Question& question : questions) {
    for (const std::string& each : media_of(question)) {
      if (pictures.contains(each)) continue;
      // In JSON a drawing's id is all that is needed.
      if (const auto drawing = drills::drawing_of(each);
          drawing && *format == sets::ExportFormat::xml)
        pictures[each] = drills::svg_of(*drawing);
      if (auto bytes = call.teacher.own.library().media(each)) pictures[each] = std::move(*bytes);
    }
  }
  return WithHeader<File<media::any>>{
      written({set->title, set->tags, questions, pictures}, *format, query.separator == ";"),
      Header{"Content-Disposition", "attachment"}};
}

Result<sets::ExportLosses> get_losses(const Call& call, const std::string& id) {
  const auto format = format_in(call);
  if (!format) return pass_on(format);
  return find_set(call.teacher, id).transform([&](const sets::Set& set) {
    return sets::fitted(sets::playable(set), *format).losses;
  });
}

// Choices are laid out as in a game, and the same each time, so that a key fits every printing.
Result<formats::LessonQuestions> get_worksheet(const Call& call, const std::string& id) {
  return questions_of(call.teacher, id).transform([&](formats::LessonQuestions set) {
    Random random(1);
    for (quiz::Question& question : set.questions) {
      question = shuffled(question, call.school.content.tuning.quiz, random);
    }
    return set;
  });
}

}  // namespace

std::vector<Route> transfer_routes() {
  return {
      route<preview_import>("POST /import").up_to(net::largest_upload),
      route<export_set>("GET /sets/{id}/export/{format}"),
      route<get_losses>("GET /sets/{id}/export/{format}/losses"),
      route<get_worksheet>("GET /sets/{id}/worksheet"),
  };
}

}  // namespace qi::app
