#include "app/live/rooms.hpp"

#include <ctime>
#include <utility>

#include "app/common/secrets.hpp"

namespace qi::app {
namespace {

// A room that was never closed must not suspend a practice link for ever.
std::int64_t earliest_in_play() {
  return std::time(nullptr) - (std::time_t{4} * 3600);
}

bool is_unfinished_class_game(const room::Room& room) {
  return !room.setup.solo && room.status() != room::Status::ended;
}

Refusal closed_by_teacher() {
  return {Cause::not_found, say("The teacher has closed this room.")};
}

}  // namespace

Refusal being_restored() {
  return {Cause::cannot_save, say("A backup is being restored. Try again in a moment.")};
}

Rooms::Rooms(Surroundings surroundings) : around_(surroundings) {
  go_on();
}

void Rooms::let_rest(const store::StoredRoom& stored) {
  if (is_unfinished_class_game(stored.room))
    resting_[stored.code] = {stored.teacher, stored.opened_at, giveaways_of(stored.room.questions)};
}

std::shared_ptr<LiveRoom> Rooms::keep(store::StoredRoom stored) {
  std::erase_if(live_, [this](const auto& named) {
    const bool is_idle = named.second->is_idle();
    if (is_idle) let_rest(named.second->stored());
    return is_idle;
  });
  std::erase_if(resting_, [&, earliest = earliest_in_play()](const auto& named) {
    return named.first == stored.code || named.second.opened_at < earliest;
  });
  auto live = std::make_shared<LiveRoom>(std::move(stored), around_);
  live_[live->stored().code] = live;
  if (suspended_) live->close(being_restored());
  return live;
}

std::shared_ptr<LiveRoom> Rooms::open(room::Setup setup, formats::TeacherId teacher) {
  std::string code = new_room_code();
  while (live_.contains(code) || around_.journal.owner_of(code)) code = new_room_code();
  auto live = keep({code, new_secret(), room::Room(std::move(setup)), teacher, std::time(nullptr)});
  live->command(room::Open{});
  return live;
}

std::shared_ptr<LiveRoom> Rooms::at_hand(std::string_view typed) const {
  using State = LiveRoom::State;
  const auto found = live_.find(tidy_code(typed));
  const State state = found == live_.end() ? State::closed : found->second->state();
  return state == State::open || state == State::stalled ? found->second : nullptr;
}

void Rooms::find(std::string_view typed, std::function<void(const FoundRoom&)> then) {
  if (suspended_) return then(std::unexpected(being_restored()));
  const std::string code = tidy_code(typed);
  if (being_erased_.contains(code)) return then(std::unexpected(closed_by_teacher()));
  if (const auto live = at_hand(code)) return then(live);
  loading_[code].push_back(std::move(then));
  if (loading_[code].size() == 1) load(code);
}

void Rooms::load(const std::string& code) {
  around_.journal.load(code, [this, code, before = upheavals_](Result<store::StoredRoom> stored) {
    const auto waiting = loading_.extract(code);
    const bool is_current = before == upheavals_;
    if (is_current && stored) revive(std::move(*stored));
    for (const auto& then : waiting.mapped())
      is_current && !stored ? then(pass_on(stored)) : find(code, then);
  });
}

void Rooms::revive(store::StoredRoom stored) {
  using State = LiveRoom::State;
  const auto found = live_.find(stored.code);
  const State was = found == live_.end() ? State::closed : found->second->state();
  const std::shared_ptr<LiveRoom> live = keep(std::move(stored));
  if (was == State::failed) return live->stall();
  live->command(room::Reopen{was == State::recovered ? room::PauseCause::disk_freed
                                                     : room::PauseCause::restart});
}

std::optional<std::string> Rooms::game_with(formats::TeacherId teacher,
                                            const quiz::Giveaways& giveaways) const {
  const auto is_recent = [&, earliest = earliest_in_play()](const auto& game) {
    return game.teacher == teacher && game.opened_at >= earliest;
  };
  for (const auto& [code, live] : live_) {
    const store::StoredRoom& game = live->stored();
    if (is_unfinished_class_game(game.room) && (is_recent(game) || !live->is_idle()) &&
        quiz::overlap(giveaways_of(game.room.questions), giveaways)) {
      return game.teacher == teacher ? code : "";
    }
  }
  for (const auto& [code, game] : resting_) {
    if (is_recent(game) && quiz::overlap(game.giveaways, giveaways)) return code;
  }
  return std::nullopt;
}

// The room stops first, or it could go on to make entries for a game that is no longer there.
void Rooms::erase(const std::string& code, store::Done done) {
  being_erased_.insert(code);
  ++upheavals_;
  if (const auto live = live_.extract(code)) live.mapped()->close(closed_by_teacher());
  around_.journal.erase(code, [this, code, done = std::move(done)](const Result<>& erased) {
    being_erased_.erase(code);
    if (erased) resting_.erase(code);
    done(erased);
  });
}

void Rooms::close_erased() {
  ++upheavals_;
  std::erase_if(resting_,
                [this](const auto& named) { return !around_.journal.owner_of(named.first); });
  std::erase_if(live_, [this](const auto& named) {
    const auto& [code, live] = named;
    if (!live->was_stored() || around_.journal.owner_of(code)) return false;
    live->close(closed_by_teacher());
    return true;
  });
}

void Rooms::suspend() {
  suspended_ = true;
  ++upheavals_;
  for (const auto& [code, live] : std::exchange(live_, {})) live->close(being_restored());
}

void Rooms::go_on() {
  suspended_ = false;
  resting_.clear();
  around_.journal.recall_unfinished(earliest_in_play(),
                                    [this](const auto& game) { let_rest(game); });
}

}  // namespace qi::app
