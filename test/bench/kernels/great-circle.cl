// For each place, the distance and bearing to the nearest of a list of stations.
//
// size: n = 1024*1024, small 256, checked 256, cpu 4096
// launch: nearest_station global n local 256
// in: places float[2*n] uniform -60..60 -170..170
// in: stations float[2*64] uniform -60..60 -170..170
// out: results float[2*n] zeros
// value: count int 64
// tolerance: 1e-4 outliers 0.0001

#define EARTH_RADIUS 6371.0f

typedef struct {
  float latitude, longitude;
} Place;

float haversine(Place a, Place b) {
  float dlat = radians(b.latitude - a.latitude);
  float dlon = radians(b.longitude - a.longitude);
  float h = sin(dlat / 2) * sin(dlat / 2) +
            cos(radians(a.latitude)) * cos(radians(b.latitude)) * sin(dlon / 2) * sin(dlon / 2);
  return 2 * EARTH_RADIUS * atan2(sqrt(h), sqrt(1 - h));
}

__kernel void nearest_station(__global const Place *places, __global const Place *stations,
                              __global float2 *results, int count) {
  int id = get_global_id(0);
  Place place = places[id];

  Place nearest = stations[0];
  float shortest = MAXFLOAT;
  for (int i = 0; i < count; i++) {
    float d = haversine(place, stations[i]);
    if (d < shortest) {
      shortest = d;
      nearest = stations[i];
    }
  }

  float from = radians(place.latitude), to = radians(nearest.latitude);
  float dlon = radians(nearest.longitude - place.longitude);
  float bearing = atan2(sin(dlon) * cos(to), cos(from) * sin(to) - sin(from) * cos(to) * cos(dlon));
  results[id] = (float2)(shortest, degrees(bearing));
}
