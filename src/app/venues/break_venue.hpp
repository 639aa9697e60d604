#pragma once

#include <map>
#include <set>

#include "app/school/school.hpp"
#include "app/venues/venue.hpp"
#include "formats/api/isle_resources.hpp"

namespace qi::app {

// The games of one room's breaks. It watches the room, runs its duels, plays again what pupils hand
// in, and gives the room each result. Towns and ghosts are kept here in memory, until the next
// break.
class BreakVenue : public Venue {
 public:
  BreakVenue(School& school, const std::shared_ptr<LiveRoom>& live);

  // Null once the room has left memory.
  [[nodiscard]] std::shared_ptr<LiveRoom> live() const { return live_.lock(); }
  void room_changed();

  // Before the control is given, duels are scored as they stand and devices are asked for what they
  // have.
  void cut_short(const room::Break& open, room::Control control, store::Done done);

  Result<> check(const Islander& islander) override;
  void enter(const IslanderPtr& islander) override;
  void seek(const IslanderPtr& islander, const formats::Seek& seek) override;
  void withdraw(const IslanderPtr&) override {}
  void hold(const IslanderPtr&, bool) override {}
  void run(const IslanderPtr& islander, formats::Errand errand, Reply reply) override;

  [[nodiscard]] formats::TownList towns() const;
  // The game is paused while a town is shown, and resuming it takes the town down.
  Result<> show_town(std::optional<int> position);

 private:
  struct Turn {
    room::PromptId id{};
    room::SeatId seat{};
    int seed = 0;
    int edge = 0;
  };

  // Controls that wait for the play to be handed in.
  struct Closing {
    room::PromptId id{};
    Millis until{};
    std::vector<std::pair<room::Control, store::Done>> controls;
  };

  void call_last(const room::Break& open);
  void one_less_awaited() override;
  void close_after(Millis delay);
  void close_when_all_in();
  void watch();
  void start_duels(const room::Room& room, const room::Break& open, Millis now);
  [[nodiscard]] Result<Turn> turn_of(const std::string& key, isles::Isle isle) const;
  void score(const Turn& turn, room::Feat feat, store::Done done);
  void hand_in(const Turn& turn, formats::HandInTown town, const Reply& reply);
  void hand_in(const Turn& turn, room::Look look, formats::HandInRun run, const Reply& reply);
  void tell_stages() const;

  School& school_;
  std::weak_ptr<LiveRoom> live_;
  net::Alarm alarm_;
  net::Alarm closing_alarm_;
  std::optional<Closing> closing_;
  int replays_ = 0;  // Under way on other threads.
  std::optional<room::PromptId> break_;
  bool was_busy_ = false;  // With a break or a town on show, when it last looked.
  std::set<std::string> matched_;
  std::vector<isles::flood::Town> towns_;
  std::optional<int> shown_;
  std::map<room::SeatId, formats::RaceGhost> ghosts_;
};

}  // namespace qi::app
