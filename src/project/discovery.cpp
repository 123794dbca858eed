#include "project/discovery.h"

#include "base/parallel.h"
#include "base/paths.h"
#include "base/scan.h"
#include "syntax/conda_file.h"
#include "syntax/ignore_file.h"
#include "syntax/lock_file.h"

namespace gpulint {
namespace {

bool is_dockerfile_name(std::string_view name) {
  const size_t at = std::min(name.find("dockerfile"), name.find("containerfile"));
  if (at == name.npos) {
    return false;
  }
  const size_t end = name.find("file", at) + 4;
  const bool is_word = (at == 0 || !is_letter(name[at - 1])) && (end == name.size() || !is_letter(name[end]));
  const std::string_view suffix = name.substr(name.rfind('.') + 1);
  return is_word && !is_one_of(suffix, {"md",  "rst",   "txt",  "py",    "pyc",  "sh",   "ps1",  "bat",
                                        "yml", "yaml",  "json", "ipynb", "png",  "jpg",  "svg",  "dockerignore",
                                        "go",  "js",    "ts",   "rs",    "rb",   "java", "c",    "cc",
                                        "cpp", "h",     "o",    "d",     "html", "toml", "orig", "bak",
                                        "swp", "patch", "diff", "log",   "snap", "lock"});
}

bool is_spec_list(std::string_view text) {
  return contains(text, "@EXPLICIT") || contains(text.substr(0, 200), "conda create");
}

bool starts_like_dockerfile(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (!line.empty() && !line.starts_with('#')) {
      return matches_any({"from[ \t]*", "arg[ \t]*"}, to_lower(line)) && !contains(line, " import ");
    }
  }
  return false;
}

class Walker {
 public:
  explicit Walker(const Files& files) : m_files(files) {}

  void read_ignore_file(const std::string& folder) {
    if (const ReadResult source = m_files.read(resolve_path(folder, ".gitignore"))) {
      m_ignore_files.emplace_back(folder, IgnoreFile((*source)->text, IgnoreFile::Dialect::git));
    }
  }

  void walk(const std::string& folder, bool is_top) {
    const std::vector<FolderEntry>& entries = m_files.listing(folder);
    const auto holds = [&](std::string_view name) {
      return std::any_of(entries.begin(), entries.end(), [&](const FolderEntry& entry) { return entry.name == name; });
    };
    // An installed environment is full of other people's files.
    if (!is_top && (holds("pyvenv.cfg") || holds("conda-meta"))) {
      return;
    }
    const size_t outer = m_ignore_files.size();
    if (holds(".gitignore")) {
      read_ignore_file(folder);
    }
    std::vector<std::pair<std::string, bool>> children;
    size_t folders = 0;
    for (const FolderEntry& entry : entries) {
      const bool is_folder = entry.kind == FileKind::folder;
      std::string path = concat(folder, folder == "/" ? "" : "/", entry.name);
      const bool is_wanted = is_folder
                                 ? !is_one_of(entry.name, {".git", "node_modules", "site-packages", "__pycache__"})
                                 : kind_by_name(path).has_value() || path.ends_with(".py");
      if (is_wanted && !is_ignored(path, is_folder)) {
        children.emplace_back(std::move(path), is_folder);
        folders += is_folder ? 1 : 0;
      }
    }
    // Fewer are listed sooner than a thread is started.
    constexpr size_t many_folders = 64;
    for_each_index(folders < many_folders ? 0 : children.size(), [&](size_t i) {
      if (const auto& [path, is_folder] = children[i]; is_folder) {
        m_files.listing(path);
      }
    });
    for (auto& [path, is_folder] : children) {
      is_folder ? walk(path, false) : found.push_back(std::move(path));
    }
    m_ignore_files.erase(m_ignore_files.begin() + static_cast<std::ptrdiff_t>(outer), m_ignore_files.end());
  }

  std::vector<std::string> found;

 private:
  bool is_ignored(const std::string& path, bool is_folder) const {
    for (auto file = m_ignore_files.rbegin(); file != m_ignore_files.rend(); ++file) {
      if (const std::optional<bool> answer = file->second.ignores(*path_below(file->first, path), is_folder)) {
        return *answer;
      }
    }
    return false;
  }

  const Files& m_files;
  std::vector<std::pair<std::string, IgnoreFile>> m_ignore_files;
};

}  // namespace

std::optional<InputKind> kind_by_name(std::string_view path) {
  const std::string name = to_lower(file_name_of(path));
  if (is_dockerfile_name(name)) {
    return InputKind::dockerfile;
  }
  if (is_lock_file_name(file_name_of(path))) {
    return InputKind::lock;
  }
  if (name == "pyproject.toml") {
    return InputKind::python_project;
  }
  if (name.ends_with(".yml") || name.ends_with(".yaml")) {
    return InputKind::conda;
  }
  const bool is_list = name.ends_with(".txt") || name.ends_with(".in");
  if (is_list && !contains(name, " ") &&
      (contains_any(name, {"requirement", "requirment"}) ||
       to_lower(file_name_of(parent_of(path))).starts_with("requirement"))) {
    return InputKind::requirements;
  }
  return std::nullopt;
}

std::optional<InputKind> kind_of_found(std::string_view path, std::string_view text) {
  const std::optional<InputKind> kind = kind_by_name(path);
  if (kind == InputKind::conda && !looks_like_conda_file(text)) {
    return std::nullopt;
  }
  return kind == InputKind::requirements && is_spec_list(text) ? InputKind::conda_list : kind;
}

InputKind kind_of_named(std::string_view path, std::string_view text) {
  const std::string name = to_lower(file_name_of(path));
  if (const std::optional<InputKind> kind = kind_of_found(path, text)) {
    return *kind;
  }
  if (kind_by_name(path) == InputKind::conda) {
    const bool is_meant =
        contains_any(name, {"environment", "conda"}) && !contains_any(text, {"$schema", "image:", "build:"});
    return is_meant ? InputKind::conda : InputKind::unsupported;
  }
  if (is_one_of(name, {"setup.py", "setup.cfg"})) {
    return InputKind::python_project;
  }
  if (starts_like_dockerfile(text)) {
    return InputKind::dockerfile;
  }
  if (is_spec_list(text) || looks_like_conda_file(text)) {
    return is_spec_list(text) ? InputKind::conda_list : InputKind::conda;
  }
  return matches_any({"*.txt", "*.in", "*.pip", "*.lock", "<stdin>"}, name) || !contains(name, ".")
             ? InputKind::requirements
             : InputKind::unsupported;
}

std::vector<std::string> discover(const Files& files, const std::string& folder) {
  Walker walker(files);
  std::string above = files.root();
  for (std::string_view part : split(path_below(files.root(), folder).value_or(""), '/')) {
    if (!part.empty()) {
      walker.read_ignore_file(above);
      above = resolve_path(above, part);
    }
  }
  walker.walk(folder, true);
  return std::move(walker.found);
}

}  // namespace gpulint
