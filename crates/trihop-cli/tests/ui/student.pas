type node = array[0..2] of int64;
const inf = 4000000000;
var s, g: node; len, d1, d2, l, r, mid: int64;
function load: node;
var i, j: longint; t: int64;
begin
  for i := 0 to 2 do read(load[i]);
  for i := 0 to 1 do for j := i + 1 to 2 do
    if load[i] > load[j] then begin t := load[i]; load[i] := load[j]; load[j] := t end
end;
function up(p: node; k: int64): node;
var x, y, t: int64;
begin
  len := 0;
  while (len < k) and (p[1] - p[0] <> p[2] - p[1]) do begin
    x := p[1] - p[0]; y := p[2] - p[1];
    if x < y then t := (y - 1) div x else t := (x - 1) div y;
    if t > k - len then t := k - len;
    if x < y then begin inc(p[0], t * x); inc(p[1], t * x) end
    else begin dec(p[1], t * y); dec(p[2], t * y) end;
    inc(len, t)
  end;
  up := p
end;
function same(p, q: node): boolean;
begin same := (p[0] = q[0]) and (p[1] = q[1]) and (p[2] = q[2]) end;
procedure work;
begin
  s := load; g := load;
  if not same(up(s, inf), up(g, inf)) then begin writeln('NO'); exit end;
  up(s, inf); d1 := len; up(g, inf); d2 := len;
  l := 0; if d1 < d2 then r := d1 else r := d2;
  s := up(s, d1 - r); g := up(g, d2 - r);
  while l < r do begin
    mid := (l + r) div 2;
    if same(up(s, mid), up(g, mid)) then r := mid else l := mid + 1
  end;
  writeln('YES'); writeln(abs(d1 - d2) + 2 * l)
end;
begin
  while not seekeof do work
end.
