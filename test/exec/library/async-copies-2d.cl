// Boxes are copied into local memory and out again, with other pitches each time, and compared with
// the formula of cl_khr_extended_async_copies. The sizes choose each width of unit, and groups
// that are wider and narrower than a line. `right` counts the bytes of `out` that are as they must be.

// Run: --global 7 --local 7 in=iota:256 out=zeros:256 size=16 length=3 lines=5 planes=1 right=0 --print right
// Expect: 4096
// Run: --global 7 --local 7 in=iota:256 out=zeros:256 size=12 length=4 lines=3 planes=2 right=0 --print right
// Expect: 4096
// Run: --global 8,4 --local 8,4 in=iota:256 out=zeros:256 size=2 length=5 lines=9 planes=3 right=0 --print right
// Expect: 4096
// Run: --global 7 --local 7 in=iota:256 out=zeros:256 size=3 length=2 lines=4 planes=1 right=0 --print right
// Expect: 4096
// Run: --global 7 --local 7 in=iota:256 out=zeros:256 size=4 length=0 lines=4 planes=1 right=0 --print right
// Expect: 4096
kernel void boxes(global uint4 *in, global uint4 *out, uint size, uint length, uint lines,
                  uint planes, global int *right) {
  local uint4 tile[128];
  uint in_line = length + 2, tile_line = length + 1, out_line = length + 3;
  uint in_plane = in_line * lines + 1, tile_plane = tile_line * lines, out_plane = out_line * lines + 2;
  event_t event =
      planes == 1
          ? async_work_group_copy_2D2D(tile, 1, in, 2, size, length, lines, in_line, tile_line, 0)
          : async_work_group_copy_3D3D(tile, 1, in, 2, size, length, lines, planes, in_line,
                                       in_plane, tile_line, tile_plane, 0);
  wait_group_events(1, &event);
  event = planes == 1
              ? async_work_group_copy_2D2D(out, 3, tile, 1, size, length, lines, tile_line, out_line, 0)
              : async_work_group_copy_3D3D(out, 3, tile, 1, size, length, lines, planes, tile_line,
                                           tile_plane, out_line, out_plane, 0);
  wait_group_events(1, &event);
  if (get_local_linear_id() != 0) return;
  for (uint byte = 0; byte < 4096; byte++) {
    uint element = byte / size - 3;
    uint z = element / out_plane, y = element % out_plane / out_line, x = element % out_plane % out_line;
    uint source = (2 + z * in_plane + y * in_line + x) * size + byte % size;
    uchar wanted = z < planes && y < lines && x < length ? ((global uchar *)in)[source] : 0;
    *right += ((global uchar *)out)[byte] == wanted;
  }
}
