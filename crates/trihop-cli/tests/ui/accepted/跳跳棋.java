// test --multi => Accepted
import java.util.*;
import java.io.*;
public class 跳跳棋 {
  static long D;
  static long[] up(long[] q,long k){long[] p=q.clone();D=0;
    while(k>0){long l=p[1]-p[0],r=p[2]-p[1],t;if(l==r)break;
      if(l<r){t=Math.min(k,(r-1)/l);p[0]+=t*l;p[1]+=t*l;}else{t=Math.min(k,(l-1)/r);p[1]-=t*r;p[2]-=t*r;}
      k-=t;D+=t;}
    return p;}
  public static void main(String[] a) throws Exception{
    Scanner in=new Scanner(System.in);
    while(in.hasNextLong()){
    long[] s=new long[3],g=new long[3];
    for(int i=0;i<3;i++)s[i]=in.nextLong(); for(int i=0;i<3;i++)g[i]=in.nextLong();
    Arrays.sort(s);Arrays.sort(g);
    long[] x=up(s,Long.MAX_VALUE);long d1=D;long[] y=up(g,Long.MAX_VALUE);long d2=D;
    if(!Arrays.equals(x,y)){System.out.println("NO");continue;}
    long d=Math.min(d1,d2);s=up(s,d1-d);g=up(g,d2-d);long lo=0,hi=d;
    while(lo<hi){long m=(lo+hi)/2;if(Arrays.equals(up(s,m),up(g,m)))hi=m;else lo=m+1;}
    System.out.println("YES");System.out.println(d1+d2-2*d+2*lo);}
  }
}
