#pragma once

#include <exception>

#include "core/phrase.hpp"

namespace qi::store {

// The store's own failures have a phrase. The system's and SQLite's words are passed on as they
// are.
inline Phrase cause_of(const std::exception& failure) {
  const auto* phrased = dynamic_cast<const PhrasedError*>(&failure);
  return phrased != nullptr ? phrased->phrase : verbatim(failure.what());
}

}  // namespace qi::store
