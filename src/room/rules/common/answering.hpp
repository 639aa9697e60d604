#pragma once

#include "room/rules/common/draft.hpp"

// Taking an answer, at any pace.
namespace qi::room {

// Checks what a pupil sent for a card, and turns its picks into positions in the question itself.
Result<quiz::Response> read_response(const Room& room, const quiz::Card& card, quiz::Response sent,
                                     const std::optional<std::string>& language);

// What an event must keep of the device's language, for the answer to be marked again.
std::optional<quiz::Thousands> thousands_kept(const quiz::Response& response);

bool bot_is_right(Draft& draft);

}  // namespace qi::room
