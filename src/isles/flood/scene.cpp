#include "isles/flood/scene.hpp"

#include <algorithm>

namespace qi::isles::flood {

Result<> check_scene(const std::string& name, const FutureScene& scene,
                     std::span<const Conversation> conversations) {
  const auto lacks = [&](const std::string& what) {
    return refuse(Cause::not_found, "The scene \"{}\" lacks {}.", name, what);
  };
  if (!scene.spawn) return lacks("its spawn point");
  if (!scene.portal) return lacks("its portal");
  if (scene.residents.empty()) return lacks("residents");
  for (const Resident& resident : scene.residents) {
    const auto found = std::ranges::find(conversations, resident.dialogue, &Conversation::id);
    if (found == conversations.end() || found->frames.empty()) {
      return lacks("the dialogue \"" + resident.dialogue + "\"");
    }
  }
  return {};
}

}  // namespace qi::isles::flood
