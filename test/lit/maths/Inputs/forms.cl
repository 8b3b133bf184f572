// Functions whose code shows the options that they were compiled with.
float quotient(float x, float y) { return x / y; }
float root(float x) { return sqrt(x); }
float2 sines(float2 x) { return sin(x); }
kernel void product(global float *p) { p[0] = p[1] * p[2]; }
