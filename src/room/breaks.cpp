#include "room/breaks.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace qi::room {
namespace {

using isles::Isle;

Millis playing_time(Isle isle, const BreakTuning& tuning) {
  if (isle == Isle::duel) return tuning.duel_ms;
  return isle == Isle::flood ? tuning.flood_ms : tuning.trials_ms;
}

Millis results_time(Isle isle, const BreakTuning& tuning) {
  return isle == Isle::trials ? tuning.ghosts_ms : tuning.results_ms;
}

bool fits(const Draft& draft, Isle isle) {
  const std::optional<Millis> bell = draft.room().bell;
  return !bell || draft.now() + break_length(isle, draft.tuning().breaks) <= *bell;
}

std::optional<Isle> planned_break(const Draft& draft) {
  const Room& room = draft.room();
  const Settings& settings = draft.settings();
  const std::chrono::minutes minutes{settings.minutes != 0 ? settings.minutes
                                                           : draft.tuning().defaults.minutes};
  const Millis gap = Millis{minutes} / (std::ssize(settings.breaks) + 1);
  for (const auto [position, isle] : std::views::enumerate(settings.breaks)) {
    if (std::ranges::contains(room.breaks_taken, isle)) continue;
    if (draft.now() < room.started.value() + gap * (position + 1)) break;
    return isle;
  }
  return std::nullopt;
}

std::optional<int> mean_of(const std::vector<int>& percents) {
  if (percents.empty()) return std::nullopt;
  return std::reduce(percents.begin(), percents.end()) / static_cast<int>(percents.size());
}

// Only those who played are counted. A crew in which nobody did is given the mean of the class.
std::vector<int> results_of(const Room& room, const Break& open) {
  std::vector<std::vector<int>> by_crew(room.crews.size());
  std::vector<int> all;
  for (const auto& [seat, feat] : open.feats) {
    if (room.seat(seat).standing != Standing::seated) continue;
    by_crew[index(room.seat(seat).crew)].push_back(feat.percent);
    all.push_back(feat.percent);
  }
  return by_crew | std::views::transform([&](const std::vector<int>& crew) {
           return mean_of(crew).value_or(mean_of(all).value_or(0));
         }) |
         std::ranges::to<std::vector>();
}

bool is_better(const Feat& feat, const Feat& before) {
  return feat.ms && before.ms ? feat.ms < before.ms : feat.percent > before.percent;
}

}  // namespace

Millis break_length(Isle isle, const BreakTuning& tuning) {
  return tuning.briefing_ms + playing_time(isle, tuning) + results_time(isle, tuning);
}

bool open_break(Draft& draft) {
  const Room& room = draft.room();
  if (room.game.turn || room.game.round <= std::max(1, room.break_round)) return false;
  const std::optional<Isle> isle = room.called_break ? room.called_break : planned_break(draft);
  if (!isle || draft.settings().one_screen || !fits(draft, *isle)) return false;
  draft.emit(BreakOpened{draft.next_prompt(), *isle, draft.random().seed(),
                         draft.now() + draft.tuning().breaks.briefing_ms});
  return true;
}

Result<> call_break(Draft& draft, CallBreak order) {
  if (draft.room().game.ending) return refuse(Cause::game_over, "The game is over.");
  if (draft.settings().one_screen) {
    return refuse(Cause::illegal_move, "A break needs pupils to have devices.");
  }
  if (order.isle && !fits(draft, *order.isle)) {
    return refuse(Cause::too_late, "There is no time for a break before the bell.");
  }
  draft.emit(BreakCalled{order.isle});
  return {};
}

Result<> score_break(Draft& draft, const Score& score) {
  const auto* open = std::get_if<Break>(&draft.room().activity);
  if (open == nullptr || open->id != score.id || open->step != BreakStep::playing) {
    return refuse(Cause::too_late, "The break is over.");
  }
  if (draft.room().seat(score.seat).standing != Standing::seated) {
    return refuse(Cause::no_seat, "Join the room first.");
  }
  const auto before = open->feats.find(score.seat);
  if (before == open->feats.end() || is_better(score.feat, before->second)) {
    draft.emit(BreakScored{score.seat, score.feat});
  }
  return {};
}

std::optional<board::RewardBreak> continue_break(Draft& draft, const Break& open) {
  const BreakTuning& tuning = draft.tuning().breaks;
  if (open.step == BreakStep::results) return board::RewardBreak{open.results};
  if (open.step == BreakStep::briefing) {
    draft.emit(BreakBegan{draft.now() + playing_time(open.isle, tuning)});
  } else {
    draft.emit(
        BreakClosed{results_of(draft.room(), open), draft.now() + results_time(open.isle, tuning)});
  }
  return std::nullopt;
}

int right_before(const Room& room, const Break& open, const Seat& seat) {
  return static_cast<int>(std::ranges::count_if(seat.answers, [&](const GivenAnswer& answer) {
    return answer.right && answer.at > open.since && answer.at <= open.opened &&
           !room.voided.contains(answer.question);
  }));
}

int edge_of(const Room& room, const Break& open, const Seat& seat, const Tuning& tuning) {
  return std::min(100, 100 * right_before(room, open, seat) / tuning.breaks.full_edge_answers);
}

// Taking one from each of the two largest crews leaves the fewest to meet a crewmate.
std::vector<std::pair<SeatId, std::optional<SeatId>>> pair_up(const Room& room,
                                                              std::vector<SeatId> seats, int seed) {
  Random(seed).shuffle(seats);
  std::vector<std::vector<SeatId>> crews(room.crews.size());
  for (const SeatId seat : seats) crews[index(room.seat(seat).crew)].push_back(seat);
  const auto take = [](std::vector<SeatId>& crew) -> std::optional<SeatId> {
    if (crew.empty()) return std::nullopt;
    const SeatId last = crew.back();
    crew.pop_back();
    return last;
  };
  std::vector<std::pair<SeatId, std::optional<SeatId>>> pairs;
  while (true) {
    std::ranges::stable_sort(crews, std::greater{}, &std::vector<SeatId>::size);
    const std::optional<SeatId> first = take(crews[0]);
    if (!first) return pairs;
    pairs.emplace_back(*first, take(crews[crews[1].empty() ? 0 : 1]));
  }
}

}  // namespace qi::room
