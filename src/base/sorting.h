#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace gpulint {

/// A stable sort that works out each item's key once.
template <class Item, class KeyOf>
void sort_by_key(std::vector<Item>& items, const KeyOf& key_of) {
  std::vector<std::pair<std::invoke_result_t<KeyOf, const Item&>, size_t>> keys;
  keys.reserve(items.size());
  for (const Item& item : items) {
    keys.emplace_back(key_of(item), keys.size());
  }
  std::sort(keys.begin(), keys.end());
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const auto& [key, place] : keys) {
    sorted.push_back(std::move(items[place]));
  }
  items = std::move(sorted);
}

}  // namespace gpulint
