// Values that programs rely on, although the specification would allow an error in them.

// No sine exceeds 1: this tries the 2^15 floats around pi/2, and doubles as far apart as matters.
// Run: --kernel peaks --global 32768 above=zeros:1 --print above
// Expect: 0
kernel void peaks(global int *above) {
  int step = (int)get_global_id(0) - 16384;
  if (sin(M_PI_2_F + step * 0x1p-23f) > 1 || sin(M_PI_2 + step * 0x1.00001p-40) > 1) *above = 1;
}

// Run: --kernel right_angles --global 1 unit=1 f=zeros:5 d=zeros:5 --print f --print d
// Expect: 1 -1 1 1 1
// Expect: 1 -1 1 1 1
kernel void right_angles(float unit, global float *f, global double *d) {
  f[0] = sin(unit * M_PI_2_F);
  f[1] = cos(unit * M_PI_F);
  f[2] = sinpi(unit / 2);
  f[3] = erfc(unit - 1);
  f[4] = erf(unit * 10);
  d[0] = sin(unit * M_PI_2);
  d[1] = cos(unit * M_PI);
  d[2] = sinpi(unit / 2.0);
  d[3] = erfc(unit - 1.0);
  d[4] = erf(unit * 10.0);
}

// Run: --kernel pi --global 1 unit=1 f=zeros:1 d=zeros:1 --print f --print d
// Expect: 3.1415927 3.1415927
// Expect: 3.141592653589793 3.141592653589793 3.141592653589793 3.141592653589793
kernel void pi(float unit, global float2 *f, global double4 *d) {
  double wide = unit;
  *f = (float2)(2 * asin(unit), acos(-unit));
  *d = (double4)(4 * atan(1.0), 4 * atan(wide), 2 * asin(wide), acos(-wide));
}

// Run: --kernel decades --global 6 x=1,10,100,1000,1e6,1e10 f=zeros:6 d=zeros:6 --print f --print d
// Expect: 0 1 2 3 6 10
// Expect: 0 1 2 3 6 10
kernel void decades(global const double *x, global float *f, global double *d) {
  size_t i = get_global_id(0);
  f[i] = log10((float)x[i]);
  d[i] = log10(x[i]);
}

// Run: --kernel octaves --global 4 x=0.125,1,2,1024 f=zeros:4 d=zeros:4 --print f --print d
// Expect: -3 0 1 10
// Expect: -3 0 1 10
kernel void octaves(global const double *x, global float *f, global double *d) {
  size_t i = get_global_id(0);
  f[i] = log2((float)x[i]);
  d[i] = log2(x[i]);
}

// Run: --kernel factorials --global 5 x=1,2,3,6,10 f=zeros:5 d=zeros:5 --print f --print d
// Expect: 1 1 2 120 362880
// Expect: 1 1 2 120 362880
kernel void factorials(global const double *x, global float *f, global double *d) {
  size_t i = get_global_id(0);
  f[i] = tgamma((float)x[i]);
  d[i] = tgamma(x[i]);
}
