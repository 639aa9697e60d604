#include "isles/trials/visit.hpp"

#include <algorithm>
#include <utility>

#include "isles/isle.hpp"

namespace qi::isles::trials {

using enum TrialPhase;

// In a race the next go comes by itself.
constexpr int race_rest_seconds = 3;

Visit::Visit(Content content, std::optional<Race> race)
    : content_(std::move(content)),
      race_(race),
      courses_(content_.courses),
      body_(walk::standing_at(world().atlas.level.spawn)) {
  if (!race) return;
  course_ = race_course(content_, race->seed);
  body_ = walk::standing_at(course_.warp, course_.forward);
  begin_recording();
}

void Visit::learn(std::vector<Course> courses, const std::vector<std::string>& finds) {
  courses_ = std::move(courses);
  for (const std::string& find : finds) {
    if (!has(find)) finds_.push_back(find);
  }
  if (const Course* course = find_course(courses_, course_.id)) {
    course_ = *course;
    // Classmates may have overtaken a time that has yet to be signed.
    if (phase_ == placed) place_ = place_for(course_, finished_run_.ms);
    if (phase_ == placed && !place_) turn_to(over);
  } else if (!course_.id.empty() && phase_ != making && phase_ != unlocking) {
    // The teacher has deleted it.
    course_ = {};
    turn_to(roaming);
  }
}

bool Visit::has(const std::string& find) const {
  return std::ranges::count(finds_, find) > 0;
}

bool Visit::is_free() const {
  return !race_ && (phase_ == roaming || phase_ == over);
}

bool Visit::may_make() const {
  return is_free() && has("finisher");
}

// A run ends with the gear that it began with.
Gear Visit::gear() const {
  if (race_) return race_gear(content_, race_->edge);
  if (phase_ == running) return run_.gear;
  return free_gear(content_, has("door"), has("staff"));
}

const Course* Visit::course_beside() const {
  if (!is_free()) return nullptr;
  const Course* nearest = nullptr;
  double least = world().rules().prompt_radius;
  for (const Course& course : courses_) {
    const double distance = length(body_.at - course.board);
    if (distance >= least) continue;
    least = distance;
    nearest = &course;
  }
  return nearest;
}

std::optional<Deed> Visit::deed() const {
  if (phase_ == armed || phase_ == running) return race_ ? Deed::warp : Deed::cancel;
  if (phase_ == placed) return Deed::enter_record;
  if (phase_ == making && making_.step == MakingStep::carrying) return Deed::drop;
  if (phase_ == making && making_.step == MakingStep::confirming) return Deed::confirm;
  if (phase_ == over) return Deed::warp;
  if (phase_ != roaming || body_.gait != walk::Gait::afoot) return std::nullopt;
  const Course* beside = course_beside();
  if (beside != nullptr && may_begin_at(world(), *beside, body_.at, gear())) return Deed::activate;
  const double to_lock = length(body_.at - world().atlas.level.temple.lock);
  if (!has("door") && to_lock < world().rules().prompt_radius) return Deed::unlock;
  return std::nullopt;
}

void Visit::turn_to(TrialPhase phase) {
  phase_ = phase;
  ticks_ = 0;
}

void Visit::tell(Occasion occasion) {
  happenings_.push_back({occasion, course_.id});
}

void Visit::begin_recording() {
  turn_to(armed);
  body_ = walk::standing_at(body_.at, body_.facing);
  timing_ = {};
  place_.reset();
  run_ = {.course = course_.id, .version = world().version, .from = body_.at, .gear = gear()};
}

void Visit::act() {
  const std::optional<Deed> chosen = deed();
  if (!chosen) return;
  switch (*chosen) {
    case Deed::activate:
      course_ = *course_beside();
      begin_recording();
      return tell(Occasion::activated);
    case Deed::cancel:
      turn_to(over);
      return tell(Occasion::cancelled);
    case Deed::enter_record:
      return turn_to(naming);
    case Deed::warp:
      turn_to(warping);
      return tell(Occasion::warped);
    case Deed::unlock:
      return turn_to(unlocking);
    case Deed::drop:
      if (!drop(making_)) tell(Occasion::refused);
      return;
    case Deed::confirm:
      happenings_.push_back({.occasion = Occasion::planned, .plan = plan_of(making_)});
      return turn_to(roaming);
  }
}

void Visit::back_out() {
  if (phase_ == naming) turn_to(over);
  if (phase_ == making || phase_ == unlocking) turn_to(roaming);
}

void Visit::begin_making() {
  if (!may_make()) return;
  turn_to(making);
  making_ = {};
  step_making(making_, body_, world(), courses_);
}

Energy Visit::try_pipes(std::span<const int> turns) {
  Energy energy = flow(world().atlas.level.temple.pipework, turns);
  if (energy.at_door && phase_ == unlocking && !has("door")) {
    finds_.emplace_back("door");
    happenings_.push_back({Occasion::unlocked, "door"});
  }
  return energy;
}

void Visit::step_challenge(walk::WalkInput input) {
  record(run_, input);
  step_attempt(body_, timing_, input, world(), course_, run_.gear);
  if (timing_.finished) {
    run_.ms = timing_.ms();
    finished_run_ = run_;
    place_ = place_for(course_, run_.ms);
    turn_to(place_ && !race_ ? placed : over);
    tell(place_ || race_ ? Occasion::won : Occasion::lost);
  } else if (ticks_ >= world().rules().longest_run_seconds * ticks_per_second) {
    turn_to(over);
    tell(Occasion::timed_out);
  } else if (phase_ == armed && timing_.ticks) {
    phase_ = running;
    tell(Occasion::started);
  } else if (phase_ == armed && input == walk::WalkInput{} && body_.velocity == walk::Xyz{} &&
             body_.veil == 0 && may_begin_at(world(), course_, body_.at, gear())) {
    // Waiting at the start uses up none of the recording.
    begin_recording();
  }
}

// Input off, fade out, move, fade in, input on.
void Visit::step_warp() {
  const int fade = world().atlas.movement.fade_ticks;
  if (ticks_ < fade) world().step(body_, {}, gear());
  if (ticks_ == fade) body_ = walk::standing_at(course_.warp, course_.forward);
  if (ticks_ == 2 * fade) begin_recording();
}

void Visit::run_out_offers() {
  const TrialRules& rules = world().rules();
  const int seconds = ticks_ / ticks_per_second;
  if (phase_ == placed || phase_ == naming) {
    if (seconds < rules.initials_seconds) return;
    turn_to(over);
    tell(Occasion::timed_out);
  } else if (phase_ == over && race_) {
    if (seconds >= race_rest_seconds) act();
  } else if (phase_ == over) {
    // Running up to another leaderboard turns the warp down.
    const Course* beside = course_beside();
    const bool moved_on = beside != nullptr && beside->id != course_.id && seconds >= 2;
    if (moved_on || seconds >= rules.warp_offer_seconds) turn_to(roaming);
  }
}

void Visit::pick_up() {
  const auto take = [&](const std::string& id, walk::Xyz at) {
    if (!world().touches(body_, at) || has(id)) return;
    finds_.push_back(id);
    happenings_.push_back({Occasion::found, id});
  };
  for (const Treasure& treasure : content_.treasures) take(treasure.id, treasure.at);
  take("staff", world().atlas.level.temple.piece);
}

void Visit::step(walk::WalkInput input) {
  ++ticks_;
  if (phase_ == armed || phase_ == running) {
    step_challenge(input);
  } else if (phase_ == warping) {
    step_warp();
  } else {
    const bool busy = phase_ == naming || phase_ == unlocking;
    world().step(body_, busy ? walk::WalkInput{} : input, gear());
    if (phase_ == making && step_making(making_, body_, world(), courses_)) tell(Occasion::bounced);
    run_out_offers();
  }
  if (!race_) pick_up();
}

TrialView Visit::view() {
  TrialView seen{.body = body_,
                 .phase = phase_,
                 .deed = deed(),
                 .seconds_left = world().rules().initials_seconds - ticks_ / ticks_per_second,
                 .veil = body_.veil,
                 .gear = gear(),
                 .may_make = may_make(),
                 .happenings = std::exchange(happenings_, {})};
  if (const Course* beside = course_beside()) seen.beside = beside->id;
  if (phase_ == making) seen.making = making_;
  if (phase_ == roaming || phase_ == making || phase_ == unlocking) return seen;
  seen.course = course_.id;
  seen.place = place_;
  if (phase_ == running || timing_.finished) seen.ms = timing_.ms();
  if (phase_ == warping) {
    seen.veil = 1 - std::abs(1 - 1.0 * ticks_ / world().atlas.movement.fade_ticks);
  }
  return seen;
}

}  // namespace qi::isles::trials
