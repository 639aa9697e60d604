#include "app/venues/duels.hpp"

#include <algorithm>
#include <utility>

#include "app/common/secrets.hpp"
#include "isles/isle.hpp"

namespace qi::app {
namespace {

constexpr Millis between_wakes{50};
// With no cast to tell of, news still goes this often, and keeps the browsers' clocks true.
constexpr Millis longest_silence{500};
// A duel that is over or held waits this long for a player whose Wi-Fi has dropped.
constexpr std::chrono::minutes longest_absence{5};

}  // namespace

void Duels::start(const Duellist& first, const Duellist& second, int ticks, OnResult on_result) {
  const int seed = Random(new_seed()).seed();
  Bout bout{.id = seed + 1,
            .match = {tuning_, seed, ticks, first.contender, second.contender},
            .began = clock_(),
            .on_result = std::move(on_result),
            .needed_at = time_.now()};
  for (const int mage : {0, 1}) {
    const IslanderPtr& islander = (mage == 0 ? first : second).islander;
    if (!islander) continue;
    release(islander->key);
    bout.sides[mage] = {islander->key, {islander->name, islander->look}, islander};
    bout.match.set_present(mage, true);
  }
  tell(bouts_.emplace_back(std::move(bout)));
  alarm_.set_within(between_wakes, [this] { wake(); });
}

std::pair<Duels::Bout*, int> Duels::side_of(const std::string& key) {
  for (Bout& bout : bouts_) {
    for (const int mage : {0, 1}) {
      if (!key.empty() && bout.sides[mage].key == key) return {&bout, mage};
    }
  }
  return {};
}

void Duels::attach(const IslanderPtr& islander) {
  const auto [bout, mage] = side_of(islander->key);
  if (bout == nullptr) return islander->tell(formats::NoDuel{});
  bout->sides[mage].islander = islander;
  bout->match.set_present(mage, true);
  islander->duel_heard = 0;
  tell(*bout);
}

void Duels::detach(const IslanderPtr& islander) {
  const auto [bout, mage] = side_of(islander->key);
  if (bout == nullptr || bout->sides[mage].islander != islander) return;
  bout->sides[mage].islander.reset();
  bout->match.set_present(mage, false);
}

void Duels::release(const std::string& key) {
  const auto [bout, mage] = side_of(key);
  if (bout == nullptr) return;
  bout->sides[mage].key.clear();
  bout->sides[mage].islander.reset();
  bout->match.set_present(mage, false);
  bouts_.remove_if(
      [](const Bout& each) { return each.sides[0].key.empty() && each.sides[1].key.empty(); });
}

void Duels::order(const Islander& islander, isles::duel::Cast cast) {
  const auto [bout, mage] = side_of(islander.key);
  if (bout == nullptr) return;
  // A cast that was sent in time still has its own tick to come.
  if (catch_up(*bout)) tell(*bout);
  bout->match.order(mage, cast);
}

void Duels::hold(const Islander& islander, bool held) {
  const auto [bout, mage] = side_of(islander.key);
  if (bout == nullptr || !bout->sides[1 - mage].key.empty() || held == bout->held_at.has_value()) {
    return;
  }
  if (bout->held_at) bout->began += clock_() - *bout->held_at;
  bout->held_at = held ? std::optional{clock_()} : std::nullopt;
  catch_up(*bout);
  tell(*bout);
}

void Duels::settle() {
  for (Bout& bout : std::exchange(bouts_, {})) {
    catch_up(bout);
    give_results(bout);
  }
}

void Duels::give_results(Bout& bout) {
  const OnResult on_result = std::exchange(bout.on_result, {});
  for (const int mage : {0, 1}) {
    const std::optional<int> result = bout.match.result(mage);
    if (result && on_result) on_result(bout.sides[mage].key, *result);
  }
}

bool Duels::catch_up(Bout& bout) {
  const auto ticks = (bout.held_at.value_or(clock_()) - bout.began) * isles::ticks_per_second /
                     std::chrono::seconds{1};
  return bout.match.advance(static_cast<int>(ticks) - tuning_.rules.countdown_ticks);
}

void Duels::tell(Bout& bout) {
  bout.told_at = time_.now();
  const isles::duel::Match& match = bout.match;
  for (const int mage : {0, 1}) {
    const IslanderPtr& islander = bout.sides[mage].islander;
    if (!islander) continue;
    formats::DuelNews news{.id = bout.id,
                           .duel = match.duel(),
                           .side = mage,
                           .confirmed = match.confirmed(mage),
                           .rival = bout.sides[1 - mage].shown,
                           .hands = {match.hand(0), match.hand(1)}};
    if (std::exchange(islander->duel_heard, bout.id) != bout.id) news.rules = tuning_.rules;
    islander->tell(news);
  }
}

void Duels::wake() {
  const Millis now = time_.now();
  for (Bout& bout : bouts_) {
    if (bout.ended) continue;
    const bool thrown = catch_up(bout);
    bout.ended = bout.match.duel().is_over();
    if (thrown || bout.ended || now - bout.told_at >= longest_silence) tell(bout);
    if (!bout.held_at || bout.sides[0].islander || bout.sides[1].islander) bout.needed_at = now;
    if (bout.ended) give_results(bout);
  }
  bouts_.remove_if([&](const Bout& bout) { return now - bout.needed_at > longest_absence; });
  if (!bouts_.empty()) alarm_.set(between_wakes, [this] { wake(); });
}

}  // namespace qi::app
