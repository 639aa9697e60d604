#pragma once

#include <array>
#include <optional>

#include "mind/personality.hpp"

namespace qi::mind {

// The emotional weights, each from -1 to 1. More risk favours risky children, and more time or plan
// counts against slow or elaborate ones.
struct Sway {
  double risk = 0;
  double time = 0;
  double plan = 0;
};

// What shows on an opponent's face, and why.
struct Feeling {
  Emotion emotion = Emotion::happiness;
  Stir cause = Stir::triumph;

  bool operator==(const Feeling&) const = default;
};

// Five emotions, each from 0 to 1. The personality must outlive them.
class Emotions {
 public:
  explicit Emotions(const Personality& personality) : personality_(&personality) {}

  // `strength` is from 0 to 1.
  void feel(Stir stir, double strength = 1);
  void fade();

  [[nodiscard]] const Personality& personality() const { return *personality_; }
  [[nodiscard]] double level(Emotion emotion) const;
  [[nodiscard]] Sway sway() const;
  [[nodiscard]] std::optional<Feeling> feeling() const;

 private:
  struct Level {
    double amount = 0;
    Stir cause = Stir::hurt;
    double cause_amount = 0;  // What is left of the largest rise.
  };

  [[nodiscard]] double weight_of(const Influence& influence) const;

  const Personality* personality_;
  std::array<Level, 5> levels_;
};

}  // namespace qi::mind
