#pragma once

#include <map>
#include <set>

#include "app/site.hpp"
#include "app/venue.hpp"
#include "formats/isle_resources.hpp"

namespace qi::app {

// The games of one room's breaks. It watches the room, runs its duels, plays again what pupils hand
// in, and gives the room each result. Towns and ghosts are kept here in memory, until the next
// break.
class Playground : public Venue {
 public:
  Playground(Site& site, const std::shared_ptr<LiveRoom>& live);

  // The room's own, which lasts as long as the room is in memory.
  static std::shared_ptr<Playground> of(Site& site, const std::shared_ptr<LiveRoom>& live);

  // Gives the room one of the teacher's controls. Before one that cuts a break's play short, duels
  // are scored as they stand and devices are asked for what they have, so `done` may wait a moment.
  static void control(Site& site, LiveRoom& live, room::Control control, store::Done done);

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
  void close_when_all_in();
  void watch();
  void start_duels(const room::Room& room, const room::Break& open, Millis now);
  [[nodiscard]] Result<Turn> turn_of(const std::string& key, isles::Isle isle) const;
  void score(const Turn& turn, room::Feat feat, store::Done done);
  void hand_in(const Turn& turn, formats::HandInTown town, const Reply& reply);
  void hand_in(const Turn& turn, room::Look look, formats::HandInRun run, const Reply& reply);
  void tell_stages() const;

  Site& site_;
  std::weak_ptr<LiveRoom> live_;
  net::Alarm alarm_;
  net::Alarm closing_alarm_;
  std::optional<Closing> closing_;
  int replays_ = 0;  // Under way on other threads.
  std::optional<room::PromptId> break_;
  std::set<std::string> matched_;
  std::vector<isles::flood::Town> towns_;
  std::optional<int> shown_;
  std::map<room::SeatId, formats::RaceGhost> ghosts_;
};

}  // namespace qi::app
