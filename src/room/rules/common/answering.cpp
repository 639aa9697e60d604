#include "room/rules/common/answering.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "quiz/form.hpp"
#include "quiz/number.hpp"

namespace qi::room {

std::optional<quiz::Thousands> thousands_kept(const quiz::Response& response) {
  if (response.thousands == quiz::Thousands{}) return std::nullopt;
  return response.thousands;
}

Result<quiz::Response> read_response(const Room& room, const quiz::Card& card, quiz::Response sent,
                                     const std::optional<std::string>& language) {
  if (language && folded(sent.typed).find_first_of(",.") != std::string::npos) {
    sent.thousands = quiz::thousands_in(*language);
  }
  sent.typed = one_line(sent.typed);
  const Result<> checked = quiz::check(room.questions, card, sent);
  if (!checked) return pass_on(checked);
  if (card.climb) return sent;
  for (int& pick : sent.picked) pick = card.order[pick];
  if (!slots_of(room.question(card.question))) std::ranges::sort(sent.picked);
  return sent;
}

bool bot_is_right(Draft& draft) {
  const BotAccuracy& accuracy = draft.tuning().bots.accuracy;
  const BotLevel level = draft.settings().bot_level;
  if (level == BotLevel::easy) return draft.random().chance(accuracy.easy);
  return draft.random().chance(level == BotLevel::hard ? accuracy.hard : accuracy.normal);
}

}  // namespace qi::room
