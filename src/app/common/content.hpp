#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "board/board.hpp"
#include "formats/content/question_file.hpp"
#include "isles/duel/tuning.hpp"
#include "isles/flood/content.hpp"
#include "isles/trials/content.hpp"
#include "net/limits.hpp"
#include "room/state/tuning.hpp"

namespace qi::app {

constexpr int default_board = 1;
constexpr const char* default_set = "general-knowledge";

// What ships in content/.
struct Content {
  room::Tuning tuning;
  net::Limits limits;
  std::map<int, board::Board> boards;                // By number, from boards/N.json.
  std::map<std::string, formats::QuestionSet> sets;  // By id, from questions/ID.json.
  isles::duel::Tuning duel;
  isles::flood::Content flood;
  isles::trials::Content trials;
  std::filesystem::path folder;
};

// Refuses a folder with a faulty file, or without the default board and set.
Result<Content> load_content(const std::filesystem::path& folder);

}  // namespace qi::app
