#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

// Opponents think with behaviour trees whose choices are swayed by emotion, after Johansson and
// Dell'Acqua, "Emotional behavior trees" (IEEE CIG 2012).
namespace qi::mind {

BOOST_DEFINE_ENUM_CLASS(Emotion, happiness, anger, fear, sadness, fatigue)

// What can happen to an opponent, in any game. Each game says which of its events are which.
BOOST_DEFINE_ENUM_CLASS(Stir, hurt, cornered, triumph, outdone, foiled, toil)

// A negative amount calms the emotion.
struct Reaction {
  Stir stir = Stir::hurt;
  Emotion emotion = Emotion::anger;
  double by = 0;
};

struct Influence {
  std::vector<Emotion> raised_by;
  std::vector<Emotion> lowered_by;
};

// The constants of the paper's formulas, under its letters.
struct Temper {
  double alpha = 1;
  double beta = 1;
  double gamma = 1;
  double delta = 0;
  double lambda = 0;
  double mu = 1;
  double phi = 0;
  double omega = 1;
};

struct Personality {
  std::string name;
  Influence risk;
  Influence time;
  Influence plan;
  Temper temper;
  // With this a, the child of rank i is picked with a chance in proportion to a(1 - a)^(i - 1).
  std::optional<double> decisiveness;
  std::vector<Reaction> reactions;
  double lingers = 0;     // The share of each emotion that is left after it fades once.
  double shows_from = 0;  // A weaker emotion does not show on its face.
};

// How one course of action looks to whoever weighs it. Risk is from 0 to 1.
struct Traits {
  double risk = 0;
  double shortest = 0;
  double longest = 0;
  double plan = 0;
};

// The three characters that every opponent's choices come in.
struct Approaches {
  Traits bold;
  Traits steady;
  Traits careful;
};

}  // namespace qi::mind
