#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/venues/duels.hpp"
#include "store/writer.hpp"

namespace qi::app {

// A place where isles are played: a room's breaks, or a harbour of free play.
class Venue : public std::enable_shared_from_this<Venue> {
 public:
  using Reply = std::function<void(Result<formats::ErrandDone>)>;

  Venue(const isles::duel::Tuning& tuning, net::Timekeeper& time, Duels::Clock clock)
      : duels_(tuning, time, std::move(clock)) {}
  virtual ~Venue() = default;

  // Replies to an errand once its write is on disk.
  static store::Done when_stored(Reply reply) {
    return [reply = std::move(reply)](const Result<>& stored) {
      reply(stored.transform([] { return formats::ErrandDone{}; }));
    };
  }

  // Refuses someone who may not be here just now. It is asked again every few seconds.
  virtual Result<> check(const Islander& islander) = 0;

  virtual void enter(const IslanderPtr& islander) = 0;
  virtual void seek(const IslanderPtr& islander, const formats::Seek& seek) = 0;
  virtual void withdraw(const IslanderPtr& islander) = 0;
  virtual void hold(const IslanderPtr& islander, bool held) = 0;
  virtual void run(const IslanderPtr& islander, formats::Errand errand, Reply reply) = 0;

  void leave(const IslanderPtr& islander) {
    std::erase(present_, islander);
    duels_.detach(islander);
    one_less_awaited();
  }

  // They have answered a last call.
  void all_in(Islander& islander) {
    islander.awaited = false;
    one_less_awaited();
  }

  Duels& duels() { return duels_; }

 protected:
  [[nodiscard]] const std::vector<IslanderPtr>& present() const { return present_; }

  // A player has one socket, and the newest wins. Returns false if the place is full.
  bool admit(const IslanderPtr& islander);

  // Someone or something that it may have been waiting for is done, or gone.
  virtual void one_less_awaited() {}

 private:
  Duels duels_;
  std::vector<IslanderPtr> present_;
};

}  // namespace qi::app
