#pragma once

#include <optional>
#include <span>
#include <vector>

#include "room/rules/common/draft.hpp"

// Every right answer earns a shell, and shells buy things to wear. Others are found by surprise.
namespace qi::room {

// In this room alone.
int shells_earned(const Room& room, const Seat& seat);
int shells_of(const Room& room, const Seat& seat);
std::vector<Extra> extras_of(const Seat& seat);

Result<> check(Look look, std::span<const Extra> owned);
Result<> dress(Draft& draft, Author author, Look look);
Result<> buy(Draft& draft, Author author, Extra extra);

// A guest's album is taken on trust, since nothing in it changes a game.
void bring(Draft& draft, SeatId id, Album album);

// With the tuning's chance, the seat finds a thing that it lacks.
std::optional<Extra> surprise(Draft& draft, SeatId id);

// At the end of a game, each pupil who has given a few right answers finds a thing.
void give_parting_finds(Draft& draft);

}  // namespace qi::room
