from collections import deque
s=tuple(sorted(map(int,input().split())))
t=tuple(sorted(map(int,input().split())))
lo=min(s[0],t[0])
hi=max(s[2],t[2])
dis={s:0}
q=deque([s])
while q and t not in dis:
    u=q.popleft()
    a,b,c=u
    nx=[(2*a-b,a,c),(a,c,2*c-b)]
    if b-a<c-b: nx.append((b,2*b-a,c))
    if b-a>c-b: nx.append((a,2*b-c,b))
    for v in nx:
        # 剪枝：不跳出范围
        if v[0]>=lo and v[2]<=hi and v not in dis:
            dis[v]=dis[u]+1
            q.append(v)
if t in dis:
    print("YES")
    print(dis[t])
else:
    print("NO")
