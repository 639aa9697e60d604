#include "app/common/content.hpp"

#include <cstdlib>

#include "formats/content/board_file.hpp"
#include "formats/content/flood_files.hpp"
#include "formats/content/trials_files.hpp"
#include "formats/disk/load.hpp"
#include "formats/json/json.hpp"

namespace qi::app {
namespace {

namespace fs = std::filesystem;
using formats::load;

std::vector<fs::path> json_files(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().extension() == ".json") files.push_back(entry.path());
  }
  return files;
}

Result<> load_isles(Content& content) {
  auto duel = load(content.folder / "duel.json", formats::from_text<isles::duel::Tuning>);
  if (!duel) return pass_on(duel);
  auto flood = formats::load_flood(content.folder / "flood");
  if (!flood) return pass_on(flood);
  auto trials = formats::load_trials(content.folder / "trials");
  if (!trials) return pass_on(trials);
  content.duel = std::move(*duel);
  content.flood = std::move(*flood);
  content.trials = std::move(*trials);
  return {};
}

}  // namespace

Result<Content> load_content(const fs::path& folder) {
  auto numbers = load(folder / "tuning.json", formats::parse_json);
  if (!numbers) return pass_on(numbers);
  const auto names = load(folder / "names.json", formats::parse_json);
  if (!names) return pass_on(names);
  numbers->emplace("names", *names);
  const auto minds = load(folder / "minds.json", formats::parse_json);
  if (!minds) return pass_on(minds);
  (*numbers)["board"]["minds"] = *minds;
  Result<room::Tuning> tuning = formats::decode<room::Tuning>(*numbers);
  if (!tuning) return refuse(Cause::malformed, "In the tuning: {}", tuning.error().message);
  const auto limits = formats::decode<net::Limits>((*numbers)["limits"]);
  if (!limits) return refuse(Cause::malformed, "In the tuning: {}", limits.error().message);
  Content content{.tuning = std::move(*tuning), .limits = *limits, .folder = folder};
  if (const Result<> loaded = load_isles(content); !loaded) return pass_on(loaded);
  for (const fs::path& path : json_files(folder / "boards")) {
    auto board = load(path, formats::read_board_file);
    if (!board) return pass_on(board);
    content.boards[std::atoi(path.stem().string().c_str())] = std::move(*board);
  }
  for (const fs::path& path : json_files(folder / "questions")) {
    auto set = load(path, formats::read_question_file);
    if (!set) return pass_on(set);
    content.sets[path.stem().string()] = std::move(*set);
  }
  if (!content.boards.contains(default_board) || !content.sets.contains(default_set)) {
    return refuse(Cause::not_found, "{} lacks the default board or question set.", folder.string());
  }
  return content;
}

}  // namespace qi::app
