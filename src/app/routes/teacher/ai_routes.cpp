// The routes that the dashboard uses for models and jobs.
#include "ai/protocol/shelf.hpp"
#include "app/routes/common/shared.hpp"
#include "app/routes/teacher/routes.hpp"

namespace qi::app {
namespace {

using ai::Job;
using ai::ModelList;

Result<ModelList> list_models(const Call& call) {
  return ai::open_shelf(call.services.jobs.setting()).transform(&ai::Shelf::list);
}

template <class Change>
Result<ModelList> change_preferences(const Call& call, Change change) {
  const ai::Setting& setting = call.services.jobs.setting();
  return ai::load_preferences(setting)
      .and_then([&](ai::Preferences preferences) {
        change(preferences);
        return ai::save_preferences(setting, preferences);
      })
      .and_then([&] { return list_models(call); });
}

Result<ModelList> use_model(const Call& call, const std::string& name) {
  const Result<ModelList> list = list_models(call);
  if (!list) return pass_on(list);
  const auto model = std::ranges::find(list->models, name, &ai::ModelInfo::name);
  if (model == list->models.end() || model->state != ai::ModelState::installed) {
    return refuse(Cause::not_found, "That model is not installed.");
  }
  return change_preferences(call, [&](ai::Preferences& preferences) {
    std::erase(preferences.chosen, name);
    preferences.chosen.insert(preferences.chosen.begin(), name);
    if (model->purpose == ai::Purpose::language) preferences.endpoint.reset();
  });
}

Result<ModelList> remove_model(const Call& call, const std::string& name) {
  call.services.jobs.let_go_of(name);
  return ai::open_shelf(call.services.jobs.setting())
      .and_then([&](const ai::Shelf& shelf) { return shelf.remove(name); })
      .and_then([&] { return list_models(call); });
}

Result<ModelList> set_endpoint(const Call& call, ai::Endpoint given) {
  return ai::tidy(std::move(given)).and_then([&](const ai::Endpoint& endpoint) {
    return change_preferences(call, [&](ai::Preferences& all) { all.endpoint = endpoint; });
  });
}

Result<ModelList> drop_endpoint(const Call& call) {
  return change_preferences(call, [](ai::Preferences& all) { all.endpoint.reset(); });
}

void add_job(const Call& call, ai::Task task, const Reply<Job>& reply) {
  if (std::holds_alternative<ai::PullModel>(task) && call.teacher.id != formats::first_teacher) {
    return reply.turn_away(not_first_teacher());
  }
  reply(call.services.jobs.add(call.teacher.id, std::move(task)));
}

Result<Job> add_photo(const Call& call, Bytes<media::picture> file) {
  return formats::read_picture(file.bytes).and_then([&](formats::Picture photo) {
    return call.services.jobs.add(call.teacher.id, ai::FindObjects{}, std::move(photo.bytes));
  });
}

ai::JobList list_jobs(const Call& call) {
  return call.services.jobs.list(call.teacher.id);
}

Result<Job> get_job(const Call& call, const std::string& id) {
  return call.services.jobs.find(call.teacher.id, id);
}

Result<Job> cancel_job(const Call& call, const std::string& id) {
  call.services.jobs.cancel(call.teacher.id, id);
  return get_job(call, id);
}

Result<Nothing> forget_job(const Call& call, const std::string& id) {
  if (const Result<Job> job = get_job(call, id); !job) return pass_on(job);
  call.services.jobs.forget(call.teacher.id, id);
  return {};
}

Result<File<media::png>> get_picture(const Call& call, const std::string& id) {
  return call.services.jobs.picture(call.teacher.id, id).transform([](std::string png) {
    return File<media::png>{std::move(png)};
  });
}

}  // namespace

std::vector<Route> ai_routes() {
  return {
      route<list_models>("GET /ai/models"),
      route<use_model>("POST /ai/models/{name}/use").for_first_teacher(),
      route<remove_model>("DELETE /ai/models/{name}").for_first_teacher(),
      route<set_endpoint>("POST /ai/endpoint").for_first_teacher(),
      route<drop_endpoint>("DELETE /ai/endpoint").for_first_teacher(),
      route<add_job>("POST /ai/jobs"),
      route<add_photo>("POST /ai/jobs/photo"),
      route<list_jobs>("GET /ai/jobs"),
      route<get_job>("GET /ai/jobs/{id}"),
      route<cancel_job>("POST /ai/jobs/{id}/cancel"),
      route<forget_job>("DELETE /ai/jobs/{id}"),
      route<get_picture>("GET /ai/jobs/{id}/picture"),
  };
}

}  // namespace qi::app
