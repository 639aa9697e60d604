#pragma once

#include <boost/describe/enum.hpp>
#include <expected>
#include <string>
#include <utility>

#include "core/phrase.hpp"

namespace qi {

// Why something was refused, for pages that say it in the reader's own language.
BOOST_DEFINE_ENUM_CLASS(Cause, malformed, too_large, not_found, not_allowed, no_seat, bad_name,
                        room_full, game_over, paused, not_your_turn, too_early, too_late,
                        already_answered, locked_out, illegal_move, cannot_save, rude_name, locked,
                        banned, bad_code, seat_in_use, too_few_shells, no_model, model_failed,
                        too_many, not_a_number)

// An expected failure. Nothing has changed, and the message is one that a teacher could read.
struct Refusal {
  Cause cause = Cause::malformed;
  Phrase message;
};

template <class Value = void>
using Result = std::expected<Value, Refusal>;

inline std::unexpected<Refusal> refuse(Cause cause, Phrase message) {
  return std::unexpected(Refusal{cause, std::move(message)});
}

template <class... Parts>
std::unexpected<Refusal> refuse(Cause cause, PhraseKey<sizeof...(Parts)> key,
                                const Parts&... parts) {
  return refuse(cause, say(key, parts...));
}

// Hands a refusal on to a caller that returns another kind of value.
template <class Value>
std::unexpected<Refusal> pass_on(const Result<Value>& refused) {
  return std::unexpected(refused.error());
}

}  // namespace qi
