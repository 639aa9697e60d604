#pragma once

#include "app/site.hpp"
#include "app/venue.hpp"

namespace qi::app {

// What a class pupil's treasures have unlocked to wear.
std::vector<room::Extra> extras_found(Site& site, room::PupilId pupil);

// One player's dealings with what their harbour keeps of Trial Islands. It is cheap to copy.
class TrialBook {
 public:
  TrialBook(Site& site, store::Player player) : site_(&site), player_(std::move(player)) {}

  [[nodiscard]] formats::Ledger ledger() const;
  void run(formats::Errand errand, const Venue::Reply& reply) const;

 private:
  [[nodiscard]] store::Harbours& kept() const { return site_->store.harbours(); }
  [[nodiscard]] const isles::trials::Content& content() const { return site_->content.trials; }
  [[nodiscard]] Result<> check_room_to_keep() const;
  void hand_in(formats::HandInRun errand, const Venue::Reply& reply) const;
  void keep_finish(const std::string& course, const std::optional<std::string>& initials,
                   isles::trials::Finish finish, const Venue::Reply& reply) const;
  void keep_find(const formats::KeepFind& errand, const Venue::Reply& reply) const;
  void build(const isles::trials::Plan& plan, const Venue::Reply& reply) const;
  [[nodiscard]] formats::ErrandDone ghost_of(const std::string& course) const;

  Site* site_;
  store::Player player_;
};

}  // namespace qi::app
