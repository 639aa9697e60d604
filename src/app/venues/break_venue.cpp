#include "app/venues/break_venue.hpp"

#include <algorithm>

#include "core/match.hpp"
#include "room/rules/common/breaks.hpp"

namespace qi::app {
namespace {

using isles::Isle;
using room::Break;

// A duel must end this long before its break does, for its last spells to land.
constexpr Millis landing_time{3500};
constexpr int shortest_duel_ticks = 5 * isles::ticks_per_second;
// A device that has dropped holds up the teacher for no longer than this.
constexpr Millis last_call_time{3000};
constexpr std::size_t most_ghosts = 6;

const Break* break_of(const std::shared_ptr<LiveRoom>& live) {
  return live ? std::get_if<Break>(&live->stored().room.activity) : nullptr;
}

}  // namespace

BreakVenue::BreakVenue(School& school, const std::shared_ptr<LiveRoom>& live)
    : Venue(school.content.duel, school.loop,
            [watched = std::weak_ptr(live)] {
              const auto held = watched.lock();
              return held ? held->now() : Millis{0};
            }),
      school_(school),
      live_(live),
      alarm_(school.loop),
      closing_alarm_(school.loop) {}

// A duel's result is itself a change, so the room is looked at once that work is done.
void BreakVenue::room_changed() {
  if (was_busy_ || break_of(live_.lock()) != nullptr)
    alarm_.set_within(Millis{0}, [this] { watch(); });
}

void BreakVenue::cut_short(const Break& open, room::Control control, store::Done done) {
  if (!closing_) call_last(open);
  closing_.value().controls.emplace_back(control, std::move(done));
  close_when_all_in();
}

void BreakVenue::call_last(const Break& open) {
  closing_ = Closing{open.id, school_.loop.now() + last_call_time};
  for (const IslanderPtr& islander : present()) {
    islander->awaited = open.isle != Isle::duel && !islander->key.empty();
    if (islander->awaited) islander->tell(formats::LastCall{});
  }
  duels().settle();
}

// The work in hand comes first, since it may be giving the room a result.
void BreakVenue::one_less_awaited() {
  if (closing_) close_after(Millis{0});
}

void BreakVenue::close_after(Millis delay) {
  closing_alarm_.set(delay, [this, kept = shared_from_this()] { close_when_all_in(); });
}

// However many skips have come meanwhile, the play ends once and its results are shown.
void BreakVenue::close_when_all_in() {
  if (replays_ > 0) return;
  const Millis left = closing_.value().until - school_.loop.now();
  if (left > Millis{0} && std::ranges::any_of(present(), &Islander::awaited))
    return close_after(left);
  const auto kept = shared_from_this();
  closing_alarm_.cancel();
  const Closing closing = std::exchange(closing_, {}).value();
  const auto live = live_.lock();
  for (const auto& [control, done] : closing.controls) {
    const Break* open = break_of(live);
    const bool plays =
        open != nullptr && open->id == closing.id && open->step == room::BreakStep::playing;
    if (!live) {
      done(refuse(Cause::cannot_save, "The room is being loaded again."));
    } else if (plays || control == room::Control::end) {
      live->command(control, done);
    } else {
      live->when_stored(done);
    }
  }
}

Result<> BreakVenue::check(const Islander& islander) {
  const auto live = live_.lock();
  if (!live || live->state() != LiveRoom::State::open) {
    return refuse(Cause::cannot_save, "The room is being loaded again.");
  }
  const room::Room& room = live->stored().room;
  const std::optional<room::SeatId> seat = room.seat_held_by(islander.key);
  if (islander.key.empty() || (seat && room.seat(*seat).standing == room::Standing::seated))
    return {};
  return refuse(Cause::no_seat, "Join the room first.");
}

void BreakVenue::enter(const IslanderPtr& islander) {
  if (!admit(islander)) return;
  islander->tell(formats::Admitted{islander->name, islander->look, {}});
  watch();
  if (islander->key.empty()) tell_stages();
}

// A pupil's choice of class also says that their device is there to play.
void BreakVenue::seek(const IslanderPtr& islander, const formats::Seek& seek) {
  islander->calling = seek.calling;
  islander->seeking = !islander->key.empty();
  duels().attach(islander);
  watch();
}

void BreakVenue::watch() {
  const auto live = live_.lock();
  const Break* open = break_of(live);
  if (open != nullptr && std::exchange(break_, open->id) != open->id) {
    matched_.clear();
    towns_.clear();
    ghosts_.clear();
    shown_.reset();
    tell_stages();
  }
  if (shown_ && live && !live->stored().room.paused) {
    shown_.reset();
    tell_stages();
  }
  if (open == nullptr || open->step != room::BreakStep::playing) {
    duels().clear();
  } else if (open->isle == Isle::duel) {
    start_duels(live->stored().room, *open, live->now());
  }
  was_busy_ = open != nullptr || shown_;
}

// Whoever comes late has a shorter duel, against a bot or another who is late.
void BreakVenue::start_duels(const room::Room& room, const Break& open, Millis now) {
  const isles::duel::Rules& rules = school_.content.duel.rules;
  const auto left =
      (open.deadline - now - landing_time) * isles::ticks_per_second / std::chrono::seconds{1};
  const int ticks = std::min(rules.seconds * isles::ticks_per_second,
                             static_cast<int>(left) - rules.countdown_ticks);
  if (room.paused || closing_ || ticks < shortest_duel_ticks) return;
  std::map<room::SeatId, Duels::Duellist> waiting;
  const auto skill = static_cast<isles::duel::Skill>(room.setup.settings.bot_level);
  for (const IslanderPtr& islander : present()) {
    const std::optional<room::SeatId> seat = room.seat_held_by(islander->key);
    if (!seat || !islander->seeking || open.feats.contains(*seat)) continue;
    if (!matched_.insert(islander->key).second) continue;
    const int edge = edge_of(room, open, room.seat(*seat), school_.content.tuning);
    waiting[*seat] = {islander, {{islander->calling, edge}, skill}};
  }
  const auto on_result = [this](const std::string& key, int percent) {
    if (const Result<Turn> turn = turn_of(key, Isle::duel)) score(*turn, {percent}, {});
  };
  const auto seats = std::views::keys(waiting) | std::ranges::to<std::vector>();
  for (const auto& [first, second] : pair_up(room, seats, open.seed)) {
    const Duels::Duellist bot{{}, {{static_cast<isles::duel::Element>(open.seed % 3), 0}, skill}};
    duels().start(waiting[first], second ? waiting[*second] : bot, ticks, on_result);
  }
}

Result<BreakVenue::Turn> BreakVenue::turn_of(const std::string& key, Isle isle) const {
  const auto live = live_.lock();
  const Break* open = break_of(live);
  if (open == nullptr || open->isle != isle || open->step != room::BreakStep::playing) {
    return refuse(Cause::too_late, "The break is over.");
  }
  const room::Room& room = live->stored().room;
  const std::optional<room::SeatId> seat = room.seat_held_by(key);
  if (!seat) return refuse(Cause::no_seat, "Join the room first.");
  return Turn{open->id, *seat, open->seed,
              edge_of(room, *open, room.seat(*seat), school_.content.tuning)};
}

void BreakVenue::score(const Turn& turn, room::Feat feat, store::Done done) {
  if (const auto live = live_.lock()) {
    live->command(room::Score{turn.id, turn.seat, feat}, std::move(done));
  } else if (done) {
    done(refuse(Cause::too_late, "The break is over."));
  }
}

void BreakVenue::run(const IslanderPtr& islander, formats::Errand errand, Reply reply) {
  auto* town = std::get_if<formats::HandInTown>(&errand);
  auto* race = std::get_if<formats::HandInRun>(&errand);
  if (town == nullptr && race == nullptr) {
    return reply(refuse(Cause::illegal_move, "That is only for free play."));
  }
  const Result<Turn> turn = turn_of(islander->key, town != nullptr ? Isle::flood : Isle::trials);
  if (!turn) return reply(pass_on(turn));
  town != nullptr ? hand_in(*turn, std::move(*town), reply)
                  : hand_in(*turn, islander->look, std::move(*race), reply);
}

// A pupil has one town in a break, and one that they never touched does not count.
void BreakVenue::hand_in(const Turn& turn, formats::HandInTown town, const Reply& reply) {
  if (town.dabs.empty() || break_of(live_.lock())->feats.contains(turn.seat)) {
    return reply(formats::ErrandDone{});
  }
  ++replays_;
  school_.loop.offload(
      [&content = school_.content.flood, turn, dabs = std::move(town.dabs)] {
        return isles::flood::replay(content, turn.seed, turn.edge, dabs);
      },
      [this, kept = shared_from_this(), turn, reply](Result<isles::flood::Town> left) {
        --replays_;
        one_less_awaited();
        if (!left) return reply(pass_on(left));
        score(turn, {left->dry_percent, left->future}, when_stored(reply));
        if (break_ == turn.id) towns_.push_back(std::move(*left));
      });
}

void BreakVenue::hand_in(const Turn& turn, room::Look look, formats::HandInRun run,
                         const Reply& reply) {
  using namespace isles::trials;
  const isles::trials::Content& content = school_.content.trials;
  const Course& course = race_course(content, turn.seed);
  ++replays_;
  school_.loop.offload(
      [&content, &course, turn, played = std::move(run.run)] {
        return check_run(content, course, played, race_gear(content, turn.edge));
      },
      [this, kept = shared_from_this(), &course, turn, look, reply](Result<Finish> finish) {
        --replays_;
        one_less_awaited();
        if (!finish) return reply(pass_on(finish));
        score(turn, {race_percent(course, finish->ms), {}, finish->ms}, when_stored(reply));
        const auto before = ghosts_.find(turn.seat);
        if (break_ != turn.id || (before != ghosts_.end() && before->second.ms <= finish->ms))
          return;
        ghosts_[turn.seat] = {look, finish->ms, std::move(finish->ghost)};
        if (ghosts_.size() > most_ghosts) {
          ghosts_.erase(
              std::ranges::max_element(ghosts_, {}, [](const auto& it) { return it.second.ms; }));
        }
        if (ghosts_.contains(turn.seat)) tell_stages();
      });
}

void BreakVenue::tell_stages() const {
  formats::Gallery gallery{.ghosts = std::views::values(ghosts_) | std::ranges::to<std::vector>()};
  std::ranges::sort(gallery.ghosts, {}, &formats::RaceGhost::ms);
  if (shown_) gallery.town = towns_[*shown_];
  for (const IslanderPtr& islander : present()) {
    if (islander->key.empty()) islander->tell(gallery);
  }
}

formats::TownList BreakVenue::towns() const {
  return {towns_, shown_};
}

Result<> BreakVenue::show_town(std::optional<int> position) {
  if (position && static_cast<std::size_t>(*position) >= towns_.size()) {
    return refuse(Cause::not_found, "There is no such town.");
  }
  if (const auto live = live_.lock(); live && position) live->command(room::Control::pause);
  shown_ = position;
  watch();
  tell_stages();
  return {};
}

}  // namespace qi::app
