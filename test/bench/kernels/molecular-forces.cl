// Lennard-Jones and screened Coulomb forces over neighbour lists, in double precision.
//
// size: atoms = 256*1024, small 128, checked 256, cpu 8192
// launch: forces global atoms local 128
// in: position double[4*atoms] uniform 0..12 0..12 0..12 -1..1
// in: neighbours int[64*atoms] uniform 0..atoms
// out: force double[4*atoms] zeros
// value: atoms int atoms
// value: per_atom int 64
// value: cutoff double 10
// value: alpha double 0.3
// tolerance: 1e-11

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

__kernel void forces(__global const double4 *position, __global const int *neighbours,
                     __global double4 *force, int atoms, int per_atom, double cutoff,
                     double alpha) {
  int i = get_global_id(0);
  double4 self = position[i];
  double4 total = 0.0;

  for (int n = 0; n < per_atom; n++) {
    double4 other = position[neighbours[n * atoms + i]];
    double dx = self.x - other.x, dy = self.y - other.y, dz = self.z - other.z;
    double r2 = dx * dx + dy * dy + dz * dz + 0.8;
    if (r2 < cutoff * cutoff) {
      double r = sqrt(r2);
      double r6 = 1.0 / (r2 * r2 * r2);
      double charges = self.w * other.w;
      double screened = charges * erfc(alpha * r) / r;
      double f = 24.0 * r6 * (2.0 * r6 - 1.0) + screened +
                 charges * M_2_SQRTPI * alpha * exp(-alpha * alpha * r2);
      f /= r2;
      total += (double4)(f * dx, f * dy, f * dz, 4.0 * r6 * (r6 - 1.0) + screened);
    }
  }
  force[i] = total;
}
