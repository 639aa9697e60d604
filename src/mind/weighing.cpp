#include "mind/weighing.hpp"

#include <algorithm>
#include <numeric>

namespace qi::mind {
namespace {

// Each rank's chance is taken among the ranks that are left.
std::size_t pick_rank(std::size_t count, double decisiveness, Random& random) {
  std::vector<double> shares{decisiveness};
  while (shares.size() < count) shares.push_back(shares.back() * (1 - decisiveness));
  double left = std::reduce(shares.begin(), shares.end());
  std::size_t rank = 0;
  while (rank + 1 < count && !random.chance(shares[rank] / left)) left -= shares[rank++];
  return rank;
}

}  // namespace

double risk_weight(const Traits& child, const Temper& temper, Sway sway) {
  return (1 - sway.risk * temper.delta) * child.risk;
}

double time_weight(const Traits& child, const Temper& temper, Sway sway) {
  const double time = (child.shortest + child.longest) / 2;
  return 1 -
         (std::max(1 - temper.lambda + (temper.lambda * sway.time), 0.0) / (1 + temper.mu * time));
}

double plan_weight(const Traits& child, const Temper& temper, Sway sway) {
  return (1 - 1 / (1 + temper.omega * child.plan)) *
         std::max(1 - temper.phi + (temper.phi * sway.plan), 0.0);
}

double weight(const Traits& child, const Temper& temper, Sway sway) {
  return (temper.alpha * risk_weight(child, temper, sway)) +
         (temper.beta * time_weight(child, temper, sway)) +
         (temper.gamma * plan_weight(child, temper, sway));
}

std::vector<std::size_t> ranking(std::span<const Traits> children, const Personality& personality,
                                 Sway sway, Random& random) {
  auto order = std::views::iota(std::size_t{0}, children.size()) | std::ranges::to<std::vector>();
  std::ranges::stable_sort(order, {}, [&](std::size_t child) {
    return weight(children[child], personality.temper, sway);
  });
  if (personality.decisiveness && !order.empty()) {
    const std::size_t rank = pick_rank(order.size(), *personality.decisiveness, random);
    const auto picked = order.begin() + static_cast<std::ptrdiff_t>(rank);
    std::rotate(order.begin(), picked, picked + 1);
  }
  return order;
}

Traits all_of(std::span<const Traits> children) {
  Traits all;
  for (const Traits& child : children) {
    all = {1 - ((1 - all.risk) * (1 - child.risk)), all.shortest + child.shortest,
           all.longest + child.longest, all.plan + child.plan};
  }
  return all;
}

Traits one_of(std::span<const Traits> children) {
  const auto count = static_cast<double>(children.size());
  Traits one{.shortest = children.empty() ? 0 : children.front().shortest};
  for (const Traits& child : children) {
    one = {one.risk + (child.risk / count), std::min(one.shortest, child.shortest),
           std::max(one.longest, child.longest), one.plan + (child.plan / count)};
  }
  return one;
}

}  // namespace qi::mind
