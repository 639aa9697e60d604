#include "room/rules/common/breaks.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "room/rules/common/pace.hpp"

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

Millis length_of(const std::vector<Isle>& breaks, const BreakTuning& tuning) {
  Millis length{};
  for (const Isle isle : breaks) length += break_length(isle, tuning);
  return length;
}

// One that is too long is passed over, so that a shorter one behind it is still played.
BreakPlan fit_into(Millis time, const std::vector<Isle>& wanted, const BreakTuning& tuning) {
  BreakPlan plan;
  for (const Isle isle : wanted) {
    const bool has_time = length_of(plan.coming, tuning) + break_length(isle, tuning) <= time;
    (has_time ? plan.coming : plan.left_out).push_back(isle);
  }
  if (plan.left_out.empty()) return plan;
  const Millis lacking = length_of(wanted, tuning) - time;
  plan.minutes_short = static_cast<int>(std::chrono::ceil<std::chrono::minutes>(lacking).count());
  return plan;
}

Millis usual_round(const Settings& settings, const Tuning& tuning, bool together) {
  if (together) return ordinary_round(settings, tuning);
  return std::chrono::seconds{settings.time_limit} + tuning.breaks.turn_ms * settings.crews;
}

// On the long side. Rounds of turns differ far more than those that a class plays together.
Millis next_round(const Draft& draft) {
  const Room& room = draft.room();
  const bool together = room.game.moves_at_once();
  const Millis played =
      draft.now() - room.started.value() - length_of(room.breaks_taken, draft.tuning().breaks);
  const Millis usual = std::max(played / (room.game.round - 1),
                                usual_round(draft.settings(), draft.tuning(), together));
  return together ? usual * 5 / 4 : usual * 3;
}

bool is_due(const Draft& draft, Isle isle) {
  const Room& room = draft.room();
  if (room.game.round <= room.break_round) return false;
  if (room.called_break == isle) return true;
  const Settings& settings = draft.settings();
  const Millis gap = planned_length(settings, draft.tuning()) / (std::ssize(settings.breaks) + 1);
  const auto position = std::ranges::find(settings.breaks, isle) - settings.breaks.begin();
  return draft.now() >= room.started.value() + gap * (position + 1);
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

BreakPlan plan_breaks(const Settings& settings, const Tuning& tuning) {
  if (settings.one_screen || settings.pace == PaceChoice::led) return {};
  if (settings.minutes == 0) return {settings.breaks};
  Millis first_round{};
  if (settings.pace != PaceChoice::turns) first_round = usual_round(settings, tuning, true);
  if (settings.pace != PaceChoice::together) {
    first_round = std::max(first_round, usual_round(settings, tuning, false));
  }
  const Millis time = std::chrono::minutes{settings.minutes} - tuning.beats.start_ms - first_round;
  return fit_into(time, settings.breaks, tuning.breaks);
}

BreakPlan plan_breaks(const Room& room, const Tuning& tuning, Millis now) {
  const Settings& settings = room.setup.settings;
  if (!room.started || settings.one_screen) return plan_breaks(settings, tuning);
  std::vector<Isle> wanted;
  if (room.called_break) wanted.push_back(*room.called_break);
  for (const Isle isle : settings.breaks) {
    if (!std::ranges::contains(room.breaks_taken, isle) && !std::ranges::contains(wanted, isle)) {
      wanted.push_back(isle);
    }
  }
  if (!room.bell) return {wanted};
  if (room.game.round <= 1) {
    const Millis first_round = usual_round(settings, tuning, room.game.moves_at_once());
    now = std::max(now, *room.started + tuning.beats.start_ms + first_round);
  }
  if (const auto* open = std::get_if<Break>(&room.activity)) {
    now = open->deadline;
    if (open->step == BreakStep::briefing) now += playing_time(open->isle, tuning.breaks);
    if (open->step != BreakStep::results) now += results_time(open->isle, tuning.breaks);
  }
  return fit_into(*room.bell - now, wanted, tuning.breaks);
}

bool open_break(Draft& draft) {
  const Room& room = draft.room();
  const BreakTuning& tuning = draft.tuning().breaks;
  if (room.game.turn || room.game.round <= 1) return false;
  const std::vector<Isle> coming = plan_breaks(room, draft.tuning(), draft.now()).coming;
  if (coming.empty()) return false;
  const bool is_last_chance =
      room.bell && draft.now() + next_round(draft) + length_of(coming, tuning) > *room.bell;
  if (!is_last_chance && !is_due(draft, coming.front())) return false;
  // A call that had to be passed over still stands, in case the bell is delayed.
  const std::optional<Isle> called = room.called_break;
  draft.emit(BreakOpened{draft.next_prompt(), coming.front(), draft.random().seed(),
                         draft.now() + tuning.briefing_ms});
  if (called && called != coming.front()) draft.emit(BreakCalled{called});
  return true;
}

Result<> call_break(Draft& draft, CallBreak order) {
  if (draft.room().game.ending) return refuse(Cause::game_over, "The game is over.");
  if (draft.settings().one_screen) {
    return refuse(Cause::illegal_move, "A mini-game needs pupils to have devices.");
  }
  const bool boardless =
      draft.settings().pace == PaceChoice::led && draft.settings().moves_every == 0;
  if (order.isle && (boardless || draft.room().board_over)) {
    return refuse(Cause::illegal_move,
                  "A mini-game comes after the crews' moves, and this game has no more.");
  }
  if (order.isle && !fits(draft, *order.isle)) {
    return refuse(Cause::too_late, "There is not enough time left for a mini-game.");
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

std::optional<board::RewardBreak> unpaid_break(const Room& room) {
  const auto* open = std::get_if<Break>(&room.activity);
  if (open == nullptr || open->feats.empty()) return std::nullopt;
  return board::RewardBreak{results_of(room, *open)};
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
