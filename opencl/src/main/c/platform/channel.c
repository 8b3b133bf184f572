#include "channel.h"

#include <errno.h>
#include <sched.h>
#include <string.h>
#include <sys/socket.h>

#include "../clock.h"

enum { SMALLEST_PAGE = 4096, SPINS_PER_CLOCK = 64, YIELD_NANOSECONDS = 20000 };

static bool spin_for_turn(Mailbox *mailbox) {
  int64_t start = nanoseconds_now();
  for (unsigned spins = 1; mailbox->turn != HOST; spins++) {
    int64_t waited = spins % SPINS_PER_CLOCK == 0 ? nanoseconds_now() - start : 0;
    if (waited > mailbox->spin_nanoseconds) return false;
    if (waited > YIELD_NANOSECONDS) sched_yield(); /* The platform may be waiting for this core. */
#ifdef __x86_64__
    __builtin_ia32_pause();
#endif
  }
  return true;
}

static bool await_turn(Channel *channel) {
  Mailbox *mailbox = channel->mailbox;
  if (spin_for_turn(mailbox)) return true;
  for (mailbox->asleep[HOST] = true; mailbox->turn != HOST; mailbox->asleep[HOST] = true) {
    char bell = 0;
    ssize_t received = recv(channel->socket, &bell, 1, 0);
    if (received == 0 || (received < 0 && errno != EINTR)) return false;
  }
  mailbox->asleep[HOST] = false;
  return true;
}

static void pass_turn(Channel *channel) {
  Mailbox *mailbox = channel->mailbox;
  mailbox->turn = PLATFORM;
  if (mailbox->asleep[PLATFORM] && atomic_exchange(&mailbox->asleep[PLATFORM], false)) {
    send(channel->socket, "", 1, MSG_NOSIGNAL);
  }
}

bool channel_call(Channel *channel) {
  Mailbox *mailbox = channel->mailbox;
  do {
    pass_turn(channel);
    if (!await_turn(channel)) return false;
    for (Order *order = mailbox->orders; order < mailbox->orders + mailbox->order_count; order++) {
      Word *words = order->words;
      words[0] = order->function(words[0], words[1], words[2], words[3]);
    }
  } while (!mailbox->finished);
  return true;
}

/* The size of what lies there is unknown, but the rest of its page can be read. It is not read by
 * a call of memcpy, which a sanitizer in the host would watch. */
static void enclose(Enclosure *enclosure, const char *start) {
  size_t readable = SMALLEST_PAGE - (Word)start % SMALLEST_PAGE;
  if (readable >= ENCLOSURE_BYTES) {
    enclosure->size = ENCLOSURE_BYTES;
    __builtin_memcpy(enclosure->bytes, start, ENCLOSURE_BYTES);
    return;
  }
  enclosure->size = readable;
  for (size_t i = 0; i < readable; i++) enclosure->bytes[i] = ((const volatile char *)start)[i];
}

void channel_put(Channel *channel, unsigned function, void *const words[MOST_WORDS], unsigned mask) {
  Mailbox *mailbox = channel->mailbox;
  memcpy(mailbox->words, (const void *)words, MOST_WORDS * sizeof(Word));
  unsigned enclosed = 0;
  for (Enclosure *next = mailbox->enclosures; mask; mask &= mask - 1) {
    int word = __builtin_ctz(mask);
    if (!words[word]) continue;
    enclose(next++, words[word]);
    enclosed |= 1U << word;
  }
  /* These come last, as each write takes their cache line from the platform, which spins on it. */
  mailbox->function = (uint16_t)function;
  mailbox->enclosed = (uint16_t)enclosed;
}
