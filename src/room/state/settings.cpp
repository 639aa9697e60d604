#include "room/state/settings.hpp"

#include <algorithm>
#include <ranges>

namespace qi::room {

Settings as_played(Settings settings) {
  if (settings.pace != PaceChoice::led) return settings;
  settings.quiz_mode = quiz::QuizMode::normal;
  settings.minutes = 0;
  settings.breaks.clear();
  return settings;
}

Result<> check(const Settings& settings) {
  if (settings.crews < board::fewest_crews || settings.crews > board::most_crews) {
    return refuse(Cause::malformed, "A game needs 2 to 6 crews (numberOfPlayers).");
  }
  if (settings.time_limit != 0 && (settings.time_limit < 5 || settings.time_limit > 300)) {
    return refuse(Cause::malformed, "The time limit must be 5 to 300 seconds, or 0 for none.");
  }
  if (settings.time_limit == 0 && as_played(settings).quiz_mode != quiz::QuizMode::normal) {
    return refuse(Cause::malformed, "Buzz and Time Rush need a time limit.");
  }
  if (settings.minutes < 0 || settings.minutes > 180) {
    return refuse(Cause::malformed, "A game can last 1 to 180 minutes, or 0 for no end time.");
  }
  if (settings.moves_every < 0 || settings.moves_every > 10) {
    return refuse(Cause::malformed,
                  "Crews can move after 1 to 10 questions, or 0 for never (movesEvery).");
  }
  if (settings.max_pupils < 1 || settings.max_pupils > most_pupils) {
    return refuse(Cause::malformed, "A room can hold 1 to 300 pupils (maxPupils).");
  }
  if (settings.teams.size() != board::most_crews ||
      !std::ranges::all_of(settings.teams, [](int team) { return team == 0 || team == 1; })) {
    return refuse(Cause::malformed, "The teams must be a list of six, each 0 or 1.");
  }
  const auto is_repeated = [&](isles::Isle isle) {
    return std::ranges::count(settings.breaks, isle) > 1;
  };
  if (std::ranges::any_of(settings.breaks, is_repeated)) {
    return refuse(Cause::malformed, "Each mini-game can be chosen only once (breaks).");
  }
  const auto second_team = std::ranges::count(settings.teams | std::views::take(settings.crews), 1);
  if (settings.game_mode == board::GameMode::team &&
      (second_team == 0 || second_team == settings.crews)) {
    return refuse(Cause::malformed, "Each of the two teams needs at least one crew.");
  }
  return {};
}

}  // namespace qi::room
