import java.util.*;
import java.io.*;

public class Main {
    static long step;
    static long[] get(Scanner sc){
        long[] a=new long[3];
        for(int i=0;i<3;i++) a[i]=sc.nextLong();
        Arrays.sort(a);
        return a;
    }
    static long[] fa(long[] o,long k){
        long[] a=o.clone();
        long x=a[1]-a[0],y=a[2]-a[1];
        if(k==0||x==y) return a;
        long t=Math.min(k,x<y?(y-1)/x:(x-1)/y);
        step+=t;
        if(x<y){a[0]+=t*x;a[1]+=t*x;}
        else{a[1]-=t*y;a[2]-=t*y;}
        return fa(a,k-t);
    }
    public static void main(String[] args){
        Scanner sc=new Scanner(System.in);
        long[] s=get(sc),t=get(sc);
        long[] r1=fa(s,Long.MAX_VALUE);
        long d1=step;
        step=0;
        long[] r2=fa(t,Long.MAX_VALUE);
        long d2=step;
        if(!Arrays.equals(r1,r2)){
            System.out.println("NO");
            return;
        }
        // build the depth of the lca bit by bit
        long h=0;
        for(int i=30;i>=0;i--){
            long g=h|(1L<<i);
            if(g>d1||g>d2) continue;
            if(Arrays.equals(fa(s,d1-g),fa(t,d2-g))) h=g;
        }
        System.out.println("YES");
        System.out.println((d1-h)+(d2-h));
    }
}
