#pragma once

#include <array>
#include <functional>
#include <list>

#include "app/venues/islander.hpp"
#include "net/loop.hpp"

namespace qi::app {

// The live duels of one place. They run on its clock, so they stand still when that does.
class Duels {
 public:
  using Clock = std::function<Millis()>;
  // Told of each pupil's result when a duel ends.
  using OnResult = std::function<void(const std::string& key, int percent)>;

  // Without an islander, it is a bot from start to end.
  struct Duellist {
    IslanderPtr islander;
    isles::duel::Contender contender;
  };

  Duels(const isles::duel::Tuning& tuning, net::Timekeeper& time, Clock clock)
      : tuning_(tuning), time_(time), clock_(std::move(clock)), alarm_(time) {}

  void start(const Duellist& first, const Duellist& second, int ticks, OnResult on_result = {});

  // Gives a player who has come back their side again, or tells them how their duel ended, or that
  // they have none.
  void attach(const IslanderPtr& islander);
  // A bot plays on for them.
  void detach(const IslanderPtr& islander);
  // The same, for good.
  void release(const std::string& key);

  void order(const Islander& islander, isles::duel::Cast cast);
  // A duel between two pupils cannot be held.
  void hold(const Islander& islander, bool held);

  // Gives the result of every duel as it stands, and drops them.
  void settle();
  void clear() { bouts_.clear(); }
  [[nodiscard]] bool is_empty() const { return bouts_.empty(); }

 private:
  struct Side {
    std::string key;
    formats::Rival shown;
    IslanderPtr islander;
  };
  struct Bout {
    int id = 0;
    isles::duel::Match match;
    std::array<Side, 2> sides;
    Millis began{};
    Millis told_at{};
    OnResult on_result;
    bool ended = false;
    std::optional<Millis> held_at;
    Millis needed_at{};  // When it was last in play, or held by someone who was there.
  };

  std::pair<Bout*, int> side_of(const std::string& key);
  void wake();
  static void give_results(Bout& bout);
  bool catch_up(Bout& bout);
  void tell(Bout& bout);

  const isles::duel::Tuning& tuning_;
  net::Timekeeper& time_;
  Clock clock_;
  net::Alarm alarm_;
  std::list<Bout> bouts_;
};

}  // namespace qi::app
