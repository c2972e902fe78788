// Stands in for the shuffles of <algorithm>, under the names that src/runners/cpp/bounds.ts gives them.
#pragma once
#include <algorithm>
#include <vector>

#include "bounds.h"

namespace playgrade {
using Order = std::vector<std::size_t>;

// The faces with which a downward Fisher-Yates shuffle gives the order that the library's `shuffle` does.
template <class Shuffle> Order naturalFaces(std::size_t size, Shuffle shuffle) {
  Order items(size), faces(size);
  for (std::size_t at = 0; at < size; at++) items[at] = at;
  Order wanted = items, positions = items;
  quietly([&] { shuffle(wanted); });
  for (std::size_t at = size; at-- > 1;) {
    std::size_t face = faces[at] = positions[wanted[at]];
    items[face] = items[at];
    positions[items[face]] = face;
  }
  return faces;
}

template <class Iterator, class Shuffle> PLAYGRADE_INLINE void steer(Iterator first, Iterator last, Shuffle shuffle) {
  Order faces = naturalFaces(last - first, shuffle);
  for (std::size_t at = faces.size(); at-- > 1;) {
    std::size_t face = playgrade_face(faces[at], at + 1);
    if (face != at) std::iter_swap(first + at, first + face);
  }
}
}

namespace std {
template <class Iterator, class Engine>
PLAYGRADE_INLINE void playgrade_shuffle(Iterator first, Iterator last, Engine &&engine) {
  playgrade::steer(first, last, [&](playgrade::Order &order) { std::shuffle(order.begin(), order.end(), engine); });
}

// LLVM's library has dropped random_shuffle from C++17 on.
#if defined(__GLIBCXX__) || __cplusplus < 201703L
template <class Iterator> PLAYGRADE_INLINE void playgrade_random_shuffle(Iterator first, Iterator last) {
  playgrade::steer(first, last, [](playgrade::Order &order) { std::random_shuffle(order.begin(), order.end()); });
}

template <class Iterator, class Below>
PLAYGRADE_INLINE void playgrade_random_shuffle(Iterator first, Iterator last, Below &&below) {
  playgrade::steer(first, last,
                   [&](playgrade::Order &order) { std::random_shuffle(order.begin(), order.end(), below); });
}
#endif

#ifdef __cpp_lib_ranges
namespace ranges {
template <class Iterator, class Engine>
PLAYGRADE_INLINE Iterator playgrade_shuffle(Iterator first, Iterator last, Engine &&engine) {
  std::playgrade_shuffle(first, last, engine);
  return last;
}

template <class Range, class Engine> PLAYGRADE_INLINE auto playgrade_shuffle(Range &&range, Engine &&engine) {
  return ranges::playgrade_shuffle(ranges::begin(range), ranges::end(range), engine);
}
}
#endif
}
