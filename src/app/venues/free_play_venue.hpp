#pragma once

#include "app/school/school.hpp"
#include "app/venues/venue.hpp"

namespace qi::app {

// Whether the harbour's class is in a lesson. One without a class closes for any of its teacher's.
bool is_in_lesson(const School& school, const store::Harbour& harbour);

// The dialogue of Rising Tide in one language, with the teacher's own in place of the built-in.
std::vector<formats::Script> scripts_of(School& school, formats::TeacherId teacher,
                                        const std::string& language);

// Those who are in one harbour just now.
class FreePlayVenue : public Venue {
 public:
  FreePlayVenue(School& school, store::Harbour harbour);

  // Tells everyone here of a change that a teacher has made.
  void refresh();

  Result<> check(const Islander& islander) override;
  void enter(const IslanderPtr& islander) override;
  void seek(const IslanderPtr& islander, const formats::Seek& seek) override;
  void withdraw(const IslanderPtr& islander) override;
  void hold(const IslanderPtr& islander, bool held) override { duels().hold(*islander, held); }
  void run(const IslanderPtr& islander, formats::Errand errand, Reply reply) override;

 private:
  [[nodiscard]] bool is_open(isles::Isle isle) const;
  [[nodiscard]] store::Player player_of(const Islander& islander) const;
  void tell_ledger(const Islander& islander) const;

  School& school_;
  store::Harbour harbour_;
};

}  // namespace qi::app
