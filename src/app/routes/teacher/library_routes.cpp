#include <algorithm>

#include "app/routes/common/shared.hpp"
#include "app/routes/teacher/routes.hpp"
#include "app/school/drill_sets.hpp"
#include "app/school/library.hpp"
#include "app/school/practice_links.hpp"
#include "sets/reading/scan.hpp"

namespace qi::app {
namespace {

std::vector<sets::SetSummary> built_in_sets(const Content& content, const sets::Texts& words) {
  std::vector<sets::SetSummary> found;
  for (const auto& [id, set] : content.sets) {
    const std::string text =
        words.empty() ? "" : sets::searchable(sets::set_of(set.title, set.questions));
    if (!std::ranges::all_of(words, [&](const std::string& word) { return text.contains(word); }))
      continue;
    found.push_back({.id = id,
                     .title = set.title,
                     .questions = static_cast<int>(set.questions.size()),
                     .ages = set.ages,
                     .description = set.description});
  }
  return found;
}

// A drill is listed only while it has a practice link, so that the link can be found again.
std::vector<sets::SetSummary> practised_drills(Teacher& teacher, const sets::Texts& words) {
  std::vector<sets::SetSummary> found;
  for (const std::string& id : teacher.own.library().practised_sets()) {
    if (!drill_set(id)) continue;
    const Result<sets::Set> set = find_set(teacher, id);
    if (!set) continue;
    const std::string text = sets::searchable(set->title);
    if (!std::ranges::all_of(words, [&](const std::string& word) { return text.contains(word); }))
      continue;
    found.push_back(
        {.id = id, .title = set->title, .questions = static_cast<int>(set->entries.size())});
  }
  return found;
}

struct SetQuery {
  std::optional<std::string> search;
};

sets::SetList list_sets(Teacher& teacher, const Query<SetQuery>& query) {
  const sets::Texts words = sets::pieces_of(sets::searchable(query.search.value_or("")), " ");
  store::Library& library = teacher.own.library();
  sets::SetList list = library.list(words);
  list.sets.append_range(practised_drills(teacher, words));
  list.sets.append_range(built_in_sets(teacher.school.content, words));
  for (sets::SetSummary& set : list.sets)
    set.has_practice = library.practice_key(set.id).has_value();
  return list;
}

Result<sets::SetDetails> get_set(Teacher& teacher, const std::string& id) {
  return find_set(teacher, id).transform([&](sets::Set set) {
    return sets::details_of(id, teacher.own.library().owns(id), std::move(set));
  });
}

Result<sets::Set> new_set(Teacher& teacher, const sets::NewSet& wanted) {
  std::vector<sets::Set> parts;
  for (const std::string& id : wanted.from.value_or(sets::Texts{})) {
    Result<sets::Set> part = find_set(teacher, id);
    if (!part) return part;
    parts.push_back(std::move(*part));
  }
  parts.push_back(sets::set_of("", wanted.questions.value_or(std::vector<quiz::Question>{})));
  parts.back().tags = wanted.tags.value_or(sets::Texts{});
  return sets::merged(wanted.title, parts);
}

void add_set(Teacher& teacher, const sets::NewSet& wanted, const Reply<sets::SetDetails>& reply) {
  Result<sets::Set> set = new_set(teacher, wanted);
  if (!set) return reply(pass_on(set));
  teacher.own.library().add(std::move(*set), reply);
}

void edit_set(Teacher& teacher, const std::string& id, sets::SetEdits edits,
              const Reply<sets::SetDetails>& reply) {
  teacher.own.library().edit(
      id, std::move(edits), [&teacher, reply](Result<sets::SetDetails> saved) {
        saved ? follow_library(teacher, reply.when_stored(std::move(*saved))) : reply(saved);
      });
}

store::Done then_follow(Teacher& teacher, const Reply<>& reply) {
  return [&teacher, done = reply.when_stored()](const Result<>& saved) {
    end_barred_practice(teacher.school);
    saved ? follow_library(teacher, done) : done(saved);
  };
}

Result<std::string> find_own_id(const Call& call) {
  if (call.teacher.own.library().owns(call.parts.front())) return call.parts.front();
  return refuse(Cause::not_found, "There is no such set in the library.");
}
using OwnSetId = Found<find_own_id>;

void delete_set(Teacher& teacher, const OwnSetId& id, const Reply<>& reply) {
  store::Library& library = teacher.own.library();
  if (const auto found = library.find(id); !found) return reply(pass_on(found));
  library.set_deleted(id, true, then_follow(teacher, reply));
}

void restore_set(Teacher& teacher, const OwnSetId& id, const Reply<>& reply) {
  teacher.own.library().set_deleted(id, false, then_follow(teacher, reply));
}

void erase_set(Teacher& teacher, const OwnSetId& id, const Reply<>& reply) {
  teacher.own.library().erase_deleted(id, reply.when_stored());
}

template <bool shared>
void share_set(Teacher& teacher, const OwnSetId& id, const Reply<>& reply) {
  teacher.own.library().set_shared(id, shared, then_follow(teacher, reply));
}

void choose_set(Teacher& teacher, MeantLesson lesson, const sets::ChosenSet& chosen,
                const Reply<formats::LessonQuestions>& reply) {
  auto questions = questions_of(teacher, chosen.id);
  questions ? set_questions(teacher, lesson.id, std::move(*questions), reply) : reply(questions);
}

void add_picture(Teacher& teacher, Bytes<media::picture> file,
                 const Reply<quiz::Illustration>& reply) {
  const auto rewrite = [bytes = std::string(file.bytes)] {
    formats::Pictures pictures;
    return formats::keep_picture(bytes, pictures).transform([&](const auto&) { return pictures; });
  };
  teacher.school.loop.offload(rewrite, [&teacher, reply](Result<formats::Pictures> pictures) {
    if (!pictures) {
      const auto& [cause, why] = pictures.error();
      return reply(refuse(cause, "That picture will not do: {}.", why));
    }
    const quiz::Illustration picture{pictures->begin()->first};
    teacher.own.library().keep(std::move(*pictures), reply.when_stored(picture));
  });
}

}  // namespace

std::vector<Route> library_routes() {
  return {
      route<list_sets>("GET /sets"),
      route<add_set>("POST /sets").up_to(net::largest_upload),
      route<get_set>("GET /sets/{id}"),
      route<delete_set>("DELETE /sets/{id}"),
      route<edit_set>("POST /sets/{id}/edits"),
      route<restore_set>("POST /sets/{id}/restore"),
      route<erase_set>("DELETE /deleted-sets/{id}"),
      route<share_set<true>>("POST /sets/{id}/shared"),
      route<share_set<false>>("DELETE /sets/{id}/shared"),
      route<choose_set>("POST /config/choose-set"),
      route<add_picture>("POST /pictures"),
  };
}

}  // namespace qi::app
