#pragma once

#include <functional>
#include <ranges>
#include <utility>
#include <vector>

#include "mind/weighing.hpp"

namespace qi::mind {

enum class Status { success, failure, running };

// What the game gives a tree at each tick. A tree has no clock: `now` counts in the game's units.
struct Thought {
  const Emotions& emotions;
  Random& random;
  int now = 0;
};

// A behaviour tree over a blackboard. A node remembers what it has left running, so each opponent
// has a tree of its own.
template <class Blackboard>
class Node {
 public:
  using Tick = std::function<Status(Blackboard&, const Thought&)>;
  using Children = std::vector<Node>;

  Status tick(Blackboard& board, const Thought& thought) { return tick_(board, thought); }
  [[nodiscard]] const Traits& traits() const { return traits_; }

  static Node action(Traits traits, Tick act) { return {traits, std::move(act)}; }

  static Node condition(std::function<bool(const Blackboard&)> holds) {
    return {{}, [holds = std::move(holds)](Blackboard& board, const Thought&) {
              return holds(board) ? Status::success : Status::failure;
            }};
  }

  // Runs its children in turn until one fails.
  static Node sequence(Children children) {
    const Traits traits = all_of(traits_of(children));
    return {traits, in_turn(std::move(children), Status::success, false)};
  }

  // Runs its children in turn until one succeeds.
  static Node selector(Children children) {
    const Traits traits = one_of(traits_of(children));
    return {traits, in_turn(std::move(children), Status::failure, false)};
  }

  // The same, in the order that they look best in the present mood.
  static Node emotional_selector(Children children) {
    const Traits traits = one_of(traits_of(children));
    return {traits, in_turn(std::move(children), Status::failure, true)};
  }

  // Ticks every child at each tick. It fails if any does, and succeeds when all do at once.
  static Node parallel(Children children) {
    Traits traits = all_of(traits_of(children));
    traits.longest = one_of(traits_of(children)).longest;
    traits.shortest = 0;
    for (const Node& child : children) {
      traits.shortest = std::max(traits.shortest, child.traits_.shortest);
    }
    return {traits, [all = std::move(children)](Blackboard& board, const Thought& thought) mutable {
              Status whole = Status::success;
              for (Node& child : all) {
                const Status status = child.tick(board, thought);
                if (status != Status::success && whole != Status::failure) whole = status;
              }
              return whole;
            }};
  }

  static Node inverter(Node child) {
    return {child.traits_, [child](Blackboard& board, const Thought& thought) mutable {
              const Status status = child.tick(board, thought);
              if (status == Status::running) return status;
              return status == Status::success ? Status::failure : Status::success;
            }};
  }

  // After its child succeeds, it fails for this long.
  static Node cooldown(int length, Node child) {
    std::optional<int> ready_at;
    return {child.traits_, [=](Blackboard& board, const Thought& thought) mutable {
              if (ready_at && thought.now < *ready_at) return Status::failure;
              const Status status = child.tick(board, thought);
              if (status == Status::success) ready_at = thought.now + length;
              return status;
            }};
  }

  // Runs its child once a tick, until it has succeeded this many times or has failed.
  static Node repeat(int times, Node child) {
    const Traits traits = all_of(std::vector(static_cast<std::size_t>(times), child.traits_));
    return {traits, [=, done = 0](Blackboard& board, const Thought& thought) mutable {
              const Status status = child.tick(board, thought);
              if (status == Status::running || (status == Status::success && ++done < times)) {
                return Status::running;
              }
              done = 0;
              return status;
            }};
  }

 private:
  Node(Traits traits, Tick tick) : traits_(traits), tick_(std::move(tick)) {}

  static std::vector<Traits> traits_of(const Children& children) {
    std::vector<Traits> traits;
    for (const Node& child : children) traits.push_back(child.traits_);
    return traits;
  }

  // Goes on to the next child while each ends as `go_on`. One that is running is resumed.
  static Tick in_turn(Children children, Status go_on, bool by_mood) {
    return [all = std::move(children), left = std::vector<std::size_t>(), go_on, by_mood](
               Blackboard& board, const Thought& thought) mutable {
      const Emotions& emotions = thought.emotions;
      if (left.empty() && by_mood) {
        left = ranking(traits_of(all), emotions.personality(), emotions.sway(), thought.random);
      } else if (left.empty()) {
        left = std::views::iota(std::size_t{0}, all.size()) | std::ranges::to<std::vector>();
      }
      for (; !left.empty(); left.erase(left.begin())) {
        const Status status = all[left.front()].tick(board, thought);
        if (status == go_on) continue;
        if (status != Status::running) left.clear();
        return status;
      }
      return go_on;
    };
  }

  Traits traits_;
  Tick tick_;
};

}  // namespace qi::mind
