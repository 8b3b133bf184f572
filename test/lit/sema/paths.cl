// The warnings that follow the paths through a function. All need -Wall.
// RUN: %clj-ptx -fsyntax-only -Wall -verify %s
// RUN: %clj-ptx -fsyntax-only %s 2>&1 | count 0

void fill(int *p);

int one_arm(int n) {
  int x;         // expected-note {{declared here}}
  if (n) x = 1;  // expected-warning {{'x' is read without a value whenever this condition is false}}
  return x;      // expected-note {{'x' is read here}}
}

int short_circuit(int n, int m) {
  int x;                    // expected-note {{declared here}}
  if (n || (x = m) > 0)     // expected-warning {{whenever this condition is true}}
    return x;               // expected-note {{is read here}}
  return 0;
}

int search(global int *a, int n) {
  int found;                    // expected-note {{declared here}}
  for (int i = 0; i < n; i++)   // expected-warning {{whenever this condition is false}}
    if (a[i]) {
      found = i;
      break;
    }
  return found;                 // expected-note {{is read here}}
}

int cases(int n) {
  int x;                  // expected-note {{declared here}}
  switch (n) {
    case 0: x = 1; break;
    default: break;       // expected-warning {{whenever this case is chosen}}
  }
  return x;               // expected-note {{is read here}}
}

int jump(int n) {
  int x;                // expected-note {{declared here}}
  if (n < 0) goto done; // expected-warning {{whenever this condition is true}}
  x = n;
done:
  return x;             // expected-note {{is read here}}
}

int too_early(int n) {
  int x;         // expected-note {{declared here}}
  int y = x + n; // expected-warning {{'x' is read here before it is given a value}}
  x = y;
  return x;
}

int set_in_time(global int *a, int n) {
  int guarded, both, last, covered, pointed, trapped, fixed, assembled, excused;
  int2 lanes;
  (void)excused;
  excused = 1;
  if (n) guarded = 1;
  if (n) a[0] = guarded;
  if (n) both = 1; else both = 2;
  for (int i = 0; i < n; i++) last = a[i];
  switch (n & 1) {
    case 0: covered = 1; break;
    case 1: covered = 2; break;
  }
  if (n) fill(&pointed); else pointed = 0;
  if (n) trapped = 1; else __builtin_trap();
  if (sizeof n == 4) fixed = 1;
  asm("mov.u32 %0, 1;" : "=r"(assembled));
  lanes[n] = 1;
  return both + last + covered + pointed + trapped + fixed + assembled + excused + lanes.x;
}

void endless(global int *a, int n) {
  for (int i = 0; i < n;) a[i]++;         // expected-warning {{nothing in the loop changes this condition}}
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; i++) a[j] = 0; // expected-warning {{nothing in the loop changes}}
  while (n > 0)                           // expected-warning {{nothing in the loop changes}}
    switch (a[0]) { case 1: break; }
}

void ending(global int *a, int n, volatile int flag) {
  int seen = 0, *alias = &seen;
  while (!seen) *alias = a[0];
  for (int i = 0; i < n;) i += a[i];
  while (n--) {}
  while (n) if (a[0]++) break;
  while (n) if (a[0]++) return;
  while (a[n]) a[0]--;
  while (flag) {}
  do a[0] = 1; while (0);
}

int only_set(int parameter) {
  int assigned;    // expected-warning {{variable 'assigned' is set but never used}}
  int counted = 0; // expected-warning {{variable 'counted' is set but never used}}
  int chained, excused, meant __attribute__((unused));
  volatile int kept;
  assigned = chained = parameter;
  for (int i = 0; i < 4; i++, counted++) counted += i;
  parameter = 1, excused = 2, meant = 3, kept = 4;
  (void)excused;
  return 0;
}
