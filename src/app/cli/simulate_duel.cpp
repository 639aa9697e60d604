#include "app/cli/simulate_duel.hpp"

#include <print>

#include "app/common/content.hpp"
#include "app/common/installation.hpp"
#include "formats/json/loose.hpp"
#include "isles/duel/match.hpp"
#include "isles/isle.hpp"

namespace qi::app {
namespace {

using namespace isles::duel;

struct Wins {
  std::vector<int> wins{0, 0};
  int draws = 0;
};

Result<Contender> read_mage(const std::string& text) {
  const std::size_t colon = text.find(':');
  const auto calling = formats::loose_enum<Element>(text.substr(0, colon));
  const auto skill = formats::loose_enum<Skill>(text.substr(colon + 1));
  if (calling && skill) return Contender{{*calling, 0}, *skill};
  return refuse(Cause::malformed,
                "--mage {} must be CLASS:LEVEL, where the class is fire, frost or "
                "arcane and the level is easy, normal or hard.",
                text);
}

}  // namespace

Result<> simulate_duel(const DuelOptions& options) {
  if (options.mages.size() != 2) return refuse(Cause::malformed, "Give --mage twice.");
  const Result<Contender> first = read_mage(options.mages[0]);
  if (!first) return pass_on(first);
  const Result<Contender> second = read_mage(options.mages[1]);
  if (!second) return pass_on(second);
  const Result<Content> content = load_content(share_folder() / "content");
  if (!content) return pass_on(content);

  Wins totals;
  Random seeds(options.seed);
  for (int game = 0; game < options.games; ++game) {
    Match match(content->duel, seeds.seed(), content->duel.rules.seconds * isles::ticks_per_second,
                *first, *second);
    match.advance(std::numeric_limits<int>::max());
    const int lead = match.duel().mages[0].points - match.duel().mages[1].points;
    ++(lead == 0 ? totals.draws : totals.wins[lead > 0 ? 0 : 1]);
  }
  if (options.json) {
    std::println("{}", formats::to_text(totals));
  } else {
    std::println("{} won {}, {} won {}, and {} were drawn", options.mages[0], totals.wins[0],
                 options.mages[1], totals.wins[1], totals.draws);
  }
  return {};
}

}  // namespace qi::app
