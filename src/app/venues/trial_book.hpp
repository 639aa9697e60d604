#pragma once

#include "app/school/school.hpp"
#include "app/venues/venue.hpp"

namespace qi::app {

// One player's dealings with what their harbour keeps of Trial Islands. It is cheap to copy.
class TrialBook {
 public:
  TrialBook(School& school, store::Player player) : school_(&school), player_(std::move(player)) {}

  [[nodiscard]] formats::Ledger ledger() const;
  void run(formats::Errand errand, const Venue::Reply& reply) const;

 private:
  [[nodiscard]] store::Harbours& kept() const;
  [[nodiscard]] const isles::trials::Content& content() const { return school_->content.trials; }
  [[nodiscard]] Result<> check_room_to_keep() const;
  void hand_in(formats::HandInRun errand, const Venue::Reply& reply) const;
  void keep_finish(const std::string& course, const std::optional<std::string>& initials,
                   isles::trials::Finish finish, const Venue::Reply& reply) const;
  void keep_find(const formats::KeepFind& errand, const Venue::Reply& reply) const;
  void build(const isles::trials::Plan& plan, const Venue::Reply& reply) const;
  [[nodiscard]] formats::ErrandDone ghost_of(const std::string& course) const;

  School* school_;
  store::Player player_;
};

}  // namespace qi::app
