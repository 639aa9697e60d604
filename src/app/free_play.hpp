#pragma once

#include "app/site.hpp"
#include "app/venue.hpp"

namespace qi::app {

// Whether the harbour's class is in a lesson. One without a class closes for any of its teacher's.
bool is_in_lesson(const Site& site, const store::Harbour& harbour);

// The dialogue of Rising Tide in one language, with the teacher's own in place of the built-in.
std::vector<formats::Script> scripts_of(Site& site, formats::TeacherId teacher,
                                        const std::string& language);

// Those who are in one harbour just now.
class FreePlay : public Venue {
 public:
  FreePlay(Site& site, store::Harbour harbour);

  // It lasts as long as anyone holds it, or a duel in it waits for its player.
  static std::shared_ptr<FreePlay> of(Site& site, const store::Harbour& harbour);

  // Tells everyone, in every harbour, of a change that a teacher has made.
  static void refresh_all(Site& site);

  Result<> check(const Islander& islander) override;
  void enter(const IslanderPtr& islander) override;
  void seek(const IslanderPtr& islander, const formats::Seek& seek) override;
  void withdraw(const IslanderPtr& islander) override;
  void hold(const IslanderPtr& islander, bool held) override { arena().hold(*islander, held); }
  void run(const IslanderPtr& islander, formats::Errand errand, Reply reply) override;

 private:
  [[nodiscard]] bool is_open(isles::Isle isle) const;
  [[nodiscard]] store::Player player_of(const Islander& islander) const;
  void tell_ledger(const Islander& islander) const;

  Site& site_;
  store::Harbour harbour_;
};

}  // namespace qi::app
