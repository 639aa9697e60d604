#include "room/rules/common/names.hpp"

#include <algorithm>
#include <format>

#include "core/text.hpp"

namespace qi::room {

Result<std::string> tidy_name(std::string_view typed, std::size_t longest) {
  std::string name = one_line(typed);
  if (folded(without_accents(name)).empty() || length(name) > longest) {
    return refuse(Cause::bad_name, "A name needs 1 to {} characters.", longest);
  }
  return name;
}

bool is_rude(const std::string& name, const Names& names) {
  constexpr std::string_view disguises = "013457@$!";
  constexpr std::string_view letters = "oieastasi";
  const std::string typed = folded(name);
  std::string unmasked = typed;
  for (char& letter : unmasked) {
    if (disguises.contains(letter)) letter = letters[disguises.find(letter)];
  }
  return std::ranges::any_of(std::array{typed, unmasked}, [&](std::string reading) {
    std::ranges::replace_if(
        reading, [](char letter) { return letter > 0 && (letter < 'a' || letter > 'z'); }, ' ');
    std::vector<std::string> pieces = words(reading);
    std::erase(reading, ' ');
    pieces.push_back(reading);
    return std::ranges::find_first_of(pieces, names.rude_words) != pieces.end() ||
           std::ranges::any_of(names.rude_parts,
                               [&](const std::string& part) { return reading.contains(part); });
  });
}

std::string generated_name(const Names& names, Random& random) {
  const std::string adjective = random.pick(names.adjectives);
  return std::format("{} {}", adjective, random.pick(names.animals));
}

std::string told_apart(const Room& room, const std::string& name, SeatId own) {
  std::set<std::string> taken;
  for (const SeatId id : ids<SeatId>(room.seats.size())) {
    const Seat& seat = room.seat(id);
    if (id == own || (seat.is_trivial() && seat.standing != Standing::waiting)) continue;
    taken.insert(folded(seat.name));
  }
  return numbered_name(name, taken);
}

std::string numbered_name(const std::string& name, const std::set<std::string>& taken) {
  std::string distinct = name;
  for (int number = 2; taken.contains(folded(distinct)); ++number) {
    distinct = std::format("{} {}", name, number);
  }
  return distinct;
}

}  // namespace qi::room
