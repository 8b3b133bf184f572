// Net rates of progress of a reaction mechanism (modified Arrhenius law), in double precision.
//
// size: cells = 1024*1024, small 128, checked 512, cpu 16*1024
// launch: rates global cells local 128
// in: temperature double[cells] uniform 800..2400
// in: concentration double[8*cells] uniform 0.001..0.1
// in: reactions double[4*32] uniform 1000..100000 -1.5..2 2000..40000 -3000..3000
// out: production double[8*cells] zeros
// value: cells int cells
// value: count int 32
// tolerance: 1e-11

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define SPECIES 8
#define GAS_CONSTANT 8.314462618

typedef struct {
  double factor, exponent, energy, enthalpy;
} Reaction;

__kernel void rates(__global const double *temperature, __global const double *concentration,
                    __constant Reaction *reactions, __global double *production, int cells,
                    int count) {
  int cell = get_global_id(0);
  double t = temperature[cell];

  double c[SPECIES], net[SPECIES];
  for (int s = 0; s < SPECIES; s++) {
    c[s] = concentration[s * cells + cell];
    net[s] = 0.0;
  }

  for (int first = 0; first < count; first += SPECIES) {
    for (int s = 0; s < SPECIES; s++) {
      Reaction r = reactions[first + s];
      double forward = r.factor * pow(t / 298.15, r.exponent) * exp(-r.energy / (GAS_CONSTANT * t));
      double backward = forward / exp(-r.enthalpy / (GAS_CONSTANT * t));
      double progress = forward * c[s] * c[(s + 1) % SPECIES] - backward * c[(s + 3) % SPECIES];
      net[s] -= progress;
      net[(s + 1) % SPECIES] -= progress;
      net[(s + 3) % SPECIES] += progress;
    }
  }

  for (int s = 0; s < SPECIES; s++)
    production[s * cells + cell] = net[s];
}
