#include "store/holdings.hpp"

#include <algorithm>
#include <utility>

#include "formats/json/naming.hpp"

namespace qi::store {

std::optional<std::string> Holdings::lesson_part(LessonPart part) {
  return reader_
      .query("SELECT body FROM lesson_parts WHERE teacher = ? AND part = ?",
             {number(teacher_), formats::name_of(part)})
      .only_text();
}

void Holdings::save_lesson_part(LessonPart part, std::string body, Done done) {
  writer_.submit({[teacher = teacher_, part, body = std::move(body)](Database& database) {
                    database.run("INSERT OR REPLACE INTO lesson_parts VALUES (?, ?, ?)",
                                 {number(teacher), formats::name_of(part), Blob{body}});
                  },
                  std::move(done)});
}

std::vector<formats::RoomSummary> Holdings::rooms() {
  const std::vector<std::string>& statuses = formats::enumerator_names<room::Status>();
  Rows rows = reader_.query(
      "SELECT code, title, status, opened_at, pupils, answers, class, practised_set,"
      " iif(practised_set IS NULL, NULL,"
      "     (SELECT words FROM words WHERE words.room = code ORDER BY number LIMIT 1))"
      " FROM rooms JOIN progress ON room = code WHERE teacher = ? ORDER BY id DESC",
      {number(teacher_)});
  std::vector<formats::RoomSummary> summaries;
  while (rows.next()) {
    // A damaged game is still listed, so that it can be erased.
    const auto status =
        std::ranges::find(statuses.begin(), statuses.end() - 1, rows.text(2)) - statuses.begin();
    summaries.push_back({rows.text(0), rows.text(1), static_cast<room::Status>(status),
                         rows.integer(3), rows.as<int>(4), rows.as<int>(5),
                         rows.maybe<room::ClassId>(6),
                         rows.is_null(7) ? std::nullopt : std::optional{rows.text(7)},
                         rows.is_null(8) ? std::nullopt : std::optional{rows.text(8)}});
  }
  return summaries;
}

}  // namespace qi::store
