#include "simulate/simulation.h"

#include "base/secrets.h"
#include "base/strings.h"
#include "simulate/shell_limits.h"

namespace gpulint {

void Simulation::assume(Remark assumption) {
  constexpr size_t most_listed = 200;
  if (trace.assumptions.size() < most_listed && !has(trace.assumptions, assumption)) {
    trace.assumptions.push_back(std::move(assumption));
  }
}

void Simulation::report(const std::vector<Error>& syntax_errors) {
  trace.syntax_errors.insert(trace.syntax_errors.end(), syntax_errors.begin(), syntax_errors.end());
}

void Simulation::note_secret(std::string_view name, std::string_view value) {
  if (!value.empty() && is_secret_name(name)) {
    spend_bytes(*this, k_bytes_per_step + value.size());
    trace.secrets.emplace_back(value);
  }
}

ReadResult Simulation::read(const std::string& host_path) {
  const std::string shown = host.shown_path(host_path);
  for (const SourcePointer& source : trace.sources) {
    if (source->path == shown) {
      return source;
    }
  }
  ReadResult source = host.read(host_path);
  if (source) {
    trace.sources.push_back(*source);
  }
  return source;
}

std::string ImageState::known_path(std::string_view path) const {
  constexpr std::string_view envs = "/envs/";
  const size_t at = path.find(envs);
  const std::string_view prefix = path.substr(0, at == path.npos ? 0 : path.find('/', at + envs.size()));
  if (!prefix.empty() && stack.find_environment(prefix) == nullptr) {
    for (const Environment& each : stack.environments) {
      if (each.kind == Environment::Kind::conda && each.prefix.ends_with(prefix.substr(at))) {
        return concat(each.prefix, path.substr(prefix.size()));
      }
    }
  }
  return std::string(path);
}

Environment& ImageState::environment(const std::string& prefix, Environment::Kind kind, PythonSet pythons) {
  if (Environment* existing = stack.find_environment(known_path(prefix))) {
    return *existing;
  }
  return stack.environments.emplace_back(
      Environment{.kind = kind, .prefix = prefix, .pythons = pythons, .hidden = unfollowed});
}

void put_package(Environment& environment, Package package) {
  if (Package* old = environment.find(package.name)) {
    *old = std::move(package);
  } else {
    environment.packages.push_back(std::move(package));
  }
}

void obscure(Environment& environment, const Remark& step) {
  environment.hidden = environment.hidden.value_or(step);
  environment.doubt_packages(step);
}

}  // namespace gpulint
