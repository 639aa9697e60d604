#include "store/holdings.hpp"

#include <algorithm>

#include "formats/json/naming.hpp"

namespace qi::store {

std::vector<formats::RoomSummary> Holdings::rooms() {
  const std::vector<std::string>& statuses = formats::enumerator_names<room::Status>();
  Rows rows = reader_.query(
      "SELECT code, title, status, opened_at, pupils, answers, class, practised_set,"
      " iif(practised_set IS NULL, NULL,"
      "     (SELECT words FROM words WHERE words.room = code ORDER BY number LIMIT 1)), one_screen"
      " FROM rooms JOIN progress ON room = code WHERE teacher = ? ORDER BY id DESC",
      {number(teacher_)});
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

}  // namespace qi::store
