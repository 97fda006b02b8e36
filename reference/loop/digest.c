#include "refloop.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

static void absorb(rl_digest *digest, uint64_t first, uint64_t second) {
  uint64_t words[] = {digest->low, digest->high, first, second};
  XXH128_hash_t hash = XXH3_128bits(words, sizeof words);
  *digest = (rl_digest){hash.low64, hash.high64};
}

void rl_digest_add(rl_digest *digest, uint64_t word) {
  absorb(digest, word, 0);
}

void rl_digest_add_bytes(rl_digest *digest, const void *bytes, size_t size) {
  XXH128_hash_t hash = XXH3_128bits(bytes, size);
  absorb(digest, hash.low64, hash.high64);
}
