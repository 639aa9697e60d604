#include "ai/studio/studio.hpp"

#include <format>
#include <random>

#include "ai/language/author.hpp"
#include "ai/language/facts.hpp"
#include "ai/language/grammar.hpp"
#include "ai/language/skills.hpp"
#include "ai/models/checksum.hpp"
#include "ai/models/download.hpp"
#include "ai/models/pacer.hpp"
#include "ai/protocol/runtimes.hpp"
#include "ai/vision/detector.hpp"
#include "ai/vision/network.hpp"
#include "ai/vision/painter.hpp"
#include "core/match.hpp"
#include "core/time.hpp"
#include "formats/pictures/image_file.hpp"

namespace qi::ai {
namespace {

namespace fs = std::filesystem;

// Beyond its weights, a model needs room to work in.
constexpr double working_room = 1.3;

Chat chat_with_school(const Endpoint& endpoint) {
  return chat_with(endpoint, [url = endpoint.url](const Phrase& cause) {
    return say(
        "The server at {} failed ({}). Check its address, model and key on the AI page, or use "
        "a model on this computer.",
        url, cause);
  });
}

}  // namespace

// All that one assignment works with.
struct Studio::Desk {
  const Assignment& assignment;
  const Tell& tell;
  Content content;
  Shelf shelf;

  [[nodiscard]] Result<Model> find(Purpose purpose) const {
    if (purpose != Purpose::language && !load_onnx_runtime()) {
      return refuse(
          Cause::no_model,
          "Objects and backgrounds need the latest Visual C++ runtime, which is free from "
          "Microsoft. Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe and "
          "try again.");
    }
    return shelf.find(purpose, assignment.model).transform([this](Model model) {
      tell(ModelChosen{model.name});
      return model;
    });
  }

  // `freed` is memory that was taken when the machine was measured, and has been given back.
  [[nodiscard]] Result<> make_ready(const Model& model, double work_seconds,
                                    double freed = 0) const {
    tell(Headway{JobStep::loading, 0, 1, content.tuning.seconds.loading + work_seconds});
    const double needed = static_cast<double>(model.bytes) * working_room;
    const Machine& machine = assignment.setting.machine;
    const std::int64_t on_card = model.purpose == Purpose::language ? machine.graphics_memory : 0;
    const double free = static_cast<double>(std::max(machine.free_memory, on_card)) + freed;
    if (needed <= free) return check_files(model.folder());
    return refuse(Cause::model_failed,
                  "{} needs about {} GB of memory, and {} GB is free. Close other "
                  "programs and try again, or choose a smaller model.",
                  model.name, std::format("{:.1f}", needed / 1e9),
                  std::format("{:.1f}", free / 1e9));
  }

  [[nodiscard]] Result<> look() const {
    const Result<Image> photo = formats::read_image(assignment.photo);
    if (!photo) return pass_on(photo);
    const Result<Model> model = find(Purpose::objects);
    if (!model) return pass_on(model);
    return make_ready(*model, content.tuning.seconds.photo).transform([&] {
      const Pacer pacer(tell, JobStep::looking, 1, content.tuning.seconds.photo);
      for (Item& item : find_objects(*model, *photo, content.tuning)) tell(std::move(item));
      pacer.reached(1);
    });
  }

  [[nodiscard]] Result<> paint_with(const Model& model, const PaintBackground& task) const {
    const PaintingTuning& tuning = content.tuning.painting;
    const Commission commission{content.picture(task.subject, task.age, task.place),
                                content.prompt("paint-unwanted"),
                                task.place == formats::Place::board ? tuning.board : tuning.quiz};
    std::mt19937 random(std::random_device{}());
    const Noise noise = [&random](std::size_t count) {
      std::vector<float> values(count);
      std::ranges::generate(values, [&, normal = std::normal_distribution<float>{}]() mutable {
        return normal(random);
      });
      return values;
    };
    for (int tried = 0; tried < tuning.tries; ++tried) {
      std::optional<Pacer> pacer;
      const Image image = paint(model.path, commission, tuning, noise, [&](int done, int steps) {
        // Decoding the picture takes about as long as two steps.
        if (!pacer) pacer.emplace(tell, JobStep::painting, steps + 2, content.tuning.seconds.step);
        pacer->reached(done);
      });
      if (!has_safety_checker(model.path)) {
        tell(Remark{
            say("This model has no safety checker. Look closely before you use the picture.")});
      } else if (is_unfit(model.path, image)) {
        continue;
      }
      tell(Painting{formats::write_png(image)});
      return {};
    }
    return refuse(Cause::model_failed,
                  "The safety checker turned down every picture. Try another subject, or use a "
                  "pattern or a picture of your own.");
  }
};

bool Studio::is_warming() const {
  return warming_.valid() && warming_.wait_for(Millis{0}) == std::future_status::timeout;
}

Result<Chat> Studio::language_model(const Desk& desk) {
  const Setting& setting = desk.assignment.setting;
  const Result<Preferences> preferences = load_preferences(setting);
  if (preferences && preferences->endpoint && desk.assignment.model.empty()) {
    ollama_.reset();
    desk.tell(ModelChosen{preferences->endpoint->model});
    return chat_with_school(*preferences->endpoint);
  }
  const Result<Model> model = desk.find(Purpose::language);
  if (!model) return pass_on(model);
  const Seconds& seconds = desk.content.tuning.seconds;
  const double work = match(
      desk.assignment.task,
      [&](const WriteQuestions& task) { return task.count * seconds.question; },
      [&](const CheckQuestions& task) {
        return static_cast<double>(task.questions.size()) * seconds.check;
      },
      [](const auto&) { return 0.0; });
  if (ollama_ && ollama_->is_serving(model->path)) {
    if (is_warming()) {
      desk.tell(Headway{JobStep::loading, 0, 1, seconds.loading + work});
      warming_.wait();
    }
    return ollama_->chat();
  }
  return desk.make_ready(*model, work, unload())
      .and_then([&] { return Ollama::start(ollama_home(setting), model->path, desk.content); })
      .transform([this](Ollama started) { return ollama_.emplace(std::move(started)).chat(); });
}

double Studio::unload() {
  const double freed = ollama_ ? static_cast<double>(ollama_->bytes()) : 0;
  ollama_.reset();
  return freed;
}

Result<> Studio::work(const Desk& desk) {
  return match(
      desk.assignment.task,
      [&](const WriteQuestions& task) {
        Random random(std::random_device{}());
        if (const auto recipes = drills_for(task, desk.content); !recipes.empty())
          return write_drills(task, recipes, desk.content, random, desk.tell);
        if (const auto tables = tables_for(task, desk.content); !tables.empty()) {
          write_grammar(task, tables, desk.content, random, desk.tell);
          return Result<>{};
        }
        return language_model(desk).and_then([&](const Chat& chat) {
          return write_questions(task, chat, desk.content, random, desk.tell);
        });
      },
      [&](const CheckQuestions& task) {
        return language_model(desk).and_then(
            [&](const Chat& chat) { return check_questions(task, chat, desk.content, desk.tell); });
      },
      [&](const ReadyWriter& task) {
        // A school's server is always ready, and may charge for each request.
        if (is_warming()) return Result<>{};
        return language_model(desk).transform([&](const Chat& chat) {
          if (ollama_)
            warming_ = std::async(std::launch::async, ready_writer, task, chat, desk.content);
        });
      },
      [&](const FindObjects&) { return desk.look(); },
      [&](const PaintBackground& task) {
        const Tuning& tuning = desk.content.tuning;
        return desk.find(Purpose::backgrounds).and_then([&](const Model& model) {
          return desk
              .make_ready(model, (tuning.painting.distilled.steps + 2) * tuning.seconds.step,
                          unload())
              .and_then([&] { return desk.paint_with(model, task); });
        });
      },
      [&](const PullModel& task) {
        return desk.shelf.listing(task.name).and_then([&](const Listing& listing) {
          return download(listing, desk.assignment.setting, desk.content, desk.tell);
        });
      });
}

Result<> Studio::run(const Assignment& assignment, const Tell& tell) {
  try {
    Result<Content> content = load_content(fs::path(assignment.setting.share) / "content");
    if (!content) return pass_on(content);
    Result<Shelf> shelf = open_shelf(assignment.setting);
    if (!shelf) return pass_on(shelf);
    return work({assignment, tell, std::move(*content), std::move(*shelf)});
  } catch (const BadModel& bad) {
    return damaged(bad.file, bad.what());
  } catch (const std::bad_alloc&) {
    return refuse(Cause::model_failed,
                  "The model ran out of memory. Close other programs and try again, or choose a "
                  "smaller model.");
  } catch (const fs::filesystem_error& error) {
    return refuse(Cause::model_failed, "Cannot use {}: {}.", error.path1().string(),
                  error.code().message());
  } catch (const std::exception& error) {
    return refuse(Cause::model_failed, "The AI met a fault: {}.", error.what());
  }
}

}  // namespace qi::ai
