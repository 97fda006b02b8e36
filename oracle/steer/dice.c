/* SplitMix64: the same seed gives the same draws on every machine. */
#include "steer.h"

static uint64_t draw(struct steer_dice *dice) {
  uint64_t bits = dice->state += UINT64_C(0x9e3779b97f4a7c15);
  bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

struct steer_dice steer_dice_new(uint64_t seed, unsigned stream) {
  struct steer_dice source = {seed};
  for (unsigned skipped = 0; skipped < stream; skipped++)
    draw(&source);
  return (struct steer_dice){draw(&source)};
}

int64_t steer_below(struct steer_dice *dice, int64_t bound) {
  return (int64_t)(draw(dice) % (uint64_t)bound);
}

bool steer_chance(struct steer_dice *dice, int percent) {
  return steer_below(dice, 100) < percent;
}
