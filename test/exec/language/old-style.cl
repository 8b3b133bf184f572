// Old-style definitions take their parameters in the order of the list, not of the declarations.
// Run: -w --kernel k --global 1 out=zeros:5 n=7 --print out
// Expect: 75 -56 12 14 8

typedef struct { int first, second; } pair;

int digits(tens, ones) int ones, tens; { return 10 * tens + ones; }

int narrowed(c) char c; { return c; }

global int *summed(to, values, p)
  pair p;
  const int values[2];
  global int *to;
{
  *to = values[0] + values[1] + p.second;
  return to + 1;
}

static float scaled(x, untyped) float x; { return x * untyped; }

successor(n) int n; { return n + 1; }

kernel void k(out, n)
  global int *out;
  int n;
{
  int values[2] = {n, 2};
  out[0] = digits(n, 5);
  out[1] = narrowed(193 + n);
  *summed(out + 2, values, (pair){0, 3}) = scaled(2.0f, n);
  out[4] = successor(n);
}
