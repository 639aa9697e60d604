#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "isles/trials/attempt.hpp"
#include "isles/trials/making.hpp"

namespace qi::isles::trials {

// `armed` is before the start is crossed, `placed` is a finish that has earned a record, and `over`
// is the while after a challenge in which the warp is on offer.
BOOST_DEFINE_ENUM_CLASS(TrialPhase, roaming, armed, running, placed, naming, over, warping, making,
                        unlocking)

// What the one button would do.
BOOST_DEFINE_ENUM_CLASS(Deed, activate, cancel, enter_record, warp, unlock, drop, confirm)

BOOST_DEFINE_ENUM_CLASS(Occasion, activated, started, won, lost, cancelled, timed_out, warped,
                        found, unlocked, refused, bounced, planned)

struct Happening {
  Occasion occasion = Occasion::activated;
  std::string what;  // A course's id, a treasure's, or "staff".
  std::optional<Plan> plan;
};

struct Race {
  int seed = 0;
  int edge = 0;
};

// All that the page draws.
struct TrialView {
  walk::Body body;
  TrialPhase phase = TrialPhase::roaming;
  std::optional<Deed> deed;
  std::optional<std::string> course;  // The one being played, or just played.
  std::optional<std::string> beside;  // The one whose leaderboard is near.
  std::optional<int> ms;
  std::optional<int> place;
  int seconds_left = 0;  // To enter initials.
  double veil = 0;
  Gear gear;
  bool may_make = false;
  std::optional<Making> making;
  std::vector<Happening> happenings;  // Since the last view.
};

// One pupil's time on the islands, in free play or in a break's race.
class Visit {
 public:
  Visit(Content content, std::optional<Race> race);

  // Takes what the server has kept. Nothing found here is forgotten.
  void learn(std::vector<Course> courses, const std::vector<std::string>& finds);

  void step(walk::WalkInput input);
  // The one button.
  void act();
  // Leaves the initials, the pipes or the making of a challenge.
  void back_out();
  void begin_making();
  // Opens the door if these turns lead the energy to it.
  Energy try_pipes(std::span<const int> turns);

  TrialView view();
  [[nodiscard]] Gear gear() const;
  [[nodiscard]] const Content& content() const { return content_; }
  // The last one that reached its goal.
  [[nodiscard]] const Run& finished_run() const { return finished_run_; }
  [[nodiscard]] const walk::Body& body() const { return body_; }

 private:
  [[nodiscard]] const World& world() const { return *content_.world; }
  [[nodiscard]] bool has(const std::string& find) const;
  [[nodiscard]] bool is_free() const;
  [[nodiscard]] bool may_make() const;
  [[nodiscard]] const Course* course_beside() const;
  [[nodiscard]] std::optional<Deed> deed() const;
  void turn_to(TrialPhase phase);
  void tell(Occasion occasion);
  void begin_recording();
  void step_challenge(walk::WalkInput input);
  void step_warp();
  void run_out_offers();
  void pick_up();

  Content content_;
  std::optional<Race> race_;
  std::vector<Course> courses_;
  std::vector<std::string> finds_;
  walk::Body body_;
  TrialPhase phase_ = TrialPhase::roaming;
  int ticks_ = 0;  // In this phase, or this recording.
  Course course_;
  Timing timing_;
  std::optional<int> place_;
  Run run_;
  Run finished_run_;
  Making making_;
  std::vector<Happening> happenings_;
};

}  // namespace qi::isles::trials
