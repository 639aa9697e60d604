#include "store/holdings.hpp"

#include <algorithm>

#include "formats/json/naming.hpp"

namespace qi::store {

std::vector<formats::RoomSummary> Holdings::rooms(const RoomFilter& filter) {
  const std::vector<std::string>& statuses = formats::enumerator_names<room::Status>();
  Rows rows = reader_.query(
      "SELECT code, title, status, opened_at, pupils, answers, class, practised_set,"
      " iif(practised_set IS NULL, NULL,"
      "     (SELECT words FROM words WHERE words.room = code ORDER BY number LIMIT 1)), one_screen"
      " FROM rooms JOIN progress ON room = code WHERE teacher = ?1"
      " AND (?2 IS NULL OR class = ?2) AND (?3 IS NULL OR practised_set = ?3)"
      " AND (?4 IS NULL OR (practised_set NOT NULL) = ?4) AND answers >= ?5"
      " ORDER BY id DESC LIMIT ?6",
      {number(teacher_), number(filter.class_id),
       filter.practised_set ? Parameter{*filter.practised_set} : Parameter{},
       number(filter.is_practice), filter.fewest_answers, filter.most.value_or(-1)});
  std::vector<formats::RoomSummary> summaries;
  while (rows.next()) {
    // A damaged game is still listed, so that it can be erased.
    const auto status =
        std::ranges::find(statuses.begin(), statuses.end() - 1, rows.text(2)) - statuses.begin();
    summaries.push_back(
        {rows.text(0), rows.text(1), static_cast<room::Status>(status), rows.integer(3),
         rows.as<int>(4), rows.as<int>(5), rows.maybe<room::ClassId>(6),
         rows.is_null(7) ? std::nullopt : std::optional{rows.text(7)},
         rows.is_null(8) ? std::nullopt : std::optional{rows.text(8)}, rows.as<bool>(9)});
  }
  return summaries;
}

bool Holdings::owns_room(const std::string& code) {
  return reader_
      .query("SELECT 1 FROM rooms WHERE code = ? AND teacher = ?", {code, number(teacher_)})
      .next();
}

Result<StoredRoom> Holdings::game(const std::string& code) {
  if (!owns_room(code)) return refuse(Cause::not_found, "There is no room with that code.");
  return load_room(reader_, code);
}

int Holdings::practice_games_since(std::int64_t time) {
  Rows rows =
      reader_.query("SELECT count(practised_set) FROM rooms WHERE teacher = ? AND opened_at > ?",
                    {number(teacher_), time});
  rows.next();
  return rows.as<int>(0);
}

std::vector<std::string> Holdings::games_behind(room::ClassId id) {
  return store::games_behind(reader_, {teacher_, id});
}

}  // namespace qi::store
