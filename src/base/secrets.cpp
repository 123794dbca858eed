#include "base/secrets.h"

#include <array>

#include "base/scan.h"

namespace gpulint {
namespace {

/// A shorter value, such as `1` or `true`, would hide unrelated text.
constexpr size_t k_shortest_secret = 6;

class Masker {
 public:
  explicit Masker(std::string_view text) : m_text(text), m_out(text) {}

  std::string take() { return std::move(m_out); }

  void hide_each(std::string_view value) {
    for (size_t at = 0; (at = m_text.find(value, at)) != m_text.npos; at += value.size()) {
      hide(at, at + value.size());
    }
  }

  void hide_url_credentials() {
    for (size_t at = 0; (at = m_text.find("://", at)) != m_text.npos;) {
      at += 3;
      const std::string_view url = m_text.substr(at, m_text.find_first_of(" \t\r\n", at) - at);
      // People leave slashes in passwords, so a colon before the first one extends the search for the `@`.
      const std::string_view authority = url.substr(0, url.find('/'));
      const std::string_view after_colon = split_once(authority, ':').second;
      const bool has_password =
          !contains(authority, "@") && !std::all_of(after_colon.begin(), after_colon.end(), is_digit);
      if (const size_t end = has_password ? url.find('@') : authority.rfind('@'); end != url.npos) {
        hide(at, at + end);
      }
      // conda puts a channel's token in the path.
      if (const size_t token = url.find("/t/"); token != url.npos) {
        hide(at + token + 3, at + std::min(url.size(), url.find('/', token + 3)));
      }
      at += authority.size();
    }
  }

  void hide_assignments() {
    std::string_view previous;
    for (size_t at = 0; at < m_text.size();) {
      size_t end = at;
      while (end < m_text.size() && (is_name_character(m_text[end]) || m_text[end] == '-')) {
        ++end;
      }
      const std::string_view name = m_text.substr(at, end - at);
      at = name.empty() ? end + 1 : hide_value_of(name, previous, end);
      previous = name.empty() ? previous : name;
    }
  }

 private:
  void hide(size_t begin, size_t end) {
    for (size_t at = begin; at < end; ++at) {
      m_out[at] = m_text[at] == '\n' || m_text[at] == '\r' ? m_text[at] : '*';
    }
  }

  /// Returns where to go on reading.
  size_t hide_value_of(std::string_view name, std::string_view previous, size_t name_end) {
    std::string_view rest = m_text.substr(name_end);
    const bool is_spaced = !take_while(rest, [](char c) { return is_quote(c) || c == ' ' || c == '\t'; }).empty();
    const size_t next = m_text.size() - rest.size();
    const bool is_assigned = (rest.starts_with('=') && !rest.starts_with("==")) || rest.starts_with(':');
    const auto follows = [&](std::string_view word) {
      return previous.size() == word.size() && to_lower(previous) == word;
    };
    const bool is_scheme = name == "Bearer" || name == "Basic";
    const bool takes_line = !is_assigned && follows("env");
    const bool takes_word = name.starts_with('-') || is_scheme || follows("authorization");
    if (rest.empty() || !(is_assigned || (is_spaced && (takes_line || takes_word)))) {
      return name_end;
    }
    const bool is_login = is_one_of(name, {"-u", "--user"}) && contains(rest.substr(0, rest.find_first_of(" \n")), ":");
    if (!is_login && !is_scheme && name != "sig" && !is_secret_name(name)) {
      return name_end;
    }
    const size_t begin = std::min(m_text.find_first_not_of(" \t", is_assigned ? next + 1 : name_end), m_text.size());
    const size_t end = takes_line ? std::min(m_text.find('\n', begin), m_text.size()) : end_of_word(begin);
    // A reference to a variable gives nothing away, unless it has a default.
    const std::string_view value = m_text.substr(begin, end - begin);
    if (!glob_match("$*", value.substr(value.starts_with('"') ? 1 : 0)) || contains(value, "-")) {
      hide(begin, end);
    }
    return end;
  }

  size_t end_of_word(size_t at) const {
    for (char quote = 0; at < m_text.size() && m_text[at] != '\n' && (quote != 0 || !is_space(m_text[at])); ++at) {
      const char c = m_text[at];
      if (c == '\\') {
        ++at;
      } else if (c == quote) {
        quote = 0;
      } else if (quote == 0 && (c == '"' || c == '\'')) {
        quote = c;
      }
    }
    return std::min(at, m_text.size());
  }

  std::string_view m_text;
  std::string m_out;
};

}  // namespace

bool is_secret_name(std::string_view name) {
  std::string words = to_lower(name);
  std::replace(words.begin(), words.end(), '-', '_');
  for (std::string_view rest = words; !rest.empty();) {
    const std::string_view word = take_field(rest, '_');
    static constexpr auto endings = std::to_array<std::string_view>(
        {"token", "secret", "secrets", "password", "passwd", "passphrase", "apikey", "accesskey", "secretkey",
         "accountkey", "privatekey", "credential", "credentials"});
    if (std::ranges::any_of(endings, [&](std::string_view ending) { return word.ends_with(ending); })) {
      return true;
    }
    if (is_one_of(word, {"key", "pass", "pw", "pat", "auth", "creds", "sas", "dsn"}) ||
        (word == "pwd" && words != "pwd")) {
      return true;
    }
  }
  return contains(words, "connection_string");
}

std::string mask_secrets(std::string_view text, const std::vector<std::string>& secrets) {
  Masker masker(text);
  for (const std::string& secret : secrets) {
    if (secret.size() >= k_shortest_secret) {
      masker.hide_each(secret);
    }
  }
  masker.hide_url_credentials();
  masker.hide_assignments();
  return masker.take();
}

}  // namespace gpulint
