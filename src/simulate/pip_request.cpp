#include "simulate/pip_request.h"

#include "base/paths.h"
#include "base/scan.h"
#include "catalog/packages.h"
#include "simulate/python.h"
#include "simulate/python_projects.h"
#include "syntax/url.h"

namespace gpulint {
namespace {

constexpr size_t k_max_include_depth = 32;
constexpr int k_max_includes = 512;

void apply_option(const Session& session, PipRequest& request, std::string_view name, const Text& value) {
  const std::string& text = value.str();
  if (name == "index-url") {
    request.index = make_source(session, value);
  } else if (is_one_of(name, {"extra-index-url", "index"})) {
    request.extra_indexes.push_back(make_source(session, value));
  } else if (name == "find-links") {
    request.links.push_back(make_source(session, value, true));
  } else if (name == "torch-backend") {
    request.torch_backend = text;
    request.torch_backend_span = value.span();
  } else if (name == "index-strategy") {
    request.first_index_wins = text != "unsafe-best-match";
  } else if (is_one_of(name, {"target", "prefix", "wheel-dir", "dest"})) {
    request.folder = session.path_of(text);
  } else if (name == "python") {
    request.python = text;
  } else if (name == "python-version") {
    // pip also takes `39` and `310`.
    request.python_version =
        Dotted::leading(contains(text, ".") || text.size() < 2 ? text : concat(text[0], '.', text.substr(1))).series();
  } else if (name == "extra") {
    request.extras.push_back(normalize_package_name(text));
  }
  request.no_index |= name == "no-index";
  request.no_dependencies |= name == "no-deps";
  request.upgrade |= is_one_of(name, {"upgrade", "upgrade-package"});
  request.upgrade_all |=
      (name == "upgrade-strategy" && text == "eager") || (name == "upgrade" && request.installer == "uv");
  request.reinstall |= is_one_of(name, {"force-reinstall", "ignore-installed", "reinstall-package"});
  request.prereleases |= name == "pre" || (name == "prerelease" && text == "allow");
  request.for_user |= name == "user";
  request.dry_run |= is_one_of(name, {"dry-run", "help"});
}

/// A setting from a variable or a configuration file, where a list is separated by blanks.
void apply_setting(const Session& session, PipRequest& request, std::string_view name, const Text& value) {
  if (!is_one_of(to_lower(value.str()), {"0", "false", "no", "off"})) {
    for (std::string_view word : split_words(value.str())) {
      apply_option(session, request, name, value.slice(word));
    }
  }
}

void apply_pip_configuration(const Session& session, PipRequest& request) {
  const std::string home = session.value_of("HOME");
  std::map<std::string, Text, std::less<>> settings;
  for (const std::string& path :
       {std::string("/etc/pip.conf"), home + "/.pip/pip.conf", home + "/.config/pip/pip.conf"}) {
    const Text contents = session.read_file(path).value_or(Text());
    std::string key;
    for (std::string_view line : split(contents.str(), '\n')) {
      const size_t equals = line.find_first_of("=:");
      const bool continues = !line.empty() && is_space(line[0]) && !key.empty() && !contains(line, " = ");
      if (continues) {
        settings[key] = Text(concat(settings[key].str(), ' ', line), contents.span());
      } else if (equals != line.npos && !line.starts_with('#')) {
        key = replace_all(trim(line.substr(0, equals)), "_", "-");
        settings[key] = contents.slice(trim(line.substr(equals + 1)));
      }
    }
  }
  for (const auto& [name, value] : session.image.pip_settings) {
    settings[name] = value;
  }
  for (const auto& [name, value] : settings) {
    apply_setting(session, request, name, value);
  }
}

class Includer {
 public:
  Includer(Session& session, PipRequest& request) : m_session(session), m_request(request) {}

  void add(const PipArguments& arguments, const std::string& folder, std::vector<Wanted>& list) {
    report(arguments);
    for (const Requirement& requirement : arguments.requirements) {
      list.push_back({requirement, origin_of(requirement.span)});
    }
    for (const PipOption& option : arguments.options) {
      if (option.name == "requirement") {
        include(option.value, folder, list);
      } else if (is_one_of(option.name, {"constraint", "overrides"})) {
        include(option.value, folder, option.name == "constraint" ? m_request.constraints : m_request.overrides);
      } else {
        // In a file, pip takes an index for the start of a new list.
        if (option.name == "index-url" && m_in_file && m_request.installer == "pip") {
          m_request.extra_indexes.clear();
        }
        apply_option(m_session, m_request, option.name, option.value);
      }
    }
  }

  void add_lines(std::span<const Text> lines, const std::string& folder, std::vector<Wanted>& list) {
    const bool was_in_file = std::exchange(m_in_file, true);
    add(parse_requirements_file(lines, [&](std::string_view name) { return m_session.lookup(name); }), folder, list);
    m_in_file = was_in_file;
  }

  void include(const Text& name, const std::string& folder, std::vector<Wanted>& list) {
    const std::string path = resolve_path(folder, name.str());
    if (has(m_paths, path) || m_paths.size() > k_max_include_depth || ++m_includes > k_max_includes) {
      m_session.simulation.report({{has(m_paths, path) ? concat(name.str(), " includes itself")
                                                       : concat("includes exceed the limit of ", k_max_include_depth,
                                                                " levels or ", k_max_includes, " files"),
                                    name.span()}});
      m_includes = k_max_includes;
      return;
    }
    if (file_name_of(path) == "pyproject.toml") {
      m_projects.emplace_back(parent_of(path), name.span());
      return;
    }
    const auto contents = is_url(name.str()) ? tl::unexpected(std::string("is remote")) : m_session.read_file(path);
    if (!contents || !is_known(contents->str())) {
      const Remark reason{concat(name.str(), ' ', contents ? "is made or changed during the build" : contents.error()),
                          name.span()};
      (&list == &m_request.requirements ? m_request.unreadable.emplace_back(reason) : m_request.edited.emplace(reason));
      if (!contents) {
        return;
      }
    }
    if (m_session.find_file(path).is_cloned) {
      m_request.edited = Remark{concat("the clone's ", name.str(), " may differ from the project's"), name.span()};
    }
    const bool is_nested = m_in_file;
    m_paths.push_back(path);
    if (is_nested) {
      m_via.insert(m_via.begin(), {"included by", name.span()});
    }
    add_lines({&*contents, 1}, std::string(parent_of(path)), list);
    m_via.erase(m_via.begin(), m_via.begin() + (is_nested ? 1 : 0));
    m_paths.pop_back();
  }

  /// Last, since `--extra` may follow `-r pyproject.toml`.
  void add_projects() {
    for (const auto& [folder, span] : m_projects) {
      add_project(m_session, m_request, folder, {.extras = m_request.extras}, span);
    }
  }

 private:
  Origin origin_of(Span span) const {
    Origin origin = m_session.origin_of(span, m_request.command);
    origin.via.insert(origin.via.begin(), m_via.begin(), m_via.end());
    return origin;
  }

  /// If only the version of a package that does not compute is lost, its name is enough.
  void add_unreadable(Remark reason) {
    const Text text(reason.span);
    std::string_view rest = text.str();
    take_while(rest, is_quote);
    const std::string name =
        normalize_package_name(take_while(rest, [](char c) { return is_name_character(c) || c == '-' || c == '.'; }));
    const Project* project = find_project(m_session.simulation.catalog, Ecosystem::pip, name);
    if (!name.empty() && matches_any({"[=~<>]=*", "\\[*]==*"}, trim(rest)) &&
        (project == nullptr || project->role == Role::support)) {
      m_request.requirements.push_back({{.name = name, .text = name, .span = reason.span}, origin_of(reason.span)});
    } else {
      m_request.unreadable.push_back(std::move(reason));
    }
  }

  void report(const PipArguments& arguments) {
    for (const Error& error : arguments.errors) {
      // A word that a variable or a command made may be wrong only because that is not known.
      if (m_in_file ? !contains_any(Text(error.span).str(), {"$", "<"})
                    : !contains_any(Text(error.span).str(), {"$", "`", "{", "*"})) {
        m_session.simulation.report({error});
      }
      add_unreadable({"this requirement cannot be read", error.span});
    }
    for (const Span span : arguments.unreadable) {
      add_unreadable({"this requirement holds a value that the files do not show", span});
    }
    for (const PipOption& option : arguments.ignored) {
      if (m_request.installer == "pip" && is_one_of(option.name, {"index-url", "extra-index-url", "find-links"})) {
        m_session.simulation.trace.ignored_options.push_back({"--" + option.name, option.span});
      }
    }
  }

  Session& m_session;
  PipRequest& m_request;
  std::vector<std::string> m_paths;
  std::vector<Remark> m_via;
  std::vector<std::pair<std::string, Span>> m_projects;
  bool m_in_file = false;
  int m_includes = 0;
};

}  // namespace

Source make_source(const Session& session, const Text& location, bool is_links) {
  std::string_view url = location.str();
  // uv lets an index be named: `NAME=URL`.
  if (const size_t equals = url.find('='); equals < url.find(':') && !is_links) {
    url.remove_prefix(equals + 1);
  }
  const Listing* listing = is_known(url) ? find_listing(session.simulation.catalog, Ecosystem::pip, url) : nullptr;
  const bool is_local = is_links && !is_url(url);
  return {listing, is_local ? session.path_of(url) : std::string(url), location.span(), is_links};
}

PipRequest start_request(const Session& session, std::string_view installer, const Call& call) {
  PipRequest request{.installer = installer, .command = call.span, .first_index_wins = installer == "uv"};
  request.index.listing = find_named(session.simulation.catalog.listings, k_default_index);
  for (const Text& word : call.words) {
    request.words.push_back(word.str());
  }
  if (installer == "pip") {
    apply_pip_configuration(session, request);
  }
  const std::string_view prefix = installer == "uv" ? "UV_" : installer == "pip" ? "PIP_" : "=";
  for (auto entry = session.variables.lower_bound(prefix);
       entry != session.variables.end() && entry->first.starts_with(prefix); ++entry) {
    const std::string name = replace_all(to_lower(entry->first.substr(prefix.size())), "_", "-");
    if (entry->second.exported) {
      apply_setting(session, request, name == "default-index" ? "index-url" : name,
                    Text(entry->second.value, entry->second.span));
    }
  }
  return request;
}

void add_arguments(Session& session, PipRequest& request, const PipArguments& arguments, const std::string& folder) {
  Includer includer(session, request);
  if (const auto constraints = session.variables.find(request.installer == "uv" ? "UV_CONSTRAINT" : "PIP_CONSTRAINT");
      constraints != session.variables.end() && !constraints->second.value.empty()) {
    includer.include(Text(constraints->second.value, constraints->second.span), folder, request.constraints);
  }
  includer.add(arguments, folder, request.requirements);
  includer.add_projects();
}

void add_requirement_lines(Session& session, PipRequest& request, std::span<const Text> lines,
                           const std::string& folder) {
  Includer(session, request).add_lines(lines, folder, request.requirements);
}

void add_requirements_file(Session& session, PipRequest& request, const Text& path, const std::string& folder) {
  Includer(session, request).include(path, folder, request.requirements);
}

MarkerLookup markers_for(const Session& session, PythonSet pythons, std::string extra) {
  return [&session, pythons, extra = std::move(extra)](std::string_view name) -> std::optional<std::string> {
    if (is_one_of(name, {"python_version", "python_full_version", "implementation_version"})) {
      // The newest patch release is the likeliest.
      return likeliest_python(session.simulation, pythons).str() + (name == "python_version" ? "" : ".99");
    }
    constexpr auto fixed =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"sys_platform", "linux"},
                                                                      {"platform_system", "Linux"},
                                                                      {"os_name", "posix"},
                                                                      {"implementation_name", "cpython"},
                                                                      {"platform_python_implementation", "CPython"},
                                                                      {"extras", ""},
                                                                      {"dependency_groups", ""}});
    for (const auto& [variable, value] : fixed) {
      if (variable == name) {
        return std::string(value);
      }
    }
    if (name == "platform_machine") {
      return session.image.stack.platform == k_arm_platform ? "aarch64" : "x86_64";
    }
    return name == "extra" ? std::optional(extra) : std::nullopt;
  };
}

}  // namespace gpulint
