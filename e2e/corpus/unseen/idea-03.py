from collections import deque
s=tuple(sorted(map(int,input().split())))
t=tuple(sorted(map(int,input().split())))
lo=min(s+t);hi=max(s+t)
d={s:0}
q=deque([s])
while q and t not in d:
    u=q.popleft()
    a,b,c=u
    for v in ((2*a-b,a,c),(a,c,2*c-b),(2*b-a,b,c),(a,b,2*b-c)):
        v=tuple(sorted(v))
        if v[0]<lo or v[2]>hi or len(set(v))<3 or v in d:
            continue
        d[v]=d[u]+1
        q.append(v)
if t in d:
    print("YES")
    print(d[t])
else:
    print("NO")
